"""The Tiles page, the play area dialog and the problems list."""
import io
import json
import shutil
import subprocess
import time
from pathlib import Path

from driver import RoomCanvas, layout_of, wait_for
from PIL import Image

ZOOMS = 1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56


def pixels_of(app, width=16, height=16, name="Pixel canvas"):
    box = app.box(name)
    zoom = max(each for each in ZOOMS if width * each <= box.width and height * each <= box.height)
    left, top = box.x + (box.width - width * zoom) // 2, box.y + (box.height - height * zoom) // 2
    return lambda x, y: (left + (x + 0.5) * zoom, top + (y + 0.5) * zoom)


def places_of(app):
    """Where tiles of 16 pixels stand in the grid."""
    box = app.box("Tiles to rearrange")
    return lambda number: (box.x + box.width / 2 + (number % 8 - 3.5) * 32, box.y + 16 + number // 8 * 32)


def tiles_of(project, tileset=0):
    return project["tilesets"][tileset]["tiles"]


def ids_of(project):
    return [tile["id"] for tile in tiles_of(project)]


def test_a_tile_is_drawn_and_undo_comes_back_to_it(launch, blank):
    app = launch(blank)
    app.key("alt+3", "n", "2")
    pixel = pixels_of(app)
    assert app.unnamed_controls() == []
    app.drag(pixel(0, 0), pixel(5, 0))
    app.drag(pixel(1, 0), button=3)
    app.key("Down", "Return", "x")
    drawn = app.save()
    picture = tiles_of(drawn)[-1]["picture"]
    assert picture["pixels"][:2] == ["..........####.#", "..............#."]
    assert picture["colours"] == ["07 02", "07 07"]

    app.key("ctrl+c", "comma", "ctrl+v", "comma", "alt+1")
    assert tiles_of(app.save())[-2]["picture"] == picture
    app.key("ctrl+z")
    app.find(f"Tile {len(tiles_of(drawn)) - 2}", "label")
    app.find("Pixel canvas")
    assert app.save() == drawn

    app.key("i")
    app.drag(pixel(9, 9))
    app.key("b")
    app.drag(pixel(9, 0), holding="alt")
    assert app.save() == drawn
    app.drag(pixel(0, 15))
    assert tiles_of(app.save())[-2]["picture"]["colours"][1].startswith(tiles_of(drawn)[-2]["picture"]["colours"][0][-2:])


def test_pictures_go_to_and_from_other_programs(launch, blank):
    app = launch(blank, check_leaks=False)  # GTK leaks each stream by which it reads another program's clipboard
    app.key("alt+3")
    xclip = ["xclip", "-selection", "clipboard", "-t", "image/png"]
    given = Image.new("RGBA", (16, 16), "black")
    given.putpixel((15, 15), (0, 0, 0, 0))
    given.paste("red", (0, 0, 4, 8))
    given.putpixel((7, 7), (0, 255, 0))
    given.save("given.png")
    before = app.save()
    with subprocess.Popen([*xclip, "-quiet", "given.png"], stderr=subprocess.PIPE) as holder:
        holder.stderr.readline()  # it says when it is ready
        app.settle()
        app.key("ctrl+v")
        app.focus("Paste This Picture")
        app.find("1 cell has more colours")
        app.find("Erase what is under", "check box")
        assert not app.windows("^•")
        app.key("Return")
        app.focus("Baldosa$")
        holder.kill()
    assert app.save() != before
    app.key("ctrl+c")
    copied = Image.open(io.BytesIO(subprocess.run([*xclip, "-o"], capture_output=True, check=True).stdout)).convert("RGB")
    assert copied.size == (16, 16) and len(copied.getcolors()) == 2
    assert copied.getpixel((3, 7)) == (255, 0, 0) and copied.getpixel((4, 7)) == (0, 0, 0)

    app.click("Tileset Menu")
    app.choose_from_menu("s")
    app.choose_file("Save Tileset as PNG", Path("sheet.png").resolve(), saving=True)
    wait_for(Path("sheet.png").exists, "the sheet")
    assert Image.open("sheet.png").convert("RGB").crop((0, 0, 16, 16)).tobytes() == copied.tobytes()


def test_tiles_are_rearranged_and_rooms_keep_their_look(launch, example, cli):
    cli("render game.baldosa --room 0 -o before.png")
    first = ids_of(json.loads(Path(example).read_text()))
    app = launch(example)
    app.key("alt+3")
    place = places_of(app)
    app.drag(place(0), place(1), place(2))
    app.key("ctrl+Right")
    app.drag(place(0), place(4), place(9), holding="shift")
    assert ids_of(app.save())[:10] == [first[number] for number in (9, 2, 3, 0, 4, 5, 6, 7, 8, 1)]
    cli("render game.baldosa --room 0 -o after.png")
    assert Path("after.png").read_bytes() == Path("before.png").read_bytes()

    before = app.save()
    app.drag(place(16), place(17), place(25))
    app.find("4 Tiles", "label")
    pixel = pixels_of(app, 32, 32)
    app.drag(pixel(0, 0), pixel(31, 0), pixel(31, 31), pixel(0, 31))
    assert [number for number, tile in enumerate(tiles_of(app.save())) if tile != tiles_of(before)[number]] == [16, 17, 24, 25]
    app.key("ctrl+z")
    app.drag(place(17), place(18), place(19))
    assert ids_of(app.save())[16:20] == [ids_of(before)[number] for number in (18, 19, 16, 17)]
    app.key("ctrl+z")
    app.drag(place(3), holding="ctrl")
    app.find("5 Tiles", "label")
    app.drag(place(9))

    app.key("Menu")
    app.choose_from_menu("g")
    app.key("Right", "Return")
    assert set(first) - set(ids_of(app.save())) == {first[1]}

    app.click("Tileset Menu")
    app.choose_from_menu("u")
    app.press("Give This Room the Tileset")
    app.click("Add Background")
    app.find("In no room")
    app.key("alt+1", "g")
    app.drag(RoomCanvas(app)(5, 4))
    app.key("alt+3")
    app.find("Shown in 1 room")
    app.click("Show Where It Is Used")
    app.find("As a large graphic")
    app.key("Escape")
    app.press("Give This Room the Background")
    project = app.save()
    assert project["rooms"][0]["tileset"] == project["tilesets"][1]["id"] != project["rooms"][1]["tileset"]
    assert project["rooms"][0]["background"]["source"] == project["backdrops"][-1]["id"]


def draw_sheet(path, length):
    sheet = Image.new("RGB", (32, 16))
    sheet.paste("white", (16, 0, 16 + length, 1))
    sheet.save(path)


def test_a_link_follows_its_file_but_only_on_request_outside_the_folder(launch, blank):
    Path("inner").mkdir()
    project = json.loads(Path(blank).read_text())
    project["tilesets"][0]["link"] = {"path": "../sheet.png", "columns": 2, "checksums": [0, 0]}
    tiles_of(project)[0]["link_place"] = 2
    Path("inner/game.baldosa").write_text(json.dumps(project))
    draw_sheet("sheet.png", 3)
    app = launch("inner/game.baldosa")
    app.key("alt+3")
    app.find("It is outside the project’s folder")
    time.sleep(0.4)
    assert not app.windows("^•")

    app.click("Reload the Linked Picture")
    wait_for(lambda: app.windows("^•"), "the reload")
    good = app.save()
    assert tiles_of(good)[0]["picture"]["pixels"][0].count(".") in (3, 13)
    assert tiles_of(good)[0]["properties"] == tiles_of(project)[0]["properties"]

    Path("sheet.png").write_bytes(b"half a file")
    app.find(f"{Path.cwd() / 'sheet.png'}: ", "label")
    assert app.save() == good
    draw_sheet("new.png", 5)
    shutil.move("new.png", "sheet.png")
    wait_for(lambda: app.windows("^•"), "the reload")
    assert tiles_of(app.save())[0]["picture"]["pixels"][0].count(".") in (5, 11)


def test_cutting_off_a_wall_raises_problems_that_can_be_marked(launch, cli):
    Path("map.csv").write_text("0,0,0,0\n0,-1,-1,0\n0,0,0,0\n")
    cli("import map.csv --room-size 4x3 -o game.baldosa")
    project = json.loads(Path("game.baldosa").read_text())
    tiles_of(project)[0]["properties"] = 1
    Path("game.baldosa").write_text(json.dumps(project))
    app = launch("game.baldosa")
    app.find("No problems")

    app.activate("win.play-area")
    app.focus("Room Size and Play Area")
    app.click("Room width in tiles")
    app.key("ctrl+a", "3", "Tab")
    app.find("3 tiles would be cut from 1 room")
    app.key("alt+a")
    app.focus("Baldosa$")
    app.find("1 problem")
    assert layout_of(app.save()) == [[0, 0, 0], [0, -1, -1], [0, 0, 0]]

    app.key("alt+3", "F8", "Return")
    app.find("Room canvas")
    app.key("F8", "Tab", "space", "Escape")
    app.find("No problems")
    assert app.save()["rooms"][0]["intended"] == ["no-exit-right"]
