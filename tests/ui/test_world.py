"""The World page."""
from pathlib import Path

import pytest
from driver import RoomCanvas, layout_of, wait_for
from PIL import Image

GAP = 32


class Map:
    """Where places are, while the map is zoomed to fit the project's rooms and a free place all round."""

    def __init__(self, app, project):
        xs, ys = ([room[axis] for room in project["rooms"]] for axis in "xy")
        self.first = min(xs) - 1, min(ys) - 1
        self.pitch = 256 + GAP, project["play_area"]["height"] * 16 + GAP
        size = (max(xs) - min(xs) + 3) * self.pitch[0], (max(ys) - min(ys) + 3) * self.pitch[1]
        box = app.box("World map")
        self.zoom = max(n / 32 for n in (8, 10, 12, 14, 16, 24, 32)
                        if size[0] * n <= box.width * 32 and size[1] * n <= box.height * 32)
        self.corner = box.x + (box.width - size[0] * self.zoom) / 2, box.y + (box.height - size[1] * self.zoom) / 2

    def __call__(self, *place):
        return tuple(self.corner[i] + (place[i] - self.first[i] + 0.5) * self.pitch[i] * self.zoom for i in (0, 1))

    def right_arrow(self, x, y):
        return self(x + 0.5 - GAP / 2 / self.pitch[0], y)


@pytest.fixture
def app(launch, example):
    app = launch(example)
    app.key("alt+2")
    return app


def test_rooms_are_added_moved_and_shared(app):
    first = app.save()
    place = Map(app, first)
    app.drag(place(0, 0))
    app.drag(place(2, 1), place(1, 0))
    app.drag(place(3, 1), place(2, 0), holding="shift")
    rooms = app.save()["rooms"]
    assert [(rooms[number]["x"], rooms[number]["y"]) for number in (0, 1, 15, 16)] == [(1, 0), (3, 1), (0, 0), (2, 0)]
    assert rooms[16]["layout"] == rooms[1]["layout"]

    app.click("This Room")
    app.key("u")
    app.set_number("Room number", 0)
    project = app.save()
    assert project["rooms"][0]["layout"] != project["rooms"][2]["layout"]
    assert layout_of(project, 0) == layout_of(project, 2)
    app.key(*["ctrl+z"] * 5)
    assert app.save() == first


def test_several_rooms_are_copied_and_deleted_and_the_map_keeps_still_as_it_grows(app):
    first = app.save()
    place = Map(app, first)
    app.drag(place(-1, 1), place(3, 1))
    app.drag(place(4, 0), holding="ctrl")
    app.drag(place(4, 0), holding="ctrl")
    count = sum(room["y"] == 1 and room["x"] <= 3 for room in first["rooms"])
    app.find(f"For the {count} selected rooms", "label")
    app.drag(place(2, 1), place(2, 4), holding="ctrl")
    app.key("Escape")
    app.drag(place(5, 4))
    app.drag(place(5, -1))
    app.drag(place(4, -1))
    added = [(room["x"], room["y"]) for room in app.save()["rooms"][len(first["rooms"]):]]
    assert added[count:] == [(5, 4), (5, -1), (4, -1)] and {y for _, y in added[:count]} == {4}

    app.drag(place(5, -1), holding="shift")
    app.key("Delete")
    assert len(app.save()["rooms"]) == len(first["rooms"]) + count + 1
    app.drag(place(-1, 1), button=3)
    app.choose_from_menu("a")
    assert app.save()["rooms"][0]["y"] == first["rooms"][0]["y"] + 1
    app.key(*["ctrl+z"] * 6)
    assert app.save() == first


def test_a_dragged_arrow_shows_in_the_table_and_is_edited_there(app):
    place = Map(app, app.save())
    app.drag(place.right_arrow(2, 1), place(3, 2), place(1, 3))
    app.click("Connections")
    app.click("Right exit of room 0: #11")
    app.type("closed\n")
    assert app.save()["rooms"][0]["exits"]["right"] is None


def test_a_double_click_opens_the_room_to_paint(app):
    first = app.save()
    app.move(Map(app, first)(4, 0))
    app.double_click()
    app.drag(RoomCanvas(app)(8, 0))
    assert layout_of(app.save(), 4) != layout_of(first, 4)


def test_the_map_is_saved_as_a_picture(launch, example, cli, tmp_path):
    app = launch(example, check_leaks=False)
    app.key("alt+2")
    app.click("All Rooms")
    app.key("s")
    app.choose_file("^Save the Map$", tmp_path / "map.png", saving=True)
    wait_for(Path("map.png").exists, "the picture")
    cli("render game.baldosa --room 0 -o room.png")
    whole = Image.open("map.png").convert("RGBA")
    assert whole.size == (5 * 256, 4 * 176) and whole.getpixel((0, 0))[3] == 0
    assert whole.crop((512, 176, 768, 352)).tobytes() == Image.open("room.png").convert("RGBA").crop((0, 0, 256, 176)).tobytes()
