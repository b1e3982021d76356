"""Tiled's objects, templates, classes and properties. The real Tiled says where an object is drawn."""
import json
import random
import shutil
from pathlib import Path

import pytest
from imported import SHARED, glyph, load, needs_shared, save_sheet
from PIL import Image
from test_import_tiled import SHEET, assert_drawn_as_by_tiled, layer, save_map

SIZE = 'width="16" height="16"'
BLANK = layer([0] * 256, width=16)
ART = '<tileset {} name="art" tilewidth="8" tileheight="8" {}>{}<image source="art.png" trans="000000"/></tileset>'
MAKER = SHARED / "engines/zx-game-maker"


def properties(*triples):
    return "<properties>" + "".join(
        f'<property name="{name}" type="{kind}" value="{value}"/>' for name, kind, value in triples) + "</properties>"


def read(cli, body, tilesets=SHEET, attributes=""):
    save_sheet("a.png", 8)
    save_sheet("art.png", 8, first=40)
    save_map(BLANK + body, tilesets, f"{SIZE} {attributes}")
    return load(cli, "map.tmx --room-size 16x16")


def objects(game):
    """Each with its type's name and role, its fields by name, and the set pixels of its sprite."""
    types = {each["id"]: each for each in game.json.get("object_types", [])}
    sprites = {each["id"]: each["frames"][0]["picture"]["pixels"] for each in game.json.get("sprites", [])}
    found = []
    for number, room in enumerate(game.rooms):
        for each in room.get("objects", []):
            kind = types[each["type"]]
            lines = sprites.get(each.get("sprite", kind.get("sprite")), [])
            found.append(each | {
                "room": number, "type": kind["name"], "role": kind["role"], "at": (each["x"], each["y"]), "lines": lines,
                "values": {field["name"]: each["values"].get(str(field["id"]), field["initial"]) for field in kind["fields"]},
                "ink": {(each["x"] + x, each["y"] + y) for y, line in enumerate(lines) for x, dot in enumerate(line) if dot == "#"},
            })
    return found


def assert_objects_as_by_tiled(tiled, game, path="map.tmx"):
    tiled(f"tmxrasterizer --no-smoothing {path} tiled.png")
    drawn = Image.open("tiled.png").convert("RGBA")
    ink = {(x, y) for y in range(drawn.height) for x in range(drawn.width) if drawn.getpixel((x, y)) == (255,) * 4}
    assert ink and set().union(*(each["ink"] for each in objects(game))) == ink


@pytest.mark.parametrize("alignment", "unspecified topleft top topright left center right bottomleft bottom bottomright".split())
def test_objects_are_where_tiled_draws_them(cli, tiled, alignment):
    """The offsets of layers are positive, since the rasterizer moves the whole picture for a negative one."""
    dice = random.Random(alignment)
    offset = f'<tileoffset x="{dice.randint(-3, 3)}" y="{dice.randint(-3, 3)}"/>'
    body = ""
    for number in range(16):
        size = dice.choice(["", 'width="8" height="8"', 'width="16" height="8"', 'width="16" height="16"'])
        body += (f'<object id="{number + 1}" gid="{dice.randrange(4) << 30 | 9 + number % 8}" x="{28 + number % 4 * 20}" '
                 f'y="{28 + number // 4 * 20}" {size} rotation="{dice.choice([0, 0, 90, 180, -90])}"/>')
    body += '<object id="20" gid="9" x="8" y="16" visible="0"/>'
    game = read(cli, f'<group offsetx="1.5" offsety="3"><objectgroup name="o" offsetx="0.5">{body}</objectgroup></group>',
                SHEET + ART.format('firstgid="9"', f'objectalignment="{alignment}"', offset))
    assert len(objects(game)) == 16 and "hidden objects were left out of: “/o”" in game.notes
    assert_objects_as_by_tiled(tiled, game)


def test_a_tileset_s_offset_moves_its_cells(cli, tiled):
    save_sheet("a.png", 8)
    save_map(layer([1, 2, 0, 0, 0, 0]), SHEET.replace("<image", '<tileoffset x="8" y="8"/><image'))
    game = load(cli, "map.tmx --room-size 3x2")
    assert (game.cells(), game.notes) == ([[-1, -1, -1], [-1, 0, 1]], "")
    assert_drawn_as_by_tiled(cli, tiled, "map.tmx", game, [0])


def test_a_part_of_a_picture_is_the_sprite(cli):
    atlas = ('<tileset firstgid="9" name="atlas" tilewidth="32" tileheight="16"><tile id="0" x="8" y="8" width="8" height="8">'
             '<image source="art.png" width="32" height="16"/></tile></tileset>')
    (found,) = objects(read(cli, '<objectgroup><object gid="9" x="16" y="24"/></objectgroup>', SHEET + atlas))
    assert found["at"] == (16, 16)
    assert found["lines"] == [f"{line:08b}".replace("0", ".").replace("1", "#") for line in glyph(45)[:8]]


INSTANCES = (f'<objectgroup><object id="1" template="parts/foe.tx" x="16" y="24"/>'
             f'<object id="2" template="parts/foe.tx" x="32" y="24" width="16" height="16">{properties(("hp", "int", 9))}</object>'
             f'<object id="3" template="parts/foe.tx" type="boss" gid="3" x="64" y="24"/>'
             f'<object id="4" template="parts/start.tx" x="40" y="48">{properties(("lives", "int", 3))}</object></objectgroup>')


@pytest.fixture
def templates(cli):
    """Their first GID is another tileset's in the map."""
    Path("parts").mkdir()
    Path("art.tsx").write_text(ART.format("", "", ""))
    Path("parts/foe.tx").write_text(
        '<template><tileset firstgid="1" source="../art.tsx"/><object type="enemy" gid="2147483651" width="8" height="8">'
        f'{properties(("hp", "int", 3), ("shy", "bool", "true"))}</object></template>')
    Path("parts/start.tx").write_text('<template><object type="player"><point/></object></template>')


def test_instances_take_what_they_do_not_say_from_their_templates(cli, tiled, templates):
    sheet = SHEET.replace('.png"', '.png" trans="000000"')
    alone = objects(read(cli, INSTANCES, sheet))
    game = read(cli, INSTANCES, sheet + '<tileset firstgid="20" source="art.tsx"/>')
    assert objects(game) == alone
    assert [(each["type"], each["at"], each["values"]) for each in objects(game)] == [
        ("enemy", (16, 16), {"hp": 3, "shy": 1}), ("enemy", (32, 8), {"hp": 9, "shy": 1}), ("boss", (64, 16), {"hp": 3, "shy": 1})]
    assert (game.json["play"]["x"], game.json["play"]["y"]) == (40, 48) and "left out: “lives”" in game.notes
    # The rasterizer reads no templates.
    tiled("tiled --export-map --detach-templates tmx map.tmx detached.tmx")
    assert_objects_as_by_tiled(tiled, game, "detached.tmx")
    assert objects(load(cli, "detached.tmx --room-size 16x16")) == objects(game)

    tiled("tiled --export-map json map.tmx map.tmj")
    Path("parts/foe.tx").write_text(json.dumps({
        "type": "template", "tileset": {"firstgid": 5, "source": "../art.tsx"},
        "object": {"class": "enemy", "gid": 1 << 31 | 7, "width": 8, "height": 8, "properties": [
            {"name": "hp", "type": "int", "value": 3}, {"name": "shy", "type": "bool", "value": True}]}}))
    assert objects(load(cli, "map.tmj --room-size 16x16")) == objects(game)


def test_a_missing_template_is_named(cli, templates):
    read(cli, INSTANCES)
    Path("parts/start.tx").unlink()
    assert "map.tmx: line 4: the template of object 4: parts/start.tx: there is no such file" in cli.fails("import map.tmx -o b.baldosa")


def test_only_marks_become_bits(cli):
    tiles = [("comment", "string", ""), ("tint", "color", ""), ("sound", "file", "1"), ("target", "object", 1),
             ("solid", "color", ""), ("solid", "string", ""), ("damage", "int", 1), ("damage", "int", 2)]
    sheet = SHEET.replace("</tileset>", "".join(
        f'<tile id="{number}">{properties(each)}</tile>' for number, each in enumerate(tiles)) + "</tileset>")
    game = read(cli, "", sheet, 'version="1.10" tiledversion="1.11.0"')
    assert [game.flags(number) for number in range(8)] == [set()] * 5 + [{"solid"}, {"deadly"}, {"deadly"}]
    assert "text is empty: “comment”" in game.notes and "a yes or a no: “sound”, “target”, “damage”" in game.notes
    assert read(cli, "", sheet, 'version="1.0"').flags(0) == {"comment"}


def test_classes_give_their_defaults_and_enums_their_numbers(cli):
    Path("game.tiled-project").write_text(json.dumps({"folders": ["maps"], "propertyTypes": [
        {"name": "way", "type": "enum", "storageType": "string", "values": ["left", "right", "up"]},
        {"name": "loot", "type": "enum", "storageType": "string", "values": ["key", "gem", "pie"], "valuesAsFlags": True},
        {"name": "rock", "type": "class", "members": [{"name": "solid", "type": "bool", "value": True}]},
        {"name": "bat", "type": "class", "members": [
            {"name": "hp", "type": "int", "value": 300}, {"name": "way", "type": "string", "propertyType": "way", "value": "right"}]}]}))
    Path("maps").mkdir()
    save_sheet("maps/a.png", 8)
    save_map(BLANK + '<objectgroup><object type="bat"/><object type="bat"><properties><property name="hp" type="int" value="0"/>'
             '<property name="way" propertytype="way" value="up"/><property name="loot" propertytype="loot" value="key,pie"/>'
             '</properties></object></objectgroup>', SHEET.replace("</tileset>", '<tile id="1" type="rock"/></tileset>'), SIZE, "maps/a.tmx")
    game = load(cli, "maps/a.tmx --room-size 16x16")
    assert [each["values"] for each in objects(game)] == [{"hp": 300, "way": 1, "loot": 0}, {"hp": 0, "way": 2, "loot": 5}]
    assert game.json["object_types"][0]["fields"][0]["initial"] == 300 and "solid" in game.flags(1)


@pytest.mark.parametrize("encoding, line", [("latin-1", 4), ("utf-16", 1), ("utf-16-be", 1)])
def test_a_map_that_is_not_utf_8_is_told_so(cli, encoding, line):
    read(cli, '<objectgroup name="Cañón"/>')
    Path("map.tmx").write_bytes(Path("map.tmx").read_text().encode(encoding))
    assert f"map.tmx: line {line} is not UTF-8" in cli.fails("import map.tmx -o b.baldosa")


@needs_shared
@pytest.mark.parametrize("has_project", [True, False])
def test_a_fresh_clone_of_zx_game_maker(cli, has_project):
    shutil.copytree(MAKER, "assets/map", ignore=None if has_project else shutil.ignore_patterns("*.tiled-project"))
    game = load(cli, "assets/map/maps.tmx")
    enemies = [each for each in objects(game) if each["role"] == "enemy"]
    assert [(each["room"], each["at"], each["motion"], *(each["values"][key] for key in ("life", "speed", "move"))) for each in enemies] == [
        (0, (80, 152), "patrol", 1, 3, 0), (1, (48, 152), "patrol", 1, 3, 0), (2, (80, 64), "chase", 4, 2, 5),
        (3, (8, 80), "patrol", 1, 1, 6), (3, (88, 144), "patrol", 3, 1, 3), (3, (80, 16), "patrol", 1, 1, 1), (3, (80, 40), "patrol", 1, 3, 1)]
    assert [enemies[3][key] for key in ("least_x", "least_y", "most_x", "most_y", "starts_up")] == [8, 24, 64, 80, True]
    assert all(each["ink"] for each in enemies) and "placeholders" not in game.notes
    assert "ZXSGMPointer" not in {each["type"] for each in objects(game)}
    assert [game.flags(number) for number in (0, 1, 59, 63, 64, 69, 70, 73, 74, 129)] == [
        set(), {"solid"}, {"solid", "crumbles"}, {"solid"}, {"platform"}, {"platform"}, {"ladder"}, {"ladder"}, set(), {"deadly"}]
    assert game.tiles()[191]["name"] == "key"
    master = load(cli, "assets/map/tiles.zxp --tile-size 8")
    assert [tile["picture"] for tile in game.tiles()] == [tile["picture"] for tile in master.tiles()]
