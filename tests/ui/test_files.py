"""New, open, save, close and export."""
import json
from pathlib import Path

from driver import RoomCanvas, layout_of, wait_for


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("*")}


def test_paint_undo_save_and_export(launch, blank, cli):
    app = launch(blank)
    cell = RoomCanvas(app)
    app.drag(cell(1, 2), cell(5, 2))
    app.drag(cell(8, 8), cell(8, 10))
    app.key("ctrl+z")
    painted = {(x, y) for y, row in enumerate(layout_of(app.save())) for x, tile in enumerate(row) if tile >= 0}
    assert painted == {(x, 2) for x in range(1, 6)}

    app.key("ctrl+e")
    app.focus("^Export$")
    app.key("Return")
    cli("export game.baldosa -o expected")
    wait_for(lambda: files_in("game-export") == files_in("expected"), "the export")

    app.focus("Baldosa$")
    app.drag(cell(0, 11), cell(15, 11))
    assert app.save()["export"]["folder"] == "game-export"
    app.key("ctrl+e")
    cli("export game.baldosa -o expected")
    wait_for(lambda: files_in("game-export") == files_in("expected"), "the second export")


def test_a_folder_outside_the_project_is_shown_before_it_is_written(launch, blank):
    project = json.loads(Path(blank).read_text())
    project["export"]["folder"] = "../outside"
    Path("inner").mkdir()
    Path("inner/game.baldosa").write_text(json.dumps(project))
    app = launch("inner/game.baldosa")
    app.key("ctrl+e")
    app.focus("^Export$")
    app.key("Escape")
    assert not Path("outside").exists()


def test_closing_with_unsaved_work_asks(launch, blank):
    before = Path(blank).read_text()
    app = launch(blank)
    app.drag(RoomCanvas(app)(3, 3))
    app.key("ctrl+w")
    app.focus("^Save Changes")
    app.key("Escape")
    assert Path(blank).read_text() == before

    app.focus("Baldosa$")
    app.key("ctrl+q")
    app.focus("^Save Changes")
    app.key("Return")
    app.wait_for_exit()
    assert layout_of(json.loads(Path(blank).read_text()))[3][3] >= 0


def test_a_new_project_is_saved_and_becomes_recent(launch, tmp_path):
    app = launch(check_leaks=False)
    app.key("ctrl+n")
    app.focus("^New Project$")
    app.set_number("Room Width", 12)
    app.key("alt+r")
    app.focus("^Untitled")
    app.key("ctrl+s")
    app.choose_file("^Save Project$", tmp_path / "my_<game>", saving=True)
    wait_for(Path("my_<game>.baldosa").exists, "the file")
    assert json.loads(Path("my_<game>.baldosa").read_text())["play_area"]["width"] == 12
    assert json.loads(Path("my_<game>.baldosa").read_text())["export"]["pack_all"]

    Path("v1.2.baldosa").write_text("older")
    Path("v1.2b.baldosa").touch()  # or newer GTK completes the name, and asks its own question
    app.key("ctrl+shift+s")
    app.choose_file("^Save Project$", tmp_path / "v1.2", saving=True)
    app.focus("^Replace the File")
    assert Path("v1.2.baldosa").read_text() == "older"
    app.key("alt+r")
    app.focus("^v1.2 ")
    assert Path("v1.2.baldosa").read_text() == Path("my_<game>.baldosa").read_text() and not Path("v1.2").exists()
    app.quit()

    app = launch()
    app.click("my_<game>.baldosa", "label")
    app.focus("^my_<game> ")


def test_a_damaged_project_gets_a_message_with_the_place(launch):
    Path("broken.baldosa").write_text('{\n"format": 1,\n<b>')
    app = launch("broken.baldosa")
    app.focus("^Cannot Open")
    wait_for(lambda: app.on_show(lambda node: "broken.baldosa: line 3" in node.name), "the message")
    app.key("Return")


def test_the_keys_are_listed(launch, blank):
    app = launch(blank, check_leaks=False)
    app.key("ctrl+question")
    app.focus("^Keyboard shortcuts$")
    app.key("Escape")
    wait_for(lambda: not app.windows("^Keyboard shortcuts$"), "the list to close")
