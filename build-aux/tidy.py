#!/usr/bin/env python3
"""Runs clang-tidy on C files, side by side.

usage: tidy.py BUILD-FOLDER STEPS FILE.c...

STEPS bounds the analyser's search of each function. Every check walks every declaration that a file can see, and nearly
all of those are GLib's and GTK's. So their headers are read once, and cut down to the functions that the project names.
"""
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

WORD = re.compile(r"[A-Za-z_]\w*")
PUNCTUATION = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{};]""")
FUNCTION = re.compile(r"(?!\s*(?:__extension__\s+)?typedef)[^{]*?\b(?!__)(\w+)\s*\((?!\s*\*)")
ATTRIBUTE = re.compile(r"__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
# g_autoptr() and its kin paste these names together from that of a type.
PASTED = re.compile(r"glib_\w*?auto(?:ptr)?_(?:cleanup|clear)_(\w+)|\s*typedef \w+ \*(\w+?)_(?:s?list|queue)?autoptr;")


def split_declarations(code: str) -> Iterator[str]:
    start = depth = 0
    is_function = False
    for mark in PUNCTUATION.finditer(code):
        if mark[0] == "{" and depth == 0:
            is_function = ATTRIBUTE.sub("", code[start:mark.start()]).rstrip().endswith(")")
        depth += (mark[0] == "{") - (mark[0] == "}")
        if depth == 0 and (mark[0] == ";" or (mark[0] == "}" and is_function)):
            yield code[start:mark.end()]
            start = mark.end()


def find_names(declaration: str) -> list[str]:
    """The words that call for a declaration; none where it must always stay."""
    if function := FUNCTION.match(ATTRIBUTE.sub("", declaration)):
        pasted = PASTED.match(function[1])
        return [function[1], pasted[1]] if pasted else [function[1]]
    pasted = PASTED.match(declaration)
    return [pasted[2]] if pasted else []


def abridge(header: str, flags: list[str], words: set[str]) -> str:
    """The header, less the functions that `words` do not lead to. Dropping one that is used is a compile error."""
    def preprocess(option: str) -> str:
        source = f"#include <{header}>\n#include <glib/gi18n.h>\n#include <glib/gstdio.h>"
        return subprocess.check_output(["clang", "-E", option, "-D__clang_analyzer__", *flags, "-xc", "-"],
                                       input=source, text=True)

    macros = preprocess("-dM").splitlines()
    code = re.sub(r"(?m)^\s*#.*", "", preprocess("-P"))
    declarations = [(text, find_names(text)) for text in split_declarations(code)]
    leads_to = defaultdict(list)
    for text, names in declarations + [(macro, WORD.findall(macro)[1:2]) for macro in macros]:
        for name in names:
            leads_to[name].append(text)

    wanted, pending = set(words), list(words)
    while pending:
        for text in leads_to[pending.pop()]:
            pending += set(WORD.findall(text)) - wanted
            wanted.update(WORD.findall(text))
    kept = [text for text, names in declarations if not names or wanted.intersection(names)]
    return "\n".join(["#pragma GCC system_header", *kept, *macros, ""])


def main(build: Path, steps: int, files: list[str]) -> int:
    commands = {(build / entry["file"]).resolve(): shlex.split(entry["command"])
                for entry in json.loads((build / "compile_commands.json").read_text())}
    sources = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard", "*.[ch]"], text=True).splitlines()
    words = {word for source in sources for word in WORD.findall(Path(source).read_text())}

    def choose_header(command: list[str]) -> str:
        return "adwaita.h" if any("libadwaita" in flag for flag in command) else "gio/gio.h"

    with tempfile.TemporaryDirectory() as folder:
        for header, command in {choose_header(command): command for command in commands.values()}.items():
            flags = [flag for flag in command if flag.startswith(("-isystem", "-D", "-O", "-std", "-pthread"))]
            Path(folder, Path(header).name + ".abridged").write_text(abridge(header, flags, words))
        # These would bring the whole header in again.
        Path(folder, "adwaita.h").touch()
        Path(folder, "gtk-pch.h").touch()

        def check(file: str) -> bool:
            flags = ["-fno-caret-diagnostics", "-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={steps}"]
            if command := commands.get(Path(file).resolve()):
                flags += [f"-I{folder}", f"-include{folder}/{Path(choose_header(command)).name}.abridged"]
            # One file to a process: clang-tidy 14 misreads va_start in any file but its first.
            tidy = ["clang-tidy", "--quiet", f"-p={build}", *(f"--extra-arg={flag}" for flag in flags), file]
            return subprocess.run(tidy).returncode == 0

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return 0 if all(list(pool.map(check, files))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]))
