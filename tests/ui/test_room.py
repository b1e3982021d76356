"""The Room page."""
from pathlib import Path

import pytest
from driver import RoomCanvas, layout_of
from PIL import Image


@pytest.mark.parametrize("scale", [1, 2])
def test_the_canvas_shows_the_machines_pixels_sharp(launch, example, cli, scale):
    app = launch(example, scale=scale)
    app.key("ctrl+g")
    app.click("Show", "push button")
    app.key("Tab", "Tab", "Tab", "space", "Escape")  # Objects
    canvas = RoomCanvas(app, rows=11)
    cli("render game.baldosa --room 0 -o room.png")
    shown = app.picture(canvas.left, canvas.top, canvas.width, canvas.height)
    assert canvas.zoom == 3
    assert shown.tobytes() == Image.open("room.png").convert("RGB").crop((0, 0, 256, 176)).resize(shown.size, Image.NEAREST).tobytes()


def test_pick_erase_and_paint_by_keyboard(launch, example):
    app = launch(example)
    cell = RoomCanvas(app)
    before = layout_of(app.save())
    app.drag(cell(1, 1), cell(2, 2), button=3)
    app.drag(cell(6, 1))
    app.key("e")
    app.drag(cell(0, 10))
    app.key("Right", "Return")
    after = layout_of(app.save())
    assert [row[5:7] for row in after[0:2]] == [row[1:3] for row in before[1:3]]
    assert after[10][:3] == [-1, -1, before[10][2]]


def test_rooms_are_added_named_connected_and_deleted(launch, blank):
    app = launch(blank)
    app.drag(RoomCanvas(app)(2, 2))
    app.click("Duplicate Room")
    app.key("F2")
    app.type("<b>Cellar\n")
    app.click("Add Room")
    app.click("Up exit of room 2")
    app.type("cell\n")
    project = app.save()
    assert [room["title"] for room in project["rooms"]] == ["", "<b>Cellar", ""]
    assert layout_of(project, 1) == layout_of(project, 0) != layout_of(project, 2)
    assert project["rooms"][2]["exits"] == {"up": project["rooms"][1]["id"]}

    app.key("alt+Up")
    app.click("Delete Room")
    assert [room["exits"] for room in app.save()["rooms"]] == [{}, {"up": None}]
    app.key("ctrl+z")
    assert app.save() == project


def test_properties_background_and_limit(launch, blank, tmp_path):
    app = launch(blank, check_leaks=False)
    app.click("Name of Property 7")
    app.type("slippery")
    app.click("slippery", "check box")
    app.click("Background Paper")
    app.press("blue")
    app.click("Memory Limit and Parts")
    app.key("ctrl+a")
    app.type("100\n")
    app.key("Escape")
    project = app.save()
    assert project["properties"][7]["name"] == "slippery"
    assert sum(tile["properties"] >> 7 for tile in project["tilesets"][0]["tiles"]) == 1
    assert project["rooms"][0]["background"]["paper"] == 1
    assert project["export"]["memory_limit"] == 100

    Image.new("RGB", (24, 8), "#c00000").save("wall.png")
    app.click("Background Options")
    app.key("Return")
    app.choose_file("^Background Picture$", tmp_path / "wall.png")
    canvas = RoomCanvas(app)
    assert app.picture(canvas.left + 4, canvas.top + 4, 1, 1).getpixel((0, 0)) == (0xC0, 0, 0)


def test_the_sprite_is_dragged_and_its_clash_counted(launch, example):
    app = launch(example)
    cell = RoomCanvas(app)
    before = app.save()
    app.key("ctrl+k")
    app.drag(cell(7.25, 5.25), cell(4.75, 0.75))
    app.drag(cell(4.75, 0.75), cell(0.75, 9.75))
    app.find("4 cells clash")
    assert app.save() == before


def test_cells_are_copied_to_another_window_and_stored(launch, example, cli):
    cli("new -o other.baldosa")
    app = launch(example)
    cell = RoomCanvas(app)
    source = layout_of(app.save())
    app.key("r")
    app.drag(cell(1, 1), cell(2, 2))
    app.key("ctrl+c")

    app.path = Path("other.baldosa").resolve()
    app.activate("app.open-recent", app.path.as_uri())
    app.focus("^other ")
    app.key("ctrl+shift+v", "ctrl+v", "ctrl+5", "x", "5")
    app.drag(cell(6, 2))
    pasted = layout_of(app.save())
    assert [row[1:3] for row in pasted[1:3]] == [row[5:7] for row in pasted[1:3]] == [row[1:3] for row in source[1:3]]


def test_every_control_has_a_name(launch, example):
    """The Memory page is seen to by its own test, which has to wait for the chart anyway."""
    app = launch(example)
    for key in "ctrl+k", *(f"alt+{page}" for page in range(2, 6)):
        app.key(key)
        assert app.unnamed_controls() == []
