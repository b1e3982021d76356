"""The Sprites page: drawing, clash and importing."""
from driver import RoomCanvas, wait_for
from PIL import Image
from test_tiles import pixels_of


def test_a_frame_is_drawn_masked_duplicated_and_mirrored(launch, blank):
    app = launch(blank)
    app.key("alt+4")
    app.click("Add Sprite")
    pixel = pixels_of(app)
    app.drag(pixel(1, 1), pixel(2, 1))
    app.key("m")
    app.drag(pixels_of(app, name="Mask canvas")(5, 0))
    app.key("m", "o", "ctrl+d", "x")
    app.click("Moves by", "push button")
    app.key("End", "Return")
    app.move(pixel(8, 8))  # or the click that follows the closing list may be lost
    app.click("Mirrored")

    assert app.unnamed_controls() == []
    sprite = app.save()["sprites"][1]
    first, second = sprite["frames"]
    assert first["picture"]["pixels"][1] == ".##............." and first["mask"]["pixels"][0] == "....#.##########"
    assert second["mask"]["pixels"] == [line[::-1] for line in first["mask"]["pixels"]] and sprite["step"] == 1
    assert sprite["storage"] == "mirrored" and app.save()["sprites"][0]["storage"] == "once"

    # A number that is typed without Enter goes to the sprite that it was typed for, and into the next save.
    app.set_number("Frame time", 9, end="")
    app.click("Hero", "label")
    app.set_number("Frame time", 7, end="")
    assert [each["steps_a_frame"] for each in app.save()["sprites"]] == [7, 9]


def test_clash_is_counted_and_mapped_and_a_draw_mode_is_taken(launch, example):
    app = launch(example)
    app.key("ctrl+k")
    app.click("Compare…")
    cell = RoomCanvas(app, name="Clash canvas")
    app.click("By Cells")
    app.drag(cell(0, 10))
    app.key("Right")
    app.find("8, 160", "label")
    app.click("Invert, With Colours")
    wait_for(lambda: not app.look_for("Sprite hidden: 0"), "the floor to cancel some of the sprite")
    app.click("Clash Map")
    app.find("Clashes at ", "label")
    app.click("Missile")
    app.click("Go to Worst")
    wait_for(lambda: not app.look_for("Scenery recoloured: 0"), "the missile's ink")
    app.click("Next Room (Alt")
    sprite = app.save()["sprites"][0]
    app.find("#1 Hall of Tiles", "label")
    assert sprite["mode"] == "xor" and sprite["with_colours"]


def test_a_sheet_is_imported_into_a_project_without_sprites(launch, cli, tmp_path):
    Image.new("RGB", (16, 16), "red").save("tiles.png")
    cli("import tiles.png -o game.baldosa")
    sheet = Image.new("RGBA", (48, 24))
    sheet.paste("yellow", (4, 4, 44, 20))
    sheet.save("bee.png")

    app = launch("game.baldosa", check_leaks=False)
    app.key("alt+4", "alt+i")
    app.choose_file("^Import Sprites$", tmp_path / "bee.png")
    app.focus("^Import")
    app.find("2 frames, 1 sprite")
    app.set_number("Frame Width", 16)
    app.find("3 frames, 1 sprite")
    app.key("alt+i")
    app.focus("Baldosa$")
    app.find("Size: 16 × 24")
    project = app.save()
    assert project["play"]["hero"] == project["sprites"][0]["id"] and len(project["tilesets"]) == 1

    app.key("ctrl+k")
    app.click("Sprite Menu")
    app.key("Up", "Return")
    app.key("comma", "m", "n")
    assert app.save()["sprites"] == []
    app.key("ctrl+z")
    assert app.save() == project


def test_hardware_sprites_have_no_masks_or_draw_modes(launch, cli):
    cli("new --machine msx-screen2 -o game.baldosa")
    app = launch("game.baldosa")
    app.key("alt+4", "m", "ctrl+k")
    app.find("It takes 1 hardware sprite")
    names = "Mask", "Clash", "Drawn as", "Erase by", "Moves by", "Brings its colours"
    assert app.look_for(names) is None
