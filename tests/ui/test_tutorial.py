"""Follows docs/tutorial.md step by step. Given a folder in BAL_PICTURES, it also takes the manual's pictures."""
import os
import subprocess
import time
from pathlib import Path

from driver import RoomCanvas, layout_of, wait_for, xdotool
from test_tiles import pixels_of
from test_world import Map

BRICKS, GRASS, EARTH, PLATFORM, LADDER, SPIKES, GEM, TORCH, CYPRESS = 1, 6, 7, 12, 14, 16, 23, 27, 30


def photograph(app, name):
    if folder := os.environ.get("BAL_PICTURES"):
        xdotool("mousemove", 2590, 1630)
        time.sleep(2)
        app.picture(0, 0, 1270, 790).quantize(256, dither=0).save(Path(folder, name + ".png"), optimize=True)


def paint(app, tile, tool, *cells):
    palette, cell = app.box("Tile palette"), RoomCanvas(app)
    app.drag((palette.x + tile % 8 * 32 + 16, palette.y + tile // 8 * 32 + 16))
    app.key(tool)
    app.drag(*(cell(*each) for each in cells))


def test_the_tutorial_makes_a_game(launch, tmp_path):
    app = launch(check_leaks=False)
    app.key("ctrl+n")
    app.focus("^New Project$")
    app.key("Return")
    app.focus("^Untitled")
    app.key("ctrl+s")
    app.choose_file("^Save Project$", tmp_path / "game", saving=True)
    app.path = Path("game.baldosa")

    paint(app, GRASS, "t", (0, 10), (15, 10), (15, 11), (0, 11))
    paint(app, BRICKS, "l", (0, 0), (0, 9))
    paint(app, PLATFORM, "l", (2, 4), (6, 4))
    paint(app, LADDER, "l", (3, 4), (3, 9))
    paint(app, CYPRESS, "t", (12, 7), (12, 9))
    paint(app, TORCH, "b", (1, 2))
    project = app.save()
    assert layout_of(project)[10:] == [[GRASS] * 16, [EARTH] * 16]
    photograph(app, "tutorial-room")

    app.key("alt+2")
    app.drag(Map(app, project)(1, 0))
    app.key("alt+1")
    paint(app, GRASS, "t", (0, 10), (15, 10), (15, 11), (0, 11))
    paint(app, BRICKS, "l", (15, 0), (15, 9))
    paint(app, SPIKES, "b", (7, 9))
    paint(app, GEM, "b", (13, 8))
    app.key("alt+2")
    photograph(app, "tutorial-world")

    app.key("alt+3")
    pixel = pixels_of(app)
    app.drag(pixel(1, 13), pixel(1, 15))
    app.drag(pixel(0, 14), pixel(2, 14))
    photograph(app, "tutorial-tiles")
    assert app.save()["tilesets"][0]["tiles"][GEM]["picture"]["pixels"][14].startswith("###")

    app.key("alt+5")
    app.click("Add Type")
    app.type("Guard")
    app.drag(RoomCanvas(app, name="Object canvas")(10, 9))
    app.click("Motion", "push button")
    app.key("Down", "Return")
    photograph(app, "tutorial-objects")
    assert [each["motion"] for each in app.save()["rooms"][1]["objects"]] == ["patrol"]

    app.key("F6")
    xdotool("keydown", "Left")
    try:
        app.find("Room 0  ·", "label")
    finally:
        xdotool("keyup", "Left")
    app.key("F6", "alt+8")
    photograph(app, "tutorial-memory")

    app.key("ctrl+e")
    app.focus("^Export$")
    app.key("Return")
    wait_for(Path("game-export/example.asm").exists, "the export")
    subprocess.run(["pasmo", "--tapbas", "example.asm", "game.tap"], cwd="game-export", check=True)
    app.focus("Baldosa$")
    assert app.save()["export"]["folder"] == "game-export"


def test_the_welcome_page_opens_both_examples(launch):
    app = launch()
    app.click("Spectrum ", "label")
    app.focus("^Example")
    app.find("Court of the Moon")
    photograph(app, "room-page")
    app.quit()

    app = launch()
    app.click("MSX ", "label")
    app.focus("^MSX Example")
    photograph(app, "msx")
