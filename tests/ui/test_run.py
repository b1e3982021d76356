"""F5, with a mock emulator and with the real Fuse and openMSX."""
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from driver import wait_for
from PIL import Image

MOCK = """#!/usr/bin/python3
import json, os, sys
with open("called.new", "w") as file:
    json.dump(sys.argv[1:], file)
os.rename("called.new", "called")
sys.exit(3 if "--fail" in sys.argv else 0)
"""


@pytest.fixture(autouse=True)
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a cache"))
    return Path("config/baldosa/settings.ini")


@pytest.fixture
def tools(tmp_path, monkeypatch):
    """The only folder on the program's path. It has a mock emulator, and no pasmo."""
    Path("tools").mkdir()
    Path("tools/my emulator").write_text(MOCK)
    Path("tools/my emulator").chmod(0o755)
    Path("start").write_text(f'#!/bin/sh\nPATH="{tmp_path}/tools" exec "$BAL_WINDOW" "$@"\n')
    Path("start").chmod(0o755)
    return Path("tools")


def take_call():
    wait_for(Path("called").exists, "the emulator")
    words = json.loads(Path("called").read_text())
    Path("called").unlink()
    return words


def choose_emulator(app, command):
    app.focus("^Emulator$")
    app.key("ctrl+a")
    app.type(command + "\n")
    app.focus("Baldosa$")


def test_the_chosen_emulator_gets_a_tape_that_starts_in_the_current_room(launch, playable_example, settings, tools):
    (tools / "pasmo").symlink_to(shutil.which("pasmo"))
    app = launch(playable_example, program="./start")
    before = app.save()
    app.key("alt+Right", "F5")
    app.find("Fuse was not found", "label")
    choose_emulator(app, "'my emulator' $HOME ;ls --tape=%f")
    tape = Path("a cache/baldosa/demo/game.tap").resolve()
    assert take_call() == ["$HOME", ";ls", f"--tape={tape}"]
    assert "BAL_START_ROOM\tEQU 00001H" in tape.with_suffix(".sym").read_text()
    assert "my emulator" in settings.read_text()
    assert not app.windows("^•") and app.save() == before

    app.activate("win.emulator")
    choose_emulator(app, "'my emulator' --fail")
    app.key("F5")
    assert take_call() == ["--fail", str(tape)]
    app.find("The emulator failed", "label")


def test_a_demo_is_built_whatever_its_folder_holds(launch, cli, playable_example, tools):
    (tools / "pasmo").symlink_to(shutil.which("pasmo"))
    (tools / "my emulator").rename(tools / "openmsx")
    cli(f"export {playable_example} --format tap --encoding raw -o old")
    shutil.copytree("old", "a cache/baldosa/demo")
    Path("a cache/baldosa/demo/game.rom").write_text("not ours")
    cli("new --machine msx-screen2 -o game.baldosa")
    launch("game.baldosa", program="./start").key("F5")
    assert Path(take_call()[-1]).read_bytes().startswith(b"AB")


def test_without_pasmo_no_emulator_opens(launch, playable_example, tools):
    (tools / "my emulator").rename(tools / "fuse")
    app = launch(playable_example, program="./start")
    app.key("F5")
    app.find("this format is assembled by pasmo, which was not found", "label")
    assert not Path("called").exists()


@pytest.mark.parametrize("program", [name for name in ("fuse-gtk", "fuse-sdl") if shutil.which(name)] or ["fuse"])
def test_fuse_is_found_and_starts_the_tape(launch, cli, playable_example, tools, program):
    for name in "pasmo", program:
        (tools / name).symlink_to(shutil.which(name))
    cli(f"render {playable_example} --room 0 -o room.png")
    floor = Image.open("room.png").convert("L").crop((0, 152, 128, 176)).point(lambda level: level > 0).tobytes()
    assert 0 in floor and 1 in floor
    app = launch(playable_example, program="./start")
    app.key("F5")

    def shows_the_room():
        window = wait_for(lambda: app.windows("^Fuse"), "Fuse")[0]
        subprocess.run(["import", "-window", window, "fuse.png"], check=True)
        shown = Image.open("fuse.png").convert("L")
        # fuse-gtk has a menu above the picture and a status bar below it.
        return floor in shown.crop((32, 0, 160, shown.height)).point(lambda level: level > 0).tobytes()

    try:
        wait_for(shows_the_room, "the room in Fuse")
    finally:
        for child in Path(f"/proc/{app.process.pid}/task/{app.process.pid}/children").read_text().split():
            os.kill(int(child), signal.SIGKILL)


@pytest.mark.parametrize("mode", [2, 5])
def test_openmsx_is_found_and_starts_the_cartridge(launch, cli, monkeypatch, mode):
    Path("map.csv").write_text(("2,3,-1,5," * 4 + "\n") * 12)
    cli(f"import map.csv --machine msx-screen{mode} -o game.baldosa")
    cli(f"render game.baldosa --room 0 -o room.sc{mode}")
    expected = Path(f"room.sc{mode}").read_bytes()[7:7 + 0x1B00]
    # openMSX runs the scripts in its user folder as it starts.
    Path("openmsx/scripts").mkdir(parents=True)
    Path("openmsx/scripts/dump.tcl").write_text(f"""after time 8 {{
        set file [open vram.new wb]; puts -nonewline $file [debug read_block VRAM 0 {len(expected)}]; close $file
        file rename vram.new vram; exit 0
    }}
    after boot {{set throttle off}}""")
    monkeypatch.setenv("OPENMSX_USER_DATA", str(Path("openmsx").resolve()))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    launch("game.baldosa").key("F5")
    wait_for(Path("vram").exists, "openMSX")
    assert any(expected) and Path("vram").read_bytes() == expected
