#!/usr/bin/env python3
"""Makes web pages of the manual, laid out as its sources are, so that its links hold.

usage: write-manual.py CMARK-GFM SOURCE-ROOT OUTPUT-FOLDER DEPFILE
"""
import html
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="{up}manual.css">
<nav><a href="{up}docs/guide/index.html">Baldosa’s manual</a></nav>
{body}</html>
"""


def strip_tags(text: str) -> str:
    return re.sub(r"<[^>]*>", "", text)


def name_headings(body: str) -> str:
    """Gives them the anchors that they have on a forge, which is what the manual's links name."""
    seen: Counter[str] = Counter()

    def name(heading: re.Match[str]) -> str:
        anchor = re.sub(r"[^\w\- ]", "", html.unescape(strip_tags(heading[2])).lower()).replace(" ", "-")
        repeat = f"-{seen[anchor]}" if seen[anchor] else ""
        seen[anchor] += 1
        return f'<h{heading[1]} id="{anchor}{repeat}">{heading[2]}</h{heading[1]}>'

    return re.sub(r"<h(\d)>(.*?)</h\1>", name, body)


def mend_links(body: str, source: Path, files: set[Path]) -> str:
    """A link to a part of the source tree that the manual lacks is left as its words."""

    def mend(link: re.Match[str]) -> str:
        path, anchor, words = link.groups()
        if Path(os.path.normpath(source.parent / unquote(path))) not in files:
            return words
        page = re.sub(r"\.md$", ".html", path)
        return f'<a href="{page}{anchor}">{words}</a>'

    return re.sub(r'<a href="([^"#:]+)(#[^"]*|)"[^>]*>(.*?)</a>', mend, body, flags=re.DOTALL)


def main(cmark: str, root: Path, output: Path, depfile: Path) -> None:
    tree = [root / "README.md", root / "CHANGELOG.md", root / "docs", *(root / "docs").rglob("*")]
    files = {each for each in tree if each.is_file()}
    style = root / "data/manual.css"
    shutil.rmtree(output, ignore_errors=True)
    for source in files:
        place = source.relative_to(root)
        (output / place).parent.mkdir(parents=True, exist_ok=True)
        if source.suffix != ".md":
            shutil.copyfile(source, output / place)
            continue
        body = subprocess.run([cmark, "--unsafe", "-e", "table", "-e", "autolink", source], check=True,
                              stdout=subprocess.PIPE, encoding="utf-8").stdout
        heading = re.search(r"<h1>(.*?)</h1>", body)
        page = PAGE.format(title=strip_tags(heading[1]) if heading else "Baldosa", up="../" * (len(place.parts) - 1),
                           body=mend_links(name_headings(body), source, files))
        (output / place).with_suffix(".html").write_text(page, encoding="utf-8")
    shutil.copyfile(style, output / style.name)

    # The folders are among them, so a page that is added is noticed.
    names = [str(each).replace(" ", "\\ ") for each in [output, style, *tree]]
    depfile.write_text(f"{names[0]}: {' '.join(names[1:])}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:5]))
