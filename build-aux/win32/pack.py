#!/usr/bin/env python3
"""Gathers what build-aux/windows has built into the folder to ship, and makes the zip and the installer of it.

usage: pack.py FOLDER
"""
import json
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from libraries import HOST
from recipes import RECIPES

HERE = Path(__file__).resolve().parent
# GLib starts other programs through the helpers, and finds a running Baldosa through gdbus.
HELPERS = "pasmo.exe", "gdbus.exe", "gspawn-win64-helper.exe", "gspawn-win64-helper-console.exe"
# Debian's own packages, whose files are shipped as they are.
READY_MADE = "libz-mingw-w64", "gcc-mingw-w64-base", "mingw-w64-common", "adwaita-icon-theme"


def add_libraries(programs: Path, prefix: Path) -> None:
    runtime = Path(subprocess.check_output([f"{HOST}-gcc-win32", "-print-libgcc-file-name"], text=True).strip()).parent
    known = {file.name.lower(): file for folder in (runtime, Path(f"/usr/{HOST}/lib"), prefix / "bin") for file in folder.glob("*.dll")}
    pending = list(programs.iterdir())
    while pending:
        for name in re.findall(r"DLL Name: (\S+)", subprocess.check_output([f"{HOST}-objdump", "-p", pending.pop()], text=True)):
            if name.lower() in known:
                pending.append(shutil.copy(known.pop(name.lower()), programs))
    subprocess.run([f"{HOST}-strip", *programs.iterdir()], check=True)


def add_quiet_twin(program: Path) -> None:
    """The same program, marked as one with windows of its own, so that running it opens no console."""
    image = bytearray(program.read_bytes())
    subsystem_at, windowed = struct.unpack_from("<I", image, 0x3C)[0] + 0x5C, 2
    struct.pack_into("<H", image, subsystem_at, windowed)
    program.with_stem(program.stem + "w").write_bytes(image)


def add_licences(build: Path, folder: Path) -> None:
    shutil.copytree(build / "licences", folder)
    versions = {recipe.package: (build / "built" / recipe.package).read_text().split()[-1] for recipe in RECIPES}
    for package in READY_MADE:
        source, version = subprocess.check_output(["dpkg-query", "-W", "-f", "${source:Package} ${source:Version}", package], text=True).split()
        versions[source] = version
        (folder / source).mkdir()
        shutil.copy(f"/usr/share/doc/{package}/copyright", folder / source)
    # Debian's notices refer to these.
    shutil.copytree("/usr/share/common-licenses", folder / "common-licenses")
    edited = ", ".join(recipe.package for recipe in RECIPES if recipe.edits)
    (folder / "README.txt").write_text(
        "Baldosa for Windows carries the libraries, icons and assembler below. The folder of each has its licence.\n\n"
        "They come from these source packages of Debian. Each address leads to the source of that package in all its versions.\n"
        f"The few lines that are changed, in {edited}, are in build-aux/win32/recipes.py of Baldosa's own source,\n"
        "whose build-aux/windows builds them all again. Each library is a file of its own in bin, and can be replaced.\n\n"
        + "".join(f"{name} {version}\n    https://snapshot.debian.org/package/{name}/\n" for name, version in versions.items()), newline="\r\n")


def gather(build: Path, root: Path) -> None:
    prefix = build / "prefix"
    shutil.rmtree(root, ignore_errors=True)
    subprocess.run(["meson", "install", "-C", build / "baldosa", "--no-rebuild", "--quiet", "--destdir", root], check=True)
    for helper in HELPERS:
        shutil.copy(prefix / "bin" / helper, root / "bin")
    add_libraries(root / "bin", prefix)
    add_quiet_twin(root / "bin/pasmo.exe")

    schemas = root / "share/glib-2.0/schemas"
    schemas.mkdir(parents=True)
    subprocess.run(["glib-compile-schemas", "--targetdir", schemas, prefix / "share/glib-2.0/schemas"], check=True)
    for language in (root / "share/locale").iterdir():
        for domain in "glib20", "gtk40", "libadwaita":
            shutil.copy(prefix / f"share/locale/{language.name}/LC_MESSAGES/{domain}.mo", language / "LC_MESSAGES")
    shutil.copytree(build / "icons", root / "share/icons")
    add_licences(build, root / "licences")
    shutil.copy(HERE.parents[1] / "LICENSE", root / "licences/Baldosa.txt")


def make_installer(build: Path, root: Path, version: str) -> None:
    """The uninstaller removes the files that were installed, by name, and so nothing that the user has put beside them."""
    paths = [(str(path.relative_to(root)).replace("/", "\\"), path.is_dir()) for path in sorted(root.rglob("*"), reverse=True)]
    (build / "remove.nsh").write_text("".join(f'{"RMDir" if is_folder else "Delete"} "$INSTDIR\\{name}"\n' for name, is_folder in paths))
    size = sum(path.stat().st_size for path in root.rglob("*")) // 1024
    subprocess.run(["makensis", "-V2", "-WX", f"-DBUILD={build}", f"-DVERSION={version}", f"-DKILOBYTES={size}", HERE / "installer.nsi"], check=True)


def main(build: Path) -> None:
    version = json.loads((build / "baldosa/meson-info/intro-projectinfo.json").read_text())["version"]
    root = build / "shipped/Baldosa"
    gather(build, root)
    print(shutil.make_archive(str(build / f"baldosa-{version}-windows"), "zip", root.parent))
    make_installer(build, root, version)
    print(build / f"baldosa-{version}-setup.exe")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
