"""MSX projects: drawing under each screen's rule, the palette, and converting."""
import json
import os
import shutil
from pathlib import Path

from driver import RoomCanvas, wait_for
from test_tiles import pixels_of, tiles_of


def test_the_example_is_drawn_on_walked_converted_and_brought_back(launch):
    app = launch(shutil.copy(Path(os.environ["BAL_SOURCE_DIR"], "data/examples/example-msx.baldosa"), "game.baldosa"))
    app.key("alt+2", "alt+4", "F6", "F6", "alt+3", "n")
    pixel = pixels_of(app)
    app.key("8")
    app.drag(pixel(0, 0))
    app.key("9", "bracketright")
    app.drag(pixel(0, 1))
    drawn = app.save()
    assert tiles_of(drawn)[-1]["picture"]["colours"][0].split()[:3] == ["81", "a1", "f1"]

    main = app.window
    app.activate("win.convert")
    app.focus("^Convert")
    app.choose_at(app.middle_of("Machine"), "Home")
    app.find("In the tileset “Lighthouse”")
    app.key("alt+o")
    app.focus("Baldosa$")
    assert app.window == main
    converted = app.save()
    assert (converted["machine"], converted["layouts"]) == ("zx48", drawn["layouts"])
    app.key("ctrl+z")
    assert app.save() == drawn


def test_a_change_of_palette_shows_in_the_room_and_is_undone(launch, cli):
    cli("new -o game.baldosa --machine msx-screen5")
    app = launch("game.baldosa")
    corner = [int(each) for each in RoomCanvas(app, rows=13)(15.2, 12.2)]
    app.activate("win.palette")
    app.focus("^Palette")
    app.find("Red", "slider").value = 7
    wait_for(lambda: app.picture(*corner, 1, 1).getpixel((0, 0)) == (255, 0, 0), "a red room")
    chart = app.box("All 512 colours")
    app.click("Colour 3", "push button")
    app.drag((chart.x + 5, chart.y + 5), (chart.x + chart.width - 5, chart.y + 16))
    app.key("ctrl+z", "ctrl+y", "Escape")
    app.focus("Baldosa$")
    assert app.save()["palette"][:4] == ["700", "000", "161", "713"]
    app.key("ctrl+z")
    assert app.save()["palette"][:4] == ["700", "000", "161", "373"]


def test_screen_1_shows_its_groups_and_tells_when_renumbering_mixes_them(launch, cli):
    cli("new -o game.baldosa --machine msx-screen1 --tile-size 8")
    project = json.loads(Path("game.baldosa").read_text())
    for number, tile in enumerate(tiles_of(project)):
        tile["picture"]["colours"] = [f"{number // 8 + 2}1"]
    Path("game.baldosa").write_text(json.dumps(project))
    app = launch("game.baldosa")
    app.key("alt+3")
    app.find("Tiles keep their own numbers")
    groups = app.box("Groups of patterns")
    app.drag((groups.x + groups.width / 2 - 12, groups.y + 10))
    app.key("Insert")
    app.find("Tiles 8 to 15 have more than two colours")
    assert tiles_of(app.save())[8] == tiles_of(project)[7]
