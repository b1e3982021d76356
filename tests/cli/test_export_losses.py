"""What an export or a conversion cannot keep is listed, and what does not fit fails."""
import shutil
from pathlib import Path

import pytest
from imported import SOURCE, Imported, edit, load
from test_import_tiled import assert_drawn_as_by_tiled, without_ids

STILL = {"motion": "still", "speed": 1, "least_x": 0, "least_y": 0, "most_x": 0, "most_y": 0, "range": 9, "values": {}}


def add_object(project, room=0, **keys):
    project["object_types"] = [{"id": 9000, "name": "Bat", "role": "scenery", "fields": []}]
    project["rooms"][room]["objects"] = [{"id": 9001, "type": 9000, "x": 0, "y": 0} | STILL | keys]


def add_scenery(project):
    """A graphic and a deadly cell, at the top left of the first room."""
    area = project["play_area"]
    project["rooms"][0] |= {
        "graphics": [{"id": 9002, "source": project["tilesets"][0]["tiles"][1]["id"], "column": 0, "row": 0}],
        "overrides": [" ".join("  4" if x + y == 0 else "  ." for x in range(area["width"])) for y in range(area["height"])]}


def tall_game(cli, rows):
    Path("map.csv").write_text("".join(f"{row},-1\n" for row in rows))
    load(cli, "map.csv --machine msx-screen5 --room-size 2x13")
    edit(add_object)
    edit(add_scenery)


def test_convert_lists_what_goes_with_the_rows(cli):
    tall_game(cli, [-1] + [1] * 12)
    edit(lambda project: project["rooms"][0].update(background={"kind": "picture", "source": 9003}))
    edit(lambda project: project.update(backdrops=[{"id": 9003, "name": "Sky", "picture": {"pixels": ["1" * 8] * 24}}]))
    notes = cli.run("convert game.baldosa --machine msx-screen2 -o cut.baldosa").stderr
    for words in "graphics are cut or lost in these rooms: 0", "own properties are lost", "left outside these rooms", "against the background":
        assert words in notes
    assert "room 0: object 0: “y” is -16" in cli.fails("export cut.baldosa -o out")
    assert "“y” is -16" in cli.fails("check cut.baldosa")


def test_convert_cuts_the_row_that_holds_nothing(cli):
    tall_game(cli, [-1] + [1] * 11 + [-1])
    edit(lambda project: (project["rooms"][0].pop("graphics"), project["rooms"][0].pop("overrides"), add_object(project, y=192)))
    assert "outside" not in cli.run("convert game.baldosa --machine msx-screen2 -o cut.baldosa").stderr
    assert Imported("cut.baldosa").rooms[0]["objects"][0]["y"] == 176


def test_convert_lists_banks_and_usr(cli):
    cli.run("new -o game.baldosa --machine zx128")
    edit(lambda project: (project["rooms"][0].update(bank=4), project["export"].update(usr=True)))
    notes = cli.run("convert game.baldosa --machine msx-screen2 -o msx.baldosa").stderr
    assert "no longer pinned to a bank: 0" in notes and "no entries for USR" in notes


@pytest.mark.parametrize("keys, order, fault", [
    ({"x": -1}, "x,y", "“x” is -1"), ({"y": -16}, "column,row", "“row” is -1"),
    ({"motion": "patrol", "least_x": -8, "most_x": 8}, "x,y,least_x", "“least_x” is -8"),
])
def test_a_place_off_the_screen_fails(cli, game, keys, order, fault):
    edit(lambda project: add_object(project, 1, **keys))
    assert f"room 1: object 0: {fault}" in cli.fails(f"export game.baldosa -o out --object-order {order}")


def test_an_enemy_off_the_screen_fails_an_msx_listing(cli):
    cli.run("new -o game.baldosa --machine msx-screen2")
    edit(lambda project: (add_object(project, x=8, motion="patrol", most_x=300), project["object_types"][0].update(role="enemy")))
    assert "room 0: object 0 goes to 300,0" in cli.fails("export game.baldosa -o out --format basic")


def test_a_place_in_the_screen_s_margin_wraps_round(cli, game):
    edit(lambda project: (add_object(project, y=-8), project["play_area"].update(row=1)))
    cli.run("export game.baldosa -o out")
    assert "db 0,0,248" in Path("out/objects.asm").read_text()


@pytest.mark.parametrize("order, missing", [
    ("", None), ("x,y,least_x,most_x,dx,hp", None), ("column,y,motion,speed,least_x,most_x,direction,fields", None),
    ("type,x,y", "motion, speed, least_x, most_x, direction, hp"), ("column,row,dx,least_x,most_x,fields", "y"),
])
def test_an_order_that_omits_what_objects_use_is_a_problem(cli, game, order, missing):
    def change(project):
        add_object(project, 1, motion="patrol", x=16, y=3, most_x=16, starts_left=True)
        project["object_types"][0]["fields"] = [{"id": 9005, "name": "hp", "least": 0, "most": 9, "initial": 1}]
        project["export"] |= {"object_order": order} if order else {}
    edit(change)
    said = cli.run("check game.baldosa").stderr
    assert f"room 1: warning: the Export Order leaves out what objects use: {missing}\n" in said if missing else "Order" not in said


@pytest.mark.parametrize("name, tile", [("mk1", 16), ("mk1", 48), ("mk1-unpacked", 48)])
def test_a_tile_past_mk1_s_last_fails(cli, name, tile):
    Path("map.csv").write_text(f"0,15,2,3\n1,1,1,{tile}\n")
    load(cli, "map.csv --room-size 2x2")
    assert f"room 1: cell 1,1 has tile {tile}" in cli.fails(f"export game.baldosa -o out --format {name}")


@pytest.mark.parametrize("machine, options, expected", [
    ("zx48", "--format csv", "objects, large graphics, cells’ own properties, titles, exits set by hand, tiles’ properties (solid, ladder)"),
    ("zx48", "--format mk1", "objects, large graphics, cells’ own properties, titles, exits set by hand, tiles’ properties (solid, ladder)"),
    ("zx48", "--format basic", "objects, cells’ own properties, exits set by hand, tiles’ properties (solid, ladder)"),
    ("zx48", "--preset course", "objects, large graphics, cells’ own properties"),
    ("msx-screen2", "--format c-map", "objects, large graphics, cells’ own properties, exits set by hand, tiles’ properties (ladder)"),
    ("msx-screen2", "--format basic", "objects other than enemies, cells’ own properties, exits set by hand, tiles’ properties (solid, ladder)"),
])
def test_each_partial_format_lists_what_it_leaves_out(cli, machine, options, expected):
    Path("map.csv").write_text("0,1\n")
    load(cli, f"map.csv --room-size 2x1 --tile-size 8 --machine {machine}")
    assert "leaves out" not in cli.run(f"export game.baldosa -o plain {options}").stderr
    edit(add_object)
    edit(add_scenery)
    edit(lambda project: (project["rooms"][0].update(title="Hall", exits={"up": None}), project["tilesets"][0]["tiles"][1].update(properties=9)))
    assert f"leaves out: {expected}.\n" in cli.run(f"export game.baldosa -o out {options}").stderr


def test_a_tmx_keeps_all_but_what_it_lists(cli, tiled):
    def change(project):
        add_scenery(project)
        tiles = project["tilesets"][0]["tiles"]
        tiles[1] |= {"pinned": True, "shadow": tiles[2]["id"]}
        project["machine"] = "zx128"
        project["properties"][0]["colour"] = "#123456"
        project["backdrops"].append({"id": 9003, "name": "Unused", "picture": {"pixels": ["#......."] * 8, "colours": ["46"]}})
        project["backdrops"].append({"id": 9004, "name": "Sign", "picture": {"pixels": ["###....." * 3] * 16, "colours": ["46 16 0f"] * 2}})
        project["rooms"][0]["graphics"].append({"id": 9005, "source": 9004, "column": -1, "row": 23})
        project["rooms"][1] |= {"bank": 4, "encoding": "raw", "intended": ["unreachable"]}
        for room in project["rooms"]:
            room["x"] -= 7
        project["techniques"] = {"stage": "buffer", "fade": True, "scrolling": "none", "exits": "two", "banks": [4]}
        project["export"]["prefix"] = "mine"

    shutil.copy(SOURCE / "data/examples/example.baldosa", "game.baldosa")
    edit(change)
    original = Imported()
    notes = cli.run("export game.baldosa --format tmx -o out").stderr
    assert "leaves out: export settings, screens, fonts, texts." in notes and "cells’ own properties are left out of what it shows" in notes
    assert_drawn_as_by_tiled(cli, tiled, "out/world.tmx", original, [0])

    tiled("tiled --export-map json out/world.tmx out/world.tmj")
    for name in "world.tmx", "world.tmj":
        back = Imported("back.baldosa", cli.run(f"import out/{name} -o back.baldosa").stderr)
        assert back.notes == "" and without_ids(back) == without_ids(original)
        for key in "machine", "properties", "techniques":
            assert back.json[key] == original.json[key]
        assert [each["name"] for each in back.json["backdrops"]] == [each["name"] for each in original.json["backdrops"]]


def test_a_missing_tile_fails_a_tmx(cli, game):
    edit(lambda project: project["tilesets"][0]["tiles"].pop())
    assert "room 1: cell 0,0 has tile 3" in cli.fails("export game.baldosa -o out --format tmx")
