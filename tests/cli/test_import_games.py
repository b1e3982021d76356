"""Mappy, AGD, and the real files in ../shared."""
import re
import struct
from pathlib import Path

import pytest
from imported import SHARED, glyph, load, needs_shared

CELLS = [[1, 1, 1], [2, 1, 1]]


def chunk(name, data):
    return name + struct.pack(">I", len(data)) + data


def save_fmp(body, coding=0, depth=8, order="<", more=b"", size=(3, 2)):
    """Three blocks; the last shows the first picture, and is solid."""
    colours = {8: (b"\0", b"\1"), 15: (b"\0\0", b"\x7f\xff"), 16: (b"\0\0", b"\xff\xff"), 24: (bytes(3), b"\xff" * 3),
               32: (bytes(4), b"\0\xff\xff\xff")}[depth]
    pictures = [b"".join(colours[line >> 7 - x & 1] for line in glyph(number)[:8] for x in range(8)) for number in range(2)]
    header = bytes([1, 0, order == "<", coding]) + struct.pack(f"{order}10H", *size, 0, 0, 8, 8, depth, 32, 3, 2)
    scale = 1 if coding else len(pictures[0])
    records = b"".join(struct.pack(f"{order}i27xB", picture * scale, flags) for picture, flags in [(0, 0), (1, 0), (0, 15)])
    data = (chunk(b"MPHD", header) + chunk(b"CMAP", bytes(3) + b"\xff" * 765) + chunk(b"BKDT", records)
            + chunk(b"BGFX", b"".join(pictures)) + chunk(b"BODY", struct.pack(f"{order}{len(body)}h", *body)) + more)
    Path("map.fmp").write_bytes(chunk(b"FORM", b"FMAP" + data))


@pytest.mark.parametrize("body, coding, depth, order", [
    ([32, 32, 32, 64, 32, 32], 0, 24, "<"),
    ([1, 1, 1, 2, 1, 1], 1, 15, ">"),
    ([-3, 1, 1, 2, -2, 1], 2, 16, "<"),
    ([1, 1, -2, -1, 1, 2, -2, -3], 3, 32, "<"),
])
def test_every_fmp_coding_and_depth(cli, body, coding, depth, order):
    save_fmp(body, coding, depth, order)
    game = load(cli, "map.fmp --room-size 3x2 --first-id 0")
    assert (game.cells(), game.notes) == (CELLS, "")
    assert [game.bytes(1), game.bytes(2), game.flags(2)] == [glyph(1), glyph(0), {"solid"}]


def test_fmp_layers_animations_and_ids_from_one(cli):
    animations = struct.pack("<2i", 64, 32) + b"\xff" + bytes(15) + b"\1\0\0\0" + struct.pack("<3i", -40, -40, -32)
    save_fmp([32] * 6, more=chunk(b"ANDT", animations) + chunk(b"LYR1", struct.pack("<6h", 0, 32, -16, 0, 0, 0)))
    game = load(cli, "map.fmp --room-size 3x2 --layer 1 --first-id 1")
    assert (game.cells()[0], game.bytes(0)) == ([-1, 0, 1], glyph(1))
    assert "1 animated cell took its first frame" in game.notes and "--layer can choose: “0”" in game.notes


@pytest.mark.parametrize("arguments, message", [
    ({"body": [32] * 5}, "BODY chunk is damaged or cut short"),
    ({"body": [1, 1, -5, -2], "coding": 3}, "from cell (1, 0) on"),
    ({"body": [1, 1, 1, 1, 300, 1], "coding": 1}, "cell (1, 1): tile 300 is over"),
    ({"body": [0], "size": (9000, 9000)}, "limit of 4000000 cells"),
    ({"body": [0] * 6, "more": b"LYR1\0\0\1\0"}, "runs past the end"),
])
def test_a_damaged_fmp(cli, arguments, message):
    save_fmp(**arguments)
    assert message in cli.fails("import map.fmp -o game.baldosa")


def test_a_headerless_map_finds_its_width(cli):
    Path("a.MAP").write_bytes(bytes(1 + x * 7 % 30 for y in range(20) for x in range(30)))
    guessed = load(cli, "a.MAP")
    assert (guessed.area, guessed.places[2], guessed.cells()[9][1]) == ([16, 15, 10], (0, 1), 8)
    assert "30 cells is a guess" in guessed.notes and "--first-id 1" in guessed.notes
    assert load(cli, "a.MAP --map-width 60 --first-id 1").cells(2)[0][1] == 7

    Path("a.ene").write_bytes(bytes(256) + bytes([1, 5, 12, 10, 3]))
    assert load(cli, "a.MAP").area == [16, 12, 10]
    Path("b.map").write_bytes(bytes(77))
    assert "--map-width" in cli.fails("import b.map -o game.baldosa")


AGD = '''; a DEFINEBLOCK in a comment
DEFINEWINDOW 2 4 1 2
DEFINECONTROLS '"' ';' 32
DEFINEMESSAGES "DEFINESCREEN 9 9" "AN ODD " QUOTE"
DEFINEBLOCK EMPTYBLOCK 1 2 3 4 5 6 7 8 199
DEFINEBLOCK FODDERBLOCK 0 0 0 0 0 0 0 0 $47
defineblock WATERBLOCK 0 0 0 0 0 0 0 0 0
DEFINEBLOCK ODDBLOCK 0 0 0 0 0 0 0 0 0
DEFINESCREEN 0 1
SPRITEPOSITION 0 0 24 56
DEFINESCREEN 2 3
DEFINESCREEN 3 5
MAP WIDTH 3 STARTSCREEN 2
  2 255 0
  255 9 0
ENDMAP
'''


def test_an_agd_game(cli):
    Path("a.agd").write_text(AGD, newline="\r\n")
    game = load(cli, "a.agd")
    assert game.json["play_area"] == {"tile_size": 8, "width": 2, "height": 1, "column": 4, "row": 2}
    assert game.bytes(0) == bytes([1, 2, 3, 4, 5, 6, 7, 8, 199])
    assert [game.flags(number) for number in range(4)] == [set(), {"solid", "crumbles"}, {"water"}, set()]
    assert (game.places, game.cells(1)) == ([(2, 0), (0, 3), (0, 0), (2, 1)], [[2, 3]])
    assert game.rooms[3]["layout"] == game.rooms[0]["layout"] and game.json["start_room"] == game.rooms[2]["id"]
    for note in "ODDBLOCK on line 8", "file lacks, left out: 9", "below it: 1", "uses tile 5":
        assert note in game.notes


@pytest.mark.parametrize("old, new, message", [
    ("SCREEN 2 3", "SCREEN 2", "line 11: DEFINESCREEN is followed by 1 numbers"),
    ("199", "300", "line 5: “300” is not a number from 0 to 255"),
    ("2 4 1 2", "2 40 1 2", "line 2: a room of 2x1 tiles at column 40"),
    ("ENDMAP", "", "ENDMAP is missing"),
])
def test_a_damaged_agd_game(cli, old, new, message):
    Path("a.agd").write_text(AGD.replace(old, new))
    assert message in cli.fails("import a.agd -o game.baldosa")


@needs_shared
@pytest.mark.parametrize("name, words", [
    ("castaway", "tiled/castaway_json/stage.json --room-size 16x10"),
    ("ianna", "tiled/ianna_zlib_multi_tileset/mapa_nivel01d.tmx --room-size 16x10"),
    ("lala", "fmp/lala_90x50.fmp"), ("lala", "map/lala_90x50.map"),
    ("red-planet", "fmp/redplanet_75x60.fmp"), ("red-planet", "map/redplanet_75x60.map"),
])
def test_real_games_from_their_own_files(cli, name, words):
    load(cli, f"{SHARED}/files/{words}")
    cli.run("export game.baldosa --format csv -o out")
    assert Path("out/world.csv").read_text().split() == (SHARED / "games" / name / "world.csv").read_text().split()


@needs_shared
@pytest.mark.parametrize("name, size", [("abbaye", 8), ("castaway", 16), ("hobbit", 16), ("ianna", 16), ("zxgm-demo", 8)])
def test_a_real_games_room_size_is_suggested(cli, name, size):
    about = (SHARED / "games" / name / "game.json").read_text()
    room = "x".join(re.search(rf'"room_{side}": (\d+)', about)[1] for side in ("width", "height"))
    assert f"--room-size {room} " in load(cli, f"{SHARED}/games/{name}/world.csv --tile-size {size} --room-size 7x11").notes


@needs_shared
def test_every_real_file_imports_or_is_refused_with_its_reason(cli):
    refused = {"marcador_partial_1152.scr": "has 1152 bytes", "alpha_abbaye.png": "holds at most 256"}
    folders = "agd", "fmp", "map", "png", "scr", "sev", "tiled", "zxp"
    paths = [path for folder in folders for path in (SHARED / "files" / folder).rglob("*.*")
             if folder != "tiled" or path.suffix != ".png"]
    assert len(paths) > 35
    for path in paths:
        done = cli.run(f"import {path} -o game.baldosa", int(path.name in refused))
        assert refused.get(path.name, "") in done.stderr


@needs_shared
def test_the_courses_tiles_keep_their_bytes(cli):
    numbers = bytes(int(word) for line in re.findall("DEFB(.*)", (SHARED / "course/sokoban/tiles.asm").read_text())
                    for word in line.split(","))
    game = load(cli, f"{SHARED}/course/sokoban/level.asm --empty 255 --tiles {SHARED}/course/sokoban/tiles.asm")
    assert [game.bytes(n) for n in range(8)] == [numbers[n * 32:][:32] + numbers[256 + n * 4:][:4] for n in range(8)]
