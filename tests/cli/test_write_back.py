"""write-back, with AGD's games."""
import json
from pathlib import Path

import pytest

GAME = f"""; a game
DEFINEWINDOW 1 1 1 2
DEFINEMESSAGES "HELLO"
EVENT PLAYER
  MESSAGE 0
DEFINEBLOCK EMPTYBLOCK 0 0 0 0 0 0 0 0 7
DEFINEBLOCK WALLBLOCK  1 1 1 1 1 1 1 1 7
DEFINESPRITE 1{" 9" * 32}
DEFINESCREEN $01, $00 ; the hall
SPRITEPOSITION 0 0 8 8
DEFINESCREEN 1 1
MAP WIDTH 4 STARTSCREEN 0
255 0 1 255
ENDMAP
""".replace("\n", "\r\n").encode()
PAINTED = GAME.replace(b"$01, $00", b"$01, $01")
WRITE = "write-back game.baldosa game.agd"


def change(edit):
    project = json.loads(Path("game.baldosa").read_text())
    edit(project)
    Path("game.baldosa").write_text(json.dumps(project))


def paint(cells="1 1"):
    change(lambda project: project["layouts"][0].update(cells=[cells]))


@pytest.fixture
def agd(cli):
    Path("game.agd").write_bytes(GAME)
    cli.run("import game.agd -o game.baldosa")
    return Path("game.agd")


def test_one_cell_changes_one_number_again_and_again(cli, agd):
    paint()
    project = Path("game.baldosa").read_bytes()
    cli.run(WRITE + " -o copy.agd")
    assert (Path("copy.agd").read_bytes(), agd.read_bytes(), Path("game.baldosa").read_bytes()) == (PAINTED, GAME, project)
    cli.run(WRITE)
    agd.write_bytes(agd.read_bytes().replace(b"MESSAGE 0", b"KILL"))
    paint("0 1")
    cli.run(WRITE)
    assert agd.read_bytes() == GAME.replace(b"$01, $00", b"$00, $01").replace(b"MESSAGE 0", b"KILL")


def test_a_changed_master_and_a_broken_rule_stop_it(cli, agd):
    paint("1 .")
    assert "room 0, cell (1, 0): 1 cell is empty" in cli.fails(WRITE)
    assert "AGD needs a block" in cli.fails("check game.baldosa")
    agd.write_bytes(GAME.replace(b"SCREEN 1 1", b"SCREEN 0 1").replace(b"HELLO", b"BYE"))
    assert "screen 1, message 0" in cli.fails(WRITE)
    assert "ENGINE_FILE is missing" in cli.fails("write-back game.baldosa", 2)


def test_a_project_without_a_master_leaves_alone_what_it_lacks(cli, agd):
    change(lambda project: (project.pop("master"), project.update(texts=[])))
    paint()
    Path("other.agd").write_bytes(GAME.replace(b"MAP", b"DEFINESCREEN 0 0 MAP", 1))
    assert "may be another game" in cli.fails("write-back game.baldosa other.agd")
    agd.rename("moved.agd")
    for _ in range(2):
        cli.run("write-back game.baldosa moved.agd")
        assert Path("moved.agd").read_bytes() == PAINTED


def test_the_budget_counts_as_the_engine_does(cli, agd):
    parts = json.loads(cli.run("budget game.baldosa --json").stdout)["engine"]["parts"]
    assert parts == {"screens": 8, "blocks": 20, "sprites": 132, "positions": 6, "objects": 0, "map": 2, "text": 5}
