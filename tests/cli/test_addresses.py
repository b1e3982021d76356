"""A wrong address stops the build with its reason, and constants that would mislead are left out."""
import json
import shutil
import subprocess
from pathlib import Path

import pytest

GOOD = {"scratch": 0x6000, "room_buffer": 0x6400, "bank_state": 23388, "hidden_screen": 0xE000}
ABSOLUTE = ["pasmo", "z80asm"] + ["sjasmplus"] * bool(shutil.which("sjasmplus"))
ALL = ABSOLUTE + ["gnu", "sdas", "sdcc"]
BOUNDARY, UNPAGED = "-byte boundary", "must lie wholly below 0xC000"


def start(cli, machine, **techniques):
    Path("map.csv").write_text("0,1,2,3,3,3\n-1,-1,1,-1,-1,-1\n")
    cli.run(f"import map.csv --room-size 3x2 --machine {machine} -o game.baldosa")
    project = json.loads(Path("game.baldosa").read_text())
    project["export"] |= {"encoding": "modelled", "prefix": "my"}
    if techniques:
        project["techniques"] = {"stage": "screen", "scrolling": "none", "exits": "four", "banks": []} | techniques
    Path("game.baldosa").write_text(json.dumps(project))


def run(words, folder):
    done = subprocess.run(words.split(), cwd=folder, capture_output=True, text=True)
    return done.returncode and done.stdout + done.stderr


def build(cli, tool, origin=0x8000, **addresses):
    """Gives 0, or the complaint."""
    addresses = GOOD | addresses
    if not Path(tool).exists():
        cli.run(f"export game.baldosa -o {tool} " + {"sdas": "--dialect sdas", "sdcc": "--format c"}.get(tool, ""))
    if tool == "sdcc":
        return run("sdcc -mz80 -c game.c" + "".join(f" -DMY_{name.upper()}_AT={at}" for name, at in addresses.items()), tool)
    if tool == "sdas":
        Path("sdas/top.s").write_text("".join(f"my_{name} = {at}\n" for name, at in addresses.items()) +
                                      ' .area _CODE\n .include "game.s"\n')
        # Only its listing quotes the line.
        return run("sdasz80 -l -o top.rel top.s", tool) and "".join(
            line for line in Path("sdas/top.lst").read_text().splitlines() if line.startswith("q"))
    Path(tool, "top.asm").write_text("".join(f"my_{name}: equ {at}\n" for name, at in addresses.items()) +
                                     (f" org {origin}\n" if tool != "gnu" else "") + ' include "game.asm"\n')
    return run({"pasmo": "pasmo top.asm top.bin", "z80asm": "z80asm -o top.bin top.asm", "sjasmplus": "sjasmplus --nologo --raw=top.bin top.asm",
                "gnu": "z80-unknown-coff-as -march=z80+full -o top.o top.asm"}[tool], tool)


@pytest.mark.parametrize("machine, techniques, last_good, first_bad, reason, tools", [
    ("zx48", {}, {}, {"scratch": 0x5F80}, "my_scratch must lie on a 256" + BOUNDARY, ALL),
    ("msx-screen2", {}, {}, {"scratch": 0xC001}, "my_scratch must lie on a 256" + BOUNDARY, ALL),
    ("zx48", {}, {"scratch": 0xFC00}, {"scratch": 0xFD00}, "past the end of memory", ALL),
    ("zx48", {"stage": "buffer"}, {}, {"hidden_screen": 0xD000}, "8192" + BOUNDARY, ALL),
    ("zx48", {"stage": "buffer"}, {"room_buffer": 0xFB00}, {"room_buffer": 0xFAFF}, "overlap my_hidden", ABSOLUTE + ["sdas"]),
    ("zx48", {}, {"room_buffer": 0x5FFA}, {"room_buffer": 0x5FFB}, "overlap my_scratch", ABSOLUTE + ["sdas"]),
    ("zx48", {}, {}, {"room_buffer": 0x63FF}, "overlap my_scratch", ABSOLUTE + ["sdas"]),
    ("zx48", {}, {"room_buffer": 0x7FFA}, {"room_buffer": 0x7FFB}, "overlap the export", ABSOLUTE),
    ("zx128", {}, {"scratch": 0xBC00}, {"scratch": 0xBD00}, UNPAGED, ALL),
    ("zx128", {"stage": "shadow-screen"}, {"scratch": 0xBC00}, {"scratch": 0xF800}, UNPAGED, ALL),
    ("zx128", {}, {"room_buffer": 0xBFFA}, {"room_buffer": 0xBFFB}, UNPAGED, ABSOLUTE + ["sdas"]),
    ("zx128", {}, {"bank_state": 0xBFFF}, {"bank_state": 0xC000}, UNPAGED, ABSOLUTE + ["sdas", "sdcc"]),
    ("zx128", {}, {}, {"origin": 0xBF80}, "rooms.asm " + UNPAGED, ABSOLUTE),
    ("zx128", {"stage": "shadow-screen"}, {}, {"origin": 0xBF80}, "game.asm " + UNPAGED, ABSOLUTE),
])
def test_a_wrong_address_stops_the_build(cli, machine, techniques, last_good, first_bad, reason, tools):
    start(cli, machine, **techniques)
    for tool in tools:
        assert build(cli, tool, **last_good) == 0, tool
        assert reason in (build(cli, tool, **first_bad) or ""), tool


def test_pasmo_checks_buffers_that_follow_the_export(cli):
    start(cli, "zx48")
    cli.run("export game.baldosa -o out")
    for offset in 0, 1:
        Path("out/top.asm").write_text(f' org 0x8000\n include "game.asm"\nmy_room_buffer: ds MY_ROOM_CELLS\n'
                                       f" org 0xF000 + {offset}\nmy_scratch:\n")
        assert (BOUNDARY in (run("pasmo top.asm top.bin", "out") or "")) == bool(offset)


def test_a_binary_that_pages_ends_below_the_banks(cli):
    start(cli, "zx128")
    assert "must end by 49152" in cli.fails("export game.baldosa -o out --format bin --usr --origin 48500")


def test_a_binary_in_rom_has_its_buffers_in_ram(cli):
    start(cli, "zx48")
    cli.run("export game.baldosa -o out --format bin --origin 0")
    assert "my_scratch\tEQU 0F800H" in Path("out/game.sym").read_text()
    assert "must lie above its program" in cli.fails("export game.baldosa -o out --format bin --origin 0 --usr")


@pytest.mark.parametrize("x, has_raw", [(0, True), (2, False)])
def test_the_course_s_raw_routine_is_chosen_only_where_its_corner_is_the_others(cli, x, has_raw):
    start(cli, "zx48")
    project = json.loads(Path("game.baldosa").read_text())
    project["play_area"]["column"] = x
    Path("game.baldosa").write_text(json.dumps(project))
    cli.run("export game.baldosa -o out --preset course --encoding auto")
    assert ("Encoding: raw" in Path("out/room_000.asm").read_text()) == has_raw


@pytest.mark.parametrize("cells, first_solid, is_given", [
    ("0,254,-1", 200, True), ("0,255,-1", 200, False), ("0,255,1", 200, False), ("0,254,-1", 255, False),
    (",".join(map(str, range(256))), 200, False)])
def test_a_threshold_is_given_only_where_the_manual_s_comparison_holds(cli, cells, first_solid, is_given):
    numbers = cells.split(",")
    width = min(len(numbers), 16)
    Path("map.csv").write_text("".join(",".join(numbers[at:at + width]) + "\n" for at in range(0, len(numbers), width)))
    cli.run(f"import map.csv --tile-size 8 --room-size {width}x{len(numbers) // width} -o game.baldosa")
    project = json.loads(Path("game.baldosa").read_text())
    tiles = project["tilesets"][0]["tiles"]
    while len(tiles) < 256:
        tiles.append(tiles[0] | {"id": 1000 + len(tiles)})
    for tile in tiles[first_solid:]:
        tile["properties"] = 1
    Path("game.baldosa").write_text(json.dumps(project))
    cli.run("export game.baldosa --encoding raw -o out")
    assert (f"BAL_FROM_SOLID: equ {first_solid}" in Path("out/tiles.asm").read_text()) == is_given
