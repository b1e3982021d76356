"""The export dialog."""
from pathlib import Path

from driver import wait_for


def open_dialog(app):
    app.activate("win.export")
    app.focus("^Export$")


def shown_text(app):
    return app.find("Text of the File").text


def test_it_shows_what_it_then_writes_and_remembers_how(launch, example, cli):
    cli("export game.baldosa -o expected --preset course --dialect sdas --include-path gen")
    app = launch(example)
    open_dialog(app)
    app.choose("Contents", 1)
    app.choose("Assembler", 1)
    app.click("Include Path")
    app.type("gen")
    wait_for(lambda: shown_text(app) == Path("expected/room_000.s").read_text(), "the room's text")
    app.click("game.s", "label")
    wait_for(lambda: shown_text(app) == Path("expected/game.s").read_text(), "the chosen file's text")
    assert not Path("game-export").exists()

    app.press("Export")
    app.focus("^Exported With Notes")
    app.key("Escape")
    app.focus("Baldosa$")
    assert Path("game-export/game.s").read_text() == Path("expected/game.s").read_text()
    assert app.save()["export"].items() >= {"preset": "course", "dialect": "sdas", "include_path": "gen"}.items()

    open_dialog(app)
    wait_for(lambda: shown_text(app) == Path("expected/room_000.s").read_text(), "the same settings")
    app.key("Escape")


def test_it_names_the_cell_that_stops_an_export(launch, example):
    before = Path(example).read_text()
    app = launch(example)
    open_dialog(app)
    app.choose("Format", 7)
    app.find("room 3: cell 9,2 has tile 16")
    app.click("Lock Tile")
    app.type("x\n")
    app.find("Lock Tile: ")
    app.key("Escape")
    wait_for(lambda: not app.windows("^Export$"), "the dialog to close")
    assert not Path("game-export").exists() and not app.windows("^•") and Path(example).read_text() == before


def test_the_msx_is_offered_only_what_it_has(launch, cli):
    cli("new --machine msx-screen1 -o game.baldosa")
    cli("export game.baldosa -o expected --format basic")
    app = launch("game.baldosa")
    open_dialog(app)
    app.find("Assembler", "combo box")
    assert app.look_for("Contents", "combo box") and not app.look_for("Entries for BASIC")
    app.choose("Format", 3)
    wait_for(lambda: shown_text(app).splitlines() == Path("expected/room_000.bas").read_text().splitlines(), "the listing")
    app.key("Escape")


def test_an_engines_game_is_written_back_and_read_again(launch, cli):
    game = Path("game.agd")
    project = Path("project/game.baldosa")
    project.parent.mkdir()
    game.write_text("DEFINEWINDOW 0 0 1 2\nDEFINEBLOCK 0 0 0 0 0 0 0 0 0 7\nDEFINEBLOCK 2 1 1 1 1 1 1 1 1 7\n"
                    "DEFINESCREEN 0 0\nDEFINESCREEN 1 1\nMAP 2 0\n0 1\nENDMAP\n")
    cli(f"import game.agd -o {project}")
    app = launch(project)
    app.key("alt+2")
    app.click("World map")
    app.key("Left", "Delete")
    app.focus("^Change These Numbers")
    app.key("alt+r")
    app.focus("Baldosa$")
    for answer in "Escape", "Return":
        app.key("ctrl+e")
        app.focus("^Is This the Right Game")
        assert "DEFINESCREEN 0 0" in game.read_text()
        app.key(answer)
        app.focus("Baldosa$")
    wait_for(lambda: "DEFINESCREEN 0 0" not in game.read_text(), "the room to go")

    game.write_text(game.read_text().replace("1 1 7", "1 9 7"))
    app.key("ctrl+e")
    app.focus("^The Game Has Changed")
    app.key("Return")
    app.focus("Baldosa$")
    assert app.save()["tilesets"][0]["tiles"][1]["picture"]["pixels"][7] == "....#..#"
