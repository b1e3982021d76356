#!/usr/bin/env python3
"""Turns Z80 sources into C tables (see codec/z80/bal-routine.h), with the size of every line as pasmo assembles it.

usage: embed-z80.py PASMO OUT.c OUT.h SOURCE.asm...
"""
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

CONDITION = re.compile(r"if (BAL_\w+)(?: ([=>]) (\d+))?")
REPEAT = re.compile(r"repeat (?:(BAL_\w+)|(\d+))")
MARKS = {"else": "BAL_LINE_ELSE", "endif": "BAL_LINE_ENDIF", "endrepeat": "BAL_LINE_ENDREPEAT"}


def statement(line: str) -> str:
    """What is left of a line without its label and its comment."""
    return re.sub(r"^\S+:", "", line.partition(";")[0]).strip()


def measurable(line: str) -> str:
    """A statement of the same size that assembles with no other line around it."""
    text = statement(line)
    if text in MARKS or CONDITION.fullmatch(text) or REPEAT.fullmatch(text) or text.startswith(("org ", "end ", "equ ")):
        return ""
    return re.sub(r"\{\w+\}|\b(bal|BAL)_[\w{}]+", "$" if text.startswith(("jr ", "djnz ")) else "1", text)


def measure(pasmo: str, source: Path, lines: list[str]) -> list[int]:
    with tempfile.TemporaryDirectory() as folder:
        probe, symbols = Path(folder, source.name), Path(folder, "probe.sym")
        probe.write_text("".join(f"at_{i}: {measurable(line)}\n" for i, line in enumerate([*lines, ""])))
        subprocess.run([pasmo, "--bin", probe, Path(folder, "probe.bin"), symbols], check=True)
        at = {int(i): int(value, 16) for i, value in re.findall(r"at_(\d+)\s+EQU\s+(\w+)H", symbols.read_text())}
    return [at[i + 1] - at[i] for i in range(len(lines))]


def row(line: str, size: int) -> str:
    text = statement(line)
    if text in MARKS:
        return f"{{{MARKS[text]}, NULL, 0}}"
    if condition := CONDITION.fullmatch(text):
        name, operator, value = condition.groups()
        kind = "BAL_LINE_IF_EQUAL" if operator == "=" else "BAL_LINE_IF_ABOVE"
        return f'{{{kind}, "{name}", {value or 0}}}'
    if repeat := REPEAT.fullmatch(text):
        return f"{{BAL_LINE_REPEAT, {json.dumps(repeat[1]) if repeat[1] else 'NULL'}, {repeat[2] or 0}}}"
    return f"{{BAL_LINE_TEXT, {json.dumps(line)}, {size}}}"


def main(pasmo: str, out_c: Path, out_h: Path, sources: list[Path]) -> None:
    code, header = [f'#include "{out_h.name}"'], ["#pragma once", '#include "bal-routine.h"']
    for source in sources:
        name = "bal_z80_" + source.stem.removeprefix("bal-").replace("-", "_")
        lines = [line for line in source.read_text(encoding="ascii").splitlines() if not line.startswith(";;")]
        rows = [f"    {row(line, size)}," for line, size in zip(lines, measure(pasmo, source, lines))]
        code += [f"static const BalLine {name}_lines[] = {{", *rows, "};"]
        code.append(f"const BalRoutine {name} = {{{name}_lines, {len(lines)}}};")
        header.append(f"extern const BalRoutine {name};")
    out_c.write_text("\n".join(code) + "\n")
    out_h.write_text("\n".join(header) + "\n")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), [Path(word) for word in sys.argv[4:]])
