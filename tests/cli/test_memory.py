"""What budget says of each asset, and its advice."""
import json
import os
import re
import shutil
from pathlib import Path

import pytest
from imported import edit


@pytest.fixture(autouse=True)
def example(cli):
    shutil.copy(Path(os.environ["BAL_SOURCE_DIR"], "data/examples/example.baldosa"), "game.baldosa")
    edit(lambda project: project["export"].update(encoding="zx0", pack_all=False))


def budget(cli, options=""):
    return json.loads(cli.run(f"budget game.baldosa --json {options}").stdout)


@pytest.mark.parametrize("pack, area", [("rooms", "Space to Unpack In"), ("all", "Work Area")])
def test_the_assets_add_up_and_the_buffers_are_named(cli, pack, area):
    options = f"--pack {pack} --encoding modelled"
    figures = budget(cli, options)
    sizes = [asset["bytes"] for asset in figures["assets"]]
    assert sum(sizes) == figures["total"] and sizes == sorted(sizes, reverse=True)
    assert {"sprites", "tilesets", "rooms", None} <= {asset["kind"] for asset in figures["assets"]}

    cli.run(f"export game.baldosa -o out {options}")
    size = int(re.search(r"BAL_(?:WORK|SCRATCH)_BYTES\W+equ (\d+)", Path("out/rooms.asm").read_text())[1])
    buffers = {asset["name"]: asset["bytes"] for asset in figures["assets"] if asset["part"] == "buffers"}
    assert buffers == {area: size, "Room Buffer": 176}
    assert figures["ram_bytes"] == size + 176 == figures["total"] - figures["bytes"]


def test_a_printed_saving_is_the_difference_that_the_change_makes(cli):
    edit(lambda project: [sprite.update(storage="preshifted") for sprite in project["sprites"]])
    before = budget(cli)
    text = cli.run("budget game.baldosa").stdout
    largest = before["assets"][0]
    assert re.search(rf"Largest first:\n +{largest['bytes']}  \w+: {largest['name']}\n", text)

    edit(lambda project: [sprite.update(storage="once") for sprite in project["sprites"]])
    assert re.search(rf"alone:\n +{before['total'] - budget(cli)['total']}  Store \d+ sprites? once", text)
