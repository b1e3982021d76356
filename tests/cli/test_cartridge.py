"""--format rom: the cartridge boots and plays in the real openMSX, or the export says why there is none."""
import json
import os
import subprocess
from pathlib import Path

import pytest
from fuse import symbol
from imported import SHARED, needs_shared

MODES = [1, 2, 5]
HEADER = 7

# At each label in turn, saves video memory and presses a key.
SCRIPT = """set save_settings_on_exit off
set sound_driver null
set throttle off
proc await {number stops} {
    if {![llength $stops]} {exit 0}
    set ::point [debug set_bp [lindex $stops 0] {[pc_in_slot 1]} [list arrive $number $stops]]
}
proc arrive {number stops} {
    debug remove_bp $::point
    set file [open vram$number wb]
    puts -nonewline $file [debug read_block VRAM 0 32768]
    close $file
    keymatrixup 8 255
    keymatrixup 4 255
    keymatrixdown [lindex $stops 1] [lindex $stops 2]
    await [expr {$number + 1}] [lrange $stops 3 end]
}
after time 60 {exit 1}
"""
RIGHT, LEFT, O, NO_KEY = "8 128", "8 16", "4 16", "8 0"


def play(mode, *keys, prefix="bal"):
    """Video memory when the demo is ready, and after each key has led to another room."""
    return stop_at(mode, [f"{prefix}_demo_ready"] + [f"{prefix}_demo_entered"] * len(keys), [*keys, NO_KEY])


def stop_at(mode, labels, keys):
    stops = " ".join(f"{symbol(label)} {key}" for label, key in zip(labels, keys))
    Path("play.tcl").write_text(SCRIPT + f"await 0 {{{stops}}}\n")
    subprocess.run(f"openmsx -machine C-BIOS_MSX{1 + (mode == 5)} -carta out/game.rom -script play.tcl".split(),
                   env=os.environ | {"HOME": os.getcwd(), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
                   check=True, timeout=120)
    return [Path(f"vram{number}").read_bytes() for number in range(len(labels))]


def assert_shows(cli, mode, vram, room):
    cli.run(f"render game.baldosa --room {room} -o room.sc{mode}")
    rendered = Path(f"room.sc{mode}").read_bytes()[HEADER:]
    assert len(rendered) >= 0x3800 and vram[:len(rendered)] == rendered


def import_rooms(cli, mode, count, size=(16, 12), tile_size=16):
    """Rooms in a row, all different, with gaps and no walls."""
    width, height = size
    Path("map.csv").write_text("".join(
        ",".join(str(x // width + 1 if (x + y * y) % 3 else -1) for x in range(width * count)) + "\n" for y in range(height)))
    cli.run(f"import map.csv --machine msx-screen{mode} --tile-size {tile_size} --room-size {width}x{height} -o game.baldosa")
    return "export game.baldosa --format rom --encoding raw -o out"


@pytest.mark.parametrize("mode", MODES)
def test_video_memory_is_as_rendered_before_and_after_exits(cli, mode):
    cli.run(import_rooms(cli, mode, 3))
    assert Path("out/game.rom").stat().st_size == 16384
    for vram, room in zip(play(mode, RIGHT, RIGHT, O), [0, 1, 2, 1]):
        assert_shows(cli, mode, vram, room)


@pytest.mark.parametrize("mode", MODES)
def test_the_demo_with_everything_packed(cli, mode):
    cli.run(import_rooms(cli, mode, 20, (4, 3), 32 if mode == 5 else 16) + " --pack all")
    assert symbol("bal_vram_unpack") and symbol("bal_room_grid")
    for vram, room in zip(play(mode, RIGHT, O), [0, 1, 0]):
        assert_shows(cli, mode, vram, room)


@pytest.mark.parametrize("mode", MODES)
def test_the_example_program_with_everything_packed(cli, mode):
    cli.run(import_rooms(cli, mode, 20, (4, 3)).replace("--format rom", "--pack all"))
    subprocess.run("pasmo --bin example.asm game.rom game.sym".split(), cwd="out", check=True)
    assert symbol("bal_vram_unpack")
    shown = stop_at(mode, ["bal_example_ready", "bal_example_release"] * 2, [RIGHT, NO_KEY, LEFT, NO_KEY])
    for vram, room in zip(shown, [0, 1, 1, 0]):
        cli.run(f"render game.baldosa --room {room} -o room.sc{mode}")
        rendered = Path(f"room.sc{mode}").read_bytes()[HEADER:]
        # The example leaves the BIOS's font and sprites wherever it loads nothing.
        parts = [slice(0, 128 * 212)] if mode == 5 else [slice(0, 128), slice(0x1800, 0x1B00), slice(0x2000, 0x2001)]
        assert [vram[part] for part in parts] == [rendered[part] for part in parts]


@pytest.mark.parametrize("mode", MODES)
def test_another_tileset_and_no_background_leave_nothing_behind(cli, mode):
    export = import_rooms(cli, mode, 4, (5, 3), 32)
    project = json.loads(Path("game.baldosa").read_text())
    first = project["tilesets"][0]
    tiles = [tile | {"id": 9001 + number} for number, tile in enumerate(first["tiles"][:1:-1])]
    project["tilesets"].append(first | {"id": 9000, "tiles": tiles})
    project["rooms"][1]["tileset"] = 9000
    project["rooms"][3]["background"] = {"kind": "none"}
    project["export"]["prefix"] = "cave"
    Path("game.baldosa").write_text(json.dumps(project))
    cli.run(export)
    for room, vram in enumerate(play(mode, RIGHT, RIGHT, RIGHT, prefix="cave")):
        assert_shows(cli, mode, vram, room)


@pytest.mark.parametrize("mode", MODES)
def test_a_large_game_takes_32_kb(cli, mode):
    cli.run(import_rooms(cli, mode, 28, (32, 24), 8))
    assert Path("out/game.rom").stat().st_size == 32768 and symbol("bal_demo_ready") > 0x8000
    assert_shows(cli, mode, play(mode)[0], 0)


def test_a_game_that_does_not_fit(cli):
    message = cli.fails(import_rooms(cli, 2, 44, (32, 24), 8))
    assert "game.baldosa: the game does not fit" in message and "room for 32768. The largest part is Rooms" in message


@needs_shared
def test_stevedore(cli):
    Path("game").symlink_to(next(SHARED.glob("games/*stevedore*")).resolve())
    facts = json.loads(Path("game/game.json").read_text())
    cli.run(f"import game/world.csv --tiles game/tiles.png --machine msx-screen2 --tile-size {facts['tile_size']} "
            f"--room-size {facts['room_width']}x{facts['room_height']} -o game.baldosa")
    cli.run("export game.baldosa --format rom --encoding predicted -o out")
    assert_shows(cli, 2, play(2)[0], 0)


def test_each_demo_is_for_its_own_machines(cli, game):
    assert "rom" in cli.fails(f"export {game} --format rom -o out")
    assert "tap" in cli.fails(import_rooms(cli, 2, 1).replace("rom", "tap"))
