"""Runs the real baldosa-cli in an empty folder."""
import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def fill_disk_at(size):
    """Gives a preexec_fn under which no file grows past that many bytes."""
    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


class Cli:
    program = os.environ["BAL_CLI"]

    def run(self, words, status=0, **options):
        done = subprocess.run([self.program, *words.split()], capture_output=True, encoding="utf-8", **options)
        assert done.returncode == status, done.stderr
        return done

    def fails(self, words, status=1, **options):
        """Returns the message, having checked that nothing else was printed or written."""
        before = snapshot()
        done = self.run(words, status, **options)
        assert done.stdout == ""
        assert snapshot() == before
        return done.stderr


@pytest.fixture
def cli(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Cli()


@pytest.fixture(scope="session")
def game_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    (folder / "map.csv").write_text("0,1,2,3,3,3\n-1,-1,1,-1,-1,-1\n")
    Cli().run("import map.csv --room-size 3x2 -o game.baldosa", cwd=folder)
    return folder


@pytest.fixture
def game(cli, game_folder):
    """map.csv, and game.baldosa with its two rooms of 3x2."""
    shutil.copytree(game_folder, ".", dirs_exist_ok=True)
    return Path("game.baldosa")


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where `meson install` has put the program."""
    root = tmp_path_factory.mktemp("root")
    subprocess.run(["meson", "install", "-C", os.environ["BAL_BUILD_DIR"], "--no-rebuild", "--quiet", "--destdir", root], check=True)
    (program,) = root.glob("**/bin/baldosa-cli")
    return program.parents[1]


@pytest.fixture
def tiled(cli):
    settings = Path("home/.config/mapeditor.org/tiled.conf")
    settings.parent.mkdir(parents=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    home = str(Path("home").resolve())
    environment = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "QT_QPA_PLATFORM": "offscreen"}
    return lambda words: subprocess.run(words.split(), env=environment, check=True, capture_output=True)
