"""Loads a tape in the real Fuse, with the OpenSE ROM."""
import os
import re
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

ROMS = Path("/usr/share/spectrum-roms")
SCREEN = range(16384, 23296)

# Fuse's own loading does not work with OpenSE, so its debugger types LOAD "" into the ROM's routine for keys.
AUTOTYPE = """set $k 0x0D2222EF
break 0x10A6 if $k
commands 1
set 23560 $k & 255
set 23611 [23611] | 32
set $k $k / 256
continue
end
"""

# What the ROM of a +2A or +3 does at each interrupt, which OpenSE does not: it counts down the disk motor's timer in
# bank 7, and then pages as BANKM says.
PLUS2A_INTERRUPT = """
break 0x38 if $k == 0
commands {number}
set ula:mem7ffd [23388] | 7
set 0xE600 [0xE600] - ([0xE600] != 0)
set ula:mem7ffd [23388]
continue
end"""
# BASIC starts with the 48K ROM paged in, and BANKM saying so.
SET_BANKM = "set 23388 16\n"


def symbol(name):
    return int(re.search(rf"^{name}\s+EQU (\w+)H", Path("out/game.sym").read_text(), re.MULTILINE)[1], 16)


@contextmanager
def fuse(script, machine="48", tape="out/game.tap", **environment):
    """Gives the numbers that the debugger prints. The script must not end in a newline.

    The machine "plus2a" is a 128K with the interrupt of a +2A."""
    autotype = AUTOTYPE if machine == "48" else AUTOTYPE.replace("continue", SET_BANKM + "continue")
    if machine == "plus2a":
        machine = "128"
        script += PLUS2A_INTERRUPT.format(number=2 + len(re.findall("^break ", script, re.MULTILINE)))
    process = subprocess.Popen(
        ["stdbuf", "-oL", "fuse-sdl", "--machine", machine, "--rom-48", ROMS / "opense.rom",
         "--rom-128-0", ROMS / "opense-stub.rom", "--rom-128-1", ROMS / "opense.rom", "--no-sound",
         "--speed", "2000", "--no-auto-load", "--tape", tape, "--debugger-command", autotype + script],
        env=os.environ | {"HOME": os.getcwd(), "XDG_CONFIG_HOME": os.getcwd()} | environment, stdout=subprocess.PIPE, text=True)
    deadline = threading.Timer(60, process.kill)
    deadline.start()
    try:
        yield (int(line, 16) for line in process.stdout if line.startswith("0x"))
    finally:
        deadline.cancel()
        process.kill()  # Fuse ignores a polite signal
        process.communicate()


def dump_screen(number):
    """Four bytes a line, since Fuse takes the square of a script's length to read it."""
    lines = (f"print [{at}]+256*([{at + 1}]+256*([{at + 2}]+256*[{at + 3}]))\n" for at in SCREEN[::4])
    return f"commands {number}\n" + "".join(lines) + "exit 0\nend"


def read_screen(printed):
    return b"".join(number.to_bytes(4, "little") for number in printed)
