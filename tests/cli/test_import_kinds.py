"""Telling what a file is, finding its companions, and the forms of Mappy's and AGD's files."""
import re
import struct
from pathlib import Path

import pytest
from imported import SHARED, load, needs_shared, save_sheet
from PIL import Image


@pytest.mark.parametrize("name, contents, message", [
    ("world.ldtk", b'{\n"__header__": {},\n"intGridCsv": [\n0,1,1,0\n]\n}', "is an LDtk project"),
    ("world.json", b'{\n"__header__": {},\n"intGridCsv": [\n0,1,1,0\n]\n}', "is an LDtk project"),
    ("game.til", b"TILES\r\nBANK0\r\n" + b"1\r\n" * 80, "line 83: the file is cut short"),
    ("game.scr", b"SCREEN-0-0\n" + b"1\n" * 9 + b"256\n", "line 11: nMSXtiles would not write “256”"),
    ("game.prj", b"PROJECT\nSCREEN\nlost.scr\n", "line 3: the file “lost.scr” is missing"),
    ("map.lua", b"return {\n data = {\n0,1,\n2,3\n}\n}", "is a Lua program"),
    ("map.txt", b"P2\n2 2\n0 1\n2 3\n", "is a Netpbm picture"),
    ("tile.xbm", b"static char tile_bits[] = {\n0x01, 0x02};", "is an XBM or XPM picture"),
    ("map.txt", b'{\n"_cells": [\n0,1,\n2,3\n]\n}', "is text of a kind that Baldosa does not read"),
    ("level.xyz", b"LEVEL\n0,1\n2,3\n", "is text of a kind that Baldosa does not read"),
    ("notes.txt", b"Scores\n1\n2\n3\n", "is text of a kind that Baldosa does not read"),
    ("notes.txt", b"Some words\n" * 9 + b"1 2\n", "is text of a kind that Baldosa does not read"),
])
def test_another_programs_file_is_refused_as_such(cli, name, contents, message):
    Path(name).write_bytes(contents)
    assert f"{name}: {message}" in cli.fails(f"import {name} -o game.baldosa")


@pytest.mark.parametrize("form", ["<2i6i", "<2i6h", "<2h6h"])
def test_a_map_with_mappys_header(cli, form):
    Path("a.MAP").write_bytes(struct.pack(form, 3, 2, 0, 1, -1, 255, 4, 5))
    assert load(cli, "a.MAP --room-size 3x2").cells() == [[0, 1, -1], [255, 4, 5]]


def test_the_layers_behind_mappys_header(cli):
    Path("a.map").write_bytes(struct.pack("<6i", 2, 1, 0, 1, 2, 3))
    assert "--layer can choose: “1”" in load(cli, "a.map --room-size 2x1").notes
    assert load(cli, "a.map --room-size 2x1 --layer 1").cells() == [[2, 3]]
    Path("a.map").write_bytes(struct.pack("<75i", 15, 10, *[1] * 73))
    assert "a map of 15x10 cells, but is cut short" in cli.fails("import a.map -o game.baldosa")


@pytest.mark.parametrize("name, header, first", [
    ("a.scr", b"", 0), ("a.scr", b"", 32), ("a.sc2", b"", 0), ("a.pal", b"", 0), ("a.dat", b"", 14),
    ("a.bin", b"\xfe\x00\x18\xff\x1a\0\0", 0), ("a.bin", b"PLUS3DOS".ljust(128, b"\0"), 0),
])
def test_a_map_width_reads_any_plain_bytes(cli, name, header, first):
    row = list(range(first, first + 32))
    Path(name).write_bytes(header + bytes(row) * 24)
    game = load(cli, f"{name} --map-width 32 --tile-size 8")
    assert (len(game.rooms), game.cells()) == (1, [row] * 24)


def save_ene(path, map_name, tiles_name=""):
    """Two rooms side by side."""
    names = map_name.encode().ljust(128, b"\0") + tiles_name.encode().ljust(128, b"\0")
    Path(path).write_bytes(names + bytes([2, 1, 15, 10, 3]) + bytes(54))


@pytest.mark.parametrize("name", ["maps/level.map", "MAPS\\Level.Map", ".\\maps\\..\\MAPS\\level.map"])
def test_a_companion_is_found_as_windows_finds_it(cli, name):
    Path("Maps").mkdir()
    Path("Maps/level.MAP").write_bytes(bytes([1] * 300))
    save_ene("a.ene", name)
    game = load(cli, "a.ene")
    assert game.cells(1) == [[1] * 15] * 10 and "--first-id 1" in game.notes


def test_the_exact_name_of_a_companion_comes_first(cli):
    for number, name in enumerate(["LEVEL.map", "level.map", "level.MAP"]):
        Path(name).write_bytes(bytes([number] * 300))
    save_ene("a.ene", "C:\\game\\level.map")
    assert load(cli, "a.ene").cells()[0][0] == 1
    Path("level.map").write_bytes(bytes(299))
    assert "a.ene: its world of 30x10 cells takes 300 bytes, but its map level.map has 299" in cli.fails("import a.ene -o b")


def test_tileds_companions_in_another_case(cli):
    save_sheet("Tiles.PNG", 4)
    Path("SET.tsx").write_text('<tileset tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>')
    Path("a.tmx").write_text('<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">'
                             '<tileset firstgid="1" source="set.tsx"/>'
                             '<layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>')
    assert len(load(cli, "a.tmx").tiles()) == 4


@pytest.mark.parametrize("name", ["level.map", "enemies.ene"])
def test_an_ene_gives_its_maps_width_and_tiles(cli, name):
    Path("level.map").write_bytes(bytes([0] * 150 + [1] * 150))
    save_ene("another.ene", "other.map", "other.png")
    save_ene("enemies.ene", "LEVEL.MAP", "work.png")
    assert "its tileset “work.png” is not beside it" in load(cli, name).notes
    Image.new("RGB", (48, 16), (255, 0, 0)).save("Work.png")
    game = load(cli, name)
    assert (game.places, [row[0] for row in game.cells(1)]) == ([(0, 0), (1, 0)], [0] * 5 + [1] * 5)
    assert (len(game.tiles()), game.bytes(0)[-1] >> 3) == (3, 0o12)


@pytest.mark.parametrize("width, height, room", [(32, 42, [32, 21]), (32, 48, [32, 24]), (20, 10, [32, 24]), (37, 29, [32, 24])])
def test_a_map_of_several_rooms_is_cut_evenly(cli, width, height, room):
    Path("a.csv").write_text("".join(",".join([str(int(y % 21 == 0))] * width) + "\n" for y in range(height)))
    assert load(cli, "a.csv --tile-size 8").area[1:] == room
    assert load(cli, "a.csv --tile-size 8 --room-size 32x24").area[1:] == [32, 24]


def save_agd(blocks, rest):
    Path("a.agd").write_text(f"DEFINEWINDOW 0 0 1 2\n{blocks}\nDEFINESCREEN 0 0\n{rest}\n")


@pytest.mark.parametrize("head", ["WIDTH 3 STARTSCREEN 1", "3 1", "WIDTH 3 1", "3 STARTSCREEN 1", "STARTSCREEN 1 WIDTH 3"])
def test_an_agd_game_starts_at_the_last_copy_of_its_screen(cli, head):
    save_agd("DEFINESPRITE 1" + " 1" * 32, f"DEFINESCREEN 0 'A'\nSPRITEPOSITION 0 0 0 8\nMAP {head}\n1 0 1\nENDMAP")
    game = load(cli, "a.agd")
    assert (game.places, game.cells(2)) == ([(1, 0), (0, 0), (2, 0)], [[0, 65]])
    assert game.json["start_room"] == game.rooms[2]["id"]
    assert not any(room.get("objects") for room in game.rooms)


def test_the_rows_of_an_agd_map_lead_into_one_another(cli):
    save_agd("", "DEFINESCREEN 0 0\nDEFINESCREEN 0 0\nMAP 2 0\n255 0\n1 255\n2 255\nENDMAP")
    load(cli, "a.agd")
    cli.run("export game.baldosa -o out")
    table = Path("out/world.asm").read_text().split("bal_exits:")[1]
    rows = re.findall(r"db +([\d, ]+)", table)[:3]
    assert [[int(each) for each in row.split(",")] for row in rows] == [
        [255, 1, 255, 255], [0, 255, 255, 2], [255, 255, 1, 255]]


def test_an_agd_blocks_type_may_be_a_number(cli):
    save_agd("".join(f"DEFINEBLOCK {kind}{' 0' * 9}\n" for kind in range(7)), "")
    game = load(cli, "a.agd")
    assert [game.flags(number) for number in range(7)] == [
        set(), {"platform"}, {"solid"}, {"ladder"}, {"solid", "crumbles"}, {"deadly"}, {"custom"}]


@pytest.mark.parametrize("words", ["", "--as sprites", "--as sprites --machine zx48"])
def test_an_msx_agd_game(cli, words):
    save_agd(f"DEFINEBLOCK WALLBLOCK 1 2 3 4 5 6 7 8{' $81' * 7} $F4\nDEFINESPRITE 1{' 255' * 16}{' 1' * 16}",
             "SPRITEPOSITION 1 0 7 2 9")
    game = load(cli, f"a.agd {words}")
    picture = game.json["sprites"][0]["frames"][0]["picture"]
    assert picture["pixels"] == ["########.......#"] * 16
    if not words:
        assert (game.json["machine"], game.flags(0)) == ("msx-screen2", {"solid"})
        assert game.bytes(0) == bytes([1, 2, 3, 4, 5, 6, 7, 8, *[0x81] * 7, 0xF4])
        assert {pair >> 4 for pair in bytes.fromhex(" ".join(picture["colours"]))} == {7}
        (placed,) = game.rooms[0]["objects"]
        assert (placed["x"], placed["y"]) == (9, 2)


@needs_shared
def test_real_files_of_mk1_and_nmsxtiles(cli):
    by_map, by_ene = (load(cli, f"{SHARED}/engines/mk1/enems/{name}") for name in ("mapa.MAP", "enems.ene"))
    assert [by_map.cells(room) for room in range(30)] == [by_ene.cells(room) for room in range(30)]
    cli.run("export game.baldosa --format mk1-unpacked -o from_ene")
    assert len(load(cli, f"{SHARED}/engines/mk1/enems/mapa.MAP --room-size 15x10").tiles()) == 64
    cli.run("export game.baldosa --format mk1-unpacked -o from_map")
    assert Path("from_ene/mapa.h").read_text() == Path("from_map/mapa.h").read_text()
    assert len(by_map.tiles()) == len(by_ene.tiles()) == 48
    for name, rooms in ("levels", 33), ("malf", 1):
        game = load(cli, f"{SHARED}/engines/nmsxtiles/{name}.prj")
        last = (SHARED / f"engines/nmsxtiles/{name}.scr").read_text().split("SCREEN-")[-1].split()[1:769]
        assert (len(game.rooms), sum(game.cells(rooms - 1), [])) == (rooms, list(map(int, last)))
