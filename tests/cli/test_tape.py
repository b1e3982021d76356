"""--format tap: the tape loads and plays, or the export says why there is none."""
import json
import os
import subprocess
from pathlib import Path

import pytest
from fuse import dump_screen, fuse, read_screen, symbol
from imported import SHARED, SOURCE, in_play_area, needs_shared, render_screen

EXAMPLE = SOURCE / "data/examples/example.baldosa"
GAMES = sorted(path.parent.name for path in SHARED.glob("games/*/game.json"))


def check_start_room(cli):
    with fuse(f"break {symbol('bal_demo_ready')}\n" + dump_screen(2), SDL_VIDEODRIVER="dummy") as printed:
        assert in_play_area(read_screen(printed)) == render_screen(cli)


@pytest.fixture
def example(cli):
    Path("game.baldosa").write_bytes(EXAMPLE.read_bytes())
    return "game.baldosa"


@pytest.fixture
def display():
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset"], stdout=subprocess.PIPE,
                              stderr=subprocess.DEVNULL, text=True)
    yield ":" + server.stdout.readline().strip()
    server.terminate()
    server.communicate()


def test_the_example_starts_itself_in_the_start_room(cli, example):
    cli.run(f"export {example} --format tap -o out")
    check_start_room(cli)


def test_a_key_walks_through_an_exit_to_the_next_room(cli, example, display):
    cli.run(f"export {example} --format tap --encoding zx0 -o out")
    script = (f"break {symbol('bal_demo_ready')}\ncommands 2\nprint 1\ncontinue\nend\n"
              f"break {symbol('bal_demo_entered')} if [{symbol('bal_demo_room')}]\n" + dump_screen(3))
    with fuse(script, DISPLAY=display, SDL_VIDEODRIVER="x11") as printed:
        assert next(printed) == 1
        subprocess.run("xdotool search --sync --name Fuse mousemove --window %1 50 50 keydown o".split(),
                       env=os.environ | {"DISPLAY": display}, check=True)
        assert in_play_area(read_screen(printed)) == render_screen(cli, 5)


@needs_shared
@pytest.mark.parametrize("name", GAMES)
def test_published_games(cli, name):
    facts = json.loads((SHARED / "games" / name / "game.json").read_text())
    Path("game").symlink_to((SHARED / "games" / name).resolve())
    cli.run(f"import game/world.csv --tiles game/tiles.png --tile-size {facts['tile_size']} "
            f"--room-size {facts['room_width']}x{facts['room_height']} -o game.baldosa")
    cli.run("export game.baldosa --format tap --encoding predicted -o out")
    check_start_room(cli)


def import_raw_rooms(cli, count, machine="zx48"):
    """Each takes 768 bytes."""
    Path("map.csv").write_text("".join(",".join(str(x // 32 + (x + y) % 2) for x in range(32 * count)) + "\n" for y in range(24)))
    cli.run(f"import map.csv --machine {machine} --tile-size 8 -o game.baldosa")
    return "export game.baldosa --format tap --encoding raw -o out"


def test_a_game_that_fills_the_memory(cli):
    cli.run(import_raw_rooms(cli, 45))
    assert symbol("bal_scratch") < 0x6400
    check_start_room(cli)


def test_a_game_that_does_not_fit(cli):
    message = cli.fails(import_raw_rooms(cli, 50))
    assert "game.baldosa: the game does not fit" in message and "room for 40960. The largest part is Rooms" in message


def test_the_128k_loads_its_banks(cli):
    export = import_raw_rooms(cli, 90, "zx128")
    project = json.loads(Path("game.baldosa").read_text())
    rooms = json.loads(cli.run("budget game.baldosa --encoding raw --json").stdout)["rooms"]
    for room, bank in (0, 4), (30, 6), (50, 1), (70, 3), (89, None):
        assert rooms[room]["bank"] == bank
        Path("game.baldosa").write_text(json.dumps(project | {"start_room": project["rooms"][room]["id"]}))
        cli.run(export)
        with fuse(f"break {symbol('bal_demo_ready')}\n" + dump_screen(2), "128", SDL_VIDEODRIVER="dummy") as printed:
            assert in_play_area(read_screen(printed)) == render_screen(cli, room), room


@pytest.mark.parametrize("machine, techniques", [
    ("zx48", {"stage": "buffer", "banks": []}),
    ("zx48", {"stage": "colours-last", "shadows": True, "records": True, "banks": []}),
    ("zx48", {"scrolling": "columns", "banks": []}),
    ("zx128", {"stage": "shadow-screen", "slide": True, "banks": [3]}),
])
def test_the_example_program_runs_with_each_technique(cli, machine, techniques):
    project = json.loads(EXAMPLE.read_text()) | {"machine": machine}
    project["techniques"] = {"stage": "screen", "scrolling": "none", "exits": "four"} | techniques
    for room in project["rooms"]:
        room["background"] = {"kind": "plain", "paper": 1, "ink": 7}
    Path("game.baldosa").write_text(json.dumps(project))
    cli.run("export game.baldosa --encoding zx0 -o out")
    subprocess.run("pasmo --tapbas example.asm example.tap game.sym".split(), cwd="out", check=True)
    script = f"break {symbol('bal_example_ready')}\n" + dump_screen(2)
    with fuse(script, machine[2:], "out/example.tap", SDL_VIDEODRIVER="dummy") as printed:
        assert in_play_area(read_screen(printed)) == render_screen(cli)


def test_without_pasmo(cli, game):
    assert "pasmo, which was not found" in cli.fails(f"export {game} --format tap -o out", env=os.environ | {"PATH": "."})


def test_settings_meant_for_the_user_s_own_program(cli, game):
    project = json.loads(game.read_text())
    project["export"] |= {"prefix": "cave", "zx0_routine": "their_unpacker", "encoding": "zx0"}
    game.write_text(json.dumps(project))
    cli.run(f"export {game} --format tap -o out")
    assert symbol("cave_demo_ready") > symbol("cave_unpack_room")
    cli.run(f"export {game} --format tap -o again")
    assert Path("out/game.tap").read_bytes() == Path("again/game.tap").read_bytes()
