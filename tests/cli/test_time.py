"""The budget's times, against the emulated clocks of Fuse and openMSX."""
import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from fuse import fuse, symbol
from imported import SOURCE

ENCODINGS = ["raw", "mixed", "zx0", "predicted", "modelled"]
LOOP = """
begin:  di
        ld sp,bal_room_buffer + 1024
        ld b,ROUNDS
again:  push bc
        ld hl,0
        call bal_unpack_room
        pop bc
        djnz again
done:   jr done
        include "rooms.asm"
"""


def count_rounds(encoding):
    """Enough to span many frames, since contention comes and goes within each."""
    return 200 if encoding == "raw" else 50 if encoding == "mixed" else 12


def assemble(cli, example, encoding, source, kind):
    """Gives the milliseconds that the budget expects."""
    project = SOURCE / "data/examples" / example
    Path("game.baldosa").write_bytes(project.read_bytes())
    cli.run(f"export game.baldosa --encoding {encoding} -o out")
    Path("out/top.asm").write_text(f"ROUNDS: equ {count_rounds(encoding)}\n{source}")
    subprocess.run(["pasmo", kind, "top.asm", "top.out", "game.sym"], cwd="out", check=True)
    return json.loads(cli.run(f"budget game.baldosa --encoding {encoding} --json").stdout)["rooms"][0]["unpack_ms"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("ram, least, most", [(0x8000, 0.97, 1.03), (0x6000, 1.05, 1.3)])
def test_the_spectrum(cli, encoding, ram, least, most):
    source = f" org {ram}\nbal_scratch: ds 1024\nbal_room_buffer: ds 1024\n{LOOP} end begin"
    expected = assemble(cli, "example.baldosa", encoding, source, "--tapbas")
    Path("out/top.out").rename("out/game.tap")
    clock = "print spectrum:frames * 69888 + ula:tstates"
    script = (f"break {symbol('begin')}\ncommands 2\n{clock}\ncontinue\nend\n"
              f"break {symbol('done')}\ncommands 3\n{clock}\nexit 0\nend")
    with fuse(script, SDL_VIDEODRIVER="dummy") as printed:
        begin, end = printed
    assert least < (end - begin) / 3500 / count_rounds(encoding) / expected < most


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_the_msx(cli, encoding):
    source = ('bal_scratch: equ 0xC000\nbal_room_buffer: equ 0xC400\n org 0x4000\n db "AB"\n dw begin,0,0,0,0,0,0\n'
              f"{LOOP} ds 0x8000 - $")
    expected = assemble(cli, "example-msx.baldosa", encoding, source, "--bin")
    Path("run.tcl").write_text(f"""set save_settings_on_exit off; set sound_driver null; set throttle off
        debug set_bp {symbol('begin')} {{[pc_in_slot 1]}} {{set ::begun [machine_info time]}}
        debug set_bp {symbol('done')} {{[pc_in_slot 1]}} {{
            set file [open seconds w]; puts $file [expr {{[machine_info time] - $::begun}}]; close $file; exit 0
        }}
        after time 60 {{exit 1}}""")
    subprocess.run("openmsx -machine C-BIOS_MSX1 -carta out/top.out -script run.tcl".split(), check=True, timeout=60,
                   env=os.environ | {"HOME": os.getcwd(), "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"},
                   capture_output=True)
    assert float(Path("seconds").read_text()) * 1000 / count_rounds(encoding) == pytest.approx(expected, rel=0.03)


def test_the_budget_gives_the_frames_of_both_television_standards(cli):
    cli.run("new --machine msx-screen2 --tile-size 8 -o game.baldosa")
    text = cli.run("budget game.baldosa --encoding modelled").stdout
    time, fast, slow = map(float, re.search(r"in (\S+) ms: (\S+) frames at 60 Hz, or (\S+) at 50 Hz", text).groups())
    assert time > 50 and (fast, slow) == pytest.approx((time * 59.92 / 1000, time * 50.16 / 1000), abs=0.06)


@pytest.mark.parametrize("machine, stage, tile_size, last_tile, kilobytes", [
    ("msx-screen2", "buffer", 16, 1, 16), ("msx-screen5", "screen", 16, 1, 64), ("msx-screen5", "buffer", 16, 1, 128),
    ("msx-screen5", "screen", 32, 70, 128)])
def test_the_budget_counts_the_video_memory_of_the_whole_machine(cli, machine, stage, tile_size, last_tile, kilobytes):
    Path("map.csv").write_text(f"0,{last_tile}\n")
    cli.run(f"import map.csv --machine {machine} --tile-size {tile_size} --room-size 2x1 -o game.baldosa")
    techniques = {"stage": stage, "scrolling": "none", "exits": "four", "banks": []}
    Path("game.baldosa").write_text(json.dumps(json.loads(Path("game.baldosa").read_text()) | {"techniques": techniques}))
    assert json.loads(cli.run("budget game.baldosa --json").stdout)["video_needed"] == kilobytes * 1024
