"""Graphics, pictures of rooms, and adding to a project."""
import random
import shutil
import struct
from pathlib import Path

import pytest
from imported import SOURCE, Imported, glyph, load, save_sheet
from PIL import Image

CELLS = [random.Random(number).randbytes(9) for number in range(8)]


def save_sev(width, height, frames, masked=False):
    count = -(-width // 8) * -(-height // 8)
    body = b"".join(b"".join(CELLS[frame * count:][:count]) + b"\xaa" * 8 * count * masked for frame in range(frames))
    Path("a.sev").write_bytes(b"Sev\0\0\x08" + struct.pack("<4H", 1 + masked, frames - 1, width, height) + body)


def screen(thirds=3):
    """Cell n of the first eight in the last row holds CELLS[n]."""
    pixels, attributes = bytearray(2048 * thirds), bytearray(256 * thirds)
    for column, cell in enumerate(CELLS):
        pixels[2048 * thirds - 1824 + column::256] = cell[:8]
        attributes[column - 32] = cell[8]
    return bytes(pixels + attributes)


def test_sev_frames_follow_one_another_and_keep_their_bytes(cli):
    save_sev(13, 8, 3, masked=True)
    game = load(cli, "a.sev --tile-size 8")
    assert [game.bytes(number) for number in range(len(game.tiles()))] == CELLS[:6] and "mask was left out" in game.notes
    padded = load(cli, "a.sev")
    assert (len(padded.tiles()), padded.bytes(1)[:2], padded.bytes(1)[32]) == (3, CELLS[2][:1] + CELLS[3][:1], CELLS[2][8])
    Path("a.sev").write_bytes(Path("a.sev").read_bytes()[:60])
    assert "ends at byte 60, in frame 1" in cli.fails("import a.sev -o game.baldosa")


@pytest.mark.parametrize("title, repeats, end, note", [
    ("image\n", 1, "", ""),
    ("extended image", 8, "\n" + "00 " * 64, "every 8x1 pixels"),
])
def test_zxp(cli, title, repeats, end, note):
    pixels = "".join("".join(f"{cell[line]:08b}" for cell in CELLS) + "\n" for line in range(8))
    attributes = " ".join(f"{cell[8]:02X}" for cell in CELLS) + "\n"
    Path("a.zxp").write_text(f"ZX-Paintbrush {title}\n{pixels}\n{attributes * repeats}{end}", newline="\r\n")
    game = load(cli, "a.zxp --tile-size 8")
    assert [game.bytes(number) for number in range(8)] == CELLS and note in game.notes
    Path("a.zxp").write_text(f"ZX-Paintbrush image\n\n{pixels}0101\n")
    assert "line 11 has 4 pixels" in cli.fails("import a.zxp -o game.baldosa")


def test_a_screen_as_tiles_and_as_a_room(cli):
    Path("third.scr").write_bytes(screen(1))
    assert load(cli, "third.scr --tile-size 8").bytes(7 * 32 + 3) == CELLS[3]
    Path("a.scr").write_bytes(b"PLUS3DOS".ljust(128, b"\0") + screen())
    game = load(cli, "a.scr --tile-size 8 --as rooms")
    assert (len(game.tiles()), game.cells()[23][:9]) == (9, [1, 2, 3, 4, 5, 6, 7, 8, 0])
    cli.run("render game.baldosa --room 0 -o back.scr")
    assert Path("back.scr").read_bytes() == screen()
    Path("a.scr").write_bytes(random.Random(1).randbytes(6912))
    assert "more than 256 different tiles" in cli.fails("import a.scr --tile-size 8 --as rooms -o game.baldosa")


def rows(data, length, form):
    return "".join(form.format(",".join(map(str, data[at:at + length]))) for at in range(0, len(data), length))


PIXELS, COLOURS = b"".join(cell[:8] for cell in CELLS), bytes(cell[8] for cell in CELLS)


@pytest.mark.parametrize("text, options", [
    ("attrs:\n" + rows(COLOURS, 8, " db {}\n") + "gfx:\n" + rows(PIXELS, 16, " db {}\n"), ""),
    (rows(b"".join(CELLS), 9, "10 DATA {}\n"), "--as tiles"),
    ("char t[] = {" + rows(PIXELS + COLOURS, 8, "{},\n") + "};", "--as tiles --attributes end"),
], ids=["asm", "basic", "c"])
def test_tiles_as_numbers(cli, text, options):
    Path("a.txt").write_text(text)
    game = load(cli, f"a.txt --tile-size 8 {options}")
    assert [game.bytes(number) for number in range(len(game.tiles()))] == CELLS
    if "--attributes" in options:
        assert "--attributes" in cli.fails("import a.txt --tile-size 8 --as tiles -o game.baldosa")


def test_a_picture_of_rooms_is_matched_with_the_projects_tiles(cli):
    save_sheet("tiles.png", 4)
    load(cli, "tiles.png --tile-size 8 --room-size 2x1")
    save_sheet("rooms.png", 4, first=1, paper=(3, 3, 3))
    notes = cli.run("import rooms.png --as rooms --into game.baldosa").stderr
    game = Imported()
    assert (game.cells(1), game.cells(2), len(game.tiles())) == ([[1, 2]], [[3, -1]], 4)
    assert "1 cell matches no tile, and was left empty: room 2 cell (1, 0)" in notes

    picture = Image.open("rooms.png").convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 8, 8))
    picture.save("rooms.png")
    assert load(cli, "rooms.png --as rooms --tiles tiles.png --tile-size 8 --room-size 4x1").cells() == [[-1, 2, 3, -1]]


def test_rooms_are_added_beside_the_others_which_stay_as_they_were(cli):
    shutil.copy(SOURCE / "data/examples/example.baldosa", "old.baldosa")
    old = Imported("old.baldosa")
    Path("map.csv").write_text("0,1\n2,3\n")
    game = load(cli, "map.csv --into old.baldosa")
    assert Imported("old.baldosa").json == old.json
    assert (game.rooms[:-1], game.json["tilesets"]) == (old.rooms, old.json["tilesets"])
    assert (game.cells(-1)[1][:3], game.places[-1][0]) == ([2, 3, -1], max(x for x, y in old.places) + 2)
    assert "--into is for zx48" in cli.fails("import map.csv --into old.baldosa --tile-size 8", 2)

    cli.run("export old.baldosa --format tmx -o out")
    twice = load(cli, "out/world.tmx --into old.baldosa")
    assert (len(twice.rooms), twice.json["tilesets"]) == (2 * len(old.rooms), old.json["tilesets"])
    cli.run("render game.baldosa --room 1 -o one.scr")
    cli.run(f"render game.baldosa --room {1 + len(old.rooms)} -o other.scr")
    assert Path("one.scr").read_bytes() == Path("other.scr").read_bytes()


def test_tiles_replace_placeholders_or_an_earlier_version_and_nothing_else(cli):
    Path("map.csv").write_text("0,3\n")
    load(cli, "map.csv --tile-size 8 --room-size 2x1")
    save_sheet("tiles.png", 4)
    save_sheet("other.png", 4, first=50)
    assert load(cli, "tiles.png --into game.baldosa").bytes(3) == glyph(3)
    added = load(cli, "other.png --into game.baldosa")
    assert (added.bytes(3), added.bytes(3, 1)) == (glyph(3), glyph(53))
    replaced = load(cli, "other.png --into game.baldosa --tileset 0")
    assert (replaced.bytes(3), len(replaced.json["tilesets"])) == (glyph(53), 2)
    assert "4 tiles of tileset 0" in replaced.notes


def frames_of(game):
    return [[(frame["picture"]["pixels"], frame["mask"]["pixels"]) for frame in sprite["frames"]] for sprite in game.json["sprites"]]


def save_lines(path, lines):
    image = Image.new("RGB", (len(lines[0]), len(lines)))
    image.putdata([{".": (0, 0, 0), "#": (255, 255, 255), "r": (255, 0, 0)}[each] for each in "".join(lines)])
    image.save(path)


@pytest.mark.parametrize("side, clear", [(16, "r"), (24, "#")])
def test_masks_beside_frames_are_recognised(cli, side, clear):
    figure, mask = "...##".ljust(side, "."), "##....".ljust(side, "#")
    save_lines("sheet.png", [(figure + mask.replace("#", clear)) * 2 + "." * 2 * side] * side)
    assert frames_of(load(cli, "sheet.png --as sprites")) == [[([figure] * side, [mask] * side)] * 2]
    assert len(frames_of(load(cli, "sheet.png --as sprites --clear alpha"))[0]) == 4


def test_masks_may_differ_in_colour_and_leave_some_ink_out(cli):
    figure, mask = ".#.###.#".ljust(16, "."), "##.......".ljust(16, "#")
    save_lines("sheet.png", [figure + mask + figure + mask.replace("#", "r")] * 16)
    assert frames_of(load(cli, "sheet.png --as sprites")) == [[([figure] * 16, ["#........#######"] * 16)] * 2]


def test_plain_frames_are_not_taken_for_masks(cli):
    save_lines("sheet.png", ["." * 32] + ["..####".ljust(16, ".") + ".......####".ljust(16, ".")] * 14 + ["." * 32])
    assert len(frames_of(load(cli, "sheet.png --as sprites"))[0]) == 2


def test_a_colour_can_mean_clear(cli):
    save_lines("ghost.png", ["rr..##..rrrrrrrr"] * 16)
    assert "the colour FF0000; if that means clear, use --clear corner" in load(cli, "ghost.png --as sprites").notes
    for rule in "corner", "#FF0000":
        game = load(cli, f"ghost.png --as sprites --clear {rule}")
        assert frames_of(game) == [[(["....##.........."] * 16, ["##......########"] * 16)]] and not game.notes
    assert "the top left one is FF0000" in cli.fails("import ghost.png --as sprites --clear 00FF00 -o other.baldosa")
    cli.fails("import ghost.png --as sprites --clear red -o other.baldosa", 2)


def test_sprites_written_as_numbers(cli):
    Path("cast.asm").write_text("hero:\n" + " db %11111111,%00000001\n" * 32 + "bat:\n" + " db $0F,$3C\n" * 16)
    game = load(cli, "cast.asm --as sprites")
    assert [each["name"] for each in game.json["sprites"]] == ["hero", "bat"]
    assert [[pixels for pixels, _ in frames] for frames in frames_of(game)] == [[["########.......#"] * 16] * 2, [["....####..####.."] * 16]]

    Path("masked.asm").write_text(" db $F0,$06,$0F,$60\n" * 16 + "attributes: db 2,3,4,5\n")
    game = load(cli, "masked.asm --as sprites")
    assert frames_of(game) == [[([".....##..##....."] * 16, ["####........####"] * 16)]]
    assert game.json["sprites"][0]["frames"][0]["picture"]["colours"] == ["02 03", "04 05"]
    assert "not whole frames of 24x24" in cli.fails("import masked.asm --as sprites --frame-size 24x24 -o other.baldosa")

    Path("vdp.asm").write_text(" db 255,255,255,255,255,255,255,255\n" * 2 + " db 1,1,1,1,1,1,1,1\n" * 2)
    load(cli, "vdp.asm --as sprites --machine msx-screen2")
    cli.run("export game.baldosa -o out --format bin --preset graphics")
    assert Path("out/sprites.bin").read_bytes() == bytes([255] * 16 + [1] * 16)
