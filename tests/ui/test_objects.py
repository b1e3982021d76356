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
    app.choose_at(app.middle_of("Motion", "push button"), "Down")
    app.drag(cell(11.5, 5.5), cell(12.5, 7.5))
    app.set_number("energy", 42)
    project = app.save()
    (kind,), (placed,) = project["object_types"], project["rooms"][0]["objects"]
    assert kind["name"] == "<bat>" and kind["fields"][0]["name"] == "energy"
    assert [placed[key] for key in "motion x y least_x most_x most_y".split()] == ["patrol", 128, 80, 80, 192, 112]
    assert list(placed["values"].values()) == [42]


def test_the_hero_is_shown_the_way_and_walks_through_an_exit_and_the_project_is_unchanged(launch, playable_example):
    app = launch(playable_example)
    before = app.save()
    app.click("Reach")
    app.find("The game can be finished.", "label")
    cell = RoomCanvas(app, rows=11)
    app.click("Show Me")
    app.drag(cell(1, 10))
    app.find("The hero cannot get there", "label")
    app.drag(cell(1, 8))
    app.find("Showing the way", "label")
    app.key("F6")
    app.key("F6")
    xdotool("keydown", "Left")
    try:
        app.find("Room 5  ·", "label")
    finally:
        xdotool("keyup", "Left")
    app.key("F6")
    app.find("Room canvas")
    assert not app.windows("^•") and app.save() == before


def test_the_export_order_is_ticked_and_moved_and_goes_back_to_automatic(launch, blank):
    app = launch(blank)
    app.activate("win.page", "objects")
    app.click("Add Type")
    app.click("Export Order…")
    app.focus("^Export Order$")
    app.find("Automatic: 3 bytes for each object", "label")
    app.click("Its sprite", "check box")
    app.click("Move “Pixels from the top” Up")
    app.find("+3", "label")
    app.click("Its type", "check box")
    app.click("Back to Automatic", "push button")
    app.key("Escape")
    app.focus("Baldosa$")
    assert "object_order" not in app.save()["export"]
    app.key("ctrl+z")
    assert app.save()["export"]["object_order"] == "y, x, sprite"


def test_a_door_and_its_look_are_picked_by_pointing(launch, blank):
    app = launch(blank)
    app.activate("win.page", "objects")
    cell = RoomCanvas(app, name="Object canvas")
    app.click("Add Type")
    app.click("Looks like:")
    app.focus("^Looks like$")
    app.key("alt+c")
    app.focus("Baldosa$")
    app.choose_at(app.middle_of("Role", "push button"), "End", "Up")
    app.find("Takes the hero to a place in any room.")
    app.drag(cell(3.4, 3.4))
    app.click("Leads to:")
    app.focus("^Leads to$")
    app.drag(RoomCanvas(app, name="Room to point in")(5, 2))
    app.focus("Baldosa$")
    project = app.save()
    (kind,), (door,) = project["object_types"], project["rooms"][0]["objects"]
    assert (kind["role"], kind["tile"]) == ("door", project["tilesets"][0]["tiles"][0]["id"])
    assert (door["x"], door["y"], door["leads_to"]) == (48, 48, {"room": project["rooms"][0]["id"], "x": 80, "y": 32})

    app.activate("win.page", "tiles")
    app.press("Add a Copy as the Next Frame")
    app.set_number("How long each frame shows", 9)
    tiles = app.save()["tilesets"][0]["tiles"]
    assert tiles[0]["animation"] == {"pace": 9, "frames": [tiles[-1]["id"]]} and tiles[-1]["picture"] == tiles[0]["picture"]
