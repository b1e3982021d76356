"""The MSX's files, and pictures brought to its colours."""
import random
import struct
from pathlib import Path
from unittest.mock import ANY

import pytest
from imported import SHARED, Imported, load, needs_shared
from PIL import Image

OWN = "000000 000000 21c842 5edc78 5455ed 7d76fc d4524d 42ebf5 fc5554 ff7978 d4c154 e6ce80 21b03b c95bba cccccc ffffff"
SOFT = "000000 000000 3eb849 74d07d 5955e0 8076f1 b95e51 65dbef db6559 ff897d ccc35e ded087 3aa241 b766b5 cccccc ffffff"
TOSHIBA = "000 000 6c6 8e8 44d 77f b55 7dd d66 f77 cc5 ee8 5a5 b5b ccc eee"
MSX2 = "000 000 161 373 117 237 511 267 711 733 661 664 141 625 555 777".split()
PALETTE = [f"{number % 8}{number // 2}{7 - number % 5}" for number in range(16)]


def from_levels(palette, scale=lambda level: level * 255 // 7):
    return [tuple(scale(int(level)) for level in colour) for colour in palette]


COLOURS = [tuple(bytes.fromhex(colour)) for colour in OWN.split()]
USUAL_PALETTES = [COLOURS, [tuple(bytes.fromhex(colour)) for colour in SOFT.split()],
                  [tuple(int(digit, 16) * 17 for digit in colour) for colour in TOSHIBA.split()],
                  from_levels(MSX2), from_levels(MSX2, lambda level: level * 32)]


def bsave(vram, start=0):
    return struct.pack("<BHHH", 0xFE, start, start + len(vram) - 1, 0) + vram


def vdp(palette):
    return bytes(byte for red, green, blue in palette for byte in (int(red + blue, 16), int(green)))


def save(path, width, pixels):
    image = Image.new("RGBA" if len(pixels[0]) == 4 else "RGB", (width, len(pixels) // width))
    image.putdata(pixels)
    image.save(path)


def shown(cli, room=0):
    cli.run(f"render game.baldosa --room {room} -o shown.png")
    return Image.open("shown.png").convert("RGB")


def saved_screen(cli, mode):
    cli.run(f"render game.baldosa --room 0 -o shown.sc{mode}")
    return Path(f"shown.sc{mode}").read_bytes()[7:]


def decode_screen_2(vram):
    def pixel(x, y):
        offset = y // 64 * 2048 + vram[0x1800 + y // 8 * 32 + x // 8] * 8 + y % 8
        return COLOURS[vram[0x2000 + offset] >> (4 if vram[offset] << x % 8 & 0x80 else 0) & 15]
    return [pixel(x, y) for y in range(192) for x in range(256)]


def two_colour_lines(seed, count, length=8):
    """Colour numbers: `count` runs, each of two colours."""
    rng = random.Random(seed)
    return [rng.choice(pair) for _ in range(count) for pair in [rng.sample(range(1, 16), 2)] for _ in range(length)]


def test_a_screen_2_picture_keeps_its_look(cli):
    vram = random.Random(1).randbytes(0x3800)
    Path("art.sc2").write_bytes(bsave(vram))
    game = load(cli, "art.sc2 --as rooms")
    assert (game.json["machine"], game.area) == ("msx-screen2", [16, 16, 12]) and "read as a picture" in game.notes
    assert list(shown(cli).getdata()) == decode_screen_2(vram)
    assert "768 tiles" in cli.fails("import art.sc2 --tile-size 8 -o game.baldosa")


@pytest.mark.parametrize("mode", [1, 2])
def test_a_screen_of_tiles_keeps_their_numbers_and_bytes(cli, mode):
    rng = random.Random(mode)
    patterns, names = rng.randbytes(2048), rng.randbytes(768)
    tables = (patterns, rng.randbytes(32)) if mode == 1 else (patterns * 3, rng.randbytes(2048) * 3)
    vram = tables[0].ljust(0x1800, b"\0") + names.ljust(0x800, b"\0") + tables[1].ljust(0x1800, b"\0")
    Path(f"LEVEL.SC{mode}").write_bytes(bsave(vram))
    game = load(cli, f"LEVEL.SC{mode}")
    assert (game.area, len(game.tiles()), sum(game.cells(), [])) == ([8, 32, 24], 256, list(names))
    assert saved_screen(cli, mode) == vram


def screen_2(thirds, names):
    """Each third is 256 pattern bytes, which are repeated for the eight lines."""
    patterns = bytes(byte for third in thirds for byte in third for _ in range(8))
    return patterns + bytes(names).ljust(0x800, b"\0") + b"\xf1" * 0x1800


def test_thirds_that_differ_where_nothing_shows_keep_their_numbers(cli):
    Path("bank.sc2").write_bytes(bsave(screen_2([range(256), range(256), [*range(200), 0, *range(201, 256)]], [0, 1] * 384)))
    game = load(cli, "bank.sc2")
    assert [game.bytes(number)[0] for number in range(256)] == list(range(256))
    assert (len(game.json["tilesets"]), sum(game.cells(), [])) == (1, [0, 1] * 384)


def test_thirds_with_banks_of_their_own_lose_no_pattern(cli):
    vram = bytearray(screen_2([range(256)] * 3, [1, 2] * 384))
    vram[0x3000:0x3800] = b"\x41" * 0x800
    Path("bank.sc2").write_bytes(bsave(vram))
    game = load(cli, "bank.sc2")
    assert list(shown(cli).getdata()) == decode_screen_2(vram)
    assert (game.cells()[0][:2], game.cells()[23][:2]) == ([1, 2], [0, 255]) and "2 patterns took other numbers" in game.notes
    assert [game.bytes(number)[::8] for number in range(1, 255)] == [bytes([number, 0xF1]) for number in range(1, 255)]
    assert [game.bytes(number, 1)[::8] for number in range(256)] == [bytes([number, 0x41]) for number in range(256)]
    assert "left out: 255" in game.notes


@pytest.mark.parametrize("padding", [0, 89])
def test_screen_5_comes_back_byte_for_byte(cli, padding):
    rng = random.Random(5)
    vram = (rng.randbytes(128 * 8) * 27)[:212 * 128].ljust(0x7680, b"\0") + vdp(PALETTE)
    Path("art.sc5").write_bytes(bsave(vram) + b"\x1a" * padding)
    game = load(cli, "art.sc5 --as rooms --tile-size 8")
    assert (game.json["palette"], len(game.rooms), game.notes) == (PALETTE, 1, "")
    assert saved_screen(cli, 5) == vram


def test_bare_pixels_take_the_palette_that_is_named_or_beside_them(cli):
    Path("tiles.sr5").write_bytes(b"\xfe\x10" * 64 * 32)
    game = load(cli, "tiles.sr5")
    assert (len(game.tiles()), game.json["palette"]) == (32, MSX2) and "it has no palette" in game.notes
    Path("tiles.PL5").write_bytes(vdp(PALETTE) * 8)
    assert (load(cli, "tiles.sr5").json["palette"], Imported().tiles()) == (PALETTE, game.tiles())
    Path("other.bin").write_bytes(bsave(vdp(PALETTE[::-1]), 0x7680))
    Path("map.csv").write_text("0,1\n")
    game = load(cli, "map.csv --tiles tiles.sr5 --palette other.bin --room-size 2x1")
    assert (game.json["palette"], game.notes) == (PALETTE[::-1], "")
    assert [shown(cli).getpixel((x, 0)) for x in range(4)] == from_levels(PALETTE[n] for n in (0, 1, 14, 15))


def test_a_palette_recolours_a_project(cli):
    numbers = [0xFF000000 | red << 16 | green << 8 | blue for red, green, blue in from_levels(PALETTE)]
    Path("night.pal").write_text("\ufeffPALETTE\r\n" + "".join(f" {number}\r\n" for number in numbers) + "\r\n")
    cli.run("new --machine msx-screen5 -o game.baldosa")
    before = Imported().json
    cli.run("import night.pal --into game.baldosa")
    assert Imported().json == before | {"palette": PALETTE, "made_from": ANY}
    cli.run("import night.pal --into game.baldosa --machine msx-screen5")
    assert (load(cli, "night.pal").json["palette"], len(Imported().tiles())) == (PALETTE, 16)
    assert "the colours of zx48 are fixed" in cli.fails("import night.pal --machine zx48 -o game.baldosa")


@pytest.mark.parametrize("name, contents, message", [
    ("a.sc2", b"", "header that BSAVE writes"),
    ("a.sc2", bsave(bytes(6144)), "holds 6144 bytes of video memory from address 0"),
    ("a.sc5", bsave(bytes(54272)), "SCREEN 7 or 8"),
    ("a.sr5", bytes(1000), "1000 bytes are not whole lines"),
    ("a.sr5", bytes(128 * 8193), "the limit is 8192"),
    ("a.pl5", b"\xff" * 32, "holds no MSX palette"),
    ("a.pal", b"PALETTE\n1\n2\n", "this has 2"),
    ("a.pal", b"PALETTE\n1\nred\n", "line 3: “red”"),
], ids=range(8))
def test_faults(cli, name, contents, message):
    Path(name).write_bytes(contents)
    said = cli.fails(f"import {name} -o game.baldosa")
    assert f"{name}: " in said and message in said


@pytest.mark.parametrize("palette", USUAL_PALETTES)
def test_each_usual_palette_gives_the_same_colours(cli, palette):
    numbers = two_colour_lines(2, 128)
    save("art.png", 32, [palette[number] for number in numbers])
    assert load(cli, "art.png --machine msx-screen2 --as rooms --room-size 2x2").notes == ""
    assert list(shown(cli).crop((0, 0, 32, 32)).getdata()) == [COLOURS[number] for number in numbers]


OTHER_PALETTES = [
    "000000 2bdd51 51ff76 5151ff 7676ff dd5151 51ffff ff5151 ff7676 ffdd51 ffff76 2bbb2b dd51bb dddddd ffffff",
    "000000 27df27 70ff70 2727ff 4e70ff bb2727 4edfff ff2727 ff7070 dfdf27 dfdf97 279727 df4ebb bbbbbb ffffff",
    "000000 0aad1e 34c84c 2b2de3 514bfb bd2925 1ee2ef fb2c2b ff5f4c bda22b d7b454 0a8c18 af329a b2b2b2 ffffff",
]


@pytest.mark.parametrize("palette", OTHER_PALETTES, ids=range(3))
def test_the_fifteen_colours_of_an_unknown_palette_stay_apart(cli, palette):
    save("art.png", 8, [tuple(bytes.fromhex(colour)) for colour in palette.split() for _ in range(64)])
    game = load(cli, "art.png --machine msx-screen2 --tile-size 8")
    assert [game.bytes(number)[8] & 15 for number in range(15)] == list(range(1, 16))


@pytest.mark.parametrize("level", [0x1C, 0x20, 0x40])
def test_dark_grey_is_colour_0(cli, level):
    save("art.png", 8, ([(level,) * 3] * 4 + [(0, 0, 0)] * 4) * 8)
    game = load(cli, "art.png --machine msx-screen2 --tile-size 8")
    assert (game.bytes(0)[::8], game.notes) == (b"\x0f\x10", "")


def test_a_line_of_three_colours_keeps_the_pair_that_loses_least(cli):
    save("art.png", 16, [COLOURS[number] for number in [1] * 8 + [2, 2, 2, 2, 12, 12, 12, 15]] * 16)
    game = load(cli, "art.png --machine msx-screen2 --as rooms --room-size 1x1")
    assert "2 cells of 8x8" in game.notes and "(8, 0), (8, 8)" in game.notes
    assert [shown(cli).getpixel((x, 0)) for x in (8, 12, 15)] == [COLOURS[2], COLOURS[2], COLOURS[15]]


@pytest.mark.parametrize("count", [32, 100, 250])
def test_screen_1_recolours_only_what_its_groups_cannot_hold(cli, count):
    rng = random.Random(count)
    pairs = rng.sample([(ink, paper) for ink in range(2, 16) for paper in range(1, ink)], min(count, 40))
    tiles = [[COLOURS[rng.choice(pairs[number % len(pairs)])] for _ in range(64)] for number in range(count)]
    save("art.png", 8, sum(tiles, []))
    Path("map.csv").write_text("".join(",".join(str((y * 32 + x) % count) for x in range(32)) + "\n" for y in range(24)))
    game = load(cli, "map.csv --tiles art.png --tile-size 8 --machine msx-screen1")
    saved_screen(cli, 1)
    image = shown(cli)
    changed = [n for n in range(count)
               if list(image.crop((n % 32 * 8, n // 32 * 8, n % 32 * 8 + 8, n // 32 * 8 + 8)).getdata()) != tiles[n]]
    assert len(changed) <= {32: 1, 100: 24, 250: 56}[count]
    assert (", ".join(map(str, changed[:24])) in game.notes) if changed else game.notes == ""


@pytest.mark.parametrize("scale", [lambda level: level * 255 // 7, lambda level: level * 32, lambda level: level * 36])
def test_screen_5_takes_its_colours_from_the_picture(cli, scale):
    save("art.png", 16, from_levels(PALETTE, scale) * 16)
    game = load(cli, "art.png --machine msx-screen5 --as rooms --room-size 1x1")
    assert (sorted(game.json["palette"]), game.notes) == (sorted(PALETTE), "")
    assert list(shown(cli).crop((0, 0, 16, 1)).getdata()) == from_levels(PALETTE)


def test_screen_5_gives_up_the_colours_that_matter_least(cli):
    rare = ["006", "017"]
    save("art.png", 16, from_levels(PALETTE * 15 + PALETTE[:14] + rare))
    game = load(cli, "art.png --machine msx-screen5")
    assert sorted(game.json["palette"]) == sorted(PALETTE) and "1 cell of 8x8" in game.notes


def test_an_indexed_picture_keeps_its_order_and_tiled_gives_it_back(cli):
    image = Image.frombytes("P", (16, 16), bytes([3, 9, 12, 5] * 64))
    image.putpalette(sum(from_levels(PALETTE), ()))
    image.save("art.png")
    game = load(cli, "art.png --machine msx-screen5 --as rooms --room-size 1x1")
    assert game.json["palette"] == PALETTE and saved_screen(cli, 5)[:2] == b"\x39\xc5"
    cli.run("export game.baldosa --format tmx -o out")
    back = load(cli, "out/world.tmx")
    assert (back.json["palette"], back.tiles()[0]["picture"]) == (PALETTE, game.tiles()[0]["picture"])


def test_a_spectrum_screen_gives_screen_5_its_colours(cli):
    Path("art.scr").write_bytes(b"\xf0" * 6144 + bytes([0x02, 0x42, 0x0C] * 256))
    assert load(cli, "art.scr --as rooms --machine msx-screen5 --tile-size 8 --room-size 32x24").notes == ""
    assert [shown(cli).getpixel((x, 0)) for x in (0, 4, 8, 16, 20)] == from_levels("500 000 700 050 005".split())


def test_a_project_keeps_its_palette(cli):
    save("art.png", 16, from_levels(PALETTE) * 16)
    cli.run("new --machine msx-screen5 -o game.baldosa")
    assert "took the nearest" in cli.run("import art.png --into game.baldosa").stderr
    assert Imported().json["palette"] == MSX2


def test_screen_5_tiles_as_numbers(cli):
    Path("tiles.asm").write_text("db $12,$34,$56,$78\n" * 16)
    game = load(cli, "tiles.asm --as tiles --tile-size 8 --machine msx-screen5")
    assert (game.tiles()[1]["picture"]["pixels"], game.notes) == (["12345678"] * 8, "")


@pytest.mark.parametrize("mode", [2, 5])
def test_black_in_a_sprite_is_not_a_hole(cli, mode):
    save("bat.png", 16, ([(0, 0, 0, 0)] * 4 + [(0, 0, 0, 255)] * 4 + [(255, 255, 255, 255)] * 8) * 16)
    game = load(cli, f"bat.png --as sprites --machine msx-screen{mode}")
    picture = game.json["sprites"][0]["frames"][0]["picture"]
    assert picture["pixels"][0] == {2: "....############", 5: "00001111ffffffff"}[mode]


@needs_shared
@pytest.mark.parametrize("mode", [1, 2, 5])
def test_every_sample_imports_for_each_screen(cli, mode):
    Path("files").symlink_to((SHARED / "files").resolve())
    for suffix in "agd ene fmp png scr sev zxp SC2 sc5 SR5 tmx json".split():
        path = min((each for each in Path("files").glob(f"**/*.{suffix}") if "partial" not in each.name),
                   key=lambda each: each.stat().st_size)
        load(cli, f"{path} --machine msx-screen{mode}")
        shown(cli)


@needs_shared
def test_real_screens(cli):
    Path("files").symlink_to((SHARED / "files").resolve())
    load(cli, "files/sc2/SAND.SC2")
    assert list(shown(cli).getdata()) == decode_screen_2(Path("files/sc2/SAND.SC2").read_bytes()[7:])
    game = load(cli, "files/sc5/tiles_nivel01.SR5 --palette files/msx_palette/level1.pl5")
    assert (len(game.tiles()), game.json["palette"][:3], game.notes) == (256, ["435", "000", "005"], "")
    assert load(cli, "files/sc5/with_palette.sc5").json["palette"][:3] == ["004", "000", "005"]
    assert load(cli, "files/msx_palette/sand.pal").json["palette"][:3] == ["000", "000", "152"]
    for name in "msx_ubox", "msx_4bit_indexed_stevedore":
        assert load(cli, f"files/png/{name}.png --machine msx-screen2 --tile-size 8").notes == ""


@needs_shared
def test_stevedore_changes_only_its_lines_of_three_colours(cli):
    Path("game").symlink_to((SHARED / "games/stevedore").resolve())
    game = load(cli, "game/world.csv --tiles game/tiles.png --machine msx-screen2 --tile-size 8")
    assert "8 cells of 8x8" in game.notes and game.notes.count("\n") == 1
    sheet = Image.open("game/tiles.png").convert("RGB")
    Path("all.csv").write_text("".join(",".join(str(y * 16 + x) for x in range(16)) + "\n" for y in range(16)))
    cli.run("import all.csv --into game.baldosa")
    # The sheet has stray shades of some colours.
    twins = {"23cb32": 2, "20c840": 2, "d3c63c": 10, "23b22c": 12, "fa5948": 8, "d25442": 6, "0a0a0a": 1}
    expected = [COLOURS[twins[bytes(rgb).hex()]] if bytes(rgb).hex() in twins else rgb for rgb in sheet.getdata()]
    pixels = list(shown(cli, len(game.rooms)).crop((0, 0, 128, 128)).getdata())
    for at in range(0, len(pixels), 8):
        assert (pixels[at:at + 8] == expected[at:at + 8]) == (len(set(expected[at:at + 8])) <= 2)


def exported_pieces(cli):
    """The first frame as the hardware sprites of its export show it: for each, its colour and its first line."""
    cli.run("export game.baldosa --format bin -o out")
    symbols = {line.split()[0]: int(line.split()[2][:-1], 16) - 0x8000 for line in Path("out/game.sym").read_text().splitlines()}
    code = Path("out/game.bin").read_bytes()
    pieces, at = {}, symbols["bal_pieces_0"]
    while code[at] != 255:
        pattern = code[symbols["bal_sprite_patterns"] + code[at + 2] * 8:]
        pieces[code[at + 3]] = pattern[0] << 8 | pattern[16]
        at += 4
    return pieces


@pytest.mark.parametrize("mode", [1, 2])
@pytest.mark.parametrize("clear", [(0, 0, 0, 0), (0x1C, 0x1C, 0x1C, 255), (*COLOURS[4], 255)])
def test_colours_side_by_side_in_a_sprite_become_layers(cli, mode, clear):
    black, red, white = ((*COLOURS[number], 255) for number in (1, 8, 15))
    save("hero.png", 16, [clear, black, red, red, white, *[red] * 9, black, clear] * 16)
    assert load(cli, f"hero.png --as sprites --machine msx-screen{mode}").notes == ""
    assert exported_pieces(cli) == {1: 0x4002, 8: 0x37FC, 15: 0x0800}
    for machine in "msx-screen5", "msx-screen1", "msx-screen2":
        Path("game.baldosa").rename("old.baldosa")
        cli.run(f"convert old.baldosa --machine {machine} -o game.baldosa")
    assert exported_pieces(cli) == {1: 0x4002, 8: 0x37FC, 15: 0x0800}


def test_a_sprite_on_black_stands_clear_of_it(cli):
    save("hero.png", 16, [COLOURS[number] for number in [1] + [15] * 15] * 16)
    load(cli, "hero.png --as sprites --machine msx-screen2")
    assert exported_pieces(cli) == {15: 0x7FFF}


def drawn_vram(seed):
    """Its thirds differ, and it shows few enough patterns for a tileset."""
    vram = bytearray(random.Random(seed).randbytes(0x3800))
    vram[0x1800:0x1B00] = (name % 40 for name in vram[0x1800:0x1B00])
    return bytes(vram)


def test_screens_with_no_header_and_of_screen_4_are_those_of_screen_2(cli):
    vram = b"\xfe" + drawn_vram(1)[1:]
    for name, contents in ("bare.sc2", vram), ("whole.sc2", vram.ljust(0x4000)), ("bank.SC4", bsave(vram)):
        Path(name).write_bytes(contents)
        assert load(cli, name).area == [8, 32, 24]
        assert list(shown(cli).getdata()) == decode_screen_2(vram), name


def test_patterns_colours_and_names_in_files_of_their_own(cli):
    lines, colours = bytes(range(16)), bytes(range(0x41, 0x51))
    Path("set.chr").write_bytes(lines)
    Path("SET.CLR").write_bytes(bsave(colours, 0x2000))
    Path("level.scr").write_bytes(bsave(bytes([1, 0, 0, 1] * 128), 0x1800))
    game = load(cli, "level.scr --tiles set.chr")
    assert (game.json["machine"], game.area, game.cells()[15][:4]) == ("msx-screen2", [8, 32, 16], [1, 0, 0, 1])
    assert [game.bytes(0), game.bytes(1)] == [lines[:8] + colours[:8], lines[8:] + colours[8:]]

    Path("SET.CLR").write_bytes(b"\x41")
    game = load(cli, "set.chr")
    assert (game.json["machine"], len(game.tiles()), game.bytes(1)) == ("msx-screen1", 2, lines[8:] + b"\x41")
    Path("SET.CLR").write_bytes(colours[:5])
    assert "take 16 bytes of colours, and set.clr has 5" in cli.fails("import set.chr -o other.baldosa").lower()


@pytest.mark.parametrize("banks", [1, 3])
def test_a_project_of_nmsxtiles_keeps_its_look(cli, banks):
    vram, other = drawn_vram(2), drawn_vram(3)
    if banks == 1:
        vram = vram[:0x800] * 3 + vram[0x1800:0x2000] + vram[0x2000:0x2800] * 3
    tiles = ["TILES"]
    for at in range(0, banks * 0x800, 8):
        pairs = vram[0x2000 + at:0x2008 + at]
        tiles += [f"BANK{at // 0x800}"] * (at % 0x800 == 0) + [pair & 15 for pair in pairs] + [pair >> 4 for pair in pairs]
        tiles += "".join(f"{line:08b}" for line in vram[at:at + 8])
    screens = ["SCREEN-0-0", *vram[0x1800:0x1B00], "SCREEN-0-1", *other[0x1800:0x1B00], "MAP WIDTH-HEIGHT", 1, 2]
    project = ["PROJECT", "SCREEN", "C:\\My Games\\Rooms.scr", "TILES", "art.til", "END"]
    for name, words in ("art.til", tiles), ("rooms.scr", screens), ("game.prj", project):
        Path(name).write_text("\n".join(map(str, words)), newline="\r\n")
    game = load(cli, "game.prj")
    assert (game.json["machine"], game.places) == ("msx-screen2", [(0, 0), (0, 1)])
    assert list(shown(cli, 1).getdata()) == decode_screen_2(vram[:0x1800] + other[0x1800:0x2000] + vram[0x2000:])
    game = load(cli, "art.til")
    assert game.bytes(5, banks - 1) == vram[(banks - 1) * 0x800 + 40:][:8] + vram[0x2000 + (banks - 1) * 0x800 + 40:][:8]


def test_a_colour_that_means_clear_leaves_black_opaque(cli):
    save("hero.png", 16, [(255, 0, 255)] * 4 + [(0, 0, 0)] * 4 + [(255, 255, 255)] * 248)
    game = load(cli, "hero.png --as sprites --machine msx-screen5 --clear ff00ff")
    line = game.json["sprites"][0]["frames"][0]["picture"]["pixels"][0]
    assert line[:4] == "0000" and "0" not in line[4:] and game.json["palette"][int(line[4], 16)] == "000"
