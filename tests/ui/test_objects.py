"""The Objects page and the walk test."""
from driver import RoomCanvas, xdotool


def test_a_type_is_made_and_its_object_placed_and_set_to_patrol(launch, blank):
    app = launch(blank)
    app.activate("win.page", "objects")
    cell = RoomCanvas(app, name="Object canvas")
    app.click("Add Type")
    app.type("<bat>")
    app.click("Fields…")
    app.focus("^Fields$")
    app.key("alt+a")
    app.type("energy")
    app.key("Escape")
    app.focus("Baldosa$")

    app.drag(cell(3, 3), cell(8, 5))
    app.click("Motion", "push button")
    app.key("Down", "Return")
    xdotool("sleep", 0.7)  # a click while the list closes would be lost
    app.settle()
    app.drag(cell(11.5, 5.5), cell(12.5, 7.5))
    app.set_number("energy", 42)
    project = app.save()
    (kind,), (placed,) = project["object_types"], project["rooms"][0]["objects"]
    assert kind["name"] == "<bat>" and kind["fields"][0]["name"] == "energy"
    assert [placed[key] for key in "motion x y least_x most_x most_y".split()] == ["patrol", 128, 80, 80, 192, 112]
    assert list(placed["values"].values()) == [42]


def test_the_hero_walks_through_an_exit_and_the_project_is_unchanged(launch, example):
    app = launch(example)
    before = app.save()
    app.key("F6")
    xdotool("keydown", "Left")
    try:
        app.find("Room 5  ·", "label")
    finally:
        xdotool("keyup", "Left")
    app.key("F6")
    app.find("Room canvas")
    assert not app.windows("^•") and app.save() == before


def test_the_export_order_is_kept_only_while_it_is_sound(launch, example):
    app = launch(example)
    app.activate("win.page", "objects")
    app.click("Export Order…")
    app.focus("^Export Order$")
    app.type("y, x, dx")
    app.find("3 bytes for each object: +0\u00a0y, +1\u00a0x, +2\u00a0dx", "label")
    app.type("q")
    app.find("Not usable: the objects’ order names “dxq”", "label")
    app.key("Escape")
    app.focus("Baldosa$")
    assert app.save()["export"]["object_order"] == "y, x, dx"
    app.key("ctrl+z")
    assert "object_order" not in app.save()["export"]
