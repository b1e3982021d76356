"""The self-contained archive, in a root that has only it, the X server's socket and a folder to work in."""
import os
import shutil
import subprocess

import pytest
from conftest import wait_for
from PIL import ImageGrab

PLACE = "/any folder/ñ"


@pytest.fixture
def inside(tmp_path):
    subprocess.run(["tar", "-xf", os.environ["BAL_ARCHIVE"], "-C", tmp_path], check=True)
    (tmp_path / "work").mkdir()
    shutil.copy(tmp_path / "baldosa/share/baldosa/examples/example.baldosa", tmp_path / "work/game.baldosa")
    return ["bwrap", "--die-with-parent", "--clearenv", "--ro-bind", tmp_path / "baldosa", PLACE, "--bind", tmp_path / "work", "/work",
            "--ro-bind", "/tmp/.X11-unix", "/tmp/.X11-unix", "--dev", "/dev", "--chdir", "/work", "--setenv", "HOME", "/work",
            "--setenv", "DISPLAY", os.environ["DISPLAY"]]


def test_the_command_line_makes_a_tape_with_the_archives_pasmo(inside, tmp_path):
    subprocess.run([*inside, f"{PLACE}/bin/baldosa-cli", "export", "game.baldosa", "--format", "tap", "-o", "tape"], check=True)
    assert (tmp_path / "work/tape/game.tap").stat().st_size > 10000


def test_the_window_opens_the_example_and_exports_it(inside, keys, tmp_path):
    keys.start(*inside, f"{PLACE}/bin/baldosa", "game.baldosa")
    keys.focus("Baldosa$")
    keys.export(tmp_path / "work/game-export/example.asm")
    wait_for(lambda: (tmp_path / "work/game-export/rooms.asm").exists(), "the rooms")
    ImageGrab.grab().save(os.path.join(os.path.dirname(os.environ["BAL_ARCHIVE"]), "screenshot.png"))
    subprocess.run([*inside, "--chdir", "/work/game-export", f"{PLACE}/bin/pasmo", "example.asm", "example.bin"], check=True)
    assert (tmp_path / "work/game-export/example.bin").stat().st_size > 10000
