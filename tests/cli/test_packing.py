"""export, budget, check and encode."""
import json
import re
import subprocess
from pathlib import Path

import pytest
from imported import SHARED, edit, needs_shared

SOKOBAN = SHARED / "course/sokoban"


def assemble(source):
    Path("top.asm").write_text(f"bal_room_buffer equ 24576\nbal_scratch equ 25600\n org 32768\n{source}\n")
    subprocess.run(["pasmo", "-I", "out", "top.asm", "top.bin"], check=True)
    return Path("top.bin").read_bytes()


def budget(cli, options=""):
    return json.loads(cli.run(f"budget game.baldosa --json {options}").stdout)


@pytest.mark.parametrize("options", ["", "--encoding mixed --draw small --free-scratch 256 --max-frames 2.5"])
def test_the_budget_is_what_the_export_assembles_to(cli, game, options):
    saved = game.read_bytes()
    cli.run(f"export game.baldosa -o out {options}")
    figures = budget(cli, options)
    assert figures["bytes"] == len(assemble(' include "game.asm"'))
    assert figures["rooms_bytes"] == len(assemble(' include "rooms.asm"'))
    assert figures["total"] == sum(figures["parts"].values()) == figures["bytes"] + figures["ram_bytes"]
    assert game.read_bytes() == saved


@pytest.mark.parametrize("options, name, label", [
    ("", "rooms.asm", "Bal_Zx0"),
    ("--prefix cave", "rooms.asm", "bal_unpack_zx0"),
    ("--prefix cave --dialect sdas", "rooms.s", "lib.bal_zx0"),
    ("--prefix cave --format c", "game.c", "bal_room_buffer"),
])
def test_the_game_s_own_zx0_routine_keeps_its_name(cli, game, options, name, label):
    cli.run(f"export game.baldosa -o out --encoding zx0 --zx0-routine {label} --zx0-format 2 {options}")
    assert re.search(rf" jp {label}\b", Path("out", name).read_text())


def test_the_format_of_the_game_s_own_zx0_routine_is_never_guessed(cli, game):
    export = "export game.baldosa -o out --encoding zx0"
    assert "--zx0-routine needs --zx0-format" in cli.fails(f"{export} --zx0-routine dzx0", 2)
    assert "--zx0-format needs --zx0-routine" in cli.fails(f"{export} --zx0-format 1", 2)
    edit(lambda project: project["export"].update(zx0_routine="dzx0"))
    assert "say which format the ZX0 routine “dzx0” reads" in cli.fails(export)
    cli.run("export game.baldosa -o out --encoding raw")

    edit(lambda project: project["export"].update(zx0_format=1))
    cli.run(export)
    assert "must read format 1" in Path("out/rooms.asm").read_text()
    assert "--zx0-routine needs --zx0-format" in cli.fails(f"{export} --zx0-routine another", 2)


def test_options_override_the_saved_settings(cli, game):
    edit(lambda project: project["export"].update(encoding="basic", max_frames=0.0001))
    assert cli.fails("budget game.baldosa").startswith("game.baldosa: ")
    assert [room["encoding"] for room in budget(cli, "--max-frames 0")["rooms"]] == ["basic"] * 2
    assert [room["encoding"] for room in budget(cli, "--max-frames 1 --encoding raw")["rooms"]] == ["raw"] * 2


def test_the_table_and_the_json_agree(cli, game):
    title = 'Salón "%s"'
    edit(lambda project: project["rooms"][1].update(title=title))
    figures, lines = budget(cli), cli.run("budget game.baldosa").stdout.splitlines()
    assert figures["rooms"][1]["title"] == title
    assert lines[2].split()[:2] == ["1", str(figures["rooms"][1]["bytes"])] and lines[2].endswith(title)
    assert lines[-1].split()[0] == str(figures["total"])


def test_csv_comes_back_as_it_went_in(cli, game):
    cli.run("export game.baldosa --format csv -o out")
    assert Path("out/world.csv").read_text() == Path("map.csv").read_text()


def test_over_the_limit_export_warns_and_check_fails(cli, game):
    total = budget(cli)["total"]
    edit(lambda project: project["export"].update(memory_limit=total))
    cli.run("check game.baldosa")
    edit(lambda project: project["export"].update(memory_limit=total - 1))
    assert "limit" in cli.run("export game.baldosa -o out").stderr
    assert "1 over the limit" in cli.run("budget game.baldosa").stdout
    assert "1 over the memory limit" in cli.fails("check game.baldosa")


def test_check_lists_every_cell_with_a_missing_tile(cli, game):
    edit(lambda project: project["tilesets"][0]["tiles"].pop())
    message = cli.fails("check game.baldosa")
    for x in range(3):
        assert f"game.baldosa: room 1, cell ({x}, 0): tile 3 is missing" in message
    assert "room 0" not in message


def test_what_stops_an_export_fails_check(cli):
    Path("map.csv").write_text(",".join(map(str, [*range(256), -1])))
    cli.run("import map.csv --tile-size 8 --map-width 257 -o game.baldosa")
    obstacle = cli.fails("export game.baldosa -o out")
    assert obstacle.startswith("game.baldosa: ")
    assert cli.fails("check game.baldosa") == obstacle + "game.baldosa: 1 problem\n"


def test_encode_prints_what_it_writes(cli):
    Path("room.asm").write_text("room:\n DEFB 0,1,2,3,4,5\n DEFB 255,0,0,0,0,7\n")
    expected = bytes([1, 0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 5, 1, 7, 255])
    assert cli.run("encode room.asm --encoding basic --ignore 0 -o room.bin").stdout == ""
    assert Path("room.bin").read_bytes() == expected
    printed = cli.run("encode room.asm --encoding basic --ignore 0").stdout
    assert assemble(printed) == expected
    assert printed.endswith("; 19 bytes, basic\n")


def test_tile_255_in_csv_is_a_tile(cli):
    Path("room.csv").write_text("-1,255\n")
    assert "db 1,0,255,255\n" in cli.run("encode room.csv --encoding basic").stdout
    assert cli.fails("encode room.csv --encoding mixed").startswith("room.csv: ")


@needs_shared
def test_sokoban_has_the_course_s_sizes(cli):
    Path("course").symlink_to(SOKOBAN)
    for encoding, size in {"basic": 106, "horizontal": 87, "vertical": 78, "mixed": 72, "mixed-xy": 60}.items():
        assert f"; {size} bytes" in cli.run(f"encode course/pantalla.dat --ignore 0 --encoding {encoding}").stdout
    assert "; 22 bytes" in cli.run("encode course/room_i_shape.csv --ignore 0 --encoding mixed").stdout
    assert cli.run("encode course/level.asm --encoding mixed").stdout == cli.run("encode course/room.csv --encoding mixed").stdout
