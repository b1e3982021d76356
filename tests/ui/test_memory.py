"""The Memory page, and what the Room page shows of bytes."""
import json
import os
import re
import subprocess
from pathlib import Path

from driver import RoomCanvas, wait_for


def budget():
    return json.loads(subprocess.check_output([os.environ["BAL_CLI"], "budget", "game.baldosa", "--json"]))


def test_a_point_is_adopted_memory_is_reserved_and_a_room_is_opened(launch, shipped_example):
    app = launch(shipped_example)
    app.activate("win.page", "memory")
    app.find(f"{budget()['total']} of 24576 bytes")
    app.click("Settings", "page tab")
    app.find("Use spare memory for", "push button")
    wait_for(lambda: app.look_for("Searching") is None, "the chart's last point")
    assert app.unnamed_controls() == []

    offered = int(re.search(r"\d+", app.find("Use spare memory for", "push button").name)[0])
    app.press("Use spare memory for")
    app.click("Map", "page tab")
    app.click("Reserve Memory")
    app.type("Music\t30000\t")
    app.find("past the end", "label")
    app.click("Settings", "page tab")
    app.find("Choose", "push button")
    settings = app.save()["export"]
    assert (settings["free_scratch"], settings["reserved"]) == (1024, [{"name": "Music", "bytes": 30000}])
    figures = budget()
    assert figures["rooms_bytes"] == offered
    app.find(f"{figures['total'] - 24576} too many. The largest part is Reserved")

    largest = max(range(len(figures["rooms"])), key=lambda number: figures["rooms"][number]["bytes"])
    ranking = app.box("Rooms by cost")
    app.drag((ranking.x + 100, ranking.y + 25))
    app.click("Size", "page tab")
    tab = app.box("Size", "page tab")
    app.choose_at((tab.x + tab.width / 2, tab.y + tab.height + 18), "Down")  # the pin, which GTK 4.8 does not list by its name
    assert [room.get("encoding") for room in app.save()["rooms"]].index("raw") == largest

    canvas = RoomCanvas(app)
    box = canvas.left, canvas.top, canvas.width, canvas.height
    before = app.picture(*box)
    app.click("Heat")
    assert app.picture(*box) != before


def test_advice_is_applied_everything_is_packed_and_an_asset_is_opened(launch, shipped_example):
    project = json.loads(Path(shipped_example).read_text())
    project["export"] |= {"encoding": "zx0", "pack_all": False}
    for sprite in project["sprites"]:
        sprite.pop("storage", None)
    Path("game.baldosa").write_text(json.dumps(project))
    before = budget()
    app = launch("game.baldosa")
    app.activate("win.page", "memory")
    app.find("Store 4 sprites once", "push button")
    assert app.unnamed_controls() == []
    app.press("Store 4 sprites once")
    assert app.save()["sprites"][0]["storage"] == "once"
    unpacked = budget()["total"]
    assert unpacked < before["total"]
    app.find(f"{unpacked} of 24576 bytes")

    app.click("Pack Everything", "check box")
    assert app.save()["export"]["pack_all"]
    saved = unpacked - budget()["total"]
    app.find(f"Saves {saved} byte" if saved > 0 else f"Costs {-saved} byte")

    bar = app.box("Memory in use")
    parts = budget()["parts"]
    app.drag((bar.x + bar.width * (parts["rooms"] + parts["decoders"] + parts["tiles"] / 2) / 24576, bar.y + 5))
    app.find("Show All", "push button")
    costs = app.box("Assets by cost")
    app.drag((costs.x + 100, costs.y + 25))
    app.click("Keep Unpacked", "check box")
    assert app.save()["tilesets"][0]["unpacked"]


def test_the_msx_shows_three_memories_and_only_its_own_settings(launch, cli):
    cli("new --machine msx-screen2 -o game.baldosa")
    figures = budget()
    app = launch("game.baldosa")
    app.activate("win.page", "memory")
    app.find(f"{figures['bytes']} of 24576 bytes of ROM")
    app.find(f"RAM: {figures['ram_bytes']} bytes · Video memory: {figures['video_bytes']} of 12288, on a machine with 16 KB")
    app.click("Settings", "page tab")
    assert not app.look_for("Fast Drawing") and not app.look_for("Banks", "page tab")
    app.click("Video", "page tab")
    app.find(f"{figures['video_bytes'] // 48} of 256 patterns")

    app.activate("win.page", "world")
    app.find("Scroll", "page tab")
    assert not app.look_for("Transitions", "page tab")


def test_the_game_s_own_zx0_routine_needs_its_format(launch, cli):
    cli("new --machine zx128 -o game.baldosa")
    project = json.loads(Path("game.baldosa").read_text())
    project["export"] |= {"encoding": "zx0", "zx0_routine": "dzx0_standard", "max_frames": 5.0}
    Path("game.baldosa").write_text(json.dumps(project))
    app = launch("game.baldosa")
    app.activate("win.page", "memory")
    app.find("Cannot be exported: say which format the ZX0 routine", "label")
    app.click("Settings", "page tab")
    app.find("In frames; about 99 ms", "label")
    app.choose("ZX0 format", 1)
    assert app.save()["export"]["zx0_format"] == 1
    app.find(f"{budget()['total']} of 24576 bytes")
    app.find("The slowest room unpacks in", "label")
