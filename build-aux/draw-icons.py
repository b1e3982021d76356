#!/usr/bin/env python3
"""Draws as PNG every icon that Baldosa, GTK and libadwaita name, so that a download needs no reader of SVG.

usage: draw-icons.py THEME-FOLDER

It uses this system's GTK and Adwaita, and draws only what is missing or older than its source.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
APP_ID = "org.baldosa.Baldosa"
SIZES = 16, 32, 48
NAME = re.compile(rb"[a-z][a-z0-9-]*-symbolic")


def find_libraries() -> list[Path]:
    folder = subprocess.check_output(["pkg-config", "--variable=libdir", "gtk4"], text=True).strip()
    return [Path(folder, name) for name in ("libgtk-4.so", "libadwaita-1.so")]


def extract_icons(library: Path, folder: Path) -> None:
    for resource in subprocess.check_output(["gresource", "list", library], text=True).split():
        if resource.endswith("-symbolic.svg") and "/icons/" in resource:
            file = folder / Path(resource).name
            file.write_bytes(subprocess.check_output(["gresource", "extract", library, resource]))
            shutil.copystat(library, file)


def draw(source: Path, theme: Path) -> None:
    for size in SIZES:
        folder = theme / f"{size}x{size}/actions"
        folder.mkdir(parents=True, exist_ok=True)
        drawn = folder / f"{source.stem}.symbolic.png"
        if not drawn.exists() or drawn.stat().st_mtime < source.stat().st_mtime:
            subprocess.run(["gtk4-encode-symbolic-svg", source, f"{size}x{size}", "-o", folder], check=True)


def main(theme: Path) -> None:
    ours = [file for folder in ("app", "widgets") for file in (ROOT / folder).rglob("*") if file.suffix in (".c", ".ui")]
    names = {name.decode() for file in ours + find_libraries() for name in NAME.findall(file.read_bytes())}
    names |= {"dialog-error-symbolic", "dialog-warning-symbolic"}  # put together as the program runs
    with tempfile.TemporaryDirectory() as folder:
        for library in find_libraries():
            extract_icons(library, Path(folder))
        sources = {file.stem: file for file in Path("/usr/share/icons/Adwaita").rglob("*-symbolic.svg") if file.stem in names}
        sources |= {file.stem: file for file in [*Path(folder).iterdir(), *(ROOT / "data/icons/actions").iterdir()]}
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda source: draw(source, theme), sources.values()))

    for size in (*SIZES, 128, 256):
        (theme / f"{size}x{size}/apps").mkdir(parents=True, exist_ok=True)
        subprocess.run(["rsvg-convert", f"--width={size}", f"--height={size}", f"--output={theme}/{size}x{size}/apps/{APP_ID}.png",
                        ROOT / f"data/icons/{APP_ID}.svg"], check=True)
    folders = sorted(str(folder.relative_to(theme)) for folder in theme.glob("*/*"))
    (theme / "index.theme").write_text(f"[Icon Theme]\nName=Hicolor\nDirectories={','.join(folders)}\n"
                                       + "".join(f"\n[{folder}]\nSize={folder.split('x')[0]}\nType=Threshold\n" for folder in folders))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
