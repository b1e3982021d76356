"""Starts Baldosa and Tiled in turn on the same 256 rooms, and prints how soon each shows them and the memory it takes.

usage: tests/ui/with-display python3 bench_start.py BALDOSA BALDOSA-CLI BENCH-SCALE
"""
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image
from Xlib import X, display

RUNS = 11
# Both programs have the map in this strip. Reading the whole screen would keep a core and the X server busy, and so
# slow what is being timed.
LEFT, TOP, WIDTH, HEIGHT = 300, 250, 700, 32
SCREEN = display.Display().screen().root


def shows_tiles():
    """Looks for the yellow of the example's sandstone."""
    pixels = SCREEN.get_image(LEFT, TOP, WIDTH, HEIGHT, X.ZPixmap, 0xFFFFFF).data
    colours = Image.frombytes("RGB", (WIDTH, HEIGHT), pixels, "raw", "BGRX").getcolors(WIDTH * HEIGHT)
    return any(red > 150 and green > 150 and blue < 40 for _, (red, green, blue) in colours)


def processor_seconds(process):
    """Of all its threads, even those that have ended. Linux numbers a process's clock so."""
    return time.clock_gettime(~process.pid << 3 | 2)


def megabytes(process, kind):
    return int(re.search(kind + r":\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024


def await_rest(process):
    """Baldosa goes on to pack the rooms, seek a way through them and check them. Tiled never quite rests, since it
    animates tiles."""
    before = -1
    while (now := processor_seconds(process)) > before + 0.2:
        before = now
        time.sleep(1)


def start(command, lingers):
    """Milliseconds until tiles are on the screen, by the clock and of the processor. Then megabytes resident: the most
    by that time and, if it lingers, the most ever and at rest."""
    while shows_tiles():
        time.sleep(0.1)
    began = time.monotonic()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            while not shows_tiles():
                assert time.monotonic() - began < 30, f"{command[0]} shows no tiles"
                time.sleep(0.01)
            figures = (time.monotonic() - began) * 1000, processor_seconds(process) * 1000, megabytes(process, "VmHWM")
            if not lingers:
                return figures
            await_rest(process)
            return *figures, megabytes(process, "VmHWM"), megabytes(process, "VmRSS")
        finally:
            process.kill()


def main(window, cli, bench_scale):
    os.chdir(Path.home())
    settings = Path(".config/mapeditor.org/tiled.conf")
    settings.parent.mkdir(parents=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    subprocess.run([bench_scale, "game.baldosa"], check=True)
    subprocess.run([cli, "export", "game.baldosa", "--format", "tmx", "-o", "map"], check=True)

    commands = [window, "game.baldosa"], ["tiled", "map/world.tmx"]
    # The first round warms the caches, and gives only the later memory.
    later = [start(command, lingers=True)[3:] for command in commands]
    rounds = [[start(command, lingers=False) for command in commands] for _ in range(RUNS)]
    print("| | Tiles on screen, ms | Processor time, ms | Memory by then, MB | At its peak | At rest |\n|---|--:|--:|--:|--:|--:|")
    ours, theirs = ([*map(statistics.median, zip(*runs)), *rest] for runs, rest in zip(zip(*rounds), later))
    print("| Baldosa |", *(f"{each:.0f} |" for each in ours))
    print("| Tiled |", *(f"{each:.0f} |" for each in theirs))
    print("| Ratio |", *(f"{a / b:.2f} |" for a, b in zip(ours, theirs)))


if __name__ == "__main__":
    main(*map(os.path.abspath, sys.argv[1:]))
