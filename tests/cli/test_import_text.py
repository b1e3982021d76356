"""Numbers in programs and spreadsheets: what counts, and what is refused with its line."""
import random
import re
import subprocess
from pathlib import Path

import pytest
from imported import load

ROOM = [[0, 1], [2, 3]]
ARRAY = "char map[2][2] = {{0,1},{2,3}};\n"
OLD_ARRAY = "char old[2][2] = {{9,9},{9,9}};\n"
DIM = "DIM map(1,1) AS UBYTE => {{0,1},{2,3}}\n"
OLD_DIM = "DIM old(1,1) AS UBYTE => {{9,9},{9,9}}\n"
BYTES = " db 0,1\n db 2,3\n"
DATA = "10 DATA 0,1\n20 DATA 2,3\n"


def read(cli, name, text, words="--room-size 2x2"):
    Path(name).write_text(text)
    game = load(cli, f"{name} {words}")
    return [game.cells(room) for room in range(len(game.rooms))]


@pytest.mark.parametrize("name, text", [
    ("m.c", f"#if 0\n{OLD_ARRAY}#endif\n{ARRAY}"),
    ("m.c", f"#if 0\n#if 1\n{OLD_ARRAY}#else\n{OLD_ARRAY}#endif\nit's gone\n#else\n{ARRAY}#endif\n"),
    ("m.c", f"#define L 2\n#if L == 1\n{OLD_ARRAY}#elif (L > 1) && defined(L)\n{ARRAY}#else\n{OLD_ARRAY}#endif\n"),
    ("m.h", f"#ifndef MAP_H\n#define MAP_H\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n{ARRAY}#endif\n"),
    ("m.c", "char map[] = {\n0,1,\n#  if 0 // old\n9,9,\n#  endif\n2,3};"),
    ("m.c", "#define W 3\n#if 0\n#define W 9\n#endif\nchar map[] = {\n0,1,\n2,W};"),
    ("m.c", f"// gone \\\n{OLD_ARRAY}{ARRAY}"),
    ("m.c", f"#define OLD \\\n{OLD_ARRAY}{ARRAY}"),
    ("m.c", f"/*\n db 9,9\n10 DATA 9,9\n DIM a(1)\n{OLD_ARRAY}*/\n{ARRAY}"),
    ("m.c", f'char *a = "/*", b = \'"\', *c = "= {{9,9}}";\n{ARRAY}/* */'),
    ("m.bas", f"' {OLD_DIM}REM {OLD_DIM}10 rem {OLD_DIM}{DIM}"),
    ("m.bas", f"/'\n{OLD_DIM}/' inner '/\n{OLD_DIM}'/\nBORDER 0: PRINT a(1) ' {OLD_DIM}{DIM}"),
    ("m.bas", f"#if 0\n{OLD_DIM}#endif\n' a: DATA 9,9\n{DIM}"),
    ("m.bas", "DIM map(1,1) AS UBYTE => _ ' rooms\n{ {0,1}, _ ' top, 9\n {2,3} }"),
    ("m.bas", f"/'\nDATA 9,9\n'/\n#if 0\nDATA 9,9\n#endif\n5 IF a THEN REM a: DATA 9,9\n6 REMa: DATA 9,9\n{DATA}"),
    ("m.bas", "remap:\nDATA 0,1 REM top\nDATA 2,3"),
    ("m.asm", f" if 0\n db 9,9\n endif\n{BYTES}"),
    ("m.asm", f"OLD equ 0\n IF OLD\n db 9,9\n ELSE\n{BYTES} ENDIF\n"),
    ("m.asm", f"#if 0\n db 9,9\n#endif\n.if 0\n.db 9,9\n.endif\n{BYTES}"),
    ("m.asm", f" ifndef MAP\n define MAP\n{BYTES} endif\n end\n"),
    ("m.asm", f"wall macro\n rept 2\n db 9\n endm\n db 9\n endm\n MACRO roof n\n db n,9\n ENDM\n{BYTES}"),
    ("m.asm", f" struct enemy\nx byte 9\ny byte 9\n ends\n{BYTES}"),
    ("m.asm", f"* db 9,9\n# db 9,9\n// db 9,9\n-- db 9,9\n .comment ~\n db 9,9\n~\n{BYTES}"),
    ("m.asm", f" ex af,af' ; it's db 9,9\n{BYTES}"),
    ("m.asm", "ONE=1\nTWO: equ 2\n db 0,ONE\n db TWO,3\n"),
    ("m.asm", f"repeat: call fill\n djnz repeat\n jr else\n jp end\nfill ld a,(byte)\n set 1,a\nelse: ret\ntext{BYTES}"),
    ("m.asm", BYTES.replace(" ", "\u00a0")),
    ("m.bas", DIM.replace(" ", "\u00a0")),
    ("m.c", f"#define COPY(data, n) memcpy(a, data, n)\n{ARRAY}void f(void) {{ COPY(map, 4); }}"),
    ("m.csv", "Level,\n,\n0,1\n\n2,3\n,\n"),
    ("m.csv", "# old = {9,9}\n0,1\n;;;;\n2,3\n"),
    ("m.json", "[\n[0,1],\n[2,3]\n]\n"),
])
def test_only_what_counts_is_read(cli, name, text):
    assert read(cli, name, text) == [ROOM]


@pytest.mark.parametrize("name, text, message", [
    ("m.c", f"#ifdef OLD\n{OLD_ARRAY}#endif\n{ARRAY}", "line 1: conditions"),
    ("m.c", f"#if HARD\n{OLD_ARRAY}#else\n{ARRAY}#endif\n", "line 3: conditions"),
    ("m.c", "#ifdef A\n#define W 1\n#else\n#define W 2\n#endif\nchar m[] = {W,0};", "line 6, column 1: “W” does not stand"),
    ("m.c", f"#define ROOM(n) char n[] = {{9,9}};\nROOM(a)\n{ARRAY}", "line 2: macros"),
    ("m.c", 'char m[] = {\n0,1,\n#include "row.h"\n2,3};', "line 3: it puts bytes"),
    ("m.c", f"{ARRAY}/* old\n{OLD_ARRAY}", "line 2: the comment"),
    ("m.c", f"{ARRAY}#if 0\n{OLD_ARRAY}", "line 2: the block"),
    ("m.c", "char m[2][2] = {{0,1,2},{3}};", "line 1: the braces hold more"),
    ("m.c", "char m[] = {0,,1};", "the cell is blank"),
    ("m.c", "char m[] = {08,010};", "a leading 0 means octal"),
    ("m.c", "char m[2][9] = {\n{0,0,0,\n1,1,1,\n2,2,2},{0}};", "use --room-size 3x3 for the first, or --map-width 9"),
    ("m.asm", "wall macro\n db 9,9\n endm\nroom:\n wall\n db 0,1\n wall\n", "line 5: macros"),
    ("m.asm", f" macro a\n db 9,9\n endm\n macro b\n a\n endm\n{BYTES}x: B\n", "line 9: macros"),
    ("m.asm", f"#define WALL db 9,9\n{BYTES} WALL\n", "line 4: macros"),
    ("m.asm", f" if OLD\n db 9,9\n endif\n{BYTES}", "line 1: conditions"),
    ("m.asm", f" rept 2\n if 1\n endif\n db 9,9\n endr\n{BYTES}", "line 1: conditions"),
    ("m.asm", f"{BYTES} .2 db 9,9\n", "line 3: conditions"),
    ("m.asm", f"{BYTES} times 2 db 9\n", "line 3: conditions"),
    ("m.asm", " db 0,1\n ds 2\n db 2,3\n", "line 2: it puts bytes"),
    ("m.asm", ' db 0,1\n incbin "row.bin"\n db 2,3\n', "line 2: it puts bytes"),
    ("m.asm", ' include "macros.inc"\n db 0,1\n wall\n db 2,3\n', "line 3: it puts bytes"),
    ("m.asm", f"{BYTES}/* /* */\n db 9,9\n*/\n", "line 5: */ ends no comment"),
    ("m.asm", f"{BYTES}{{\n db 9,9\n}}\n", "line 3: braces"),
    ("m.asm", f"{BYTES} end\n db 9,9\n", "line 3: bytes follow END"),
    ("m.asm", "W = 1\nW = W+1\n db 0,W\n", "“W” does not stand"),
    ("m.asm", " .radix 16\n db 10,11\n", "line 1: RADIX"),
    ("m.bas", f"{DATA}10 DATA 9,9\n", "line 3: its number is below"),
    ("m.asm", ' db 0,1\n defm "ab"\n db 2,3\n', "line 2: it puts bytes"),
    ("m.inc", "0,1,\n#if 0\n9,9,\n#endif\n2,3,\n", "line 2: conditions"),
    ("m.csv", "0,1\n,\n2,3\n", "line 2: the row is blank"),
    ("m.csv", ";\r\n0;1\r\n2;3\r\n", "line 1: the row is blank"),
    ("m.csv", '"0","1"\n"",""\n"2","3"\n', "line 2: the row is blank"),
    ("m.tsv", "0\t1\n\t\n2\t3\n", "line 2: the row is blank"),
    ("m.csv", "0,1o\n2,3\n", "“1o” is not a tile number"),
    ("m.csv", "0\n1\n2\n3\n", "use --map-width"),
])
def test_what_cannot_be_known_is_refused_with_its_line(cli, name, text, message):
    Path(name).write_text(text)
    assert message in cli.fails(f"import {name} --room-size 2x2 -o game.baldosa")


@pytest.mark.parametrize("name, text, row", [
    ("m.bas", "DIM m(3) AS UBYTE => {000,010,012,017}", [0, 10, 12, 17]),
    ("m.bas", "#define W 010\nDIM m(3) AS UBYTE => {10o,W,$10,%10}", [8, 10, 16, 2]),
    ("m.c", "#define W (010)\nchar m[] = {010,W,010u,-01};", [8, 8, 8, -1]),
    ("m.c", "char m[2*2] = {7,8};", [7, 8, 0, 0]),
    ("m.asm", " db 010,10o,10q,&O10", [10, 8, 8, 8]),
    ("m.asm", "N equ 2\n if 0\n db 1\n endif\nroom ds N*2,7", [7] * 4),
])
def test_numbers_mean_what_their_language_says(cli, name, text, row):
    assert read(cli, name, text, "--room-size 4x1") == [[row]]


@pytest.mark.parametrize("name, text", [
    ("m.c", "char levels[2][4] = {\n{0,0,\n 1,1},\n{2,2,\n 3,3}};"),
    ("m.c", "#define W 2\nchar levels[][W*W] = {{0,0,\n 1,1},\n{2,2,\n 3,3}};"),
    ("m.c", "char levels[N][CELLS] = {{0,0,\n 1,1},\n{2,2,\n 3,3}};"),
    ("m.c", "char levels[2][2][2] = {{{0,0},{1,1}},{{2,2},{3,3}}};"),
    ("m.bas", "DIM levels(1,3) AS UBYTE => {{0,0, _\n 1,1}, _\n{2,2, _\n 3,3}}"),
])
def test_a_room_in_each_brace(cli, name, text):
    assert read(cli, name, text) == [[[0, 0], [1, 1]], [[2, 2], [3, 3]]]


@pytest.mark.parametrize("width, height, line", [(8, 8, 8), (8, 8, 64), (15, 10, 150), (15, 10, 16)])
def test_rooms_in_braces_with_lines_of_any_length(cli, width, height, line):
    dice = random.Random(1)
    rooms = [[dice.randrange(9) for _ in range(width * height)] for _ in range(3)]
    braces = ("{" + ",\n".join(str(room[at:at + line])[1:-1] for at in range(0, len(room), line)) + "}" for room in rooms)
    text = f"char levels[4][{width * height}] = {{\n" + ",\n".join(braces) + "};"
    found = read(cli, "m.c", text, f"--room-size {width}x{height}")
    assert [sum(room, []) for room in found] == rooms + [[0] * width * height]


def test_a_long_row_may_be_wrapped(cli):
    text = "char map[2][6] = {{0,1,2,\n3,4,5},\n{6,7,8,\n9,9,9}};"
    assert read(cli, "m.c", text, "--room-size 6x2") == [[[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 9, 9]]]


def test_one_table_can_be_taken_from_among_macros_and_conditions(cli):
    text = f"wall macro\n db 9,9\n endm\nother: wall\n ifdef HARD\nhard: db 9,9\n endif\nroom:\n{BYTES}"
    assert read(cli, "m.asm", text, "--room-size 2x2 --layer room") == [ROOM]


def write_conditions(dice, mark, row, depth=0):
    lines = []
    for _ in range(dice.randint(1, 3)):
        if depth == 3 or dice.random() < 0.5:
            lines.append(row.format(dice.randrange(99)))
            continue
        lines += [f"{mark}if {dice.choice(['0', '1', 'K', 'K-2', 'K > 1', 'K*2 < K+1'])}"]
        lines += write_conditions(dice, mark, row, depth + 1)
        if dice.random() < 0.5:
            lines += [f"{mark}else", *write_conditions(dice, mark, row, depth + 1)]
        lines += [f"{mark}endif"]
    return lines


@pytest.mark.parametrize("seed", range(8))
def test_conditions_give_what_the_real_tools_give(cli, seed):
    dice = random.Random(seed)
    source = "\n".join(["K equ 2", " db 0,0", *write_conditions(dice, " ", " db {},1")]) + "\n"
    rows = read(cli, "m.asm", source, "--room-size 2x1")
    subprocess.run(["pasmo", "m.asm", "m.bin"], check=True)
    assert [cell for (row,) in rows for cell in row] == list(Path("m.bin").read_bytes())

    source = "\n".join(["#define K 2", "char m[][2] = {0,0,", *write_conditions(dice, "#", "{},1,"), "};"])
    rows = read(cli, "m.c", source, "--room-size 2x1")
    kept = subprocess.run(["cc", "-E", "-P", "m.c"], check=True, capture_output=True, text=True).stdout
    assert [cell for (row,) in rows for cell in row] == [int(each) for each in re.findall(r"\d+", kept.split("{")[1])]
