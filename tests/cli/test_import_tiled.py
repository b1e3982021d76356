"""Tiled's files, in and out. The real Tiled says what a map looks like."""
import base64
import gzip
import json
import re
import shutil
import struct
import zlib
from pathlib import Path

import pytest
from imported import SOURCE, Imported, edit, glyph, load, save_sheet
from PIL import Image

GIDS = [1, 2, 0, 4, 3, 8]
CELLS = [[0, 1, -1], [3, 2, 7]]
RAW = struct.pack("<6I", *GIDS)
ZSTD = b"\x28\xb5\x2f\xfd\x20" + bytes([len(RAW)]) + (len(RAW) << 3 | 1).to_bytes(3, "little") + RAW
SHEET = '<tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>'


def layer(gids=GIDS, attributes='name="l"', width=3):
    return (f'<layer {attributes} width="{width}" height="{len(gids) // width}">'
            f'<data encoding="csv">{",".join(map(str, gids))}</data></layer>')


def packed(data, compression="", size='width="3" height="2"'):
    return (f'<layer name="l" {size}><data encoding="base64" compression="{compression}">\n'
            f'{base64.b64encode(data).decode()}\n</data></layer>')


def save_map(body, tilesets=SHEET, attributes='width="3" height="2"', path="map.tmx"):
    Path(path).write_text(f'<?xml version="1.0"?>\n<map orientation="orthogonal" tilewidth="8" tileheight="8" '
                          f'{attributes}>\n{tilesets}\n{body}\n</map>')


@pytest.fixture
def tmx(cli):
    save_sheet("a.png", 8)

    def run(body, tilesets=SHEET, options="--room-size 3x2", **more):
        save_map(body, tilesets, **more)
        return load(cli, f"map.tmx {options}")
    return run


def assert_drawn_as_by_tiled(cli, tiled, path, game, rooms):
    tiled(f"tmxrasterizer --no-smoothing {path} tiled.png")
    drawn = Image.open("tiled.png").convert("RGBA")
    world = Image.alpha_composite(Image.new("RGBA", drawn.size, "black"), drawn).convert("RGB")
    size, width, height = game.area
    column, row = (game.json["play_area"][key] * 8 for key in ("column", "row"))
    # The layer of objects is hidden in Tiled.
    Path("bare.baldosa").write_text(json.dumps(game.json | {"rooms": [room | {"objects": []} for room in game.rooms]}))
    for room in rooms:
        cli.run(f"render bare.baldosa --room {room} -o room.png")
        ours = Image.open("room.png").convert("RGB").crop((column, row, column + width * size, row + height * size))
        x, y = ((game.places[room][axis] - min(place[axis] for place in game.places)) * ours.size[axis] for axis in (0, 1))
        assert world.crop((x, y, x + ours.width, y + ours.height)).tobytes() == ours.tobytes(), room


@pytest.mark.parametrize("body", [
    layer(), packed(RAW), packed(zlib.compress(RAW), "zlib"), packed(gzip.compress(RAW), "gzip"), packed(ZSTD, "zstd"),
    '<layer width="3" height="2"><data>' + "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)
    + "</data></layer>",
], ids="csv base64 zlib gzip zstd xml".split())
def test_every_encoding_gives_the_same_cells(tmx, body):
    game = tmx(body)
    assert (game.cells(), game.area, game.notes) == (CELLS, [8, 3, 2], "")
    assert [game.bytes(number) for number in range(8)] == [glyph(number) for number in range(8)]


def test_flips_become_the_tiles_that_tiled_draws(cli, tmx, tiled):
    game = tmx(layer([flips << 29 | 2 for flips in range(8)] + [1 << 31 | 2], width=3), options="--room-size 3x3",
               attributes='width="3" height="3"')
    assert game.cells() == [[1, 8, 9], [10, 11, 12], [13, 14, 11]]
    assert "7 flipped or turned tiles became new tiles, which cost 63 bytes" in game.notes
    assert_drawn_as_by_tiled(cli, tiled, "map.tmx", game, [0])


def test_margin_spacing_and_colour_key_in_an_external_tileset(cli, tmx, tiled):
    Path("sets").mkdir()
    save_sheet("sets/b.png", 8, margin=3, spacing=2, paper=(255, 0, 255))
    Path("sets/b.tsx").write_text('<tileset name="b" tilewidth="8" tileheight="8" margin="3" spacing="2">'
                                  '<image source="b.png" trans="ff00ff"/></tileset>')
    game = tmx(layer(), '<tileset firstgid="1" source="sets/b.tsx"/>')
    assert_drawn_as_by_tiled(cli, tiled, "map.tmx", game, [0])
    assert load(cli, "sets/b.tsx").bytes(7) == glyph(7)
    assert "would overwrite sets/b.png" in cli.fails("import map.tmx -o sets/b.png", 2)


def test_the_first_visible_layer_is_taken_and_the_rest_are_named(cli, tmx):
    body = (f'<group name="g" visible="0">{layer([5] * 6)}</group><imagelayer name="sky"/>'
            f'<group name="h" offsetx="8">{layer([1, 2, 0, 3, 4, 0], attributes="""name="m" offsety="1" """)}</group>'
            '<objectgroup name="foes" visible="0"><object x="1.5"/></objectgroup>')
    game = tmx(body)
    assert game.cells() == [[-1, 0, 1], [-1, 2, 3]]
    for note in "--flatten join: “g/l”", "object layers left out: “foes”", "image layers left out: “sky”", "whole tiles in: “h/m”":
        assert note in game.notes
    assert tmx(body, options="--room-size 3x2 --layer l").cells() == [[4] * 3] * 2
    assert "has no layer “x”; --layer can choose: “g/l”, “h/m”" in cli.fails("import map.tmx --layer x -o game.baldosa")


def test_an_infinite_map_has_rooms_of_its_chunk_size_where_it_is_drawn(tmx):
    chunks = "".join(f'<chunk x="{x}" y="{y}" width="2" height="1">{gid},0</chunk>' for x, y, gid in [(2, 0, 2), (-2, -1, 1)])
    game = tmx('<editorsettings><chunksize width="2" height="1"/></editorsettings>'
               f'<layer><data encoding="csv">{chunks}</data></layer>', options="", attributes='width="9" height="9" infinite="1"')
    assert (game.places, game.cells(0), game.cells(1)) == ([(0, 0), (2, 1)], [[0, -1]], [[1, -1]])


def test_tilesets_stay_apart_unless_a_room_mixes_them(tmx):
    save_sheet("b.png", 4, first=40)
    both = SHEET + SHEET.replace('"1"', '"20"').replace('"a', '"b')
    apart = tmx(layer([1, 2, 3, 21, 22, 23]), both, "--room-size 3x1")
    assert (apart.cells(1), apart.bytes(1, 1)) == ([[1, 2, 3]], glyph(41))
    assert apart.rooms[1]["tileset"] == apart.json["tilesets"][1]["id"]
    mixed = tmx(layer([1, 2, 3, 21, 22, 23]), both)
    assert (mixed.cells(), mixed.bytes(9)) == ([[0, 1, 2], [9, 10, 11]], glyph(41))
    assert "“b” follows the others from tile 8 on" in mixed.notes


def test_a_long_tileset_is_renumbered_only_when_asked(cli, tmx):
    save_sheet("a.png", 300, columns=20)
    full = tmx(layer([1, 256, 0, 0, 0, 1 << 31 | 1]))
    assert full.cells() == [[0, 255, -1], [-1, -1, 254]]
    assert "past tile 255 were left out" in full.notes and "gave up their places: 254" in full.notes
    compact = tmx(layer([290, 7, 0, 0, 0, 7]), options="--room-size 3x2 --compact")
    assert (compact.cells(), compact.bytes(1), len(compact.tiles())) == ([[1, 0, -1], [-1, -1, 0]], glyph(289), 2)
    assert re.search("uses tile 289.*--compact", cli.fails("import map.tmx -o game.baldosa"))


def test_properties_and_classes_become_bits(cli, tmx):
    tiles = ('<tile id="0" type="Solid"/><tile id="1" class="ice"><properties><property name="damage" value="1"/>'
             '<property name="ladder" type="bool" value="false"/><property name="cost" value="3"/>'
             '<property name="name" value="a &amp; b"/></properties></tile>'
             + "".join(f'<tile id="{number}" type="t{number}"/>' for number in range(2, 8)))
    game = tmx(layer(), SHEET.replace("</tileset>", tiles + "</tileset>"))
    assert [game.flags(0), game.flags(1), game.flags(2)] == [{"solid"}, {"ice", "deadly"}, {"t2"}]
    assert game.tiles()[1]["name"] == "a & b"
    assert "a yes or a no: “cost”" in game.notes and "no bit is free: “t7”" in game.notes
    assert [each["name"] for each in game.json["properties"] if each.get("no_rule")] == ["t4", "t6", "t3", "t5"]
    cli.run("export game.baldosa -o out --format tmx")
    assert load(cli, "out/world.tmx").json["properties"] == game.json["properties"]


def test_old_json_and_a_collection_of_images(cli):
    save_sheet("one.png", 1, columns=1, first=9)
    Path("map.json").write_text("\ufeff" + json.dumps({
        "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
        "layers": [{"type": "tilelayer", "data": [3], "visible": True}],
        "tilesets": [{"firstgid": 1, "tiles": {"2": {"image": "one.png"}}, "tileproperties": {"2": {"solid": "true"}}}],
    }))
    game = load(cli, "map.json --room-size 1x1")
    assert (game.cells(), game.bytes(2), game.flags(2)) == ([[2]], glyph(9), {"solid"})
    assert "numbered placeholders: 0, 1" in game.notes


def test_a_world_lists_maps_or_finds_them_by_pattern(cli, tmx):
    for name, gid in ("hall", 1), ("r1_1", 2):
        save_map(layer([gid] * 6), path=f"{name}.tmx")
    Path("a.world").write_text(json.dumps({
        "maps": [{"fileName": "hall.tmx", "x": -24, "y": 0}],
        "patterns": [{"regexp": r"r(\d+)_(\d+)\.tmx", "multiplierX": 24, "multiplierY": 16}],
    }))
    game = load(cli, "a.world")
    assert (game.area, game.places, len(game.json["tilesets"])) == ([8, 3, 2], [(0, 0), (2, 1)], 1)
    assert (game.rooms[0]["title"], game.cells(1)) == ("hall", [[1] * 3] * 2)


def test_a_missing_picture_gives_placeholders_or_takes_another(tmx):
    absent = SHEET.replace("a.png", "built.png")
    assert re.search("map.tmx: .*--tiles: “built.png”", tmx(layer(), absent).notes)
    given = tmx(layer(), absent, "--room-size 3x2 --tiles a.png")
    assert (given.bytes(7), given.notes) == (glyph(7), "")


@pytest.mark.parametrize("body, tilesets, message", [
    (layer(GIDS + [1], width=3), SHEET, "line 4: layer “l”: its data has more than the 6 cells"),
    (layer([1, 2, "x", 4, 5, 6]), SHEET, "entry 3 of its data"),
    (packed(zlib.compress(RAW)[:-6], "zlib"), SHEET, "zlib data is damaged"),
    (packed(zlib.compress(bytes(1 << 24)), "zlib"), SHEET, "more than the 6 cells"),
    (packed(RAW, size='width="99999" height="99999"'), SHEET, "limit of 4000000 cells"),
    (layer(), SHEET.replace('"1"', '"2"'), "cell (0, 0): tile 1 is in none"),
    (layer(), '<tileset firstgid="1" source="gone.tsx"/>', "its tileset: gone.tsx: there is no such file"),
    (layer(), SHEET.replace("a.png", "cut.png"), "cut.png: the PNG is damaged"),
    ("<group>" * 65 + layer() + "</group>" * 65, SHEET, "limit of 64 levels"),
    (layer(attributes='visible="0"'), SHEET, "every tile layer is hidden; --layer"),
    ("<layer", SHEET, "line 5"),
], ids=range(11))
def test_a_damaged_map_is_refused_with_its_place(cli, tmx, body, tilesets, message):
    Path("cut.png").write_bytes(Path("a.png").read_bytes()[:60])
    save_map(body, tilesets)
    error = cli.fails("import map.tmx -o game.baldosa")
    assert error.startswith("map.tmx: ") and message in error


def test_entities_are_never_expanded(cli, tmx):
    Path("cells.txt").write_text("1,1,1,1,1,1")
    save_map(layer(["&cells;"] + GIDS[1:]))
    doctype = '<!DOCTYPE map [<!ENTITY cells SYSTEM "cells.txt">]>\n<map'
    Path("map.tmx").write_text(Path("map.tmx").read_text().replace("<map", doctype))
    assert "“cells” is not known" in cli.fails("import map.tmx -o game.baldosa")


def without_ids(game):
    """The project with each id replaced by the position of what it names."""
    project = {key: game.json[key] for key in ("play_area", "tilesets", "rooms", "start_room", "sprites", "object_types", "play")}
    parts = [part for tileset in project["tilesets"] for part in (tileset, *tileset["tiles"])] + game.rooms
    for holders, key in (project["sprites"], "frames"), (project["object_types"], "fields"), (game.rooms, "objects"), \
            (game.rooms, "graphics"), (project["tilesets"], "brushes"):
        parts += [part for holder in holders for part in (holder, *holder.get(key, []))]
    names = {part["id"]: f"#{index}" for index, part in enumerate(parts)}
    names |= {part["id"]: [part[key] for key in part if key != "id"] for part in game.json["layouts"] + game.json["backdrops"]}

    def translate(key, value):
        if key == "values":
            return {names[int(field)]: each for field, each in value.items()}
        if isinstance(value, dict):
            return {name: translate(name, each) for name, each in value.items()}
        if isinstance(value, list):
            return [translate(key, each) for each in value]
        refers = key in ("id", "layout", "tileset", "start_room", "source", "left", "right", "up", "down", "type", "sprite", "hero", "shadow",
                         "tile", "key", "frames")
        return names.get(value, value) if refers else value
    return translate("", project)


def test_an_export_looks_the_same_in_tiled_and_comes_back_whole(cli, tiled):
    shutil.copy(SOURCE / "data/examples/example.baldosa", "game.baldosa")
    project = json.loads(Path("game.baldosa").read_text())
    project["rooms"][1] |= {"title": '<"a" & \'b\'>\tñ', "layout": project["rooms"][0]["layout"]}
    used = {room["layout"] for room in project["rooms"]}
    project["layouts"] = [layout for layout in project["layouts"] if layout["id"] in used]
    project["tilesets"][0]["tiles"][1]["picture"]["colours"][0] = "ad c0"
    Path("game.baldosa").write_text(json.dumps(project))
    original = Imported()
    cli.run("export game.baldosa --format tmx -o out")
    assert_drawn_as_by_tiled(cli, tiled, "out/world.tmx", original, range(len(original.rooms)))

    tiled("tiled --export-map json out/world.tmx out/world.tmj")
    tiled("tiled --export-map tmx out/world.tmx out/saved.tmx")
    for name in "world.tmx", "world.tmj", "saved.tmx":
        back = Imported("back.baldosa", cli.run(f"import out/{name} -o back.baldosa").stderr)
        assert back.notes == ""
        assert without_ids(back) == without_ids(original)


def test_flattened_layers_look_as_in_tiled(cli, tmx, tiled):
    sheet = Image.open("a.png").convert("RGBA")
    sheet.paste((0, 0, 0, 0), (24, 8, 32, 12))
    sheet.save("a.png")
    marked = SHEET.replace("</tileset>", '<tile id="0" class="ladder"/><tile id="7" class="deadly"/></tileset>')
    body = (layer([1, 1, 1, 0, 2, 2]) + layer([0, 3, 8, 8, 0x80000008, 0], 'name="front"') +
            layer([5] * 6, 'name="off" visible="0"') + layer([0, 0, 0, 0, 8, 0], 'name="top"'))
    game = tmx(body, marked, "--room-size 3x2 --flatten")
    assert game.cells()[0] == [0, 2, 8] and game.cells()[1][::2] == [7, 1] and game.flags(8) == {"ladder", "deadly"}
    assert "hidden tile layers left out: “off”" in game.notes and "master" not in game.json
    assert_drawn_as_by_tiled(cli, tiled, "map.tmx", game, [0])


def test_a_collision_layer_marks_tiles_and_their_odd_cells(cli, tmx):
    marked = SHEET.replace("</tileset>", '<tile id="7" class="deadly"/></tileset>')
    for space in 0, 5:
        body = layer([6, 6, space, 8, space, space], 'name="walls"') + layer([1, 1, 1, 2, 3, 3])
        game = tmx(body, marked, "--room-size 3x2 --collision-layer walls")
        assert game.cells() == [[0, 0, 0], [1, 2, 2]] and len(game.json["tilesets"]) == 1
        assert [game.flags(tile) for tile in range(3)] == [{"solid"}, {"deadly"}, set()]
        assert [row.split() for row in game.rooms[0]["overrides"]] == [[".", ".", "0"], [".", ".", "."]]
    before = Path("map.tmx").read_text()
    edit(lambda project: project["layouts"][0].update(cells=["0 0 0", "1 2 0"]))
    cli.run("write-back game.baldosa map.tmx")
    assert Path("map.tmx").read_text() == before.replace("2,3,3", "2,3,1")
    assert "--collision-layer can choose: “walls”, “l”" in cli.fails("import map.tmx --collision-layer wall -o other.baldosa")


def test_empty_places_can_be_gaps(cli, tmx):
    Path("world.csv").write_text("1,2\n-1,3\n")
    assert len(load(cli, "world.csv --room-size 1x1").rooms) == 4
    assert load(cli, "world.csv --room-size 1x1 --skip-empty").places == [(0, 0), (1, 0), (1, 1)]
    assert tmx(layer([1, 0, 2, 3, 0, 4]), options="--room-size 1x2 --skip-empty").places == [(0, 0), (2, 0)]
    edit(lambda project: project["layouts"][1].update(cells=["1", "5"]))
    cli.run("write-back game.baldosa map.tmx")
    assert ">1,0,2,3,0,6<" in Path("map.tmx").read_text()
