"""Whatever happens while files are written, each is the old one or the new one; and no input takes all the memory."""
import json
import os
import random
import shutil
import signal
import subprocess
import zlib
from base64 import b64encode
from pathlib import Path

import pytest
from conftest import Cli, fill_disk_at
from PIL import Image

EXPORT = "export {}.baldosa --encoding raw -o out"
SAVE = "import {}.csv --room-size 4x4 -o out/game.baldosa"
# LeakSanitizer cannot work under a tracer.
UNDER_STRACE = os.environ | {"ASAN_OPTIONS": "detect_leaks=0"}


def contents():
    return {path.name: path.read_bytes() for path in Path("out").iterdir() if path.is_file()}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """The maps and projects of an old game of 150 rooms and a new one of 120."""
    folder = tmp_path_factory.mktemp("sources")
    for name, rooms, step in ("new", 120, 3), ("old", 150, 5):
        (folder / f"{name}.csv").write_text("".join(
            ",".join(str((x * step + y * (x // 4)) % 97) for x in range(4 * rooms)) + "\n" for y in range(4)))
        Cli().run(f"import {name}.csv --room-size 4x4 -o {name}.baldosa", cwd=folder)
    return folder


def write_afresh(cli, sources, call):
    shutil.copytree(sources, ".", dirs_exist_ok=True)
    shutil.rmtree("out", ignore_errors=True)
    Path("out").mkdir()
    cli.run(call)
    return contents()


def count_renames(cli, call):
    subprocess.run(["strace", "-o", "renames", "-e", "trace=/^rename", cli.program, *call.split()], env=UNDER_STRACE, check=True)
    return Path("renames").read_text().count("rename")


def kill_at_rename(cli, call, number):
    """Every file reaches its place by a rename, so these are the moments between which anything changes."""
    done = subprocess.run(["strace", "-o", "renames", "-e", f"inject=/^rename:signal=KILL:when={number}", cli.program, *call.split()],
                          env=UNDER_STRACE)
    assert done.returncode == -signal.SIGKILL


@pytest.mark.parametrize("call", [EXPORT, SAVE])
def test_killed_between_any_two_files(cli, sources, call):
    new, old = (write_afresh(cli, sources, call.format(name)) for name in ("new", "old"))
    shutil.copytree("out", "before")
    count = count_renames(cli, call.format("new"))
    for number in {1, count, *random.Random(1).choices(range(1, count + 1), k=3)}:
        shutil.rmtree("out")
        shutil.copytree("before", "out")
        kill_at_rename(cli, call.format("new"), number)
        left = contents()
        assert left != new
        for name in (old | new).keys() - {".baldosa-asm-files"}:
            assert left.get(name) in (old.get(name), new.get(name)), name
        # The next run takes no file for the user's, and clears up after the killed one.
        cli.run(call.format("new"))
        assert (contents(), sorted(os.listdir("out"))) == (new, sorted(new))


@pytest.mark.parametrize("call", [EXPORT, SAVE])
def test_a_disk_that_fills_up(cli, sources, call):
    write_afresh(cli, sources, call.format("old"))
    message = cli.fails(call.format("new"), preexec_fn=fill_disk_at(1500))
    assert "out/" in message and "cannot be written: File too large" in message


@pytest.mark.parametrize("call", [EXPORT, SAVE])
@pytest.mark.parametrize("pattern", ["out", "out/*"])
def test_a_protected_disk(cli, sources, call, pattern):
    write_afresh(cli, sources, call.format("old"))
    for path in Path().glob(pattern):
        path.chmod(path.stat().st_mode & ~0o222)
    if os.geteuid() == 0:
        # Root obeys permissions only without this capability.
        cli.program, call = "setpriv", f"--bounding-set -dac_override {cli.program} {call}"
    message = cli.fails(call.format("new"))
    assert "out" in message and "Permission denied" in message


def tiled_map(side, data):
    return (f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="8" tileheight="8">'
            f'<layer name="a" width="{side}" height="{side}">{data}</layer></map>')


def write_bomb(path):
    packer = zlib.compressobj(1)
    data = b"".join(packer.compress(bytes(1 << 24)) for _ in range(16)) + packer.flush()
    path.write_text(tiled_map(8192, f'<data encoding="base64" compression="zlib">{b64encode(data).decode()}</data>'))


def write_sparse(path):
    with path.open("wb") as file:
        file.truncate(1 << 32)


def repeat_in_project(key, count):
    def write(path):
        project = json.loads(Path("game.baldosa").read_text())
        holder = project["tilesets"][0] if key == "tiles" else project
        holder[key] = holder[key][:1] * count
        path.write_text(json.dumps(project))
    return write


@pytest.mark.parametrize("name, write, limit", [
    ("huge.baldosa", write_sparse, "64 MB"),
    ("huge.csv", write_sparse, "64 MB"),
    ("rooms.baldosa", repeat_in_project("rooms", 4097), "4096"),
    ("tilesets.baldosa", repeat_in_project("tilesets", 65), "64"),
    ("tiles.baldosa", repeat_in_project("tiles", 257), "256"),
    ("values.baldosa", lambda path: path.write_text("[" + "{}," * 5_000_000 + "0]"), "512 MB"),
    ("values.json", lambda path: path.write_text('{"layers":[' + "0," * 15_000_000 + "0]}"), "512 MB"),
    ("cells.csv", lambda path: path.write_text(("0," * 2001 + "\n") * 2000), "cells"),
    ("bomb.tmx", write_bomb, "cells"),
    ("deep.tmx", lambda path: path.write_text("<map>" + "<group>" * 100_000), "64"),
    ("wide.png", lambda path: Image.new("1", (30_000, 30_000 // 8)).save(path), "8192"),
], ids=lambda value: value if isinstance(value, str) else "")
def test_limits_are_refused_within_a_gigabyte(cli, game, name, write, limit):
    write(Path(name))
    # The sanitizer's shadow memory rules out a cap on address space, so the sanitizer holds the cap.
    capped = os.environ | {"ASAN_OPTIONS": "exitcode=99:hard_rss_limit_mb=1024:quarantine_size_mb=16"}
    message = cli.run(f"check {name}" if name.endswith("baldosa") else f"import {name} -o new.baldosa", 1, env=capped).stderr
    assert name in message and limit in message.replace(",", "")
    Path(name).unlink()
