"""The Text page."""


def test_a_text_is_written_and_its_missing_letter_added(launch, blank):
    app = launch(blank)
    app.key("alt+7")
    app.click("Write One")
    app.click("Words")
    app.paste("Hola ÿ")
    app.click("Fonts")
    app.click("Draw Over")
    app.click("Add Missing Letters")

    assert app.unnamed_controls() == []
    project = app.save()
    assert [text["words"] for text in project["texts"]] == ["Hola ÿ"]
    assert project["fonts"][0]["glyphs"][-1].endswith(" ÿ")
    app.key("ctrl+z")
    assert not app.save()["fonts"][0]["glyphs"][-1].endswith(" ÿ")
