"""Warnings, --strict, and the thresholds that sorted tiles give."""
import json
import subprocess
from pathlib import Path


def make_solid(path, *numbers):
    project = json.loads(path.read_text())
    for number, tile in enumerate(project["tilesets"][0]["tiles"]):
        tile["properties"] = int(number in numbers)
    path.write_text(json.dumps(project))
    return project


def test_warnings_fail_only_a_strict_check_and_only_until_they_are_intended(cli):
    Path("map.csv").write_text("1,1,1\n1,0,0\n1,1,1\n")
    cli.run("import map.csv --room-size 3x3 -o game.baldosa")
    game = Path("game.baldosa")
    project = make_solid(game, 1)
    warning = "game.baldosa: room 0, cell (2, 1): warning: the right edge is open, but has no exit\n"
    assert cli.run("check game.baldosa").stderr == warning
    assert cli.fails("check --strict game.baldosa") == warning + "game.baldosa: 1 problem\n"

    project["rooms"][0]["intended"] = ["no-exit-right"]
    game.write_text(json.dumps(project))
    assert cli.run("check --strict game.baldosa").stderr == ""

    project["rooms"][0]["intended"] = ["no-exit"]
    game.write_text(json.dumps(project))
    assert "rooms[0]: intended: " in cli.fails("check game.baldosa")


def test_a_format_that_the_machine_lacks_fails_the_check(cli, game):
    game.write_text(game.read_text().replace('"format": "asm"', '"format": "rom"'))
    assert "the format “rom” is not for the" in cli.fails("check game.baldosa")


def test_a_threshold_is_exported_only_where_it_holds(cli, game):
    make_solid(game, 2, 3)
    cli.run("export game.baldosa -o out")
    Path("top.asm").write_text(' org 0\n db BAL_FROM_SOLID\n include "tiles.asm"\n')
    subprocess.run(["pasmo", "-I", "out", "top.asm", "top.bin"], check=True)
    assert Path("top.bin").read_bytes()[0] == 2

    make_solid(game, 1, 3)
    cli.run("export game.baldosa -o out")
    assert "BAL_FROM_" not in Path("out/tiles.asm").read_text()


def test_a_doorway_that_narrows_in_the_next_room_is_reported(cli):
    Path("map.csv").write_text("".join(",".join(row) + "\n" for row in ["111111", "100101", *["100001"] * 3, "111111"]))
    cli.run("import map.csv --tile-size 8 --room-size 3x6 -o game.baldosa")
    make_solid(Path("game.baldosa"), 1)
    assert "room 0, cell (2, 1): warning: the opening on the right leads into a wall" in cli.fails("check --strict game.baldosa")
