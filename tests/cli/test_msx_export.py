"""Every command and format on the MSX's three screens, and the limits of their video memory."""
import json
import random
import re
import subprocess
from itertools import product
from pathlib import Path

import pytest
from fuse import symbol
from imported import Imported, edit
from PIL import Image

CELLS = [[0, 1, 2, 3], [-1, -1, 4, 0], [5, 0, -1, 1]]
HEADER = 7
every_screen = pytest.mark.parametrize("screen", [1, 2, 5])


def start(cli, screen, enemies=()):
    """One room of starter tiles, at character cell (3, 2). The enemies look like the hero."""
    def fill(project):
        project["export"]["encoding"] = "zx0"
        project["play_area"] |= {"column": 3, "row": 2}
        project["layouts"][0]["cells"] = [" ".join("." if cell < 0 else str(cell) for cell in row) for row in CELLS]
        project["object_types"] = [{"id": 900, "name": "Guard", "role": "enemy", "sprite": project["sprites"][0]["id"], "fields": []}]
        project["rooms"][0]["title"] = 'a "b": */ c\n10 END'
        project["rooms"][0]["objects"] = [
            {"id": 901 + number, "type": 900, "x": 8, "y": 16, "motion": "patrol", "speed": 2, "least_x": 4, "most_x": 12,
             "least_y": 16, "most_y": 16, "range": 96, "values": {}} | enemy for number, enemy in enumerate(enemies)]

    cli.run(f"new --machine msx-screen{screen} --room-size 4x3 -o game.baldosa")
    edit(fill)


def render(cli, screen):
    cli.run(f"render game.baldosa --room 0 -o room.sc{screen}")
    return Path(f"room.sc{screen}").read_bytes()[HEADER:]


@every_screen
def test_every_command_and_format_works_or_says_why_not(cli, screen):
    start(cli, screen, [{}])
    formats = re.search(r"choose from: (.*)", cli.fails("export game.baldosa -o out --format ?", 2))[1].split(", ")
    assert len(set(formats)) == len(formats)
    for name in formats:
        if name in ("boriel", "tap", "mk1", "mk1-unpacked"):
            assert f"“{name}” is not for the MSX" in cli.fails(f"export game.baldosa -o {name} --format {name}")
        else:
            cli.run(f"export game.baldosa -o {name} --format {name}")
            assert list(Path(name).glob("[a-z]*"))
    assert "preset is not for the MSX" in cli.fails("export game.baldosa -o out --preset course")
    notes = cli.run("export game.baldosa -o out --usr --draw fast").stderr
    assert "--usr has no effect" in notes and "Fast drawing has no effect" in notes
    assert Path("out/game.asm").read_text() == Path("asm/game.asm").read_text()

    cli.run("check game.baldosa")
    cli.run("render game.baldosa --room 0 -o room.png")
    assert Image.open("room.png").size == (256, 212 if screen == 5 else 192)
    assert f".png or .sc{screen}" in cli.fails("render game.baldosa --room 0 -o room.scr", 2)
    cli.run(f"import tmx/world.tmx --machine msx-screen{screen} -o back.baldosa")
    assert Imported("back.baldosa").cells() == CELLS


@pytest.mark.parametrize("before, after", [("basic", "basic"), ("c-map", "asm")])
def test_converting_keeps_a_format_that_both_machines_have(cli, before, after):
    start(cli, 1)
    edit(lambda project: project["export"].update(format=before))
    cli.run("convert game.baldosa --machine zx48 -o zx.baldosa")
    assert Imported("zx.baldosa").json["export"]["format"] == after


@pytest.mark.parametrize("key, value, message", [
    ("fade", True, "no fade"), ("slide", True, "no slide"), ("stage", "colours-last", "no stage")])
def test_the_spectrums_techniques_are_refused(cli, key, value, message):
    start(cli, 2)
    plain = {"stage": "screen", "scrolling": "none", "exits": "four", "banks": []}
    edit(lambda project: project.update(techniques=plain | {key: value}))
    assert message in cli.fails("check game.baldosa")


@pytest.mark.parametrize("screen, limit", [(1, 2048 + 32), (2, 3 * 4096), (5, 3 * 32768)])
def test_the_budget_keeps_the_three_memories_apart(cli, screen, limit):
    start(cli, screen)
    budget = json.loads(cli.run("budget game.baldosa --json --encoding raw").stdout)
    assert budget["total"] == budget["bytes"] == sum(budget["parts"].values())
    assert (budget["ram_bytes"], budget["video_limit"]) == (12, limit)
    text = cli.run("budget game.baldosa --encoding raw").stdout
    assert re.search(rf"{budget['bytes']} +ROM.*\n\n +12 +RAM.*\n +{budget['video_bytes']} .*Video memory", text)

    cli.run("export game.baldosa -o out --format bin --encoding raw --origin 0x4010")
    assert Path("out/game.bin").stat().st_size == budget["bytes"]
    assert symbol("bal_last_byte") == 0x4010 + budget["bytes"] - 1
    assert min(symbol("bal_room_buffer"), symbol("bal_scratch")) >= 0xE000


def import_noise(cli, screen, tile_size, count, pairs):
    """`count` tiles that share no cell, and a room of 2x1 for each pair of them."""
    chance = random.Random(count)
    image = Image.new("RGB", (tile_size * 4, tile_size * count // 4))
    for y in range(image.height):
        for x in range(image.width):
            image.putpixel((x, y), chance.choice(pairs[(y // tile_size * 4 + x // tile_size) % len(pairs)]))
    image.save("tiles.png")
    Path("map.csv").write_text("".join(f"{tile},{tile + 1}\n" for tile in range(0, count, 2)))
    cli.run(f"import map.csv --tiles tiles.png --machine msx-screen{screen} --tile-size {tile_size} --room-size 2x1 -o game.baldosa")


BLACK_AND_WHITE = [((0, 0, 0), (255, 255, 255))]


@pytest.mark.parametrize("screen, tile_size, count, place, limit", [
    (2, 16, 68, "room 32, cell (0, 0): ", "272 patterns are needed, and there are 256"),
    (1, 16, 68, "room 32, cell (0, 0): ", "34 groups of eight patterns with one pair of colours are needed, and there are 32"),
    (5, 32, 196, "room 96, cell (0, 0): ", "800 lines of the hidden pages are needed, and there are 768"),
])
def test_running_out_of_video_memory_is_located(cli, screen, tile_size, count, place, limit):
    import_noise(cli, screen, tile_size, count, BLACK_AND_WHITE)
    problem, total = cli.fails("check game.baldosa").splitlines()
    assert problem.startswith("game.baldosa: " + place) and problem.endswith(limit)
    assert f"tile {count - 4} does not fit" in problem and total == "game.baldosa: 1 problem"
    for words in "export game.baldosa -o out", "budget game.baldosa":
        assert limit in cli.fails(words)


def test_a_background_that_does_not_fit_names_its_room(cli):
    import_noise(cli, 2, 16, 64, BLACK_AND_WHITE)
    cli.run("check game.baldosa")
    edit(lambda project: project["layouts"][5].update(cells=["1 ."]))
    assert re.match(r"game.baldosa: room 5: .* the background of room 5 does not fit", cli.fails("check game.baldosa"))


def run_basic(steps):
    """Runs the listing in PC-BASIC, another of Microsoft's family, with the MSX's own statements turned into a log."""
    text = Path("out/room_000.bas").read_bytes().decode("ascii")
    assert text.count("\n") == text.count("\r\n") and max(map(len, text.splitlines())) < 255
    for statement, stand_in in [
        (r"KEY OFF:COLOR 15,0,0:SCREEN \d,2", 'OPEN "O",1,"LOG"'),
        (r"VPOKE ", 'WRITE#1,"poke",'),
        (r"COLOR=\((.*?)\)", r'WRITE#1,"colour",\1'),
        (r"COPY\((.*?)\)-\((.*?)\),1 TO\((.*?)\),0", r'WRITE#1,"copy",\1,\2,\3'),
        (r"PUT SPRITE J,\((.*?\))\),", r'WRITE#1,"sprite",J,\1,'),
        (r'IF INKEY\$=""', f"Z=Z+1:IF Z<{steps}"),
        (r"SCREEN 0:COLOR 15,4,4:END", 'WRITE#1,"end":SYSTEM'),
    ]:
        text = re.sub(statement, stand_in, text)
    Path("ROOM.BAS").write_bytes(text.encode())
    subprocess.run("pcbasic ROOM.BAS --interface=none --quit --mount=C:. --current-device=C".split(), check=True,
                   stdin=subprocess.DEVNULL)
    log = [json.loads(f"[{line}]") for line in Path("LOG").read_text().strip("\x1a\n").splitlines()]
    assert log[-1] == ["end"]

    vram = bytearray(0x10000)
    for kind, *values in log:
        if kind == "poke":
            vram[values[0]] = values[1]
        elif kind == "colour":
            number, red, green, blue = values
            vram[0x7680 + 2 * number:0x7682 + 2 * number] = red << 4 | blue, green
        elif kind == "copy":
            left, top, right, bottom, x, y = values
            for line in range(bottom - top + 1):
                for byte in range((right - left + 1) // 2):
                    vram[(y + line) * 128 + x // 2 + byte] = vram[0x8000 + (top + line) * 128 + left // 2 + byte]
    return vram, [values for kind, *values in log if kind == "sprite"]


def look(vram, screen):
    if screen == 5:
        return vram[:212 * 128] + vram[0x7680:0x76A0]
    starts = [(cell // 256 * 2048 if screen == 2 else 0) + 8 * name for cell, name in enumerate(vram[0x1800:0x1B00])]
    return [(vram[at + y], vram[0x2000 + (at + y if screen == 2 else at // 64)]) for at in starts for y in range(8)]


@every_screen
def test_a_basic_listing_draws_the_room_and_moves_its_enemies(cli, screen):
    start(cli, screen, [{}, {"starts_left": True, "speed": 4}])
    cli.run("export game.baldosa -o out --format basic")
    vram, sprites = run_basic(steps=5)
    assert look(vram, screen) == look(render(cli, screen), screen)

    colour = sprites[0][3]
    assert f"DATA 2,{colour},32,31,2,28,36,8,{colour},32,31,-4,28,36,0\n" in Path("out/room_000.bas").read_text()
    assert [(x, frame) for number, x, y, _, frame in sprites if number == 0] == [(32, 2), (34, 3), (36, 2), (36, 1), (34, 0)]
    assert [x for number, x, *_ in sprites if number == 1] == [32, 28, 28, 32, 36]

    hero = Imported().json["sprites"][0]
    lines = hero["frames"][hero["right_first"]]["picture"]["pixels"]
    bits = ["".join("0" if pixel in ".0" else "1" for pixel in line) for line in lines]
    at = (0x7800 if screen == 5 else 0x3800) + 8 * 8
    assert colour and vram[at:at + 32] == bytes(int(line[x:x + 8], 2) for x in (0, 8) for line in bits)


def test_a_basic_listing_tells_what_it_cannot_hold(cli):
    start(cli, 1, [{"motion": "chase"}] * 34)
    notes = cli.run("export game.baldosa -o out --format basic").stderr
    assert "2 enemies are left out" in notes and "only patrol across" in notes
    assert [sprite[:3] for sprite in run_basic(steps=1)[1]] == [[number, 32, 31] for number in range(32)]

    import_noise(cli, 5, 32, 48, BLACK_AND_WHITE)
    Path("map.csv").write_text("".join(",".join(map(str, range(row, row + 8))) + "\n" for row in range(0, 48, 8)))
    cli.run("import map.csv --tiles tiles.png --machine msx-screen5 --tile-size 32 --room-size 8x6 -o game.baldosa")
    assert "room 0: its 768 different 8x8 cells" in cli.fails("export game.baldosa -o out --format basic")


@every_screen
def test_plain_c_maps_give_tiles_and_blocked_cells(cli, screen):
    start(cli, screen)
    edit(lambda project: [tile.update(properties=4 + number % 2) for number, tile in enumerate(project["tilesets"][0]["tiles"])])
    cli.run("export game.baldosa -o out --format c-map")
    Path("main.c").write_text(
        '#include "out/room_000.h"\n#include <stdio.h>\n' + '#include "out/palette.h"\n' * (screen == 5) +
        'int main(void) { int i; for (i = 0; i < 12; i++) printf("%d %d ", map0[i / 4][i % 4] == MAP0_EMPTY ? -1 : '
        "map0[i / 4][i % 4], blocked0[i / 4][i % 4]); return 0; }\n")
    subprocess.run("sdcc -mz80 --Werror -c main.c && gcc -Wall -Werror main.c -o main", shell=True, check=True)
    printed = [int(word) for word in subprocess.check_output("./main").split()]
    assert printed == [value for row in CELLS for cell in row for value in (cell, int(cell > 0 and cell % 2))]

    if screen == 5:
        vram, page = render(cli, 5), Path("out/tiles_0.sc5").read_bytes()[HEADER:]
        assert [page[y * 128:y * 128 + 32] for y in range(16)] == [vram[y * 128 + 12:y * 128 + 44] for y in range(16, 32)]
        colours = re.findall(r"\d+,(\d),(\d),(\d),", Path("out/palette.h").read_text())
        assert bytes.fromhex("".join(f"{red}{blue}0{green}" for red, green, blue in colours)) == vram[0x7680:]


@every_screen
def test_bare_tables_in_video_memory_show_the_tiles(cli, screen):
    cli.run(f"new -o game.baldosa --machine msx-screen{screen}")
    first = 0 if screen == 5 else 16
    cli.run(f"export game.baldosa -o out --format bin --preset graphics --first-tile {first}")
    patterns = Path("out/patterns.bin").read_bytes()
    tiles = [tile["picture"] for tile in json.loads(Path("game.baldosa").read_text())["tilesets"][0]["tiles"]]
    if not first:
        assert patterns.hex() == "".join("".join(tile["pixels"]) for tile in tiles).lower()
        assert len(Path("out/palette.bin").read_bytes()) == 32
        return

    names, colours = Path("out/names.bin").read_bytes(), Path("out/colours.bin").read_bytes()
    for number, tile in enumerate(tiles):
        pairs = bytes.fromhex(" ".join(tile["colours"]))
        for y, x in product(range(16), repeat=2):
            cell = y // 8 * 2 + x // 8
            line = (names[number * 4 + cell] - first) * 8 + y % 8
            pair = colours[line if len(colours) == len(patterns) else line // 64]
            own = pairs[cell if len(pairs) == 4 else cell * 8 + y % 8]
            assert pair >> 4 * (patterns[line] >> 7 - x % 8 & 1) & 15 == own >> 4 * (tile["pixels"][y][x] == "#") & 15
    assert "go past 255" in cli.fails("export game.baldosa -o out --preset graphics --first-tile 248")


def test_plain_maps_can_number_tiles_from_another_first(cli):
    Path("room.csv").write_text("0,3\n-1,1\n")
    cli.run("import room.csv --room-size 2x2 --tile-size 8 --machine msx-screen2 -o game.baldosa")
    cli.run("export game.baldosa -o out --format c-map --first-tile 252")
    assert "{252,255},\n    {254,253}" in Path("out/room_000.h").read_text()
    assert "go past 255" in cli.fails("export game.baldosa -o out --format c-map --first-tile 253")
