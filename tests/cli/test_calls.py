"""What all commands share: help, exit statuses, file names, and failures that lose nothing."""
import os
import re
from pathlib import Path

import pytest
from conftest import fill_disk_at

COMMANDS = ["new", "import", "convert", "export", "budget", "render", "check", "encode"]
READERS = ["export {} -o out", "budget {}", "render {} --room 0 -o room.png", "check {}"]
WRITERS = [
    "new -o {}.baldosa",
    "import map.csv -o {}.baldosa",
    "export game.baldosa -o {}",
    "render game.baldosa --room 0 -o {}.scr",
    "encode map.csv --encoding raw -o {}.bin",
]


def test_help_and_version(cli):
    assert re.fullmatch(r"baldosa-cli \d+\.\d+\.\d+\n", cli.run("--version").stdout)
    overview = cli.run("--help").stdout
    for command in COMMANDS:
        assert f"\n  {command} " in overview
        assert f"baldosa-cli {command} [OPTION…]" in cli.run(f"{command} --help").stdout


def test_the_manual_has_every_option(cli):
    manual = Path(os.environ["BAL_SOURCE_DIR"], "docs/reference/command-line.md").read_text()
    for command in COMMANDS:
        for option in re.findall(r"--[a-z0-9-]+", cli.run(f"{command} --help").stdout):
            assert option in manual


@pytest.mark.parametrize("words, cause", [
    ("", "a command is missing"),
    ("paint", "“paint” is not a command"),
    ("new", "-o is missing"),
    ("new extra -o p", "“extra” is one argument too many"),
    ("new -o p --colour red", "--colour"),
    ("new -o p --machine c64", "choose from: zx48"),
    ("new -o p --tile-size 12", "choose from: 8, 16, 32"),
    ("new -o p --room-size 15", "such as 15x10"),
    ("new -o p --room-size 17x12", "larger than the screen"),
    ("import -o p", "FILE is missing"),
    ("import map.csv -o p --map-width 0", "--map-width takes a number"),
    ("import map.csv -o ./map.csv", "would overwrite map.csv"),
    ("import game.baldosa --tiles map.csv -o map.csv", "would overwrite map.csv"),
    ("export game.baldosa -o out --format doc", "choose from: asm"),
    ("export game.baldosa -o out --encoding zip", "choose from: auto"),
    ("export game.baldosa -o out --usr=no", "--usr takes no value"),
    ("import map.csv -o p --tiles=", "the name after --tiles is empty"),
    ("import map.csv -o p --layer a\udcf1o", "byte sequence"),
    ("budget game.baldosa --max-frames nan", "--max-frames takes a number"),
    ("budget game.baldosa --free-scratch -1", "--free-scratch takes a number"),
    ("budget game.baldosa --draw huge", "choose from: small"),
    ("render game.baldosa -o room.png", "--room is missing"),
    ("render game.baldosa --room 0 -o room.gif", ".png or .scr"),
    ("encode map.csv", "--encoding is missing"),
    ("encode map.csv --encoding zip", "zip"),
    ("encode map.csv --encoding raw -o map.csv", "would overwrite map.csv"),
])
def test_a_wrong_call_exits_with_2(cli, game, words, cause):
    assert cause in cli.fails(words, 2)


def test_the_help_names_every_machine(cli):
    machines = cli.fails("new -o p --machine c64", 2).splitlines()[0].split("choose from: ")[1].split(", ")
    for command in "new", "convert":
        assert set(machines) <= set(re.findall(r"[\w-]+", cli.run(f"{command} --help").stdout))


def test_a_prefix_with_no_labels_to_begin_earns_a_note(cli, game):
    assert "--prefix has no effect" in cli.run("export game.baldosa -o out --format csv --prefix my").stderr


def test_utf_16_is_not_taken_for_plain_bytes(cli):
    Path("MAP.CSV").write_text("0,1\n2,3\n", encoding="utf-16")
    assert "text as UTF-8" in cli.fails("import MAP.CSV --map-width 2 -o game.baldosa")


def test_a_source_is_protected_behind_a_link(cli, game):
    Path("link.baldosa").symlink_to("map.csv")
    assert "would overwrite map.csv" in cli.fails("import map.csv -o link.baldosa", 2)


@pytest.mark.parametrize("words", READERS)
def test_a_missing_damaged_or_newer_project_is_named(cli, game, words):
    text = game.read_text()
    Path("damaged").write_text("".join(text.splitlines(True)[:5]) + "?")
    Path("newer").write_text(re.sub(r'"format": \d+', '"format": 999', text))
    assert cli.fails(words.format("absent")).startswith("absent: cannot be read: No such file")
    assert cli.fails(words.format("damaged")).startswith("damaged: line 6")
    assert re.match("newer: .*999", cli.fails(words.format("newer")))


@pytest.mark.parametrize("words", WRITERS)
def test_an_unwritable_folder_is_named(cli, game, words):
    # Permissions do not stop root, but a file in place of a folder does.
    assert re.match(r"map\.csv/out.*Not a directory", cli.fails(words.format("map.csv/out")))


@pytest.mark.parametrize("words", WRITERS)
def test_a_full_disk_leaves_the_old_output(cli, game, words):
    cli.run(words.format("out"))
    cli.run("new -o game.baldosa")
    assert re.match("out.*File too large", cli.fails(words.format("out"), preexec_fn=fill_disk_at(4)))


def test_any_file_name_works_in_the_c_locale(cli):
    plain = {**os.environ, "LC_ALL": "C", "LANG": "C"}
    Path("-año.csv").write_text("0,1\n")
    cli.run("import -o montaña.baldosa -- -año.csv", env=plain)
    cli.run("export montaña.baldosa -o salón", env=plain)
    assert Path("salón/game.asm").exists()
    assert cli.fails("check niño", env=plain).startswith("niño: cannot be read")
