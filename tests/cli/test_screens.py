"""Screens through the command line: imported, saved, packed and put on the tape."""
import csv
import json
import random
from pathlib import Path

import pytest
from fuse import dump_screen, fuse, read_screen, symbol
from imported import SHARED, edit, needs_shared
from PIL import Image

PEERS = ["zx0", "rcs_zx0", "upkr", "rcs_upkr"]


def noise(size):
    return random.Random(size).randbytes(size)


def bsave(memory):
    return b"\xfe\0\0" + (len(memory) - 1).to_bytes(2, "little") + b"\0\0" + memory


def save_again(cli, name):
    cli.run(f"import {name} --as screen -o game.baldosa")
    cli.run(f"render game.baldosa --screen 0 -o again{Path(name).suffix}")
    return Path("again" + Path(name).suffix)


FILES = {
    "whole.scr": noise(6912),
    "THIRDS.SCR": noise(4608),
    "rows.scr": noise(1152),
    "picture.sc2": bsave(noise(6144) + bytes(range(256)) * 3 + bytes(0x500) + noise(6145)[1:]),
    "page.sc5": bsave(noise(212 * 128) + bytes(0x7680 - 212 * 128) + bytes(byte & 7 for byte in noise(32))),
}


@pytest.mark.parametrize("name", FILES)
def test_import_then_save_gives_the_same_file(cli, name):
    Path(name).write_bytes(FILES[name])
    assert save_again(cli, name).read_bytes() == FILES[name]


@pytest.mark.parametrize("name", ["rows.scr", "picture.sc2", "page.sc5"])
def test_a_saved_png_imports_as_it_looked(cli, name):
    Path(name).write_bytes(FILES[name])
    cli.run(f"import {name} --as screen -o game.baldosa")
    cli.run("render game.baldosa --screen 0 -o first.png")
    notes = cli.run("import first.png --as screen --into game.baldosa").stderr
    cli.run("render game.baldosa --screen 1 -o second.png")
    assert Image.open("first.png").convert("RGB").tobytes() == Image.open("second.png").convert("RGB").tobytes()
    assert "padded" not in notes


def test_screen_1_saves_its_cells_as_patterns(cli):
    Path("in.sc1").write_bytes(bsave(noise(0x3800)))
    save_again(cli, "in.sc1")
    first = json.loads(Path("game.baldosa").read_text())["screens"][0]["picture"]
    cli.run("import again.sc1 --as screen -o game.baldosa")
    assert json.loads(Path("game.baldosa").read_text())["screens"][0]["picture"] == first


def test_what_is_no_screen_is_refused(cli, game):
    Image.new("RGB", (264, 8)).save("wide.png")
    Path("rows.scr").write_bytes(noise(1152))
    assert "264x8 pixels" in cli.fails(f"import wide.png --as screen --into {game}")
    assert "is not a picture" in cli.fails(f"import map.csv --as screen --into {game}")
    assert "--as screen" in cli.fails(f"import rows.scr --into {game}")
    assert "has no screens" in cli.fails(f"render {game} --screen 0 -o out.scr")
    cli.run(f"import rows.scr --as screen --into {game}")
    assert "the last is screen 0" in cli.fails(f"render {game} --screen 1 -o out.scr")
    assert ".png or .scr" in cli.fails(f"render {game} --screen 0 -o out.sc2", 2)
    assert "not both" in cli.fails(f"render {game} --screen 0 --room 0 -o out.scr", 2)


@pytest.fixture
def loading(cli, game):
    Path("art.scr").write_bytes(FILES["whole.scr"])
    cli.run(f"import art.scr --as screen --into {game}")
    edit(lambda project: project["screens"][0].update(role="loading"))
    return FILES["whole.scr"]


@pytest.mark.parametrize("machine", ["48", "128"])
def test_the_loading_screen_is_whole_when_the_code_has_loaded(cli, loading, machine):
    cli.run("export game.baldosa --format tap -o out")
    assert not Path("out/loading.scr").exists()
    with fuse(f"break {symbol('bal_demo')}\n" + dump_screen(2), machine, SDL_VIDEODRIVER="dummy") as printed:
        assert read_screen(printed) == loading


@pytest.mark.parametrize("form", ["asm", "bin", "c"])
def test_other_formats_write_the_loading_screen_beside_the_game(cli, loading, form):
    cli.run(f"export game.baldosa --format {form} -o out")
    assert Path("out/loading.scr").read_bytes() == loading


def count_bytes(cli, options):
    return json.loads(cli.run(f"budget game.baldosa --json --free-scratch 1024 {options}").stdout)["parts"]["screens"]


@needs_shared
@pytest.mark.parametrize("name", sorted(path.name for path in SHARED.glob("screens/*.scr")))
def test_real_screens_against_the_peers(cli, name):
    (row,) = (row for row in csv.DictReader((SHARED / "screens/PEERS.tsv").open(), delimiter="\t") if row["file"] == name)
    peers = [int(row[peer]) for peer in PEERS]
    Path(name).write_bytes((SHARED / "screens" / name).read_bytes())
    assert save_again(cli, name).read_bytes() == Path(name).read_bytes()
    assert count_bytes(cli, "") <= 1.04 * min(peers[:2])
    # RCS's decoder is 112 of its bytes.
    if peers[1] - 112 >= 1500:
        assert count_bytes(cli, "--screen-seconds 9") <= 0.86 * min(peers)


def test_a_screen_of_too_many_colours_is_fitted_to_screen_1(cli):
    Path("noise.scr").write_bytes(bytes(at * 37 % 251 for at in range(6144)) + bytes(at % 128 for at in range(768)))
    notes = cli.run("import noise.scr --as screen --machine msx-screen1 -o game.baldosa").stderr
    assert "too many different cells" in notes
    cli.run("export game.baldosa -o out")
