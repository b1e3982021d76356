"""Work survives a crash and other programs, and a stranger's project is only data."""
import json
from pathlib import Path

from driver import App, RoomCanvas, layout_of, wait_for, xdotool


def recovery_files(suffix):
    return sorted(Path("state/baldosa/recovery").glob("*" + suffix))


def paint_and_crash(*arguments):
    app = App(*arguments)
    try:
        app.drag(RoomCanvas(app)(3, 0))
        wait_for(lambda: recovery_files(".ini"), "the autosave")
    finally:
        app.process.kill()
        app.process.wait()


def answer(app, title, key):
    main = app.window
    app.focus(title)
    app.key(key)
    wait_for(lambda: not app.windows(title), "the dialog to close")
    app.window = main
    xdotool("windowfocus", main)


def test_a_crash_loses_nothing_and_recovery_deletes_nothing(launch, blank):
    on_disk = Path(blank).read_text()
    paint_and_crash(blank)
    assert Path(blank).read_text() == on_disk
    (left,) = recovery_files(".baldosa")

    app = launch(blank)
    answer(app, "^Recover Unsaved", "alt+r")
    wait_for(lambda: app.windows("^• game"), "the recovered work")
    assert layout_of(app.save())[0][3] >= 0
    assert recovery_files(".baldosa") == [left] and not recovery_files(".ini")


def test_a_project_that_was_never_saved_is_offered_until_it_is_taken(launch):
    paint_and_crash("--example")
    app = launch()
    answer(app, "^Recover Unsaved", "alt+l")
    app.quit()

    app = launch()
    answer(app, "^Recover Unsaved", "alt+r")
    app.focus("^• Example")
    wait_for(lambda: recovery_files(".ini"), "its own autosave")
    app.key("ctrl+w")
    app.focus("^Save Changes")
    app.key("alt+d")
    app.wait_for_exit()
    assert len(recovery_files(".baldosa")) == 1 and not recovery_files(".ini")


def retitle(path, title):
    project = json.loads(Path(path).read_text())
    project["rooms"][0]["title"] = title
    Path(path).write_text(json.dumps(project))


def test_a_change_on_disk_is_reloaded_or_knowingly_replaced(launch, blank):
    app = launch(blank)
    app.drag(RoomCanvas(app)(3, 0))
    retitle(blank, "Theirs")
    app.find("Something else has changed")
    app.click("Reload")
    wait_for(lambda: app.windows("^game"), "the reload")
    app.find("Theirs")

    app.key("ctrl+z")
    retitle(blank, "Theirs again")
    app.key("ctrl+s")
    answer(app, "^Replace the Changed", "Escape")
    assert "Theirs again" in Path(blank).read_text()
    app.click("Keep Mine")
    project = app.save()
    assert project["rooms"][0]["title"] == "" and layout_of(project)[0][3] >= 0


def name_everything(value, name):
    if isinstance(value, list):
        return [name_everything(each, name) for each in value]
    if isinstance(value, dict):
        return {key: name if key in ("name", "title") else name_everything(each, name) for key, each in value.items()}
    return value


def test_a_stranger_s_project_is_only_data(launch, example, tmp_path):
    """Text that reached the markup parser would be a warning, which ends the program."""
    Path("elsewhere").mkdir()
    Path("theirs").mkdir()
    Path("theirs/out").symlink_to("../elsewhere")
    project = name_everything(json.loads(Path(example).read_text()), "<b>&_%s")
    project["export"]["folder"] = "out"
    Path("theirs/<i>&.baldosa").write_text(json.dumps(project))
    app = launch("theirs/<i>&.baldosa")
    app.key(*(f"alt+{page}" for page in range(2, 7)), "ctrl+e")
    app.focus("^Export")
    app.key("Escape")
    assert not list(Path("elsewhere").iterdir())
    assert len(list(Path("theirs").iterdir())) == 2
    app.quit()
    launch().find("<i>&")


def test_the_window_keeps_its_size_and_panes(launch, blank):
    app = launch(blank)
    xdotool("windowsize", "--sync", app.window, 1400, 860)
    left = app.box("Room canvas").x
    app.drag((left - 1, 500), (left + 30, 500), (left + 60, 500))
    app.key("F9")
    wait_for(lambda: (box := app.box("Room canvas")).x > left + 50 and box.x + box.width > 1380, "the panes to move")
    before = app.box("Room canvas")
    app.quit()
    assert list(launch(blank).box("Room canvas")) == list(before)
