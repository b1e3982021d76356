"""The recipes of first-program.md, from the page's own text, and the other whole programs on each 128K."""
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from fuse import dump_screen, fuse, read_screen, symbol
from imported import SOURCE, in_play_area, render_screen

WAITING = {
    "With pasmo": 0x8706,
    "With SDCC": 0x8806,
    "From Sinclair BASIC": "write 23623 if [23621] + 256 * [23622] == 40",
}


def shell(script):
    path = f"{Path(os.environ['BAL_CLI']).parent}:{os.environ['PATH']}"
    return subprocess.run(["sh", "-ec", script], env=os.environ | {"PATH": path}, capture_output=True, text=True)


def follow(section, prelude=""):
    (text,) = (part for part in (SOURCE / "docs/reference/first-program.md").read_text().split("\n## ") if part.startswith(section))
    for name, source in re.findall(r"`([\w.]+)`:\n\n```\w+\n(.*?)```", text, re.DOTALL):
        Path(name).write_text(source)
    return shell(prelude + re.search(r"```sh\n(.*?)```", text, re.DOTALL)[1])


def run_until(condition, model, tape):
    with fuse(f"break {condition}\n" + dump_screen(2), model, tape, SDL_VIDEODRIVER="dummy") as printed:
        return read_screen(printed)


def start_example(machine, **techniques):
    project = json.loads((SOURCE / "data/examples/example.baldosa").read_text()) | {"machine": machine}
    # It needs scratch, and outlasts an interrupt.
    project["export"]["encoding"] = "predicted"
    if techniques:
        project["techniques"] = {"stage": "screen", "scrolling": "none", "exits": "four"} | techniques
    Path("game.baldosa").write_text(json.dumps(project))


def start_with_raw_rooms(cli, count, start, banks):
    """Each takes 768 bytes, and none of them is 0."""
    rows = (",".join(str(1 + x // 32 + (x + y) % 2) for x in range(32 * count)) for y in range(24))
    Path("map.csv").write_text("\n".join(rows))
    cli.run("import map.csv --machine zx128 --tile-size 8 -o game.baldosa")
    project = json.loads(Path("game.baldosa").read_text())
    project["export"]["encoding"] = "raw"
    project["techniques"] = {"stage": "screen", "scrolling": "none", "exits": "four", "banks": banks}
    Path("game.baldosa").write_text(json.dumps(project | {"start_room": project["rooms"][start]["id"]}))


@pytest.mark.parametrize("section", WAITING)
@pytest.mark.parametrize("machine, model", [("zx48", "48"), ("zx48", "plus2a"), ("zx128", "128"), ("zx128", "plus2a")])
def test_each_recipe_shows_the_room(cli, section, machine, model):
    start_example(machine, **({"banks": [1, 3, 4, 6]} if machine == "zx128" else {}))
    done = follow(section)
    assert done.returncode == 0, done.stderr
    assert in_play_area(run_until(WAITING[section], model, "game.tap")) == render_screen(cli)


@pytest.mark.parametrize("section", WAITING)
def test_each_recipe_loads_more_banks_than_main_memory_holds(cli, section):
    start_with_raw_rooms(cli, 70, 0, [1, 3, 4, 6])
    project = json.loads(Path("game.baldosa").read_text())
    project["rooms"][0]["bank"] = 6
    Path("game.baldosa").write_text(json.dumps(project))
    assert follow(section).returncode == 0
    assert in_play_area(run_until(WAITING[section], "plus2a", "game.tap")) == render_screen(cli)


@pytest.mark.parametrize("section", WAITING)
def test_no_recipe_makes_a_tape_of_an_msx_project(cli, section):
    cli.run("new --machine msx-screen2 -o game.baldosa")
    assert follow(section).returncode != 0


@pytest.mark.parametrize("techniques", [{"banks": [4]}, {"banks": [], "stage": "shadow-screen"},
                                        {"banks": [3], "stage": "shadow-screen"}])
def test_the_tape_and_the_example_survive_the_interrupt_of_the_plus2a(cli, techniques):
    start_example("zx128", **techniques)
    cli.run("export game.baldosa --format tap -o out")
    assert in_play_area(run_until(symbol("bal_demo_ready"), "plus2a", "out/game.tap")) == render_screen(cli)
    assert shell("rm -r out; baldosa-cli export game.baldosa -o out; cd out\n"
                 "pasmo --tapbas example.asm example.tap game.sym").returncode == 0
    assert in_play_area(run_until(symbol("bal_example_ready"), "plus2a", "out/example.tap")) == render_screen(cli)


def test_no_room_lies_on_the_motor_timer_of_bank_7(cli):
    on_timer = (0xE600 - 0xC000) // 768
    start_with_raw_rooms(cli, 20, on_timer, [7])
    cli.run("export game.baldosa --format bin -o bin")
    bank = Path("bin/bank_7.bin").read_bytes()
    assert (len(bank), bank[0x2600]) == (0x2601 + (20 - on_timer) * 768, 0)
    cli.run("export game.baldosa --format tap -o out")
    assert in_play_area(run_until(symbol("bal_demo_ready"), "plus2a", "out/game.tap")) == render_screen(cli, on_timer)
    for section in "With pasmo", "With SDCC":
        assert follow(section).returncode == 0
        assert in_play_area(run_until(WAITING[section], "plus2a", "game.tap")) == render_screen(cli, on_timer)


def test_basic_keeps_its_variables_in_bank_7(cli):
    start_with_raw_rooms(cli, 12, 0, [7])
    cli.run("export game.baldosa --format bin --usr -o out")
    assert len(Path("out/bank_7.bin").read_bytes()) == 0xDB00 - 0xC000


def test_a_copy_of_the_paging_elsewhere_does_not_survive_that_interrupt(cli):
    """Which shows that the tests above would notice."""
    start_example("zx128", banks=[4])
    assert follow("With pasmo").returncode == 0
    Path("main.asm").write_text(Path("main.asm").read_text().replace("23388", "0xBFFF").replace(
        "start:", "start: ld a,16\n ld (bal_bank_state),a\n"))
    assert shell("pasmo --tapbas main.asm main.tap; cat generated/banks.tap main.tap > game.tap").returncode == 0
    assert in_play_area(run_until(WAITING["With pasmo"] + 5, "128", "game.tap")) == render_screen(cli)
    assert in_play_area(run_until(WAITING["With pasmo"] + 5, "plus2a", "game.tap")) != render_screen(cli)
