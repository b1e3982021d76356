"""A Tiled map, or ZX Game Maker's, comes back with only the edits. tests/engines tries random ones."""
import json
import re
import shutil
from pathlib import Path

import pytest

from imported import SHARED, edit, load, needs_shared, save_sheet
from test_write_mk1 import differences, paint

MAP = """<?xml version="1.0"?>
<!-- <map> 1,2 -->
<map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="8" tileheight="8" nextlayerid="4" nextobjectid="9">
 <tileset firstgid="5" name="t" tilewidth="8" tileheight="8"><image source="t.png" width="32" height="8"/></tileset>
 <layer id="1" name="under" width="4" height="2" visible="0"><data encoding="csv">5,5,5,5,5,5,5,5</data></layer>
 <layer id="2" name="map" width="4" height="2">
  <data encoding="csv">
5, 2147483654,7,8,
0,5,5,5
</data>
 </layer>
 <objectgroup id="3" name="things" offsetx="2">
  <object id="3" name="Ann &amp; Bob" type="coin" x='1.25' y="2" width="8" height="8"/>
  <object id="4" type="coin" x="8" y="2" width="8" height="8">
   <properties>
    <property name="worth" type="int" value="5"/>
   </properties>
  </object>
  <object id="7" type="coin" x="20" y="2" width="8" height="8" visible="0"/>
 </objectgroup>
</map>
""".replace("\n", "\r\n")


def write(cli, change, name="m.tmx"):
    edit(change)
    notes = cli.run(f"write-back game.baldosa {name}").stderr
    return Path(name).read_bytes().decode(), notes


@pytest.fixture
def tmx(cli):
    save_sheet("t.png", 4)
    Path("m.tmx").write_bytes(MAP.encode())
    return load(cli, "m.tmx --room-size 4x2")


def test_a_cell_is_one_number(cli, tmx):
    assert write(cli, lambda project: None) == (MAP, "")
    assert write(cli, lambda project: paint(project, 0, 0, 1, 4))[0] == MAP.replace("\n0,5", "\n2147483654,5")


def test_objects_keep_their_ids_and_all_that_was_left_out(cli, tmx, tiled):
    def change(project):
        first, second = project["rooms"][0]["objects"]
        first.update(x=5, least_x=5, most_x=5, values=second["values"])
        second.update(id=9000, x=16, least_x=16, most_x=24, motion="patrol", values={})

    text, _ = write(cli, change)
    head, tail = MAP.replace('nextobjectid="9"', 'nextobjectid="11"').split('  <object id="3"')[0], " </objectgroup>\r\n</map>\r\n"
    assert text == head + """  <object id="3" name="Ann &amp; Bob" type="coin" x='3.25' y="2" width="8" height="8">
   <properties>
    <property name="worth" type="int" value="5"/>
   </properties>
  </object>
  <object id="7" type="coin" x="20" y="2" width="8" height="8" visible="0"/>
  <object id="9" type="coin" x="14" y="2" width="8" height="8"/>
  <object id="10" x="22" y="2">
   <properties>
    <property name="sprite" type="object" value="9"/>
   </properties>
   <point/>
  </object>
""".replace("\n", "\r\n") + tail
    tiled("tiled --export-map json m.tmx m.json")
    assert [each["id"] for each in json.loads(Path("m.json").read_text())["layers"][2]["objects"]] == [3, 7, 9, 10]
    assert write(cli, lambda project: None)[0] == text


def test_what_cannot_go_back_is_listed_or_refused(cli, tmx):
    def change(project):
        project["tilesets"][0]["tiles"][0]["properties"] = 1
        project["tilesets"][0]["tiles"].append(dict(project["tilesets"][0]["tiles"][0], id=9000))
        project["rooms"][0]["title"] = "Hall"

    text, notes = write(cli, change)
    assert text == MAP and all(words in notes for words in ("redrawn tiles", "tiles' properties", "titles"))
    edit(lambda project: paint(project, 0, 1, 1, 5))
    assert "room 0, cell (1, 1): tile 5 is not in the map's tilesets" in cli.fails("write-back game.baldosa m.tmx")


@pytest.fixture
def game_maker(cli):
    shutil.copytree(SHARED / "engines/zx-game-maker", "game", copy_function=shutil.copyfile)
    return load(cli, "game/maps.tmx")


def find(project, name):
    (kind,) = (each["id"] for each in project["object_types"] if each["name"] == name)
    return [(room, each) for room in project["rooms"] for each in room.get("objects", []) if each["type"] == kind]


@needs_shared
def test_game_makers_items_are_tiles_and_its_pictures_go_to_the_zxp(cli, game_maker):
    roles = {each["name"]: each["role"] for each in game_maker.json["object_types"]}
    assert [roles[name] for name in ("key", "item", "key door")] == ["key", "prize", "lock"] and len(game_maker.json["sprites"]) == 48

    def change(project):
        room, key = find(project, "key")[0]
        room["objects"].remove(key)
        project["tilesets"][0]["tiles"][33]["picture"]["colours"] = ["C7"]
        project["tilesets"][0]["tiles"][100]["properties"] = 1
        pixels = project["sprites"][-1]["frames"][0]["picture"]["pixels"]
        pixels[15] = pixels[15][:15] + ".#"[pixels[15][15] == "."]

    text, notes = write(cli, change, "game/maps.tmx")
    old, new = ({name: Path(folder, name).read_bytes() for name in ("tiles.zxp", "sprites.zxp", "maps.tmx")}
                for folder in (SHARED / "engines/zx-game-maker", "game"))
    assert list(differences([re.split(rb"(\W)", each["maps.tmx"]) for each in (old, new)]).values()) == [b"1"]
    assert differences([each["tiles.zxp"].split() for each in (old, new)]) == {2 + 48 + 33: b"C7"}
    assert list(differences([each["sprites.zxp"] for each in (old, new)])) == [old["sprites.zxp"].rindex(b"\r\n\r\n", 0, -10) - 1]
    assert "tile 100 is “solid” here, but not in ZX Game Maker" in notes


@needs_shared
def test_game_makers_defaults_stay_unsaid_and_its_limits_hold(cli, game_maker):
    def add(project, first):
        room, enemy = find(project, "ZXSGMEnemy")[0]
        room["objects"].append(dict(enemy, id=first, values={}, motion="still"))

    text, _ = write(cli, lambda project: add(project, 9000), "game/maps.tmx")
    assert re.search(r'<object id="(\d+)" type="ZXSGMEnemy" gid="213" x="80" y="152" width="16" height="16"/>\r\n </objectgroup>', text)
    edit(lambda project: [add(project, 9001 + each) for each in range(6)])
    assert "enemies and platforms in a room" in cli.fails("write-back game.baldosa game/maps.tmx")
