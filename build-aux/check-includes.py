#!/usr/bin/env python3
"""Fails on a circle of includes between modules, and on generic export code that includes a machine's or an engine's.

A module is a .c and the .h of the same name, with NAME-private.h unless that has a .c of its own.
Usage: check-includes.py [ROOT]
"""

import graphlib
import re
import sys
from pathlib import Path

LAYERS = ("app", "codec", "core", "export", "widgets")
INCLUDE = re.compile(r'^#include "([^"]+)"', re.MULTILINE)

# Each folder of export/, and the machines' and engines' folders that it may include besides itself.
PARTICULAR = {"zx": (), "msx": (), "engines": ("zx", "msx")}
TABLES = ("export/bal-targets.c", "export/bal-formats.c")

Includes = dict[Path, list[Path]]


def read_includes(root: Path) -> Includes:
    """The headers that each source includes. Generated ones are left out."""
    sources = sorted(path.relative_to(root) for layer in LAYERS for path in (root / layer).rglob("*.[ch]"))
    headers = {path.name: path for path in sources if path.suffix == ".h"}
    includes = {}
    for source in sources:
        names = [Path(name).name for name in INCLUDE.findall((root / source).read_text(encoding="utf-8"))]
        includes[source] = [headers[name] for name in names if name in headers]
    return includes


def get_module(path: Path, includes: Includes) -> str:
    stem = path.with_suffix("").as_posix()
    return stem if path.with_suffix(".c") in includes else stem.removesuffix("-private")


def find_circles(includes: Includes) -> list[str]:
    uses: dict[str, set[str]] = {}
    for source, headers in includes.items():
        module = get_module(source, includes)
        uses.setdefault(module, set()).update({get_module(header, includes) for header in headers} - {module})
    circles: list[str] = []
    while True:
        try:
            graphlib.TopologicalSorter(uses).prepare()
            return circles
        except graphlib.CycleError as error:
            circle = error.args[1][::-1]
            circles.append("a circle of includes: " + " -> ".join(circle))
            uses[circle[0]].remove(circle[1])


def get_owner(path: Path) -> str | None:
    """The machine's or engines' folder that a file of export/ lies in."""
    return path.parts[1] if path.parts[0] == "export" and path.parts[1] in PARTICULAR else None


def find_trespasses(includes: Includes) -> list[str]:
    faults = []
    for source, headers in includes.items():
        owner = get_owner(source)
        allowed = (None, owner, *PARTICULAR.get(owner or "", ()))
        for header in headers:
            if get_owner(header) not in allowed and source.as_posix() not in TABLES:
                faults.append(f"{source}: includes {header}, which only {' and '.join(TABLES)} may name")
    return faults


def main() -> int:
    includes = read_includes(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent)
    faults = find_circles(includes) + find_trespasses(includes)
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
