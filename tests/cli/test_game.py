"""--format game: make and pasmo build the demo from a source tree, whose programmer's files outlive every export."""
import json
import subprocess
from pathlib import Path

import pytest
from fuse import dump_screen, fuse, read_screen, symbol
from imported import SOURCE, in_play_area, render_screen

EXAMPLE = SOURCE / "data/examples/example.baldosa"
EXPORT = "export game.baldosa --encoding raw --format game -o out"


def make(status=0):
    done = subprocess.run(["make", "-C", "out"], capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stderr


def own_files():
    return {path.name: path.read_bytes() for path in Path("out").glob("[A-Za-z]*") if path.is_file() and path.stem != "game"}


def import_rooms(cli, machine, count=3):
    Path("map.csv").write_text("".join(",".join(str(x // 32 + (x + y) % 2) for x in range(32 * count)) + "\n" for y in range(24)))
    cli.run(f"import map.csv --machine {machine} --tile-size 8 -o game.baldosa")
    return json.loads(Path("game.baldosa").read_text())


def with_every_rule(project):
    """An object of each role that looks like a tile, a chaser, and tiles that are solid, crumble and teleport."""
    project = json.loads(json.dumps(project))
    tiles, room = project["tilesets"][0]["tiles"], project["rooms"][1]
    for tile, bit in zip(tiles[1:], (0, 1, 4)):
        tile["properties"] = 1 << bit
    roles = ["enemy", "prize", "key", "lock", "door", "goal"]
    project["object_types"] = [{"id": 9000 + i, "name": role, "role": role, "fields": []} | ({"tile": tiles[0]["id"]} if i else {})
                               for i, role in enumerate(roles)]
    model = dict.fromkeys(["y", "speed", "least_x", "least_y", "most_x", "most_y", "range"], 8) | {"values": {}}
    room["objects"] = [model | {"id": 9100 + i, "type": 9000 + i, "x": 16 * i, "motion": "chase"} for i in range(len(roles))]
    room["objects"][roles.index("door")]["leads_to"] = {"room": room["id"], "x": 0, "y": 0}
    return project


@pytest.mark.parametrize("machine, rooms, demo", [("zx48", 3, "tap"), ("zx128", 60, "tap"), ("msx-screen2", 3, "rom")])
def test_files_written_once_build_the_demo_as_the_project_gains_and_loses_rules(cli, machine, rooms, demo):
    bare = import_rooms(cli, machine, rooms)
    cli.run(EXPORT)
    for path in Path("out").glob("*.asm"):
        path.write_text(path.read_text() + "; My own words.\n")
    mine = own_files()
    for project, packing, has_locks in (with_every_rule(bare), "all", 1), (bare, "rooms", 0):
        Path("game.baldosa").write_text(json.dumps(project))
        assert "stays" not in cli.run(f"{EXPORT} --pack {packing}").stderr
        make()
        cli.run(f"export game.baldosa --encoding raw --pack {packing} --format {demo} -o demo")
        assert Path(f"out/game.{demo}").read_bytes() == Path(f"demo/game.{demo}").read_bytes()
        assert symbol("BAL_DEMO_HAS_LOCKS") == symbol("BAL_DEMO_HAS_TELEPORTS") == symbol("BAL_DEMO_HAS_CHASERS") == has_locks
        assert own_files() == mine
    assert (machine == "zx128") == (demo == "tap" and Path("out/generated/banks.tap").stat().st_size > 0)


def test_a_tree_that_began_bare_plays_the_example_with_the_programmer_s_change(cli):
    import_rooms(cli, "zx48")
    cli.run(EXPORT)
    play = Path("out/play.asm")
    play.write_text(play.read_text().replace("ld a,BAL_DEMO_LIVES", "ld a,77"))
    project = json.loads(EXAMPLE.read_text())
    project["export"]["prefix"] = "cave"
    Path("game.baldosa").write_text(json.dumps(project))
    cli.run(EXPORT + " --with objects")
    make()
    assert symbol("BAL_DEMO_HAS_PANEL") and symbol("BAL_RECORD_BYTES") > 1
    script = f"break {symbol('bal_demo_ready')}\n" + dump_screen(2).replace("\n", f"\nprint [{symbol('bal_demo_lives')}]\n", 1)
    with fuse(script, SDL_VIDEODRIVER="dummy") as printed:
        assert next(printed) == 77
        assert in_play_area(read_screen(printed)) == render_screen(cli)


def test_only_missing_files_are_written_and_only_generated_ones_are_guarded(cli, game):
    Path("out").mkdir()
    Path("out/README.md").write_text("Mine")
    Path("out/hero.asm").symlink_to("elsewhere.asm")
    assert "README.md was there already" in cli.run(EXPORT).stderr
    assert Path("out/README.md").read_text() == "Mine" and Path("out/hero.asm").is_symlink() and not Path("out/hero.asm").exists()
    Path("out/hero.asm").unlink()
    cli.run(EXPORT)
    make()
    Path("out/generated/demo.asm").write_text("; Edited")
    Path("out/main.asm").unlink()
    assert "demo.asm: was edited after its export" in cli.fails(EXPORT)


@pytest.mark.parametrize("machine, complaint", [("zx48", "past the end of memory"), ("msx-screen1", "larger than a cartridge")])
def test_a_game_that_outgrows_its_memory_stops_the_build(cli, machine, complaint):
    import_rooms(cli, machine)
    cli.run(EXPORT)
    main = Path("out/main.asm")
    main.write_text(main.read_text().replace("; Include your own files here.", "        ds 30000"))
    assert complaint in make(2)
    assert not list(Path("out").glob("game.[tr]*"))


def test_the_shell_completes_formats(cli):
    script = 'source "$0"; COMP_WORDS=("$1" export --format g); COMP_CWORD=3; _baldosa_cli "$1" g; echo "${COMPREPLY[@]}"'
    assert subprocess.check_output(["bash", "-c", script, SOURCE / "data/shell/baldosa-cli.bash", cli.program]) == b"game\n"
