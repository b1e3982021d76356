"""Sprites and objects, from every format that has them."""
import json
import shutil
import struct
from pathlib import Path

import pytest
from imported import SHARED, SOURCE, Imported, load, needs_shared, save_sheet
from PIL import Image

FILES = SHARED / "files"


def lines(picture):
    return [int(line.replace("#", "1").replace(".", "0"), 2) for line in picture["pixels"]]


def sizes(game):
    """Each sprite's name, frames, width and height."""
    return [(each["name"], len(each["frames"]), len((pixels := each["frames"][0]["picture"]["pixels"])[0]), len(pixels))
            for each in game.json["sprites"]]


def objects(game, room):
    """Each with its type's name, its sprite's name and its fields' values by name."""
    types = {each["id"]: each for each in game.json["object_types"]}
    sprites = {each["id"]: each["name"] for each in game.json["sprites"]}
    return [each | {"type": (kind := types[each["type"]])["name"], "at": (each["x"], each["y"]), "id": None,
                    "sprite": sprites.get(each.get("sprite", kind.get("sprite"))),
                    "values": {field["name"]: each["values"].get(str(field["id"]), field["initial"]) for field in kind["fields"]}}
            for each in game.rooms[room].get("objects", [])]


def count_objects(game):
    return sum(len(room.get("objects", [])) for room in game.rooms)


def start_of(game):
    return [room["id"] for room in game.rooms].index(game.json["start_room"]), game.json["play"]["x"], game.json["play"]["y"]


def add(cli, words):
    return Imported(notes=cli.run(f"import {words} --into game.baldosa").stderr)


def test_a_sev_gives_its_frames_and_masks_and_what_is_past_its_size_keeps_the_background(cli):
    frames = b"".join(bytes([0x10 + frame] * 8 + [0x47] + [0x80] * 8 + [0x42]) + bytes([0xC0] * 8 + [frame] * 8) for frame in range(2))
    Path("bat.sev").write_bytes(b"Sev\0\0\x08" + struct.pack("<4H", 2, 1, 13, 7) + frames)
    game = load(cli, "bat.sev --as sprites")
    (sprite,) = game.json["sprites"]
    assert sizes(game) == [("bat", 2, 16, 8)] and sprite["with_colours"] and game.json["play"]["hero"] == sprite["id"]
    assert lines(sprite["frames"][1]["picture"]) == [0x1180] * 8 and sprite["frames"][1]["picture"]["colours"] == ["47 42"]
    assert lines(sprite["frames"][1]["mask"]) == [0xC007] * 7 + [0xFFFF]


def test_transparency_is_the_mask_and_a_cell_of_one_colour_is_ink(cli):
    sheet = Image.new("RGBA", (48, 16), (0, 255, 0, 0))
    sheet.paste((0, 0, 0, 255), (0, 0, 10, 8))
    sheet.paste((255, 0, 0, 255), (0, 0, 9, 8))
    sheet.putpixel((47, 15), (255, 0, 0, 200))
    sheet.save("imp.png")
    game = load(cli, "imp.png --as sprites")
    assert sizes(game) == [("imp", 2, 16, 16)] and "frames of 16x16" in game.notes
    frame = game.json["sprites"][0]["frames"][0]
    assert lines(frame["picture"]) == [0xFF80] * 8 + [0] * 8 and frame["picture"]["colours"] == ["42 42"] * 2
    assert lines(frame["mask"]) == [0x003F] * 8 + [0xFFFF] * 8


@pytest.mark.parametrize("machine", ["msx-screen1", "msx-screen2", "msx-screen5"])
def test_a_figure_keeps_its_shape_on_an_msx(cli, machine):
    sheet = Image.new("RGBA", (16, 16))
    sheet.paste("white", (0, 0, 9, 9))
    sheet.save("imp.png")
    (frame,) = load(cli, f"imp.png --as sprites --machine {machine}").json["sprites"][0]["frames"]
    assert [len(line.rstrip(".0")) for line in frame["picture"]["pixels"]] == [9] * 9 + [0] * 7


def test_rows_are_sprites_and_importing_again_replaces_frames_alone(cli):
    cli.run("new -o game.baldosa")
    before = Imported().json
    save_sheet("foes.png", 6, columns=3)
    game = add(cli, "foes.png --as sprites --frame-size 8x8")
    assert sizes(game)[1:] == [("foes 0", 3, 8, 8), ("foes 1", 3, 8, 8)]
    assert all(game.json[part] == before[part] for part in ("tilesets", "rooms", "play"))

    save_sheet("foes.png", 8, columns=4)
    again = add(cli, "foes.png --as sprites --frame-size 8x8")
    assert sizes(again)[1:] == [("foes 0", 4, 8, 8), ("foes 1", 4, 8, 8)] and "frames were replaced" in again.notes
    assert [each["id"] for each in again.json["sprites"]] == [each["id"] for each in game.json["sprites"]]


@pytest.mark.parametrize("words, status, message", [
    ("map.csv --as sprites", 1, "12 bytes are not whole frames"),
    ("blank.png --as sprites", 1, "is blank"),
    ("blank.png --as sprites --frame-size 264x8", 1, "larger than the screen"),
    ("blank.png --as sprites --frame-size 12x8", 2, "multiples of 8"),
    ("short.ene", 1, "ends at byte 263; its header calls for at least 281"),
    ("whole.ene --into game.baldosa", 1, "2 rooms of 15x10 tiles, and the project has 2 of 3x2"),
])
def test_what_cannot_be_imported_is_refused_with_its_cause(cli, game, words, status, message):
    Image.new("RGBA", (16, 16)).save("blank.png")
    Path("short.ene").write_bytes(bytes(256) + bytes([2, 1, 15, 10, 1, 0, 0]))
    Path("whole.ene").write_bytes(bytes(256) + bytes([2, 1, 15, 10, 1]) + bytes(20))
    assert message in cli.fails(f"import {words} -o game.baldosa", status)


AGD = f"""DEFINEWINDOW 2 4 1 2
DEFINESPRITE 1 1 2 3
DEFINESPRITE 2 {" 129 0" * 16} {" 0 255" * 16}
DEFINEBLOCK EMPTYBLOCK 0 0 0 0 0 0 0 0 71
DEFINESCREEN 0 0
SPRITEPOSITION 0 1 16 40
SPRITEPOSITION 3 1 18 32
SPRITEPOSITION 3 0 16 34
SPRITEPOSITION 3 0
MAP WIDTH 2 STARTSCREEN 0 0 0 ENDMAP
"""


def test_agd_gives_sprites_the_start_and_objects_wherever_their_screen_stands(cli):
    Path("a.agd").write_text(AGD.replace("POSITION ", "POSITION\u00a0"), encoding="utf-8")
    game = load(cli, "a.agd")
    (sprite,) = game.json["sprites"]
    assert sizes(game) == [("a 1", 2, 16, 16)] and sprite["mode"] == sprite["erasing"] == "xor"
    assert lines(sprite["frames"][0]["picture"]) == [0x8100] * 16
    assert start_of(game) == (1, 8, 0) and game.json["play"]["hero"] == sprite["id"]
    assert [(each["type"], each["at"]) for each in objects(game, 1)] == [("Sprite type 3", (0, 2)), ("Sprite type 3", (2, 0))]
    for note in "too many, left out: 2", "four numbers, left out: 9", "the file lacks: 8":
        assert note in game.notes

    twice = add(cli, "a.agd")
    assert sizes(twice) == sizes(game) and objects(twice, 3) == objects(game, 1)


@pytest.mark.parametrize("hotspots", [bytes([0, 0, 0x21, 2]), bytes([0, 0, 0, 2, 1, 2]), bytes([0x77, 0, 0x21, 2, 9, 9, 9])])
def test_an_ene_fills_the_rooms_that_a_project_has_once(cli, game, hotspots):
    enemies = bytes([0] * 8 + [2, 2, 0, 0, 1, 4, 7, 0])
    Path("a.ene").write_bytes(b"a.map".ljust(256, b"\0") + bytes([2, 1, 3, 2, 1]) + enemies + hotspots)
    add(cli, "a.ene")
    filled = add(cli, "a.ene")
    enemy, hotspot = objects(filled, 1)
    assert len(filled.rooms) == count_objects(filled) == 2 and "2 objects are in the project already" in filled.notes
    assert [enemy[key] for key in "type at motion speed least_x most_y starts_left values".split()] == [
        "Enemy 2", (32, 0), "patrol", 4, 0, 16, True, {"s1": 7}]
    assert (hotspot["type"], hotspot["at"]) == ("Hotspot 2", (32, 16))

    assert "is not beside it" in load(cli, "a.ene").notes
    Path("a.map").write_bytes(bytes(range(12)))
    alone = load(cli, "a.ene")
    assert alone.cells(1) == [[3, 4, 5], [9, 10, 11]] and objects(alone, 1) == [enemy, hotspot]


TMX = """<map width="4" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" name="art" tilewidth="8" tileheight="8"><image source="art.png"/><tile id="1" class="key"/></tileset>
<layer name="map"><data encoding="csv">1,1,1,1,1,1,1,1</data></layer>
<objectgroup name="things" offsetx="16">
 <object id="1" name="Player" x="2" y="3"/>
 <object id="2" class="Enemy" x="-15.6" y="4" width="8" height="8"><properties>
  <property name="life" type="int" value="300"/><property name="shy" type="bool" value="true"/>
  <property name="bias" value="-3"/><property name="script" type="file" value="run.lua"/></properties></object>
 <object id="3" x="-8" y="4"><properties><property name="enemy" type="object" value="2"/></properties></object>
 <object id="4" gid="2147483650" x="8" y="16" width="8" height="8"/>
 <object id="5" x="0" y="0" width="16" height="16"/>
 <object id="6" class="Enemy" x="900" y="0" width="8" height="8"/>
</objectgroup>
<objectgroup name="drafts" visible="0"><object x="1" y="1"/></objectgroup>
</map>"""


def test_tiled_objects_become_types_fields_patrols_sprites_and_the_start(cli):
    save_sheet("art.png", 4)
    Path("a.tmx").write_text(TMX)
    game = load(cli, "a.tmx --room-size 2x2")
    (enemy,), (key,) = objects(game, 0), objects(game, 1)
    assert start_of(game) == (1, 2, 3)
    assert [enemy[name] for name in "type at motion most_x values".split()] == [
        "Enemy", (0, 4), "patrol", 8, {"life": 300, "shy": 1, "bias": -3}]
    assert (key["type"], key["at"], key["sprite"]) == ("key", (8, 8), "art 1")
    assert lines(game.json["sprites"][0]["frames"][0]["picture"])[:3] == [0x0F, 0x01, 0x80]
    for note in "or an object: “script”", "guides were left out of: “things”", "objects in no room", "layers left out: “drafts”":
        assert note in game.notes


def test_an_object_that_is_moved_in_tiled_takes_its_patrol_along(cli):
    shutil.copy(SOURCE / "data/examples/example.baldosa", "example.baldosa")
    before = Imported("example.baldosa")
    cli.run("export example.baldosa --format tmx -o out")
    world = Path("out/world.tmx")
    world.write_text(world.read_text().replace('name="Objects" visible="0"', 'name="Objects" offsetx="2"'))
    after = load(cli, "out/world.tmx")
    assert sizes(after) == sizes(before) and count_objects(before) > 0
    for room in range(len(before.rooms)):
        moved = [each | {key: each[key] + 2 for key in ("x", "least_x", "most_x")} | {"at": (each["x"] + 2, each["y"])}
                 for each in objects(before, room)]
        assert objects(after, room) == moved

    world.write_text(world.read_text().replace("&quot;mask&quot;,", "&quot;soft&quot;,"))
    damaged = load(cli, "out/world.tmx")
    assert "are damaged" in damaged.notes and count_objects(damaged) == count_objects(before)


@needs_shared
@pytest.mark.parametrize("file, expected", [
    ("sev/barbaro_camina.sev", [("barbaro_camina", 6, 24, 32)]),
    ("sev/antorcha01.sev", [("antorcha01", 4, 16, 16)]),
    ("png/alpha_ianna.png", [("alpha_ianna", 3, 16, 16)]),
])
def test_real_graphics_become_sprites(cli, file, expected):
    assert sizes(load(cli, f"{FILES / file} --as sprites")) == expected


@needs_shared
@pytest.mark.parametrize("name, map_file", [("lala_3byte_hotspots", "lala_90x50"), ("redplanet_2byte_hotspots", "redplanet_75x60")])
def test_real_enemies_join_their_map(cli, name, map_file):
    load(cli, FILES / f"map/{map_file}.map")
    game = add(cli, FILES / f"ene/{name}.ene")
    data = (FILES / f"ene/{name}.ene").read_bytes()
    enemies = [data[at:at + 8] for at in range(261, 261 + 30 * 24, 8)]
    found = [each for room in range(30) for each in objects(game, room)]
    assert [each["at"] for each in found if each["type"].startswith("Enemy")] == [(16 * each[1], 16 * each[2]) for each in enemies if each[0]]
    assert sum(each["type"].startswith("Hotspot") for each in found) == 30 and game.notes == ""
    assert [each["name"] for each in game.json["object_types"]][:3] == ["Enemy 1", "Enemy 2", "Enemy 3"]


@needs_shared
def test_real_games_keep_their_objects(cli):
    agd = load(cli, FILES / "agd/testproject.agd")
    assert count_objects(agd) >= 54 and len(sizes(agd)) == 1 + (FILES / "agd/testproject.agd").read_text().count("DEFINESPRITE")
    assert sizes(agd)[-1] == ("Object 0", 1, 16, 16)

    maker = load(cli, FILES / "tiled/zxgm_infinite_csv/maps.tmx")
    platform = next(each for each in objects(maker, 1) if each["type"] == "platform")
    assert start_of(maker) == (0, 152, 144) and (platform["at"], platform["most_x"], platform["sprite"]) == ((24, 120), 88, "sprites 8")

    stage = FILES / "tiled/castaway_json/stage.json"
    (layer,) = (each for each in json.loads(stage.read_text())["layers"] if each["name"] == "Objects")
    castaway = load(cli, f"{stage} --room-size 16x10")
    assert count_objects(castaway) == len(layer["objects"]) and "layers left out: “Ruler”" in castaway.notes


def save_small_map(objects="", tiles="", cells="1,1"):
    save_sheet("t.png", 4)
    Path("map.tmx").write_text(f"""<map version="1.10" orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="t.png"/>{tiles}</tileset>
        <layer name="map" width="2" height="1"><data encoding="csv">{cells}</data></layer>
        <objectgroup name="o">{objects}</objectgroup></map>""")


def test_tiled_texts_are_choices_references_follow_and_names_give_roles(cli):
    placed = [("bat", 'name="way" value="left"'), ("bat", 'name="way" value="7"'), ("bat", 'name="other" value="1"'),
              ("Door", 'name="to" type="object" value="5"'), *((name, 'name="n" value="0"') for name in ("RedKey", "lock_2", "monkey", "door key"))]
    save_small_map("".join(f'<object id="{id}" type="{name}" x="{id}" y="1"><properties><property {property}/></properties></object>'
                           for id, (name, property) in enumerate(placed, 1)))
    game = load(cli, "map.tmx --room-size 2x1")
    types, found = game.json["object_types"], objects(game, 0)
    assert [each["role"] for each in types] == ["scenery", "door", "key", "lock", "scenery", "scenery"] and game.notes == ""
    assert [types[0]["fields"][0]["choices"][each["values"]["way"]] for each in found[:3]] == ["left", "7", "none"]
    assert found[3]["values"] == {"to": game.rooms[0]["objects"][4]["id"]}
    assert found[3]["leads_to"] == {"room": game.rooms[0]["id"], "x": 5, "y": 1}


@pytest.mark.parametrize("frames, options, pace, shown, note", [
    ([(2, 120), (1, 120), (3, 120)], "", 3, [3, 2], ""),
    ([(1, 80), (2, 160)], "", 2, [2, 2], ""),
    ([(1, 100), (2, 301)], "", 5, [2], "share one pace: “1”"),
    ([(2, 40), (3, 40)], "", 1, [2, 3], "their own picture"),
    ([(1, 40), (3, 40)], "--compact", 1, [1], ""),
    ([(1, 40), (2, 40)] * 9, "", None, [], "animation was left out")])
def test_tiled_animations_become_animated_tiles(cli, frames, options, pace, shown, note):
    listed = "".join(f'<frame tileid="{tile}" duration="{time}"/>' for tile, time in frames)
    save_small_map(tiles=f'<tile id="1"><animation>{listed}</animation></tile>', cells="2,2")
    game = load(cli, f"map.tmx --room-size 2x1 {options}")
    animation = game.tiles()[game.cells()[0][0]].get("animation", {"pace": None, "frames": []})
    assert animation == {"pace": pace, "frames": [game.tiles()[number]["id"] for number in shown]} and note in game.notes


def test_agd_objects_are_prizes_with_their_pictures(cli):
    game = load(cli, SOURCE / "tests/fuzz/seeds/items.agd")
    (item,) = objects(game, 0)
    assert (item["type"], item["at"], item["sprite"]) == ("Object 1", (8, 0), "Object 1")
    assert {each["role"] for each in game.json["object_types"]} == {"prize"}
    picture = game.json["sprites"][1]["frames"][0]["picture"]
    assert lines(picture)[:2] == [0x0102, 0x0304] and picture["colours"] == ["46 46", "46 46"]
    assert "carries at the start, which are types but stand in no room: 0" in game.notes and "no room: 2" in game.notes


@pytest.mark.parametrize("behaviour, locks", [(None, 1), (10, 1), (8, 0)])
def test_mk1_keys_and_locks_are_objects_and_go_back_into_the_map(cli, behaviour, locks):
    Path("enems").mkdir()
    Path("enems/a.map").write_bytes(bytes([1] * 16 + [15] + [2] * 133))
    Path("enems/a.ene").write_bytes(b"a.map".ljust(256, b"\0") + bytes([1, 1, 15, 10, 0, 3, 4, 2]))
    if behaviour:
        Path("dev/my").mkdir(parents=True)
        Path("dev/my/config.h").write_text(f"// behs [] = {{1}}\nunsigned char behs [] = {{ /* 0, */ {'0, ' * 15}{behaviour},\n0 }};")
    game = load(cli, "enems/a.ene")
    numbers = [tile["id"] for tile in game.tiles()]
    looks = [(each["role"], numbers.index(each["tile"])) for each in game.json["object_types"] if "tile" in each]
    assert looks == [("prize", 17), ("key", 18), ("prize", 16), ("lock", 15)][:3 + locks]
    assert [each["at"] for each in objects(game, 0)] == [(48, 64), (16, 16)][:1 + locks] and game.cells()[1][1] == (0 if locks else 15)
    cli.run("export game.baldosa --format mk1-unpacked -o out")
    text = Path("out/mapa.h").read_text()
    assert "1, 15, 2," in text and "{0, 1, 1, 0}" in text
