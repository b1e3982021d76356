"""Fetches Debian's source packages, and holds each file to the checksum in Debian's signed index."""
import hashlib
import re
import shutil
import subprocess
import sys
from functools import cache, cmp_to_key
from pathlib import Path

from recipes import Recipe


@cache
def prepare_apt(folder: Path) -> list[str]:
    """The options for an apt-get that knows the sources of this system's Debian archives, and changes nothing outside `folder`."""
    for part in "parts", "lists/partial", "cache":
        (folder / part).mkdir(parents=True, exist_ok=True)
    archives = subprocess.check_output(["apt-get", "indextargets", "--format", "deb-src $(REPO_URI) $(RELEASE) main", "Origin: Debian"], text=True)
    (folder / "sources.list").write_text("\n".join(sorted(set(archives.splitlines()), key=lambda line: ("security" in line, line))) + "\n")
    places = {"Etc::SourceList": "sources.list", "Etc::SourceParts": "parts", "State::Lists": "lists", "Cache": "cache"}
    options = ["-qq", "-oAPT::Sandbox::User=root", *(f"-oDir::{name}={folder / place}" for name, place in places.items())]
    subprocess.run(["apt-get", *options, "update"], check=True)
    return options


def put_newer_first(version: str, other: str) -> int:
    return subprocess.call(["dpkg", "--compare-versions", version, "gt", other]) or -1


def download(recipe: Recipe, downloads: Path) -> str:
    """Takes the newest version that the mirror serves, and returns apt-get's list of its files."""
    options = prepare_apt(downloads / "apt")
    known = subprocess.check_output(["apt-cache", *options, "showsrc", "--only-source", recipe.package], text=True)
    versions = set(re.findall(r"(?m)^Version: (.*)", known))
    for version in sorted(versions, key=cmp_to_key(put_newer_first)):
        source = ["apt-get", *options, "source", "--only-source", *([] if recipe.is_patched else ["--tar-only"]), f"{recipe.package}={version}"]
        if subprocess.call([*source, "--download-only"], cwd=downloads, stdout=subprocess.DEVNULL) == 0:
            # apt-get lists only what is not there yet, so it is asked from an empty folder.
            return subprocess.check_output([*source, "--print-uris"], cwd=downloads / "apt/parts", text=True)
    sys.exit(f"No source of {recipe.package} could be fetched")


def unpack(recipe: Recipe, downloads: Path, tree: Path) -> str:
    """Returns the version of the package."""
    listing = download(recipe, downloads)
    files = []
    for line in listing.splitlines():
        if line.startswith("'"):
            _, name, _, checksum = line.split()
            method, expected = checksum.split(":")
            if hashlib.new(method.lower(), (downloads / name).read_bytes()).hexdigest() != expected:
                sys.exit(f"{downloads / name} does not have the checksum that Debian gives for it")
            files.append(downloads / name)

    shutil.rmtree(tree, ignore_errors=True)
    if recipe.is_patched:
        (first,) = (file for file in files if file.suffix == ".dsc")
        subprocess.run(["dpkg-source", "-q", "--no-check", "--no-copy", "-x", first, tree], check=True)
    else:
        (first,) = (file for file in files if file.suffix != ".asc")
        tree.mkdir(parents=True)
        subprocess.run(["tar", "-xf", first, "-C", tree, "--strip-components=1"], check=True)

    for name, edits in recipe.edits.items():
        text = (tree / name).read_text()
        for old, new in edits:
            if old not in text:
                sys.exit(f"{recipe.package}: {name} no longer has “{old}”")
            text = text.replace(old, new)
        (tree / name).write_text(text)
    return first.name.split("_")[1].removesuffix(".dsc").split(".orig")[0]
