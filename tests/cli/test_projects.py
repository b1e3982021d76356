"""new, import and render."""
import json
from pathlib import Path

import pytest
from PIL import Image

RED, BRIGHT_CYAN = (0xC0, 0, 0), (0, 0xFF, 0xFF)


def save_two_tiles():
    image = Image.new("RGB", (16, 8))
    image.paste((0xD7, 0, 0), (0, 0, 4, 8))
    image.paste((0, 0xF8, 0xF8), (8, 0, 16, 1))
    image.save("tiles.png")


@pytest.mark.parametrize("options, area", [
    ("", [16, 16, 12]),
    ("--machine zx48 --tile-size 8 --room-size 30x20", [8, 30, 20]),
    ("--tile-size 32", [32, 8, 6]),
])
def test_new_makes_a_sound_project(cli, options, area):
    cli.run(f"new -o game.baldosa {options}")
    project = json.loads(Path("game.baldosa").read_text())
    assert [project["play_area"][key] for key in ("tile_size", "width", "height")] == area
    assert len(project["tilesets"][0]["tiles"]) > 8
    assert cli.run("check game.baldosa").stderr == ""


def test_an_imported_room_renders_as_png_and_scr(cli):
    save_two_tiles()
    Path("map.csv").write_text("9,9,2,1\n")
    words = "import map.csv --tiles tiles.png --tile-size 8 --room-size 2x1 --first-id 1 --empty 9 -o game.baldosa"
    assert cli.run(words).stderr == ""
    cli.run("render game.baldosa --room 1 -o room.PNG")
    cli.run("render game.baldosa --room 1 -o room.scr")

    expected = Image.new("RGB", (256, 192))
    expected.paste(BRIGHT_CYAN, (0, 0, 8, 1))
    expected.paste(RED, (8, 0, 12, 8))
    assert Image.open("room.PNG").convert("RGB").tobytes() == expected.tobytes()
    screen = Path("room.scr").read_bytes()
    assert (len(screen), screen[:3], screen[6144:6147]) == (6912, b"\xff\xf0\0", b"\x45\x02\0")
    assert cli.fails("render game.baldosa --room 2 -o room.scr") == "game.baldosa: there is no room 2; the last is room 1\n"


def test_a_short_tileset_is_filled_up_with_a_note(cli):
    save_two_tiles()
    Path("map.csv").write_text("0,5\n")
    notes = cli.run("import map.csv --tiles tiles.png --tile-size 8 --room-size 2x1 -o game.baldosa").stderr
    assert notes.startswith("map.csv: the map uses tile 5, but the pictures end at tile 1")
    cli.run("check game.baldosa")


def test_a_picture_becomes_the_tileset(cli):
    save_two_tiles()
    cli.run("import tiles.png --tile-size 8 -o game.baldosa")
    assert len(json.loads(Path("game.baldosa").read_text())["tilesets"][0]["tiles"]) == 2


@pytest.mark.parametrize("words, message", [
    ("ragged.csv", "ragged.csv: line 2 has 1 cell, but line 1 has 2"),
    ("high.csv", "high.csv: line 1, column 2: tile 300 is over the limit of 255"),
    ("wide.csv", "wide.csv: is in no format that Baldosa reads"),
    ("fake.png", "fake.png: is not a PNG"),
    ("map.csv --tiles fake.png", "map.csv: its tiles: fake.png: is not a PNG"),
    ("map.csv --tiles absent.png", "map.csv: its tiles: absent.png: cannot be read"),
    ("map.csv --tiles cut.png", "map.csv: its tiles: cut.png: the PNG is damaged near byte"),
    ("tiles.png --tiles tiles.png", "tiles.png: holds tiles of its own"),
])
def test_bad_input_leaves_the_project_as_it_was(cli, game, words, message):
    save_two_tiles()
    Path("ragged.csv").write_text("1,2\n3\n")
    Path("high.csv").write_text("1,300\n")
    Path("wide.csv").write_text("1,2\n", encoding="utf-16")
    Path("fake.png").write_text("1,2\n")
    Path("cut.png").write_bytes(Path("tiles.png").read_bytes()[:50])
    assert cli.fails(f"import {words} -o game.baldosa").startswith(message)


@pytest.mark.parametrize("command", ["convert old/game.baldosa --machine msx-screen2", "import map.csv --into old/game.baldosa"])
@pytest.mark.parametrize("output, folder, expected", [
    ("old/copy.baldosa", "../src", ("art/tiles.png", "../src")),
    ("new/deep/copy.baldosa", "../src", ("../../old/art/tiles.png", "../../src")),
    ("copy.baldosa", "../src", ("old/art/tiles.png", "src")),
    ("new/copy.baldosa", "export", ("../old/art/tiles.png", "export")),
])
def test_a_copy_in_another_folder_keeps_its_links(cli, game, command, output, folder, expected):
    project = json.loads(game.read_text())
    project["tilesets"][0]["link"] = {"path": "art/tiles.png", "columns": 1, "checksums": [0]}
    project["export"]["folder"] = folder
    for name in "old", "new/deep":
        Path(name).mkdir(parents=True)
    Path("old/game.baldosa").write_text(json.dumps(project))
    cli.run(f"{command} -o {output}")
    copy = json.loads(Path(output).read_text())
    assert (copy["tilesets"][0]["link"]["path"], copy["export"]["folder"]) == expected
