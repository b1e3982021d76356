import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from driver import OUTSIDE, App, xdotool


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind in "DATA", "STATE", "CONFIG":
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()))


@pytest.fixture
def cli():
    return lambda words: subprocess.run([os.environ["BAL_CLI"], *words.split()], check=True)


@pytest.fixture
def launch():
    """Starts the program. One that is still running at the end must quit cleanly."""
    started = []

    def start(*arguments, **options):
        xdotool("mousemove", *OUTSIDE)
        started.append(App(*arguments, **options))
        return started[-1]

    yield start
    try:
        for app in started:
            if app.process.poll() is None:
                app.quit()
            app.wait_for_exit()
    finally:
        for app in started:
            app.process.kill()


@pytest.fixture
def blank(cli):
    """A new project with one empty room."""
    cli("new -o game.baldosa")
    return "game.baldosa"


@pytest.fixture
def shipped_example():
    return shutil.copy(Path(os.environ["BAL_SOURCE_DIR"], "data/examples/example.baldosa"), "game.baldosa")


@pytest.fixture
def playable_example(shipped_example):
    """With one encoding chosen, since the search that follows each edit is slow under the sanitizers."""
    path = Path(shipped_example)
    path.write_text(path.read_text().replace('"encoding": "auto"', '"encoding": "mixed"'))
    return shipped_example


@pytest.fixture
def example(playable_example):
    """With no hero either, so no way through is sought."""
    project = json.loads(Path(playable_example).read_text())
    del project["play"]["hero"]
    Path(playable_example).write_text(json.dumps(project, indent=2))
    return playable_example
