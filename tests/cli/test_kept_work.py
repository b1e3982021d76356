"""No command destroys what a person has made."""
import os
import stat
from pathlib import Path

import pytest
from conftest import fill_disk_at
from imported import Imported, edit, save_sheet


def names():
    return sorted(os.listdir())


def paint(project):
    project["layouts"][0]["cells"][0] = "3 3 0"


@pytest.mark.parametrize("format, name", [("tmx", "world.tmx"), ("tmx", "tiles.png"), ("asm", "example.asm"),
                                          ("c", "game.h"), ("csv", "world.csv"), ("bin", "game.bin")])
def test_an_edited_export_stops_the_next(cli, game, format, name):
    call = f"export game.baldosa --format {format} -o out"
    cli.run(call)
    with Path("out", name).open("ab") as file:
        file.write(b"; mine\n")
    assert cli.fails(call).startswith(f"out/{name}: was edited after its export")
    edit(paint)
    assert f"out/{name}" in cli.fails(call)
    Path("out", name).unlink()
    cli.run(call)


def test_a_copy_that_kept_our_header_is_the_user_s(cli, game):
    cli.run("export game.baldosa -o first")
    Path("out").mkdir()
    for name in "example.asm", "draw.asm":
        Path("out", name).write_text(Path("first", name).read_text() + "        ret\n")
    assert cli.fails("export game.baldosa -o out").startswith("out/draw.asm, out/example.asm: are not from an earlier export")


def test_windows_line_ends_are_no_edit(cli, game):
    cli.run("export game.baldosa -o out")
    for path in Path("out").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    edit(paint)
    cli.run("export game.baldosa -o out")
    cli.run("export game.baldosa -o fresh")
    assert Path("out/room_000.asm").read_bytes() == Path("fresh/room_000.asm").read_bytes()


def test_formats_take_turns_at_a_file(cli, game):
    cli.run("new --machine msx-screen2 -o msx.baldosa")
    for call in ["game.baldosa --format tap", "msx.baldosa --format rom"] * 2:
        cli.run(f"export {call} -o out")
    assert {"game.tap", "game.rom", "game.sym"} <= set(os.listdir("out"))


@pytest.mark.parametrize("call", ["new", "import map.csv", "convert other.baldosa --machine zx128",
                                  "import map.csv --into other.baldosa"])
def test_a_person_s_project_is_kept_for_good(cli, game, call):
    cli.run("new -o other.baldosa")
    edit(paint)
    first = game.read_bytes()
    assert "kept as game.backup-1.baldosa" in cli.run(f"{call} -o game.baldosa").stderr
    assert "kept" not in cli.run(f"{call} -o game.baldosa").stderr
    edit(lambda project: project["rooms"][0].update(title="Mine"))
    second = game.read_bytes()
    cli.run(f"{call} -o game.baldosa")
    assert [path.read_bytes() for path in sorted(Path().glob("*backup*"))] == [first, second]


def test_a_build_script_leaves_no_litter(cli, game):
    edit(paint)
    for tile in range(3):
        Path("map.csv").write_text(f"{tile},1,2\n0,0,0\n")
        cli.run("import map.csv --room-size 3x2 -o a.baldosa")
        cli.run("import map.csv --into a.baldosa")
        cli.run("import map.csv --into game.baldosa -o b.baldosa")
        cli.run("convert b.baldosa --machine zx128 -o c.baldosa")
        cli.run("import map.csv --into c.baldosa")
    assert names() == ["a.baldosa", "b.baldosa", "c.baldosa", "game.baldosa", "map.csv"]
    # Its original may be gone by now.
    assert "kept as c.backup-1.baldosa" in cli.run("new -o c.baldosa").stderr


def test_what_a_release_imported_needs_no_backup_if_it_comes_out_the_same(cli, game):
    edit(lambda project: (project.pop("made_from"), project.update(format=1)))
    cli.run("import map.csv --room-size 3x2 -o game.baldosa")
    assert names() == ["game.baldosa", "map.csv"]


def test_a_damaged_project_is_kept_as_private_as_it_was(cli, game):
    game.write_text("<<<<<<< mine")
    game.chmod(0o600)
    cli.fails("new -o game.baldosa", preexec_fn=fill_disk_at(1500))
    cli.run("new -o game.baldosa")
    backup = Path("game.backup-1.baldosa")
    assert (backup.read_text(), stat.S_IMODE(backup.stat().st_mode)) == ("<<<<<<< mine", 0o600)


def test_files_keep_their_permissions(cli, game):
    cli.run("export game.baldosa -o out")
    paths = [game, Path("out/rooms.asm")]
    for path in paths:
        path.chmod(0o664)
    before = [path.read_bytes() for path in paths]
    cli.run("import map.csv --into game.baldosa", umask=0o077)
    cli.run("export game.baldosa -o out", umask=0o077)
    assert all(path.read_bytes() != old for path, old in zip(paths, before))
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o664, 0o664]


@pytest.mark.parametrize("options", ["", "--tileset 0", "--as tiles"])
def test_adding_a_map_keeps_the_names_and_properties_of_tiles(cli, options):
    cli.run("new -o game.baldosa")
    cli.run("export game.baldosa --format tmx -o out")
    first, second = [number for number, tile in enumerate(Imported().tiles()) if tile["properties"] == 1][:2]

    def reclassify(project):
        project["tilesets"][0]["tiles"][first].update(name="lava", properties=4)
        project["tilesets"][0]["tiles"][second].update(properties=0)

    edit(reclassify)
    before = Imported().tiles()
    notes = cli.run(f"import out/world.tmx --into game.baldosa {options}").stderr
    assert Imported().tiles() == before
    assert f"not the file’s: {first}, {second}" in notes


@pytest.fixture
def linked(cli):
    """A project whose link has never seen tiles.png as it is now."""
    save_sheet("tiles.png", 4)
    cli.run("import tiles.png --tile-size 8 -o game.baldosa")

    def link(project):
        project["tilesets"][0]["link"] = {"path": "tiles.png", "columns": 4, "checksums": [0] * 4}
        for place, tile in enumerate(project["tilesets"][0]["tiles"], 1):
            tile["link_place"] = place

    edit(link)
    save_sheet("tiles.png", 4, first=40)


def test_a_changed_picture_is_told_and_can_be_read_again(cli, linked):
    before = Path("game.baldosa").read_bytes()
    for call in "export game.baldosa -o old", "check game.baldosa":
        assert "tiles.png has changed" in cli.run(call).stderr
    assert "1 problem" in cli.fails("check game.baldosa --strict")
    assert cli.run("check game.baldosa --strict --reload-links").stderr == ""
    assert cli.run("export game.baldosa --reload-links -o new").stderr == ""
    cli.run("import tiles.png --tile-size 8 -o fresh.baldosa")
    cli.run("export fresh.baldosa -o fresh")
    assert Path("new/tiles.asm").read_text() == Path("fresh/tiles.asm").read_text() != Path("old/tiles.asm").read_text()
    assert Path("game.baldosa").read_bytes() == before


def test_a_missing_picture_is_told(cli, linked):
    Path("tiles.png").unlink()
    assert "tiles.png: is missing" in cli.run("export game.baldosa -o out").stderr
    assert "tiles.png: is missing" in cli.fails("export game.baldosa --reload-links -o out")


def test_render_spares_a_linked_picture(cli, linked):
    assert "would overwrite" in cli.fails("render game.baldosa --room 0 -o tiles.png", 2)
