#!/usr/bin/env python3
"""Fails if two items of a menu, or two controls of a dialog, have the same underlined letter in any language.

usage: mnemonics.py SOURCE-ROOT CATALOGUE.mo...
"""
import gettext
import re
import sys
from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree


def labels_of(menu):
    """A submenu's label is in this menu, and its items are not."""
    for child in menu:
        if child.tag == "section":
            yield from labels_of(child)
        elif child.tag in ("item", "submenu"):
            yield from (each.text for each in child.findall("attribute[@name='label']"))


def groups_in_ui(path):
    tree = ElementTree.parse(path)
    for menu in [*tree.iter("menu"), *tree.iter("submenu")]:
        yield list(labels_of(menu))
    yield [text.text for control in tree.iter("object") if control.find("property[@name='use-underline']") is not None
           for text in control.findall("property") if text.get("name") in ("label", "title")]


def groups_in_c(path):
    """The answers to a question."""
    for table in re.findall(r"(?:BalAnswer \w+\[\] =|adw_message_dialog_add_responses)[^;]*", path.read_text()):
        yield re.findall(r'_\("([^"]*)"\)', table)


def groups_of_kinds(root):
    """Each kind of asset adds its own words to the menu of its list."""
    shared, *_ = groups_in_ui(root / "app/shared/pixels/bal-asset-list.ui")
    for path in sorted(root.glob("core/model/kinds/*-kind.c")):
        yield path, shared + re.findall(r'\.words\.(?:duplicate|remove) = N_\("([^"]*)"', path.read_text())


def find_clashes(labels, catalogue):
    holders = defaultdict(set)
    for label in labels:
        text = catalogue.gettext(label)
        if letter := re.search(r"_(.)", text.replace("__", "")):
            holders[letter[1].lower()].add(text if text == label else f"{text} ({label})")
    return [sorted(texts) for texts in holders.values() if len(texts) > 1]


def main(root, *catalogue_paths):
    catalogues = {"en": gettext.NullTranslations()}
    for path in catalogue_paths:
        with path.open("rb") as file:
            catalogues[path.parts[-3]] = gettext.GNUTranslations(file)
    groups = [(path, group) for pattern, read in [("*.ui", groups_in_ui), ("*.c", groups_in_c)]
              for path in sorted((root / "app").rglob(pattern)) for group in read(path) if group]
    groups += groups_of_kinds(root)
    assert len(catalogues) > 1 and {path.suffix for path, _ in groups} == {".ui", ".c"}
    clashes = [f"{language}: {path.name}: {', '.join(clash)}" for language, catalogue in catalogues.items()
               for path, group in groups for clash in find_clashes(group, catalogue)]
    sys.exit("\n".join(clashes) or None)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
