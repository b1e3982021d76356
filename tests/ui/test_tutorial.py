"""Follows docs/guide/tutorial.md step by step. Given a folder in BAL_PICTURES, it also takes the manual's pictures."""
import os
import time
from pathlib import Path

import pytest
from driver import OUTSIDE, RoomCanvas, layout_of, wait_for, xdotool
from test_screens import pixels_of
from test_world import Map

BRICKS, GRASS, EARTH, PLATFORM, LADDER, SPIKES, DOOR, KEY, GEM, CYPRESS = 1, 6, 7, 12, 14, 16, 20, 22, 23, 30
ROLES = "scenery", "enemy", "prize", "key", "lock", "door", "goal"
PICTURES = os.environ.get("BAL_PICTURES")


def photograph(app, name):
    """Of the window that has the focus, once the work in the background is done."""
    if PICTURES:
        xdotool("mousemove", *OUTSIDE)
        time.sleep(3)
        size = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", app.window).split())
        picture = app.picture(int(size["X"]), int(size["Y"]), int(size["WIDTH"]) - 10, int(size["HEIGHT"]) - 10)
        picture.quantize(256, dither=0).save(Path(PICTURES, name + ".png"), optimize=True)


def click_tile(app, palette, tile):
    app.drag((palette.x + palette.width / 2 + (tile % 8 - 3.5) * 32, palette.y + 16 + tile // 8 * 32))


def paint(app, *strokes):
    palette, cell = app.box("Tile palette"), RoomCanvas(app, rows=11)
    for tile, tool, *cells in strokes:
        click_tile(app, palette, tile)
        app.key(tool)
        app.drag(*(cell(*each) for each in cells))


def add_type(app, name, tile):
    """Its name is its role."""
    app.click("Add Type")
    app.type(name)
    app.click("Looks like:")
    app.focus("^Looks like$")
    click_tile(app, app.box("Tiles to choose from"), tile)
    app.key("alt+c")
    app.focus("Baldosa$")
    choose(app, app.middle_of("Role", "push button"), ROLES.index(name.lower()))


def choose(app, point, number):
    app.choose_at(point, "Home", *["Down"] * number)


def add_screen(app, role, words, size, at):
    app.click("Add Screen")
    below = app.box("Longest wait", "label")  # the hidden Objects page has a Role too
    choose(app, (below.x + 100, below.y - 18), role)
    app.key("t")
    app.click("Words", "text")
    app.key("ctrl+a")  # which must stay in the entry, even when that is empty
    app.type(words)
    app.set_number("Size", size)
    app.drag(pixels_of(app, "Pixel canvas")(*at))


def test_the_tutorial_makes_a_game_that_can_be_finished(launch, tmp_path, cli):
    app = launch(check_leaks=False)
    app.key("ctrl+n")
    app.focus("^New Project$")
    app.set_number("Room Height", 11, end="\t")
    app.key("alt+r")
    app.focus("^Untitled")
    app.key("ctrl+s")
    app.choose_file("^Save Project$", tmp_path / "game", saving=True)
    app.path = Path("game.baldosa")

    ground = GRASS, "t", (0, 9), (15, 9), (15, 10), (0, 10)
    paint(app, ground, (BRICKS, "l", (0, 0), (0, 8)), (PLATFORM, "l", (2, 4), (6, 4)), (LADDER, "l", (3, 4), (3, 8)),
          (CYPRESS, "t", (12, 6), (12, 8)))
    project = app.save()
    assert layout_of(project)[9:] == [[GRASS] * 16, [EARTH] * 16]
    photograph(app, "tutorial-room")

    app.key("alt+2")
    app.drag(Map(app, project)(1, 0))
    app.key("alt+1")
    paint(app, ground, (SPIKES, "b", (5, 8)), (BRICKS, "l", (15, 0), (15, 8)), (BRICKS, "l", (11, 0), (11, 7)))
    app.key("alt+2")
    photograph(app, "tutorial-world")

    app.key("alt+5")
    cell = RoomCanvas(app, rows=11, name="Object canvas")
    add_type(app, "Goal", GEM)
    app.drag(cell(13, 8))
    add_type(app, "Lock", DOOR)
    app.drag(cell(11, 8))
    app.key("alt+Prior")
    add_type(app, "Key", KEY)
    app.drag(cell(6, 3))
    app.drag(cell(7, 5), cell(2, 8))
    app.click("Add Type")
    app.type("Guard")
    app.drag(cell(10, 8))
    choose(app, app.middle_of("Motion", "push button"), 1)
    photograph(app, "tutorial-objects")

    app.key("alt+6")
    add_screen(app, 2, "THE GEM", 3, (44, 90))
    photograph(app, "tutorial-title")
    add_screen(app, 3, "LIVES", 1, (8, 187))
    app.click("Arrange")
    app.click("Add Place")
    choose(app, app.middle_of("Shows", "push button"), 2)
    pixel = pixels_of(app, "Display canvas")
    app.drag(pixel(8, 180), pixel(40, 184), pixel(64, 188))
    photograph(app, "tutorial-panel")

    app.key("alt+1")
    app.click("Reach")
    app.find("The game can be finished.", "label")
    photograph(app, "tutorial-reach")

    app.key("ctrl+e")
    app.focus("^Export$")
    app.choose("Format", 5)
    app.find("A tape of your game", "label")
    app.press("Export")
    wait_for(Path("game-export/game.tap").exists, "the tape")
    app.focus("Baldosa$")
    project = app.save()
    assert [[each["type"] for each in room["objects"]] for room in project["rooms"]] == [
        [each["id"] for each in project["object_types"][first:first + 2]] for first in (2, 0)]
    assert [each["role"] for each in project["object_types"]] == ["goal", "lock", "key", "enemy"]
    assert project["rooms"][0]["objects"][1]["motion"] == "patrol"
    title, panel = project["screens"]
    assert (title["role"], panel["role"], panel["places"][0]["shows"]) == ("title", "panel", "lives")
    assert [panel["places"][0][key] for key in ("column", "row", "width")] == [7, 23, 2]
    cli("check game.baldosa --strict")


@pytest.mark.skipif(not PICTURES, reason="it only takes pictures")
def test_the_guide_is_photographed(launch, shipped_example, cli):
    app = launch(shipped_example, check_leaks=False)
    wait_for(lambda: app.on_show(lambda node: "more rooms fit" in node.name), "the packing")
    photograph(app, "room")
    cell = RoomCanvas(app, rows=11)
    app.drag(cell(1, 1), cell(2, 2), button=3)
    for number, page in enumerate(["world", "tiles", "sprites", "objects", "screens", "text", "memory"], 2):
        app.key(f"alt+{number}")
        if page == "memory":
            wait_for(lambda: not app.look_for("Trying ways to save"), "the advice")
        photograph(app, page)
    app.key("alt+4", "ctrl+k")
    photograph(app, "clash")
    app.key("alt+1")
    app.click("Reach")
    app.find("The game can be finished.", "label")
    photograph(app, "reach")
    app.key("F6")
    photograph(app, "walk")
    app.key("F6")

    cli("export game.baldosa --format tmx -o tiled")
    app.key("ctrl+shift+o")
    app.choose_file("^Choose a File", Path("tiled/world.tmx").resolve())
    app.focus("^Import$")
    photograph(app, "import")
    app.key("Escape")
    app.quit()

    cli("import tiled/world.tmx -o tiled/palace.baldosa")
    app = launch("tiled/palace.baldosa")
    photograph(app, "engine")


def test_the_welcome_page_opens_both_examples(launch):
    app = launch()
    app.click("Spectrum ", "label")
    app.focus("^Example")
    app.find("Court of the Moon")
    app.quit()

    app = launch()
    app.click("MSX ", "label")
    app.focus("^MSX Example")
    photograph(app, "msx")
