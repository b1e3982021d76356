"""One program, in C and in Boriel BASIC, against its twin in assembly. A compiler that is not on the PATH is skipped."""
import json
import shutil
from pathlib import Path

import pytest
from imported import in_play_area, render_screen
from test_first_program import follow, run_until, shell, start_example

DONE = 23296
RESULTS = 22528 + 23 * 32

# A routine, its arguments, the same in assembly, and what follows the call to leave its result in A.
CALLS = [
    ("show_screen", "0", "ld hl,0", None),
    ("enter_room", "2, TABLE", "ld hl,2\n ld de,table", None),
    ("remove_object", "2, TABLE, 3", "ld hl,2\n ld de,table\n ld bc,3", None),
    ("is_gone", "TABLE, 3", "ld de,table\n ld bc,3", "ld a,1\n jr nz,$+3\n dec a"),
    ("is_gone", "TABLE, 4", "ld de,table\n ld bc,4", "ld a,1\n jr nz,$+3\n dec a"),
    ("set_tile", "2, 5, 3, 7", "ld hl,2\n ld bc,0x0305\n ld a,7", None),
    ("animate_tiles", "2, 8", "ld hl,2\n ld de,8", None),
    ("tile_at", "80, 48", "ld bc,0x3050", ""),
    ("properties_at", "2, 8, 170", "ld hl,2\n ld bc,0xAA08", ""),
    ("print", "0, 3, 1, 70", "ld hl,0\n ld bc,0x0103\n ld a,70", None),
    ("print_number", "1234, 20, 2, 5, 69", "ld hl,1234\n ld bc,0x0214\n ld e,5\n ld a,69", None),
    ("print_title", "2, 4, 9, 20, 68", "ld hl,2\n ld bc,0x0904\n ld e,20\n ld a,68", None),
    ("print_string", '"Hi", 6, 12, 67', "ld hl,greeting\n ld bc,0x0C06\n ld a,67", None),
]
PACKED_CALLS = [
    ("find_exit", "0, 1", "ld hl,0\n ld a,1", "ld a,l"),
    ("find_exit", "0, 0", "ld hl,0\n xor a", "sbc a,a\n or l"),
    ("draw_sprite", "1, 40, 24, 1", "ld l,1\n ld bc,0x1828\n ld a,1", None),
    ("save_sprite", "0, 96, 64, 0, BUFFER", "ld l,0\n ld bc,0x4060\n ld de,buffer\n xor a", None),
    ("draw_sprite", "0, 96, 64, 0", "ld l,0\n ld bc,0x4060\n xor a", None),
    ("erase_sprite", "0, 96, 64, 0, BUFFER", "ld l,0\n ld bc,0x4060\n ld de,buffer\n xor a", None),
]
SPRITE_CALLS = [
    ("draw_sprite_bat", "40, 24, 1", "ld bc,0x1828\n ld a,1", None),
    ("save_sprite_hero", "96, 64, BUFFER", "ld bc,0x4060\n ld hl,buffer", None),
    ("draw_sprite_hero", "96, 64, 0", "ld bc,0x4060\n xor a", None),
    ("erase_sprite_hero", "96, 64, 0, BUFFER", "ld bc,0x4060\n ld hl,buffer", None),
]


def needs(tool):
    return pytest.mark.skipif(not shutil.which(tool), reason=f"{tool} is not on the PATH")


def build(script):
    done = shell(script)
    assert done.returncode == 0, done.stdout + done.stderr


def run_tape():
    screen = run_until(f"write {DONE} if [{DONE + 1}] == 77", "48", "main.tap")
    assert (screen[RESULTS - 16384 + 3], screen[RESULTS - 16384 + 4], screen[RESULTS - 16384 + 7]) == (1, 0, 7)
    return screen


def run_assembly(calls, pack):
    lines = (f" {setup}\n call bal_{name}\n" + ("" if result is None else f" {result}\n ld ({RESULTS + i}),a\n")
             for i, (name, _, setup, result) in enumerate(calls))
    Path("twin.asm").write_text(
        "bal_scratch: equ 0xE000\nbal_work: equ 0xE000\nbal_room_buffer: equ 0xFC00\n org 0x8000\n" + "".join(lines) +
        f' ld a,77\n ld ({DONE + 1}),a\n ld ({DONE}),a\n jr $\ntable: ds 32\nbuffer: ds 99\ngreeting: db "Hi",0\n'
        ' include "game.asm"\n end 0x8000\n')
    build(f"baldosa-cli export game.baldosa -o twin --pack {pack} --with print\n"
          "cd twin; pasmo --tapbas ../twin.asm ../main.tap")
    return run_tape()


def start(pack):
    start_example("zx48")
    project = json.loads(Path("game.baldosa").read_text())
    project["export"]["encoding"] = "zx0"
    Path("game.baldosa").write_text(json.dumps(project))
    return CALLS + (PACKED_CALLS if pack == "all" else SPRITE_CALLS)


COMPILERS = {
    "sdcc": "sdcc -mz80 -c out/game.c; sdcc -mz80 --reserve-regs-iy --no-std-crt0 --code-loc 0x8000 --data-loc 0x7000 "
            "main.c game.rel; objcopy -I ihex -O binary main.ihx main.bin",
    "sccz80": "zcc +zx -zorg=32768 main.c out/game.c -o main.bin",
    "zsdcc": "zcc +zx -compiler=sdcc -zorg=32768 main.c out/game.c -o main.bin",
}


@pytest.mark.parametrize("pack", ["rooms", "all"])
@pytest.mark.parametrize("compiler", ["sdcc", pytest.param("sccz80", marks=needs("zcc")),
                                      pytest.param("zsdcc", marks=needs("z88dk-zsdcc"))])
def test_c_does_what_assembly_does(cli, compiler, pack):
    calls = start(pack)
    lines = (("" if result is None else f"*(unsigned char *){RESULTS + i} = ") + f"bal_{name}({arguments});\n"
             for i, (name, arguments, _, result) in enumerate(calls))
    Path("main.c").write_text(
        '#include "out/game.h"\nunsigned char TABLE[32], BUFFER[99], i;\nvoid main(void)\n{\n'
        "for (i = 0; i != 32; i++) TABLE[i] = 0;\n" + "".join(lines) +
        f"*(volatile char *){DONE + 1} = 77;\n*(volatile char *){DONE} = 1;\nfor (;;) {{}}\n}}\n")
    Path("tape.asm").write_text(' org 0x8000\n incbin "main.bin"\n end 0x8000\n')
    build(f"baldosa-cli export game.baldosa -o out --format c --pack {pack} --with print\n{COMPILERS[compiler]}\n"
          "pasmo --tapbas tape.asm main.tap")
    assert run_tape() == run_assembly(calls, pack)


@needs("zxbc")
@pytest.mark.parametrize("pack, level", [("rooms", 2), ("all", 3)])
def test_boriel_does_what_assembly_does_however_the_game_is_packed(cli, pack, level):
    calls = start("all")
    lines = (("" if result is None else f"POKE {RESULTS + i}, ") + f"bal_{name}({arguments})\n"
             for i, (name, arguments, _, result) in enumerate(calls))
    Path("main.bas").write_text(
        '#include "out/game.bas"\nDIM changes(31) AS UByte\nDIM saved(99) AS UByte\n#define TABLE @changes(0)\n'
        "#define BUFFER @saved(0)\n" + "".join(lines) +
        f"POKE {RESULTS + 30}, bal_count_objects(2)\n"
        f"POKE {RESULTS + 31}, PEEK(bal_find_record(2, 1) + BAL_OBJECT_X)\nPOKE {DONE + 1}, 77\nPOKE {DONE}, 1\nDO\nLOOP\n")
    build(f"baldosa-cli export game.baldosa -o out --format boriel --pack {pack} --with print\n"
          f"zxbc -O{level} --heap-size 256 -f tap -B -a main.bas")
    screen = run_tape()
    assert screen[:-2] == run_assembly(calls, "all")[:-2]
    objects = json.loads(Path("game.baldosa").read_text())["rooms"][2]["objects"]
    assert tuple(screen[-2:]) == (len(objects), objects[1]["x"])


@needs("zxbc")
@pytest.mark.parametrize("model, techniques", [("48", {}), ("48", {"stage": "buffer", "banks": []}),
                                               ("plus2a", {"banks": [1, 3]})])
def test_the_recipe_for_boriel_shows_the_room(cli, model, techniques):
    start_example("zx48" if model == "48" else "zx128", **techniques)
    done = follow("With Boriel BASIC")
    assert (done.returncode, "warning" in done.stderr) == (0, False), done.stderr
    assert in_play_area(run_until("write 23672 if [23672] == 255 && [23673] == 1", model, "game.tap")) == render_screen(cli)


@needs("zxbc")
def test_boriel_stops_where_a_bank_would_hide_the_routines(cli):
    start_example("zx128", banks=[1])
    Path("main.bas").write_text('#include "out/game.bas"\nbal_draw_room(0)\n')
    build("baldosa-cli export game.baldosa -o out --format boriel --pack all; zxbc main.bas")
    assert "ivision by 0" in shell("zxbc --org 47000 main.bas").stderr


@needs("z88dk-appmake")
@pytest.mark.parametrize("options", ["", pytest.param(" -compiler=sdcc", marks=needs("z88dk-zsdcc"))])
@pytest.mark.parametrize("model, techniques", [("48", {}), ("plus2a", {"banks": [1, 3]})])
def test_the_recipe_for_z88dk_shows_the_room(cli, model, techniques, options):
    start_example("zx48" if model == "48" else "zx128", **techniques)
    follow("With SDCC")  # for its main.c
    Path("main.tap").unlink()
    done = follow("With z88dk", f'zcc() {{ command zcc "$@"{options}; }}\n')
    assert (done.returncode, "warning" in done.stderr) == (0, False), done.stdout + done.stderr
    assert in_play_area(run_until("write 23672 if [23672] == 255 && [23673] == 1", model, "game.tap")) == render_screen(cli)


@needs("zcc")
@pytest.mark.parametrize("techniques, options, reason", [
    ({"banks": [1]}, "", "bytes_of_bal_scratch_overlap_the_export"),
    ({"banks": [1]}, "-DBAL_SCRATCH_AT=0x7000 -zorg=49000", "must_lie_wholly_below_0xC000"),
    ({"stage": "shadow-screen", "banks": []}, "-DBAL_SCRATCH_AT=0x7000", "game_asm_must_lie_wholly_below_0xC000"),
])
def test_z88dk_stops_at_a_wrong_address(cli, techniques, options, reason):
    start_example("zx128", **techniques)
    Path("main.c").write_text('#include "out/game.h"\nvoid main(void)\n{\nbal_draw_room(0);\n}\n')
    done = shell(f"baldosa-cli export game.baldosa -o out --format c; zcc +zx {options} main.c out/game.c -o main")
    assert done.returncode != 0 and reason in done.stderr


@needs("sjasmplus")
@pytest.mark.parametrize("machine, pack", [("zx48", "rooms"), ("zx48", "all"), ("zx128", "all"), ("msx-screen2", "all")])
def test_sjasmplus_assembles_the_example_with_no_warning(cli, machine, pack):
    """tests/export/test-assemblers.c and test_addresses.py also use it where it is found."""
    start(pack)
    build(f"baldosa-cli convert game.baldosa --machine {machine} -o other.baldosa\n"
          f"baldosa-cli export other.baldosa -o . --pack {pack}\n"
          "pasmo --bin example.asm pasmo.bin; sjasmplus --raw=example.bin example.asm 2>said.txt; cmp pasmo.bin example.bin")
    assert "Errors: 0, warnings: 0" in Path("said.txt").read_text()


@needs("z88dk-z80asm")
@pytest.mark.parametrize("pack", ["rooms", "all"])
def test_z88dk_assembles_the_example_and_links_modules(cli, pack):
    start(pack)
    buffers = "bal_scratch: equ 0xE000\nbal_work: equ 0xE000\nbal_room_buffer: equ 0xFC00\n"
    program = " org 0x8000\n ld hl,BAL_START_ROOM\n call bal_draw_room\n ld a,(bal_tile_properties)\n"
    Path("main.asm").write_text(' include "globals.inc"\n' + program)
    Path("data.asm").write_text(' include "globals.inc"\n' + buffers + ' include "game.asm"\n')
    Path("whole.asm").write_text(buffers + program + ' include "game.asm"\n')
    build(f"baldosa-cli export game.baldosa -o . --pack {pack}\n"
          "pasmo --bin example.asm pasmo.bin; z88dk-z80asm -b example.asm; cmp pasmo.bin example.bin\n"
          "pasmo --bin whole.asm pasmo.bin; z88dk-z80asm -b main.asm data.asm; cmp pasmo.bin main.bin")
