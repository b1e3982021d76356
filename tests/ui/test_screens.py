"""The Screens page, and the room inside its panel."""
from pathlib import Path

from driver import RoomCanvas, layout_of, wait_for


def pixels_of(app, name):
    box = app.box(name)
    zoom = min(box.width // 256, box.height // 192)
    left, top = box.x + (box.width - 256 * zoom) // 2, box.y + (box.height - 192 * zoom) // 2
    return lambda x, y: (left + (x + 0.5) * zoom, top + (y + 0.5) * zoom)


def test_a_panel_is_drawn_arranged_and_shown_round_the_room(launch, cli):
    cli("new -o game.baldosa --room-size 10x8")
    app = launch("game.baldosa")
    app.key("alt+6")
    app.click("Add Screen")
    pixel = pixels_of(app, "Pixel canvas")
    app.key("o", "2")
    app.click("Filled")
    app.drag(pixel(200, 150), pixel(240, 180))
    app.key("t")
    app.type("Hi")
    app.drag(pixel(3, 187))
    assert app.unnamed_controls() == []
    app.choose("Role", 3)

    app.click("Arrange")
    app.click("Add Place")
    pixel = pixels_of(app, "Display canvas")
    app.drag(pixel(180, 4), pixel(100, 100), pixel(36, 164))
    app.drag(pixel(50, 50), pixel(60, 60), pixel(74, 66))
    assert app.unnamed_controls() == []
    project = app.save()
    (screen,) = project["screens"]
    assert screen["role"] == "panel" and "#" in screen["picture"]["pixels"][186][:16]
    assert (screen["places"][0]["column"], screen["places"][0]["row"]) == (2, 20)
    assert (project["play_area"]["column"], project["play_area"]["row"]) == (3, 2)

    app.key("alt+1")
    cell = RoomCanvas(app, 10, 8)
    red, green, blue = app.picture(*map(round, cell(12, 9)), 1, 1).getpixel((0, 0))
    assert red > 128 and green == blue == 0
    app.drag(cell(9, 7))
    assert layout_of(app.save())[7][9] == 0


def test_a_screen_is_imported_and_saved_with_the_same_bytes(launch, blank):
    original = bytes(number * 7 % 251 for number in range(6912))
    Path("in.scr").write_bytes(original)
    app = launch(blank, check_leaks=False)
    app.key("alt+6")
    app.click("Import Screen")
    app.choose_file("Import Screen", Path("in.scr").resolve())
    app.find("Role", "combo box")
    app.click("Save Screen As")
    app.choose_file("Save Screen As", Path("out.scr").resolve(), saving=True)
    wait_for(Path("out.scr").exists, "the file")
    assert Path("out.scr").read_bytes() == original
