"""The installed program under a Spanish locale: people read Spanish, and programs read the same bytes as ever."""
import os
import re
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def spanish(prefix, tmp_path_factory):
    locales = tmp_path_factory.mktemp("locales")
    subprocess.run(["localedef", "-i", "es_ES", "-f", "UTF-8", locales / "es_ES.UTF-8"], check=True)
    return os.environ | {"LOCPATH": str(locales), "LC_ALL": "es_ES.UTF-8", "LANGUAGE": "",
                         "BALDOSA_LOCALE_DIR": str(prefix / "share/locale")}


@pytest.fixture
def installed(cli, prefix):
    cli.program = prefix / "bin/baldosa-cli"
    return cli


def test_help_is_in_spanish(installed, spanish):
    assert "Escribir las salas, tablas y rutinas del juego" in installed.run("--help", env=spanish).stdout
    text = installed.run("export --help", env=spanish).stdout
    for words in "PROYECTO -o CARPETA", "--output=CARPETA", "El prefijo de todas las etiquetas", "Cómo se escriben los bytes":
        assert words in text


def test_errors_are_in_spanish(installed, spanish):
    assert installed.fails("paint", 2, env=spanish) == "baldosa-cli: «paint» no es una orden\nPruebe «baldosa-cli --help».\n"
    Path("map.csv").write_text("1,2,3\n1,2\n")
    assert "la línea 2 tiene 2 celdas, pero la 1 tiene 3" in installed.fails("import map.csv -o game.baldosa", env=spanish)


def test_people_get_a_decimal_comma(installed, spanish, game):
    assert re.search(r"^ +0 +\d+ +\d,\d ", installed.run(f"budget {game}", env=spanish).stdout, re.MULTILINE)


@pytest.mark.parametrize("example, formats", [("example", "asm c bin tap csv tmx"), ("example-msx", "asm c rom tmx")])
def test_files_and_json_are_the_same_bytes_as_in_english(installed, spanish, prefix, monkeypatch, tmp_path, example, formats):
    def work(language, environment):
        (tmp_path / language).mkdir()
        monkeypatch.chdir(tmp_path / language)
        text = (prefix / f"share/baldosa/examples/{example}.baldosa").read_text()
        Path("game.baldosa").write_text(text.replace('"max_frames": 0.0', '"max_frames": 30.5'))
        for name in formats.split():
            installed.run(f"export game.baldosa --format {name} --encoding zx0 --max-frames 20.5 -o {name}", env=environment)
        installed.run("convert game.baldosa --machine zx128 -o converted.baldosa", env=environment)
        assert '"max_frames": 30.5' in Path("converted.baldosa").read_text()
        installed.run("import tmx/world.tmx -o imported.baldosa", env=environment)
        Path("budget.json").write_text(installed.run("budget game.baldosa --encoding zx0 --json", env=environment).stdout)
        return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    assert work("spanish", spanish) == work("english", os.environ | {"LC_ALL": "C"})
