#!/usr/bin/env python3
"""Runs clang-tidy on C files, side by side.

usage: tidy.py BUILD-FOLDER STEPS FILE.c...

STEPS bounds the analyser's search of each function. Every check walks every declaration that a file can see, and nearly
all of those are GLib's and GTK's. So their headers are read once, and each file is given only what its words lead to.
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
from functools import cache
from pathlib import Path

BATCHES = 64
WORD = re.compile(r"[A-Za-z_]\w*")
PUNCTUATION = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{};]""")
FUNCTION = re.compile(r"(?!\s*(?:__extension__\s+)?typedef)[^{]*?\b(?!__)(\w+)\s*\((?!\s*\*)")
ATTRIBUTE = re.compile(r"__attribute__\s*\(\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)\)")
INSIDE = re.compile(r"\{.*\}|(?<=\))\s*\(.*\)", re.DOTALL)  # members, or parameters
TAG = re.compile(r"\b(?:struct|union|enum)\s+(\w+)\s*\{")
# g_autoptr(), G_DECLARE_FINAL_TYPE() and their kin paste these names together from that of a type.
PASTED = re.compile(r"glib_\w*?auto(?:ptr)?_(?:cleanup|clear)_(\w+)|(\w+?)(?:_(?:s?list|queue)?autoptr|Class)")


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


def find_names(declaration: str, known: set[str]) -> set[str]:
    """The words that call for a declaration. C declares before it uses, so a type or a variable goes by its new words."""
    text = ATTRIBUTE.sub("", declaration)
    if function := FUNCTION.match(text):
        names = {function[1]}
    else:
        outside = text if re.search(r"\benum\b[^;]*\{", text) else INSIDE.sub(" ", text)
        names = set(WORD.findall(outside)) - known | set(TAG.findall(text))
        known |= names
    return names | {pasted[1] or pasted[2] for name in names if (pasted := PASTED.fullmatch(name))}


class Library:
    """System headers and all that they include, as declarations and macros."""

    def __init__(self, headers: list[str], flags: list[str]):
        def preprocess(option: str) -> str:
            source = "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in headers)
            return subprocess.check_output(["clang", "-E", option, "-D__clang_analyzer__", *flags, "-xc", "-"], input=source, text=True)

        declarations = list(split_declarations(re.sub(r"(?m)^\s*#.*", "", preprocess("-P"))))
        self.pieces = declarations + preprocess("-dM").splitlines()
        self.words = [set(WORD.findall(re.sub(r'"[^"]*"', "", piece))) for piece in self.pieces]
        self.named: dict[str, list[int]] = defaultdict(list)
        seen = set("typedef extern struct union enum const volatile signed unsigned char short int long float double void".split())
        for number, piece in enumerate(self.pieces):
            if number < len(declarations):
                names = find_names(piece, seen)
            else:
                # A macro that may guard a header always stays.
                names = set(re.findall(r"#define (\w+)", piece)) | ({""} if re.fullmatch(r"#define (_\w+( \d+L?)?|\w+) ?", piece) else set())
            for name in names:
                self.named[name].append(number)

    def abridge(self, words: set[str]) -> str:
        """Dropping something that is used is a compile error."""
        kept: set[int] = set()
        wanted = words | {"", "g_malloc_n", "g_malloc0_n", "g_realloc_n"}  # g_new() pastes these together
        pending = list(wanted)
        while pending:
            for number in self.named.get(pending.pop(), []):
                if number not in kept:
                    kept.add(number)
                    pending += self.words[number] - wanted
                    wanted |= self.words[number]
        return "\n".join(["#pragma GCC system_header", *(self.pieces[number] for number in sorted(kept)), ""])


def main(build: Path, steps: int, files: list[str]) -> int:
    commands = {(build / entry["file"]).resolve(): shlex.split(entry["command"])
                for entry in json.loads((build / "compile_commands.json").read_text())}
    listed = subprocess.check_output(["git", "ls-files", "-co", "--exclude-standard", "*.[ch]"], text=True).splitlines()
    headers = defaultdict(list)
    for header in [*map(Path, listed), *build.rglob("bal-*.h")]:
        headers[header.name].append(header)

    @cache
    def find_words(file: Path) -> set[str]:
        text = file.read_text()
        included = [header for name in re.findall(r'#include "(.*)"', text) for header in headers[Path(name).name]]
        return set(WORD.findall(text)).union(*map(find_words, included))

    def has_window(command: list[str]) -> bool:
        return any("libadwaita" in flag for flag in command)

    def keep_flags(command: list[str]) -> list[str]:
        return [flag for flag in command if flag.startswith(("-I", "-isystem", "-D", "-O", "-std", "-pthread", "-W"))]

    @cache
    def get_library(with_window: bool) -> Library:
        """Of every system header that the project includes; cmocka's wants others before it."""
        names = {name for file in listed for name in re.findall(r"(?m)^#include <(.*)>", Path(file).read_text())}
        flags = {flag: None for command in commands.values() if has_window(command) == with_window for flag in keep_flags(command)}
        return Library(sorted(names, reverse=True), [flag for flag in flags if flag.startswith(("-isystem", "-std", "-pthread")) or "=" in flag])

    def has_varargs(path: Path) -> bool:
        return "va_list" in path.read_text()

    with tempfile.TemporaryDirectory() as folder:
        # This has no guard, and would bring the whole header in again.
        Path(folder, "adwaita.h").touch()

        def describe(path: Path) -> dict[str, str | list[str]]:
            flags = ["-fno-caret-diagnostics", "-Xclang", "-analyzer-config", "-Xclang", f"max-nodes={steps}"]
            if command := commands.get(path):
                abridged = Path(folder, str(path).replace("/", "-") + ".abridged")
                abridged.write_text(get_library(has_window(command)).abridge(find_words(path)))
                flags += [f"-I{folder}", f"-include{abridged}", *keep_flags(command)]
            else:
                flags += keep_flags(max(commands.items(), key=lambda pair: len(os.path.commonpath([pair[0], path])))[1])
            return {"directory": str(build.resolve()), "file": str(path), "arguments": ["clang", *flags, "-c", str(path)]}

        def check(batch: list[Path]) -> bool:
            options = [] if has_varargs(batch[0]) else ["--checks=-clang-analyzer-valist.*"]
            return subprocess.run(["clang-tidy", "--quiet", f"-p={folder}", *options, *batch]).returncode == 0

        paths = [Path(file).resolve() for file in files]
        Path(folder, "compile_commands.json").write_text(json.dumps(list(map(describe, paths))))
        # clang-tidy 14 misreads va_start in any file but a process's first.
        batches = [[path] for path in paths if has_varargs(path)]
        others = [path for path in paths if not has_varargs(path)]
        count = min(len(others), BATCHES)
        batches += [others[first::count] for first in range(count)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            return 0 if all(list(pool.map(check, batches))) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]))
