"""Fonts and texts from other programs' files, and the problems that are listed for them."""
import json
from pathlib import Path

import pytest
from imported import SHARED, needs_shared
from PIL import Image

SPACE_FIRST = bytes(8) + b"".join(bytes([n]) * 8 for n in range(1, 96))


def read(cli, words):
    cli.run(f"import {words} -o game.baldosa")
    return json.loads(Path("game.baldosa").read_text())


@pytest.mark.parametrize("contents", [SPACE_FIRST, b"PLUS3DOS".ljust(128, b"\0") + SPACE_FIRST, b"\xff" * 256 + SPACE_FIRST])
def test_a_ch8_is_a_font_however_it_begins(cli, contents):
    Path("Torre.CH8").write_bytes(contents)
    font, = read(cli, "Torre.CH8")["fonts"]
    assert font["name"] == "Torre" and len(font["glyphs"]) == 96
    assert (font["glyphs"][33], font["glyphs"][64]) == ("21" * 8 + " A", "40" * 8 + " £")


def test_a_ch8_as_tiles(cli):
    Path("font.ch8").write_bytes(SPACE_FIRST)
    tiles = read(cli, "font.ch8 --as tiles")["tilesets"][0]["tiles"]
    assert len(tiles) == 96 and tiles[5]["picture"]["pixels"] == [".....#.#"] * 8


@pytest.mark.parametrize("paper, ink", [((0, 0, 0, 255), (255, 251, 255, 255)), ((255, 255, 255, 255), (0, 0, 90, 255)),
                                        ((0, 0, 0, 0), (0, 0, 0, 255))])
def test_a_sheet_in_any_colours_joins_a_project_and_nothing_else_does(cli, paper, ink):
    sheet = Image.new("RGBA", (256, 16), paper)
    sheet.putpixel((9, 10), ink)
    sheet.save("font.png")
    cli.run("new -o game.baldosa")
    before = json.loads(Path("game.baldosa").read_text())
    project = read(cli, "font.png --as font --into game.baldosa")
    assert project["fonts"][0]["glyphs"][33] == "0000400000000000 A"
    assert (project["tilesets"], project["rooms"]) == (before["tilesets"], before["rooms"])


def test_what_is_no_font_is_refused(cli):
    Path("font.ch8").write_bytes(bytes(769))
    assert "font.ch8: has 769 bytes" in cli.fails("import font.ch8 -o game.baldosa")
    Image.new("RGB", (144, 54)).save("font.png")
    assert "with no gaps" in cli.fails("import font.png --as font -o game.baldosa")


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_agds_messages_keep_their_numbers_and_its_problems_are_listed(cli, end):
    lines = ["DEFINEBLOCK WALLBLOCK 0 0 0 0 0 0 0 0 7", 'EVENT INTROMENU', 'PRINT "no message"', "DEFINEMESSAGES", '"ONE" ;0 "x"',
             '"ONE"', '""', '"TWO', 'LINES `5 ñ"', "DEFINEFONT " + " ".join(map(str, SPACE_FIRST))]
    Path("game.agd").write_bytes(end.join(lines).encode())
    project = read(cli, "game.agd")
    assert [text["words"] for text in project["texts"]] == ["ONE", "ONE", "", "TWO\nLINES £5 ñ"]
    assert "“TWO LINES £5 ñ”: warning: its font has no glyph for ñ" in cli.fails("check game.baldosa --strict")


@needs_shared
@pytest.mark.parametrize("name, count", [("engines/fonts/Torment.ch8", 96), ("engines/mk1/gfx/font.png", 64), ("files/sev/font.sev", 64)])
def test_real_fonts(cli, name, count):
    glyphs = read(cli, f"{SHARED / name} --as font")["fonts"][0]["glyphs"]
    assert len(glyphs) == count and glyphs[0] == "0" * 16 + "  " and not glyphs[33].startswith("0" * 16)
