"""The program as it is installed, far from its source. build-aux/test-install runs this on the .deb."""
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from driver import wait_for


@pytest.fixture
def prefix(tmp_path):
    if "BAL_BUILD_DIR" not in os.environ:
        return Path(os.environ["BAL_WINDOW"]).parents[1]
    subprocess.run(["meson", "install", "-C", os.environ["BAL_BUILD_DIR"], "--no-rebuild", "--quiet", "--destdir", tmp_path / "root"],
                   check=True)
    return next(tmp_path.glob("root/**/bin/baldosa")).parents[1]


def test_it_opens_the_example_and_exports_it(launch, prefix):
    shutil.copy(prefix / "share/baldosa/examples/example.baldosa", "game.baldosa")
    app = launch("game.baldosa", program=prefix / "bin/baldosa")
    app.find("Room canvas")
    app.key("ctrl+e")
    app.focus("^Export$")
    app.find("game.asm", "label")
    app.press("Export")
    wait_for(Path("game-export/example.asm").exists, "the export")
    subprocess.run(["pasmo", "example.asm", "example.bin"], cwd="game-export", check=True)
    assert Path("game-export/example.bin").stat().st_size > 1000
