"""convert, and new projects for the MSX."""
import itertools
import json
import os
import random
import shutil
from pathlib import Path

import pytest
from PIL import Image

EXAMPLES = Path(os.environ["BAL_SOURCE_DIR"], "data/examples")
MACHINES = ["zx48", "msx-screen1", "msx-screen2", "msx-screen5"]


def load(name):
    return json.loads(Path(name).read_text())


def convert(cli, source, machine):
    """Returns the report's lines, having written MACHINE.baldosa."""
    report = cli.run(f"convert {source} --machine {machine} -o {machine}.baldosa").stderr
    return [line.removeprefix(f"{source}: ") for line in report.splitlines()]


def render(cli, name, room=0):
    cli.run(f"render {name} --room {room} -o room.png")
    return list(Image.open("room.png").convert("RGB").crop((0, 0, 256, 192)).getdata())


def without_colours(project):
    rooms = [room | {"background": room["background"]["kind"]} for room in project["rooms"]]
    tiles = [tile | {"picture": None} for tileset in project["tilesets"] for tile in tileset["tiles"]]
    return rooms, tiles, project["layouts"], project["object_types"], project["play"], project["play_area"]


@pytest.mark.parametrize("machine, size", itertools.product(MACHINES[1:], [8, 16, 32]))
def test_a_new_project_fits_its_machine(cli, machine, size):
    cli.run(f"new -o game.baldosa --machine {machine} --tile-size {size}")
    assert load("game.baldosa")["play_area"]["height"] == (216 if machine == "msx-screen5" else 192) // size
    assert cli.run("check game.baldosa").stderr == ""


@pytest.mark.parametrize("example, machine", itertools.product(["example", "example-msx"], MACHINES))
def test_rooms_exits_and_objects_are_kept(cli, example, machine):
    shutil.copy(EXAMPLES / f"{example}.baldosa", "game.baldosa")
    report = convert(cli, "game.baldosa", machine)
    before, after = load("game.baldosa"), load(f"{machine}.baldosa")
    assert after["machine"] == machine
    assert without_colours(after) == without_colours(before)
    if before["machine"] == machine:
        shutil.move(f"{machine}.baldosa", "saved.baldosa")
        assert report == convert(cli, "saved.baldosa", machine) == []
        assert load(f"{machine}.baldosa") | {"made_from": ""} == after | {"made_from": ""}
        assert after["tilesets"] == before["tilesets"]
    render(cli, f"{machine}.baldosa")


@pytest.mark.parametrize("example", ["example", "example-msx"])
def test_screen_5_takes_the_colours_as_its_palette_and_gives_them_back(cli, example):
    shutil.copy(EXAMPLES / f"{example}.baldosa", "game.baldosa")
    assert not [line for line in convert(cli, "game.baldosa", "msx-screen5") if "colours" in line]
    before = render(cli, "game.baldosa")
    for old, new in set(zip(before, render(cli, "msx-screen5.baldosa"))):
        assert max(abs(a - b) for a, b in zip(old, new)) < 255 / 7

    machine = load("game.baldosa")["machine"]
    assert not [line for line in convert(cli, "msx-screen5.baldosa", machine) if "lose" in line]
    assert render(cli, f"{machine}.baldosa") == before


def test_the_report_names_what_loses_colours(cli):
    cli.run("new -o game.baldosa --machine msx-screen2 --tile-size 8")
    project = load("game.baldosa")
    project["tilesets"][0]["name"] = "Cave"
    project["tilesets"][0]["tiles"][3]["picture"] = {"pixels": ["####...."] * 8, "colours": ["81 81 81 81 81 81 21 21"]}
    Path("game.baldosa").write_text(json.dumps(project))
    assert convert(cli, "game.baldosa", "msx-screen1") == ["In the tileset “Cave”, 1 tile loses colours: 3."]
    assert load("msx-screen1.baldosa")["tilesets"][0]["tiles"][3]["picture"]["colours"] == ["81"]


def test_the_report_names_the_colours_that_sprites_lose(cli):
    cli.run("new -o game.baldosa --machine msx-screen2")
    project = load("game.baldosa")
    project["sprites"][0]["frames"][1]["picture"]["colours"] = [" ".join(["61", "81", "91", "41"] * 4)] * 2
    Path("game.baldosa").write_text(json.dumps(project))
    assert convert(cli, "game.baldosa", "msx-screen1") == []
    report = "\n".join(convert(cli, "game.baldosa", "zx48"))
    assert "The sprite “Hero” loses colours in 1 frame." in report and "In sprites, these colours become one" in report


def test_screen_1_is_recoloured_until_it_fits(cli):
    shutil.copy(EXAMPLES / "example-msx.baldosa", "game.baldosa")
    report = "\n".join(convert(cli, "game.baldosa", "msx-screen1"))
    assert "For the tileset “Lighthouse” to fit" in report and "screen “Title”" in report
    cli.run("export msx-screen1.baldosa --encoding raw -o out")
    pixels = list(zip(render(cli, "game.baldosa"), render(cli, "msx-screen1.baldosa")))
    assert sum(old == new for old, new in pixels) > len(pixels) * 0.75


@pytest.mark.parametrize("example, machine", itertools.product(["example", "example-msx"], MACHINES + ["zx128"]))
def test_the_examples_export_on_every_machine(cli, example, machine):
    project = load(EXAMPLES / f"{example}.baldosa")
    project["export"]["memory_limit"] = 32768 if machine == "msx-screen5" else project["export"]["memory_limit"]
    Path("game.baldosa").write_text(json.dumps(project))
    assert not [line for line in convert(cli, "game.baldosa", machine) if "cannot" in line]
    cli.run(f"check {machine}.baldosa")
    cli.run(f"export {machine}.baldosa --encoding raw -o out")


def noise(columns, rows):
    """A Spectrum picture whose cells all differ."""
    chance = random.Random(columns)
    return {"pixels": ["".join(chance.choices("#.", k=columns * 8)) for _ in range(rows * 8)],
            "colours": [" ".join(chance.choices(["07", "06", "0F"], k=columns)) for _ in range(rows)]}


def start(cli, options, **parts):
    cli.run(f"new -o game.baldosa {options}")
    Path("game.baldosa").write_text(json.dumps(load("game.baldosa") | parts))


def test_a_screen_with_too_many_cells_keeps_as_many_as_fit(cli):
    start(cli, "", screens=[{"id": 900, "name": "Snow", "role": "title", "column": 0, "row": 0, "places": [],
                             "picture": noise(32, 10)}])
    assert not [line for line in convert(cli, "game.baldosa", "msx-screen2") if "Snow" in line]
    assert "The screen “Snow” has too many different cells" in "\n".join(convert(cli, "game.baldosa", "msx-screen1"))
    lines = load("msx-screen1.baldosa")["screens"][0]["picture"]["pixels"]
    cells = {tuple(line[x:x + 8] for line in lines[y:y + 8]) for x in range(0, 256, 8) for y in range(0, 80, 8)}
    assert len(cells) >= 248
    cli.run("export msx-screen1.baldosa --encoding raw -o out")


def test_a_tileset_that_cannot_fit_is_named_and_left_alone(cli):
    start(cli, "", backdrops=[{"id": 900, "name": "Snow", "picture": noise(32, 10)}])
    project = load("game.baldosa")
    project["rooms"][0]["background"] = {"kind": "picture", "source": 900}
    Path("game.baldosa").write_text(json.dumps(project))
    report = convert(cli, "game.baldosa", "msx-screen1")
    assert report[-1].startswith("The game cannot be exported yet: in the tileset")
    assert not [line for line in report if line.startswith("For the tileset")]


def test_a_lower_display_names_the_screens_that_it_cuts_or_moves(cli):
    place = {"id": 902, "name": "Prompt", "column": 0, "row": 25, "width": 1, "height": 1,
             "shows": "other", "ink": 15, "paper": 1}
    screen = {"role": "other", "column": 0, "row": 0, "places": []}
    start(cli, "--machine msx-screen5", screens=[
        screen | {"id": 900, "name": "Tall", "places": [place], "picture": {"pixels": ["44444444"] * 216}},
        screen | {"id": 901, "name": "Low", "row": 25, "picture": {"pixels": ["44444444"] * 16}}])
    assert [line for line in convert(cli, "game.baldosa", "zx48") if "screen “" in line or "picture" in line] == [
        "The display is lower, so the screen “Tall” loses 3 rows at the bottom.",
        "On the screen “Tall”, the place “Prompt” now takes rows 23 to 23.",
        "The screen “Low” moves up to row 22."]


def test_what_the_msx_lacks_is_reported_and_the_result_exports(cli):
    cli.run("new -o game.baldosa")
    project = load("game.baldosa")
    project["export"] |= {"format": "tap", "preset": "course"}
    project["tilesets"][0]["tiles"][0]["picture"]["colours"] = ["85 45", "05 05"]
    Path("game.baldosa").write_text(json.dumps(project))
    report = "\n".join(convert(cli, "game.baldosa", "msx-screen2"))
    for words in ["become one, cyan: cyan, bright cyan.", "stop", "only 4 on a line", "no “tap” format", "preset"]:
        assert words in report
    cli.run("export msx-screen2.baldosa -o out")


def test_a_lower_screen_cuts_rooms_and_pictures(cli):
    cli.run("new -o game.baldosa --machine msx-screen5 --tile-size 8")
    project = load("game.baldosa")
    project["layouts"][0]["cells"][23:] = [" ".join(["1"] * 32)] * 4
    project["layouts"][0]["cells"][0] = " ".join(["2"] * 32)
    project["backdrops"] = [{"id": 900, "name": "Sky", "picture": {"pixels": ["44444444"] * 216}}]
    Path("game.baldosa").write_text(json.dumps(project))
    report = convert(cli, "game.baldosa", "zx48")
    assert "The screen is lower, so rooms lose 3 rows, with 32 tiles in all." in report
    assert "1 picture is cut to the screen’s height." in report
    after = load("zx48.baldosa")
    assert [row.split()[0] for row in after["layouts"][0]["cells"]] == ["."] * 20 + ["1"] * 4
    assert after["play"]["y"] == project["play"]["y"] - 24
    cli.run("export zx48.baldosa -o out")


def test_wrong_calls_change_nothing(cli):
    cli.run("new -o game.baldosa")
    assert "choose from" in cli.fails("convert game.baldosa --machine c64 -o out.baldosa", 2)
    assert "--machine is missing" in cli.fails("convert game.baldosa -o out.baldosa", 2)
    assert "would overwrite" in cli.fails("convert game.baldosa --machine zx128 -o game.baldosa", 2)
    assert "none.baldosa" in cli.fails("convert none.baldosa --machine zx128 -o out.baldosa")
