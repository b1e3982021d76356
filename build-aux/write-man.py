#!/usr/bin/env python3
"""Fills a manual page's @COMMANDS@ with what the program's --help says of each.

usage: write-man.py PROGRAM TEMPLATE OUT
"""
import os
import re
import subprocess
import sys
from pathlib import Path

SIGNS = {"\\": r"\e", "-": r"\-", "'": r"\(aq", "…": "..."}


def roff(text: str) -> str:
    return r"\&" + "".join(SIGNS.get(sign, sign if sign.isascii() else rf"\[u{ord(sign):04X}]") for sign in text)


def read_help(*words: str) -> list[str]:
    """The paragraphs of --help, in English."""
    english = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output([*words, "--help"], env=english, encoding="utf-8").strip().split("\n\n")


def describe(program: str, command: str) -> list[str]:
    usage, summary, _, options, *_ = read_help(program, command)
    lines = [".SS " + roff(usage.splitlines()[1].strip()), roff(summary + ".")]
    for option, meaning in re.findall(r"^  (-\S+(?: -\S+)?) +(.+)", options, re.MULTILINE):
        lines += [".TP", ".B " + roff(option), roff(meaning + ".")]
    return lines


def main(program: str, template: Path, out: Path) -> None:
    commands = re.findall(r"^  ([\w-]+)", read_help(program)[1], re.MULTILINE)
    lines = [line for command in commands for line in describe(program, command)]
    out.write_text(template.read_text("utf-8").replace("@COMMANDS@", "\n".join(lines)), "utf-8")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]))
