"""The Text page."""
from pathlib import Path


def test_a_text_is_written_and_its_missing_letter_added(launch, blank):
    Path(blank).write_text(Path(blank).read_text().replace('"title": ""', '"title": "Ÿ"'))
    app = launch(blank)
    app.key("alt+7")
    app.click("Write One")
    app.click("Words")
    app.type("Hola")
    app.click("Fonts")
    app.click("Draw Over")
    app.click("Add Missing Letters")

    assert app.unnamed_controls() == []
    project = app.save()
    assert [text["words"] for text in project["texts"]] == ["Hola"]
    assert project["fonts"][0]["glyphs"][-1].endswith(" Ÿ")
    app.key("ctrl+z")
    assert not app.save()["fonts"][0]["glyphs"][-1].endswith(" Ÿ")
