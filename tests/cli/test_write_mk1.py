"""An MK1 game goes in as a folder and comes back with only the edits."""
import json
import random
import shutil
from pathlib import Path

import pytest
from PIL import Image

from imported import SHARED, edit, load, needs_shared

CONFIG = (b"// Dimensi\xf3n\r\n//#define MAP_W 9\r\n#define MAP_W\t\t2\t// across\r\n#define MAP_H 1\r\n#define SCR_INICIO 1\r\n"
          b"#define PLAYER_INI_X 2\r\n#define PLAYER_INI_Y 0x3\r\n#define VIEWPORT_X 1\r\n#define VIEWPORT_Y 2\r\n"
          b"/* #define UNPACKED_MAP */\r\nunsigned char behs [] = {\r\n\t0, 8, 1, 4,/* 9, */ 8+16, 2, 224, 0, 0, 0, 0, 0, 0, 0,10,10,\r\n"
          + b"\t" + b"0, " * 32 + b"\r\n};\r\n")
SCRIPT = b"rem mapcnv.exe ..\\map\\mapa.map x.h 9 9 15 10 15 fixmappy\r\n..\\utils\\mapcnv.exe ..\\map\\mapa.map mapa.h 2 1 15 10 15 packed%s\r\n"
SLOTS = [[0, 9, 9, 9, 9, 9, 0, 0], [2, 8, 4, 3, 4, 2, 0, 0], [6, 1, 1, 5, 5, 1, 7, 0], [1, 2, 2, 2, 6, 1, 0, 0], [0] * 8, [0] * 8]
CELLS = bytes([15, 15] + [number % 7 for number in range(298)])


def make_game(hotspots=(3, 4, 2, 7, 7, 0), shift=0):
    files = {"Map/mapa.MAP": bytes(cell + shift for cell in CELLS), "dev/my/config.h": CONFIG,
             "dev/compile.bat": SCRIPT % (b" fixmappy" * shift),
             "enems/enems.ene": b"mapa.map".ljust(128) + b"work.png".ljust(128, b"\0") + bytes([2, 1, 15, 10, 3, *sum(SLOTS, []), *hotspots])}
    files["enems/mapa.map"] = files["Map/mapa.MAP"]
    for name, contents in files.items():
        Path("mk1", name).parent.mkdir(parents=True, exist_ok=True)
        Path("mk1", name).write_bytes(contents)
    Path("mk1/gfx").mkdir()
    tiles = Image.new("RGB", (256, 64))
    for number, colour in enumerate([(205, 0, 0), (0, 255, 0), (0, 0, 140), (170, 170, 0)], 1):
        tiles.paste(colour, (number * 16, 0, number * 16 + 4, 8))
    tiles.paste((1, 2, 3), (0, 48, 256, 64))
    tiles.save("mk1/gfx/work.png")
    sprites = Image.new("RGB", (256, 32))
    sprites.paste((255, 0, 0), (16, 0, 32, 16))
    sprites.putpixel((32, 16), (9, 9, 9))
    sprites.save("mk1/gfx/sprites.png")


def files():
    return {str(path.relative_to("mk1")): path.read_bytes() for path in Path("mk1").rglob("*") if path.is_file()}


def write(cli, change):
    """Gives the files that changed, as they were and as they are."""
    before = files()
    edit(change)
    cli.run("write-back game.baldosa mk1/enems/enems.ene")
    return {name: (before[name], after) for name, after in files().items() if after != before[name]}


def differences(pair):
    assert len(pair[0]) == len(pair[1])
    return {at: new for at, (old, new) in enumerate(zip(*pair)) if old != new}


def paint(project, room, x, y, tile):
    (layout,) = (each for each in project["layouts"] if each["id"] == project["rooms"][room]["layout"])
    row = layout["cells"][y].split()
    row[x] = str(tile)
    layout["cells"][y] = " ".join(row)


def place(project, room, name, x, y, end=None):
    (kind,) = (each["id"] for each in project["object_types"] if each["name"] == name)
    end = end or (x, y)
    thing = dict(project["rooms"][0]["objects"][0], id=random.randrange(10**5, 10**8), type=kind, x=x, y=y, values={}, speed=1,
                 motion="still" if end == (x, y) else "patrol", least_x=min(x, end[0]), most_x=max(x, end[0]),
                 least_y=min(y, end[1]), most_y=max(y, end[1]))
    project["rooms"][room].setdefault("objects", []).append(thing)


@pytest.fixture
def mk1(cli):
    random.seed(1)
    make_game()
    return load(cli, "mk1")


def test_the_folder_gives_the_whole_game(cli, mk1):
    assert [mk1.flags(number) for number in (1, 2, 3, 4, 15)] == [{"solid"}, {"deadly"}, {"platform"}, {"solid", "crumbles"}, {"solid", "special"}]
    assert [mk1.bytes(number)[32] for number in range(5)] == [0x07, 0x02, 0x44, 0x81, 0xC6] and len(mk1.tiles()) == 48
    assert [len(sprite["frames"]) for sprite in mk1.json["sprites"]] == [8, 2, 2, 2, 2]
    assert (mk1.json["play_area"]["column"], mk1.json["play_area"]["row"], mk1.json["start_room"]) == (1, 2, mk1.rooms[1]["id"])
    assert [(each["x"], each["y"]) for each in mk1.rooms[0]["objects"]] == [(128, 64), (16, 16), (48, 64), (0, 0), (16, 0)]
    assert write(cli, lambda project: None) == {}
    assert load(cli, "mk1/Map/mapa.MAP").json["rooms"] == mk1.json["rooms"]


@pytest.mark.parametrize("shift", [0, 1])
def test_a_cell_or_a_lock_is_one_byte_of_the_map_and_of_its_copy(cli, shift):
    make_game(shift=shift)
    load(cli, "mk1")
    changed = write(cli, lambda project: (paint(project, 1, 2, 3, 9), project["rooms"][0]["objects"].pop()))
    assert {name: differences(pair) for name, pair in changed.items()} == dict.fromkeys(["Map/mapa.MAP", "enems/mapa.map"], {1: shift, 107: 9 + shift})


@pytest.mark.parametrize("hotspots, written", [((3, 4, 2, 7, 7, 0), {311: 0, 312: 5, 313: 6, 314: 3}), ((0x34, 2, 0x77, 0), {310: 0, 311: 0x56, 312: 3})])
def test_slots_keep_their_order_and_their_old_numbers(cli, hotspots, written):
    make_game(hotspots)
    load(cli, "mk1")

    def change(project):
        objects = project["rooms"][0]["objects"]
        objects[0].update(least_x=16)
        objects[:3] = objects[1], objects[0]
        project["rooms"][1]["objects"].clear()
        place(project, 1, "Hotspot 3", 80, 96)

    assert {name: differences(pair) for name, pair in write(cli, change).items()} == {"enems/enems.ene": {272: 1, 285: 0, **written}}


def test_settings_keep_their_comments(cli, mk1):
    def change(project):
        project["tilesets"][0]["tiles"][1]["properties"] = 0b00100100
        project["start_room"] = project["rooms"][0]["id"]

    wanted = CONFIG.replace(b"\t0, 8, 1", b"\t0, 5, 1").replace(b"INICIO 1", b"INICIO 0")
    assert write(cli, change) == {"dev/my/config.h": (CONFIG, wanted)}


def test_only_redrawn_pixels_change(cli, mk1):
    def change(project):
        picture = project["tilesets"][0]["tiles"][3]["picture"]
        picture["pixels"][0] = "#####" + picture["pixels"][0][5:]
        picture["pixels"][8] = "#" + picture["pixels"][8][1:]
        picture["colours"][1] = "C3 07"
        project["sprites"][1]["frames"][1]["picture"]["pixels"][0] = ".#" + "." * 14

    before = {name: Image.open(f"mk1/gfx/{name}.png").convert("RGB") for name in ("work", "sprites")}
    assert set(write(cli, change)) == {"gfx/work.png", "gfx/sprites.png"}
    after = {name: Image.open(f"mk1/gfx/{name}.png").convert("RGB") for name in before}
    changed = {name: {(at % 256, at // 256): new for at, new in differences((before[name].getdata(), after[name].getdata())).items()} for name in before}
    assert changed == {"work": {(52, 0): (0, 0, 140), (48, 8): (176, 0, 176)}, "sprites": {(32, 16): (0, 0, 0), (33, 16): (9, 9, 9)}}
    assert write(cli, lambda project: None) == {}


def test_a_wider_world_changes_every_file_that_knows_its_size(cli, mk1):
    def change(project):
        project["layouts"].append(dict(project["layouts"][1], id=9001))
        project["rooms"].append(dict(project["rooms"][1], id=9002, layout=9001, x=-1, objects=[]))

    changed = write(cli, change)
    assert changed["dev/my/config.h"][1] == CONFIG.replace(b"\t\t2\t", b"\t\t3\t").replace(b"INICIO 1", b"INICIO 2")
    assert changed["dev/compile.bat"][1] == (SCRIPT % b"").replace(b" 2 1 ", b" 3 1 ")
    assert changed["enems/enems.ene"][1][256:] == bytes([3, 1, 15, 10, 3, *[0] * 24, *sum(SLOTS, []), 0, 0, 0, 3, 4, 2, 7, 7, 0])
    assert [load(cli, "mk1").cells(room) for room in (0, 1)] == [mk1.cells(1), mk1.cells(0)]


@pytest.mark.parametrize("change, words", [
    (lambda project: paint(project, 1, 2, 3, 16), "room 1, cell (2, 3): this is tile 16"),
    (lambda project: [place(project, 0, "Enemy 1", 32, 32) for _ in range(2)], "room for 3 enemies"),
    (lambda project: place(project, 0, "Hotspot 1", 32, 32), "one hotspot"),
    (lambda project: place(project, 1, "Enemy 1", 33, 32), "between tiles"),
    (lambda project: project["rooms"][1].update(y=1), "full rectangle"),
])
def test_what_the_engine_cannot_hold_is_refused(cli, mk1, change, words):
    edit(change)
    assert words in cli.fails("write-back game.baldosa mk1/enems/enems.ene")


def test_a_game_that_has_changed_is_left_alone(cli, mk1):
    Path("mk1/dev/my/config.h").write_bytes(CONFIG.replace(b"0, 8, 1", b"0, 8, 0"))
    assert "the behaviour of tile 2" in cli.fails("write-back game.baldosa mk1/Map/mapa.MAP")


@pytest.mark.parametrize("first", ["mk1/enems/mapa.map --room-size 15x10", "mk1/Map/mapa.MAP --map-width 30", "mk1"])
def test_a_map_and_then_its_enemies(cli, first):
    make_game()
    load(cli, first)
    cli.run("import mk1/enems/enems.ene --into game.baldosa -o game.baldosa")
    changed = write(cli, lambda project: project["rooms"][1]["objects"][0].update(speed=4))
    assert {name: differences(pair) for name, pair in changed.items()} == {"enems/enems.ene": {290: 4}}


@needs_shared
def test_the_real_game_weighs_what_its_converters_write(cli):
    shutil.copytree(SHARED / "engines/mk1", "mk1", copy_function=shutil.copyfile)
    load(cli, "mk1")
    assert write(cli, lambda project: None) == {}
    assert '"map": 2250' in json.dumps(json.loads(cli.run("budget game.baldosa --json").stdout))
