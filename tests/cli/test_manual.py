"""The manual's links and pictures."""
import os
import re
from pathlib import Path

SOURCE = Path(os.environ["BAL_SOURCE_DIR"]).resolve()
PAGES = [SOURCE / "README.md", SOURCE / "CHANGELOG.md", *sorted(SOURCE.glob("docs/**/*.md"))]


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors_of(page):
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in re.findall(r"(?m)^#+ (.*)", prose_of(page))}


def links_of(page):
    """Each as the file that it names and its anchor, which may be empty."""
    parts = (each.partition("#") for each in re.findall(r"\]\(([^):]+)\)", prose_of(page)))
    return [((page.parent / path).resolve() if path else page, anchor) for path, _, anchor in parts]


def test_every_link_leads_somewhere():
    assert [f"{page.relative_to(SOURCE)}: {file.name}#{anchor}" for page in PAGES for file, anchor in links_of(page)
            if not file.exists() or (anchor and anchor not in anchors_of(file))] == []


def test_every_page_and_picture_is_linked_to():
    linked = {file for page in PAGES for file, _ in links_of(page) if file != page}
    assert {each for each in SOURCE.glob("docs/**/*") if each.is_file()} - linked == set()


def test_each_page_of_the_guide_has_a_picture():
    pages = list(SOURCE.glob("docs/guide/*.md"))
    assert pages and [page.name for page in pages if not any(file.suffix == ".png" for file, _ in links_of(page))] == []
