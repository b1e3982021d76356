"""A project file, seen and changed the way that the tests need it."""
import json
import os
from pathlib import Path

import pytest
from PIL import Image

SOURCE = Path(os.environ["BAL_SOURCE_DIR"])
SHARED = SOURCE / "../shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="this test reads ../shared, which is absent")


class Imported:
    def __init__(self, path="game.baldosa", notes=""):
        self.json = json.loads(Path(path).read_text())
        self.notes = notes
        self.rooms = self.json["rooms"]
        self.area = [self.json["play_area"][key] for key in ("tile_size", "width", "height")]
        self.places = [(room["x"], room["y"]) for room in self.rooms]

    def tiles(self, tileset=0):
        return self.json["tilesets"][tileset]["tiles"]

    def cells(self, room=0):
        (layout,) = (each for each in self.json["layouts"] if each["id"] == self.rooms[room]["layout"])
        return [[int(cell) if cell.isdigit() else -1 for cell in row.split()] for row in layout["cells"]]

    def bytes(self, number, tileset=0):
        """A tile's pixel lines, and then its attributes."""
        tile = self.tiles(tileset)[number]["picture"]
        bits = "".join(tile["pixels"]).replace("#", "1").replace(".", "0")
        return int(bits, 2).to_bytes(len(bits) // 8, "big") + bytes.fromhex(" ".join(tile["colours"]))

    def flags(self, number, tileset=0):
        names = [each["name"] for each in self.json["properties"]]
        return {name for bit, name in enumerate(names) if self.tiles(tileset)[number]["properties"] >> bit & 1}


def load(cli, words):
    return Imported(notes=cli.run(f"import {words} -o game.baldosa").stderr)


def edit(change):
    project = json.loads(Path("game.baldosa").read_text())
    change(project)
    Path("game.baldosa").write_text(json.dumps(project))


def render_screen(cli, room=0):
    cli.run(f"render game.baldosa --room {room} -o room.scr")
    return Path("room.scr").read_bytes()


def in_play_area(screen):
    """A Spectrum's screen with zeros above and below the play area, as `render` gives it."""
    area = Imported().json["play_area"]
    rows = range(area["row"], area["row"] + area["height"] * area["tile_size"] // 8)
    row_of = lambda at: (at >> 11) * 8 + (at >> 5 & 7) if at < 6144 else (at - 6144) // 32
    return bytes(byte if row_of(at) in rows else 0 for at, byte in enumerate(screen))


def glyph(number):
    """An 8x8 tile that differs from the others, and from itself under every flip."""
    return bytes([0xF0, 0x80, number & 0xFF, 0x80, number >> 8, 0, 0, 0, 0x47])


def save_sheet(path, count, columns=4, margin=0, spacing=0, paper=(0, 0, 0), first=0):
    rows = -(-count // columns)
    image = Image.new("RGB", [2 * margin + each * (8 + spacing) - spacing for each in (columns, rows)], (0, 255, 0))
    for number in range(columns * rows):
        for y, line in enumerate(glyph(first + number)[:8]):
            for x in range(8):
                at = (margin + number % columns * (8 + spacing) + x, margin + number // columns * (8 + spacing) + y)
                image.putpixel(at, (255, 255, 255) if line << x & 0x80 else paper)
    image.save(path)
