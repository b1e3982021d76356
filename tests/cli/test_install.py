"""What `meson install` leaves, in the eyes of the programs that read it."""
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

needs_window = pytest.mark.skipif(not Path(os.environ["BAL_BUILD_DIR"], "app/baldosa").exists(), reason="no window built")


def run(*words, **options):
    """Returns the output of a program that must have no complaint."""
    done = subprocess.run(words, capture_output=True, encoding="utf-8", **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_the_installed_program_exports_the_installed_examples(cli, prefix):
    cli.program = prefix / "bin/baldosa-cli"
    examples = list(prefix.glob("share/baldosa/examples/*.baldosa"))
    assert examples
    for example in examples:
        cli.run(f"export {example} --encoding zx0 -o {example.stem}", env={})
        run("pasmo", "example.asm", "example.bin", cwd=example.stem)
        assert Path(example.stem, "example.bin").stat().st_size > 0


def test_the_manual_pages_are_well_formed_and_have_every_option(cli, prefix):
    for page in prefix.glob("share/man/man1/*.1"):
        run("groff", "-man", "-ww", "-z", page)
    text = run("groff", "-man", "-Tutf8", "-P-cbu", "-rLL=200n", prefix / "share/man/man1/baldosa-cli.1")
    for command in "new", "import", "convert", "export", "budget", "render", "check", "encode":
        assert f"baldosa-cli {command} " in text
        assert set(re.findall(r"--[\w-]+", cli.run(f"{command} --help").stdout)) - {"--help"} <= set(re.findall(r"--[\w-]+", text))


def complete(prefix, line):
    words = line.split(" ")
    script = f'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _{words[0].replace("-", "_")} "$1" "${{!#}}"'
    return run("bash", "-c", script + '; printf "%s\n" "${COMPREPLY[@]}"', prefix / "share/bash-completion/completions" / words[0],
               *words, env=os.environ | {"PATH": f"{prefix}/bin:{os.environ['PATH']}"}).splitlines()


def test_the_shell_completes_commands_and_their_options(prefix):
    assert complete(prefix, "baldosa-cli e") == ["export", "encode"]
    assert complete(prefix, "baldosa-cli budget game.baldosa --j") == ["--json"]
    assert complete(prefix, "baldosa-cli new --o") == ["--output"]


@needs_window
def test_the_shell_completes_only_projects_for_the_window(game, prefix):
    shutil.copy(game, "my game.baldosa")
    assert complete(prefix, "baldosa m") == ["my game.baldosa"]


@needs_window
def test_the_desktop_file_and_the_appstream_data_are_valid(prefix):
    assert run("desktop-file-validate", prefix / "share/applications/org.baldosa.Baldosa.desktop") == ""
    run("appstreamcli", "validate", "--no-net", prefix / "share/metainfo/org.baldosa.Baldosa.metainfo.xml")
    run("xmllint", "--noout", prefix / "share/icons/hicolor/scalable/apps/org.baldosa.Baldosa.svg")


@needs_window
def test_a_double_click_on_a_project_finds_the_window(game, prefix):
    desktop = os.environ | {"XDG_DATA_HOME": str(prefix / "share"), "PATH": f"{prefix}/bin:{os.environ['PATH']}"}
    run("update-mime-database", prefix / "share/mime", env=desktop)
    run("update-desktop-database", prefix / "share/applications")
    assert "content-type: application/x-baldosa" in run("gio", "info", game, env=desktop)
    assert "org.baldosa.Baldosa.desktop" in run("gio", "mime", "application/x-baldosa", env=desktop).splitlines()[0]
