"""The import dialog, and dropping files."""
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from driver import RoomCanvas, layout_of, wait_for, xdotool
from PIL import Image

ORANGE = (0xFF, 0x78, 0)
STEVEDORE = Path(os.environ["BAL_SOURCE_DIR"], "../shared/games/stevedore")


def drop(app, path):
    """On X11, GTK leaks the stream that it reads a drop from."""
    source = subprocess.Popen([sys.executable, "-B", Path(__file__).with_name("drag_source.py"), path])
    try:
        (window,) = wait_for(lambda: app.windows("^Files$"), "the window to drag from")
        xdotool("windowmove", window, 2000, 1000, "sleep", 0.5, "mousemove", 2050, 1050, "sleep", 0.3, "mousedown", 1)
        for point in (2080, 1080), (1900, 900), (310, 310), (300, 300):
            xdotool("sleep", 0.3, "mousemove", *point)
        xdotool("sleep", 0.5, "mouseup", 1)
        app.focus("^Import$")
    finally:
        source.kill()
        source.wait()


def test_a_dropped_map_joins_the_open_project_in_one_undo_step(launch, blank):
    before = json.loads(Path(blank).read_text())
    Path("map.csv").write_text(("1," * 16 + "2," * 16 + "\n") * 12)
    app = launch(blank, check_leaks=False)
    drop(app, "map.csv")
    app.find("2 rooms of 16 × 12")
    app.key("alt+i")
    app.focus("Baldosa$")
    project = app.save()
    assert [layout_of(project, room)[11][15] for room in range(3)] == [-1, 1, 2]
    app.key("ctrl+z")
    assert app.save() == before


def test_the_chosen_tileset_outlasts_the_reload_of_a_linked_picture(launch, blank):
    project = json.loads(Path(blank).read_text())
    project["tilesets"][0]["link"] = {"path": "sheet.png", "columns": 2, "checksums": [0, 0]}
    project["tilesets"][0]["tiles"][0]["link_place"] = 2
    Path(blank).write_text(json.dumps(project))
    Image.new("RGB", (16, 16), "blue").save("art.png")
    app = launch(blank, check_leaks=False)
    drop(app, "art.png")
    app.find("1 tile of 16 pixels")
    app.choose("Tileset", 2)
    Image.new("RGB", (32, 16), "white").save("sheet.png")
    wait_for(lambda: app.windows("^•"), "the reload")

    def has_imported():
        """The first press only previews the file against the project as it now is."""
        app.key("alt+i")
        return not app.windows("^Import$")
    wait_for(has_imported, "the import")
    app.focus("Baldosa$")
    assert len(app.save()["tilesets"]) == 1  # the automatic choice would add one


def test_a_picture_dropped_on_the_welcome_window_shows_its_changed_cell(launch):
    picture = Image.new("RGB", (32, 16))
    picture.paste((255, 0, 0), (0, 0, 3, 8))
    picture.paste((0, 255, 0), (3, 0, 6, 8))
    picture.save("art.png")
    app = launch(check_leaks=False)
    drop(app, "art.png")
    app.find("1 cell of 8x8 has colours")
    xdotool("windowmove", app.window, 0, 0)
    box = app.box("Preview")

    def count_orange(left):
        return list(app.picture(left, box.y, box.width // 2, box.height).getdata()).count(ORANGE)
    wait_for(lambda: count_orange(box.x), "the outline")
    assert count_orange(box.x + box.width // 2) == 0
    app.key("Escape")
    wait_for(lambda: not app.windows("^Import$"), "the dialog to close")


def test_a_fault_is_settled_in_the_dialog_and_a_room_size_is_suggested(launch):
    Path("flat.csv").write_text(",".join(str(x % 15) for y in range(10) for x in range(30)))
    app = launch(check_leaks=False)
    app.key("ctrl+shift+o")
    app.choose_file("Choose a File to Import", Path("flat.csv").resolve())
    app.focus("^Import$")
    app.find("flat.csv: line 1 holds all 300 cells, so use “Map Width”")
    width = app.box("Map Width in Tiles")
    app.drag((width.x + 15, width.y + width.height / 2))
    app.key("ctrl+a")
    app.type("30\t")
    app.find("2 rooms of 15 × 10")
    app.key("alt+i")
    app.focus("^• flat – Baldosa$")
    app.key("ctrl+s")
    app.choose_file("Save Project", Path("game.baldosa").resolve(), saving=True)
    wait_for(Path("game.baldosa").exists, "the save")
    assert json.loads(Path("game.baldosa").read_text())["export"]["pack_all"]
    assert layout_of(json.loads(Path("game.baldosa").read_text()), 1)[9] == list(range(15))


def test_an_msx_screen_chooses_its_machine_and_takes_a_palette(launch):
    Path("tiles.sr5").write_bytes(b"\x12" * 128 * 32)
    Path("night.pl5").write_bytes(b"\x17\x03" * 16)
    app = launch(check_leaks=False)
    drop(app, "tiles.sr5")
    app.find("It has no palette")
    app.press("Choose a Palette")
    app.choose_file("^Palette$", Path("night.pl5").resolve())
    wait_for(lambda: app.look_for("It has no palette") is None, "the note to go")
    app.key("alt+i")
    app.focus("^• tiles – Baldosa$")
    app.key("ctrl+s")
    app.choose_file("Save Project", Path("game.baldosa").resolve(), saving=True)
    wait_for(Path("game.baldosa").exists, "the save")
    project = json.loads(Path("game.baldosa").read_text())
    assert (project["machine"], project["palette"]) == ("msx-screen5", ["137"] * 16)


@pytest.mark.skipif(not STEVEDORE.is_dir(), reason="this test reads ../shared, which is absent")
def test_stevedore_shows_as_screen_2_does(launch, cli):
    Path("game").symlink_to(STEVEDORE.resolve())
    cli("import game/world.csv --tiles game/tiles.png --machine msx-screen2 --tile-size 8 -o expected.baldosa")
    cli("render expected.baldosa --room 0 -o room.png")
    app = launch(check_leaks=False)
    drop(app, "game/world.csv")
    app.choose("Machine", 3)
    app.choose("Tile Size", -1)
    app.press("Choose Tile Pictures")
    app.choose_file("^Tile Pictures$", Path("game/tiles.png").resolve())
    app.find(f"{STEVEDORE.resolve()}/tiles.png: 8 cells of 8x8")
    app.key("alt+i")
    app.focus("^• world – Baldosa$")
    xdotool("windowmove", app.window, 0, 0, "mousemove", 2590, 1630)
    app.key("ctrl+g")
    canvas = RoomCanvas(app, 32, 24, 8)
    shown = app.picture(canvas.left, canvas.top, canvas.width, canvas.height)
    assert shown.tobytes() == Image.open("room.png").convert("RGB").resize(shown.size, Image.NEAREST).tobytes()
    app.key("ctrl+s")
    app.choose_file("Save Project", Path("game.baldosa").resolve(), saving=True)
    wait_for(Path("game.baldosa").exists, "the save")


def test_a_picture_joins_as_a_screen_and_a_font_as_a_font(launch, blank):
    Image.new("RGB", (256, 32), "blue").save("panel.png")
    Path("bold.ch8").write_bytes(bytes(8) + b"\x7e" * 80)
    app = launch(blank, check_leaks=False)
    app.key("ctrl+shift+o")
    app.choose_file("Choose a File to Import", Path("panel.png").resolve())
    app.focus("^Import$")
    app.choose("Read As", 3)
    app.find("A screen of 256 × 32 pixels")
    app.key("alt+i")
    app.focus("Baldosa$")
    app.key("ctrl+shift+o")
    app.choose_file("Choose a File to Import", Path("bold.ch8").resolve())
    app.focus("^Import$")
    app.find("A font of 11 glyphs")
    app.key("alt+i")
    app.focus("Baldosa$")
    project = app.save()
    assert (project["screens"][-1]["name"], project["fonts"][-1]["name"]) == ("panel", "bold")
