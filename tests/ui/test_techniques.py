"""Graphics, overrides, shadows, scrolling, transitions, tables and banks."""
from driver import RoomCanvas, wait_for
from PIL import Image


def test_scenery_is_painted_and_shown_as_it_renders(launch, example, cli):
    app = launch(example)
    cell = RoomCanvas(app, rows=11)
    app.key("g")
    app.click("starry sky")
    app.drag(cell(5.25, 4.25))
    app.key("o")
    app.click("Give cells “deadly”", "check box")
    app.drag(cell(4, 9), cell(5, 9))
    app.click("Shadows", "page tab")
    app.click("Cast shadows")
    app.choose("Shadow tile", 2)
    project = app.save()
    assert [graphic["source"] for graphic in project["rooms"][0]["graphics"]] == [project["backdrops"][0]["id"]]
    assert project["rooms"][0]["overrides"][9].split()[3:7] == [".", "4", "4", "."]
    assert project["techniques"]["shadows"]
    assert project["tilesets"][0]["tiles"][0]["shadow"] == project["tilesets"][0]["tiles"][1]["id"]

    app.key("b", "ctrl+g")
    app.click("Show", "push button")
    app.key("Tab", "Tab", "Tab", "space", "Escape")  # Objects
    app.move((5, 5))
    cli("render game.baldosa --room 0 -o room.png")
    shown = app.picture(cell.left, cell.top, cell.width, cell.height)
    assert shown.tobytes() == Image.open("room.png").convert("RGB").crop((0, 0, 256, 176)).resize(shown.size, Image.NEAREST).tobytes()


def test_the_window_is_dragged_and_transitions_are_played(launch, example):
    app = launch(example)
    app.click("World", "page tab")
    app.click("Scrolling", "page tab")
    box = app.box("Scrolling map")
    app.drag((box.x + box.width / 2, box.y + box.height / 2), (box.x + 2, box.y + 2))
    app.find("The screen is at 0, 0 of 80 × 44 tiles")
    app.choose("Export the map", 2)

    app.click("Transitions", "page tab")
    app.click("Export the slides")
    app.find("Rooms appear whole")
    app.choose("Transition to preview", 2)
    wait_for(lambda: app.find("Step", "slider").value == 16, "the slide to end")
    techniques = app.save()["techniques"]
    assert (techniques["scrolling"], techniques["slide"], "fade" in techniques) == ("columns", True, False)


def test_a_game_moves_to_the_128k_and_its_banks(launch, example):
    app = launch(example)
    before = app.save()
    app.click("Memory", "page tab")
    app.click("Settings", "page tab")
    app.click("Banks", "page tab")
    app.choose("Machine", 1)
    app.click("Bank 4", "check box")
    app.choose("Pinned bank", 3)
    app.click("Tables", "page tab")
    app.choose("Exits", 1)
    project = app.save()
    assert (project["machine"], project["rooms"][0]["bank"]) == ("zx128", 3)
    assert (project["techniques"]["banks"], project["techniques"]["exits"]) == ([1, 3, 6], "two")
    app.key(*["ctrl+z"] * 4)
    assert app.save() == before
