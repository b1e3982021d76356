"""The formats and options of export, through the programs that read them."""
import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from fuse import dump_screen, fuse, read_screen, symbol
from imported import SHARED, SOURCE, edit, in_play_area, needs_shared, render_screen


def shell(script):
    """Gives what it prints. baldosa-cli is on its path."""
    path = f"{Path(os.environ['BAL_CLI']).parent}:{os.environ['PATH']}"
    return subprocess.run(["sh", "-ec", script], env=os.environ | {"PATH": path}, check=True, stdout=subprocess.PIPE).stdout


def run_until(condition):
    with fuse(f"break {condition}\n" + dump_screen(2), SDL_VIDEODRIVER="dummy") as printed:
        return read_screen(printed)


def at_line(number):
    """The interpreter has begun that line: it counts the statement at 23623, having stored the line at 23621."""
    return f"write 23623 if [23621] + 256 * [23622] == {number}"


@pytest.fixture
def example(cli):
    Path("game.baldosa").write_bytes((SOURCE / "data/examples/example.baldosa").read_bytes())
    Path("out").mkdir()
    # It needs scratch, and no long search.
    edit(lambda project: project["export"].update(encoding="predicted"))


def test_basic_calls_any_routine(cli, example):
    """It draws room 5, and then asks for a tile of room 3."""
    cli.run("export game.baldosa -o out --format bin --usr --origin 30000")
    routine = symbol("bal_tile_at")
    Path("main.bas").write_text(
        '10 CLEAR 29999: LOAD "" CODE\n'
        "20 POKE 30006,5: RANDOMIZE USR 30000: POKE 30006,3: RANDOMIZE USR 30002\n"
        f"30 POKE 30013,{routine % 256}: POKE 30014,{routine // 256}: POKE 30008,9*16: POKE 30009,2*16\n"
        f"40 POKE 16384,USR 30004: POKE 16385,PEEK 30006+256*PEEK 30007-{symbol('bal_room_buffer')}\n"
        "50 GO TO 50\n")
    shell("zmakebas -a 10 -o loader.tap main.bas; cat loader.tap out/code.tap > out/game.tap")
    cli.run("export game.baldosa -o csv --format csv")
    tile = int(Path("csv/room_003.csv").read_text().splitlines()[2].split(",")[9])
    assert in_play_area(run_until(at_line(50))) == bytes([tile, 2 * 16 + 9]) + render_screen(cli, 5)[2:]


def test_a_binary_is_the_assembly_at_its_origin(cli, example):
    cli.run("export game.baldosa -o out --format bin --origin 0x7001")
    code = Path("out/game.bin").read_bytes()
    buffer, scratch = symbol("bal_room_buffer"), symbol("bal_scratch")
    assert buffer == 0x7001 + len(code) and scratch % 256 == 0 and 0 <= scratch - buffer - 192 < 256
    assert symbol("bal_last_byte") == scratch + symbol("BAL_SCRATCH_BYTES") - 1
    for name, label in ("room_001", "bal_room_001"), ("tiles", "bal_tiles"):
        data = Path(f"out/{name}.bin").read_bytes()
        assert data and code[symbol(label) - 0x7001:].startswith(data)

    cli.run("export game.baldosa -o asm")
    Path("asm/top.asm").write_text(f'bal_room_buffer equ {buffer}\nbal_scratch equ {scratch}\n org 0x7001\n include "game.asm"')
    assert shell("cd asm; pasmo top.asm top.bin; cat top.bin") == code
    assert "from the origin 65000, and must end by 65536" in cli.fails("export game.baldosa -o out --format bin --origin 65000")


def test_a_binary_has_a_file_for_each_bank(cli):
    cli.run("new --machine zx128 -o game.baldosa")
    cli.run("export game.baldosa -o out --format bin --usr")
    (bank,) = Path("out").glob("bank_?.bin")
    assert Path("out/room_000.bin").read_bytes() == bank.read_bytes()
    assert (symbol("bal_room_000"), symbol("bal_bank_state")) == (0xC000, 23388)


def import_patterns(cli, count, tile_size=16, machine="zx48"):
    """A full screen of `count` patterns, their inverses and block graphics, in random colours."""
    chance = random.Random(count)
    patterns = [[chance.randrange(256) for _ in range(8)] for _ in range(count)]
    patterns += [[255 - line for line in patterns[0]], [240] * 4 + [15] * 4, [0] * 4 + [240] * 4, [0] * 8]
    cells = [patterns[i % len(patterns)] for i in range(768)]
    pixels = bytes(cells[y // 64 * 256 + y % 8 * 32 + x][y // 8 % 8] for y in range(192) for x in range(32))
    Path("screen.scr").write_bytes(pixels + bytes(chance.choice([7, 56, 66, 141, 234]) for _ in range(768)))
    cli.run(f"import screen.scr --as rooms --tile-size {tile_size} --machine {machine} -o game.baldosa")


@pytest.mark.parametrize("tile_size", [8, 16])
def test_a_listing_draws_its_room(cli, tile_size):
    import_patterns(cli, 21, tile_size)
    edit(lambda project: project["rooms"][0].update(title='ñ": STOP \\a {AT 1,1} \\\n5 NEW \\'))
    cli.run("export game.baldosa -o out --format basic")
    shell("zmakebas -a 10 -o out/game.tap out/room_000.bas")
    assert run_until(at_line(900)) == render_screen(cli)


@pytest.mark.parametrize("machine, most", [("zx48", 21), ("zx128", 19)])
def test_a_listing_has_so_many_udgs(cli, machine, most):
    import_patterns(cli, most, 8, machine)
    cli.run("export game.baldosa -o out --format basic")
    import_patterns(cli, most + 1, 8, machine)
    message = cli.fails("export game.baldosa -o out --format basic")
    assert f"room 0: it needs {most + 1} UDGs" in message and f"run out at cell {most},0" in message


def test_one_listing(cli, game):
    cli.run("export game.baldosa -o out --format basic --room 1")
    assert [path.name for path in Path("out").glob("*.bas")] == ["room_001.bas"]
    assert "there is no room 2" in cli.fails("export game.baldosa -o out --format basic --room 2")


def read_mk1():
    """The bytes of mapa and of cerrojos, as a C compiler sees them."""
    Path("dump.c").write_text('#include <stdio.h>\n#include "out/mapa.h"\n'
                              "int main(int count, char **words) {\n"
                              "    if (count > 1) fwrite(cerrojos, 4, MAX_CERROJOS, stdout);\n"
                              "    else fwrite(mapa, 1, sizeof mapa, stdout);\n}\n")
    return list(shell("gcc -o dump dump.c; ./dump")), list(shell("./dump locks"))


def test_mk1(cli, game):
    edit(lambda project: project["rooms"][1].update(x=1, y=1))
    notes = cli.run("export game.baldosa -o out --format mk1 --lock-tile 1").stderr
    assert "these are 3x2" in notes and "became tile 0" in notes
    assert read_mk1() == ([0x01, 0x20, 0x01] + [0] * 6 + [0x33, 0x30, 0x00], [0, 1, 0, 0, 0, 2, 1, 0])
    cli.run("export game.baldosa -o out --format mk1-unpacked")
    assert read_mk1() == ([0, 1, 2, 0, 0, 1] + [0] * 12 + [3, 3, 3, 0, 0, 0], [])


@needs_shared
def test_mk1_s_own_game(cli):
    Path("lala.map").symlink_to((SHARED / "files/map/lala_90x50.map").resolve())
    cli.run("import lala.map --map-width 90 --room-size 15x10 -o game.baldosa")
    cli.run("export game.baldosa -o out --format mk1-unpacked")
    world = Path("lala.map").read_bytes()
    assert read_mk1()[0] == [world[(room // 6 * 10 + cell // 15) * 90 + room % 6 * 15 + cell % 15]
                             for room in range(30) for cell in range(150)]


@pytest.mark.parametrize("options, place", [
    ("--format mk1", "room 1: cell 1,0 has tile 16"),
    ("--preset course --encoding mixed", "room 1: cell 2,1 "),
])
def test_errors_name_the_room_and_the_cell(cli, options, place):
    Path("map.csv").write_text("0,1,2,3,16,3\n1,1,1,1,1,254\n")
    cli.run("import map.csv --room-size 3x2 -o game.baldosa")
    assert place in cli.fails(f"export game.baldosa -o out {options}")


@pytest.mark.parametrize("options", ["--format c", "--format bin", "--format basic", "--format mk1", "--preset course"])
def test_a_missing_tile_is_located(cli, game, options):
    edit(lambda project: project["tilesets"][0]["tiles"].pop())
    assert "room 1: cell 0,0 has tile 3" in cli.fails(f"export game.baldosa -o out {options}")


@pytest.mark.parametrize("options, cause", [
    ("--dialect tasm", "--dialect: “tasm” is not one of: pasmo, sdas"),
    ("--origin 65536", "from 0 to 65535"),
    ("--sort x,y,x", "“x” is named twice"),
    ('--include-path a"b', "no double quote"),
    ("--prefix hl", "register"),
])
def test_wrong_options(cli, game, options, cause):
    assert cause in cli.fails(f"export game.baldosa -o out {options}", 2)


def test_an_idle_option_earns_a_note(cli, game):
    assert "--zigzag has no effect" in cli.run("export game.baldosa -o out --zigzag").stderr
    assert cli.run("export game.baldosa -o out --zigzag --preset graphics").stderr == ""


def test_the_project_keeps_the_options(cli, game):
    options = {"preset": "course", "dialect": "sdas", "base": "hex", "include_path": "a/b", "ignore": 1, "zigzag": True}
    cli.run("export game.baldosa -o expected --preset course --dialect sdas --base hex --include-path a/b --ignore 1 --zigzag")
    edit(lambda project: project["export"].update(options))
    cli.run("import map.csv --into game.baldosa -o copy.baldosa")
    assert json.loads(Path("copy.baldosa").read_text())["export"].items() >= options.items()
    cli.run("export game.baldosa -o out")
    shell("diff -r expected out")
    assert ".db 0x00,0xFF,0x02" in Path("out/room_000.s").read_text()
    edit(lambda project: project["export"].update(base=16))
    assert "export: base: " in cli.fails("export game.baldosa -o out")


@pytest.mark.parametrize(
    ("key", "cause"), [("lock_tile", "“lock_tile” is 300, but must be from 0 to 255"), ("lok_tile", "lok_tile")]
)
def test_an_engines_setting_is_checked_on_opening(cli, key, cause):
    cli.run("new -o new.baldosa")
    project = json.loads(Path("new.baldosa").read_text())
    project["export"][key] = 300
    Path("new.baldosa").write_text(json.dumps(project))
    for call in ("check new.baldosa", "export new.baldosa -o out", "convert new.baldosa --machine zx128 -o b.baldosa"):
        message = cli.fails(call)
        assert "new.baldosa: export: " in message
        assert cause in message


@pytest.mark.parametrize("example, options, lost", [("example", "--format csv", "objects, keys, locks, sprites"),
                                                    ("example-msx", "--format c-map", "objects, keys, locks, doors")])
def test_a_partial_format_names_the_keys_and_the_animation_that_it_drops(cli, example, options, lost):
    shutil.copy(SOURCE / f"data/examples/{example}.baldosa", "game.baldosa")
    said = cli.run(f"export game.baldosa -o out {options}").stderr
    assert f"leaves out: {lost}" in said and "tiles’ animation" in said
