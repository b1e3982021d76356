import os
import subprocess
from pathlib import Path


def test_the_installed_program_works(cli, tmp_path):
    subprocess.run(["meson", "install", "-C", os.environ["BAL_BUILD_DIR"], "--no-rebuild", "--quiet",
                    "--destdir", tmp_path / "root"], check=True)
    (cli.program,) = tmp_path.glob("root/**/bin/baldosa-cli")
    cli.run("new -o game.baldosa", env={})
    cli.run("export game.baldosa -o out", env={})
    subprocess.run(["pasmo", "example.asm", "example.bin"], cwd="out", check=True)
    assert Path("out/example.bin").stat().st_size > 0
