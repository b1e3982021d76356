"""The Windows build under Wine. build-aux/test-windows runs this, in a folder whose name is not ASCII."""
import json
import os
import shutil
import struct
import subprocess
import time
from pathlib import Path

import pytest
from conftest import SOURCE, wait_for, xdotool
from PIL import Image, ImageChops, ImageGrab

ROOT = Path(os.environ["BAL_WINDOWS_ROOT"])
BUILD = Path(os.environ["BAL_WINDOWS_BUILD"])
DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
EXAMPLES = ROOT / "share/baldosa/examples"
PAGES = "room", "world", "tiles", "sprites", "objects", "screens", "text", "memory"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(program, words, status=0, **environment):
    done = subprocess.run([os.environ[program], *words.split()], capture_output=True, encoding="utf-8", env=os.environ | environment)
    assert done.returncode == status, done.stderr
    return done.stderr


def windows(words, status=0, **environment):
    return run("BAL_CLI", words, status, **environment)


def linux(words):
    return run("BAL_LINUX_CLI", words)


def wine(*words, status=0):
    done = subprocess.run(["wine", *map(str, words)], capture_output=True, text=True, errors="replace")
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout


def build(name, program, *flags):
    Path(program).parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["x86_64-w64-mingw32-gcc-win32", *flags, SOURCE / f"tests/downloads/{name}-windows.c", "-o", program], check=True)


def read_folder(name):
    return {file.relative_to(name): file.read_bytes() for file in Path(name).rglob("*") if file.is_file()}


@pytest.mark.parametrize("example, options", [
    *(("example", f"--format {name}") for name in "asm bin c csv tmx tap boriel game".split()),
    *(("example-msx", f"--format {name}") for name in "asm bin c c-map csv basic tmx rom game".split()),
    ("example", "--pack all --free-scratch 1024 --screen-seconds 9"), ("example", "--dialect sdas --draw fast --with changes,collisions"),
    ("example", "--preset course"), ("example", "--preset graphics"), ("example-msx", "--pack all"),
])
def test_an_export_is_the_same_as_on_linux(example, options):
    shutil.copy(EXAMPLES / f"{example}.baldosa", "juego-日本.baldosa")
    assert windows(f"export juego-日本.baldosa -o aquí {options}") == linux(f"export juego-日本.baldosa -o allí {options}")
    assert read_folder("aquí") == read_folder("allí") != {}


@pytest.mark.parametrize("game", sorted(SOURCE.glob("../shared/whole/*.agd")), ids=lambda game: game.stem)
def test_a_real_game_is_imported_and_packed_as_on_linux(game):
    for system in windows, linux:
        Path(system.__name__).mkdir()
        shutil.copy(game, f"{system.__name__}/game.agd")
        system(f"import {system.__name__}/game.agd -o {system.__name__}/game.baldosa")
        system(f"export {system.__name__}/game.baldosa --pack all -o {system.__name__}/out")
    assert read_folder("windows") == read_folder("linux")


@pytest.mark.parametrize("maker, reader, typed", [(windows, linux, r"motor\Niño.agd"), (windows, linux, r"MOTOR\niño.AGD"),
                                                  (linux, windows, "motor/Niño.agd")])
def test_a_project_made_on_one_system_finds_its_files_on_the_other(maker, reader, typed):
    for folder in "motor", "juego", "arte":
        Path(folder).mkdir()
    master = Path(shutil.copy(SOURCE / "tests/fuzz/seeds/msx.agd", "motor/Niño.agd"))
    original = master.read_bytes()
    maker(f"import {typed} -o juego/game.baldosa")
    assert "\\" not in json.dumps(json.loads(Path("juego/game.baldosa").read_text())["master"], ensure_ascii=False)
    reader("write-back juego/game.baldosa motor/Niño.agd")
    assert master.read_bytes() == original

    maker("new --tile-size 8 -o juego/linked.baldosa")
    project = json.loads(Path("juego/linked.baldosa").read_text())
    project["tilesets"][0]["link"] = {"path": "../Arte/NIÑO.png", "columns": 1, "checksums": [0]}
    project["tilesets"][0]["tiles"][0]["link_place"] = 1
    Path("juego/linked.baldosa").write_text(json.dumps(project))
    Image.new("RGB", (8, 8), "blue").save("arte/Niño.png")
    reader("export juego/linked.baldosa --reload-links --format tmx -o out")
    assert Image.open("out/tiles.png").convert("RGB").getpixel((0, 0)) == (0, 0, 255)


def test_a_file_that_another_program_holds_open_is_left_whole_and_the_cause_is_named():
    shutil.copy(EXAMPLES / "example.baldosa", "game.baldosa")
    windows("export game.baldosa --encoding raw -o out")
    before = read_folder("out")
    build("hold-open", "hold.exe")
    with subprocess.Popen(["wine", "hold.exe", r"out\rooms.asm"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline().strip() == "held"
        assert "rooms.asm: cannot be written: another program has it open" in windows("export game.baldosa --encoding zx0 -o out", 1)
        assert read_folder("out") == before
    windows("export game.baldosa --encoding zx0 -o out")


@pytest.mark.parametrize("name", ["what?.baldosa", "a:b.baldosa", "nul", "con.baldosa"])
def test_a_name_that_windows_forbids_is_refused(name):
    assert f"{name}: cannot be " in windows(f"new -o {name}", 1)
    assert not os.listdir()


def test_the_translations_are_found_wherever_the_folder_is():
    assert "no es una orden" in windows("nada", 2, LANGUAGE="es")


def test_the_window_opens_no_console_and_has_its_icon_and_version():
    for name, subsystem in ("baldosa", 2), ("pasmow", 2), ("baldosa-cli", 3), ("pasmo", 3):
        image = (ROOT / f"bin/{name}.exe").read_bytes()
        assert struct.unpack_from("<H", image, struct.unpack_from("<I", image, 0x3C)[0] + 0x5C) == (subsystem,)
    resources = subprocess.check_output(["wrestool", "--list", ROOT / "bin/baldosa.exe"], text=True)
    assert "type=group_icon" in resources and "type=version" in resources and "--type=24" in resources


def test_every_library_has_a_licence():
    notices = [folder for folder in (ROOT / "licences").iterdir() if folder.is_dir()]
    assert len(notices) > 20 and all(any(folder.iterdir()) for folder in notices)


def prepare_wine_for_gtk():
    """Wine 8 has no font that Pango can see, and no file of a keyboard's layout."""
    font = struct.pack("<5i8B64s", -12, 0, 0, 0, 400, *[0] * 8, "DejaVu Sans".encode("utf-16-le"))
    wine("reg", "add", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MessageFont", "/t", "REG_BINARY", "/d", font.hex(), "/f")
    build("wine-keyboard", DRIVE / "windows/system32/kbdus.dll", "-shared")
    wine("reg", "add", r"HKLM\SYSTEM\CurrentControlSet\Control\Keyboard Layouts\00000409", "/v", "Layout File", "/d", "kbdus.dll", "/f")


def photograph(name):
    """Once the window has stopped changing, but for what is animated."""
    shots = [ImageGrab.grab()]
    for _ in range(10):
        time.sleep(0.7)
        shots.append(ImageGrab.grab())
        if ImageChops.difference(*shots[-2:]).convert("L").histogram()[0] > 0.98 * shots[0].width * shots[0].height:
            break
    (BUILD / "screenshots").mkdir(exist_ok=True)
    shots[-1].save(BUILD / f"screenshots/{name}.png")
    return shots[-1].tobytes()


def play(keys, program):
    """Presses F5, and returns the arguments that the stand-in for an emulator is given."""
    log = Path(f"{program}.log")
    keys.focus("Baldosa$")
    keys.press_until("F5", lambda: log.exists() and log.stat().st_size, f"{program} to run")
    return log.read_text(errors="replace").splitlines()


def test_it_installs_paints_saves_exports_plays_and_uninstalls(keys):
    prepare_wine_for_gtk()
    (installer,) = BUILD.glob("baldosa-*-setup.exe")
    wine(installer, "/S")
    (installed,) = DRIVE.glob("users/*/AppData/Local/Programs/Baldosa")
    local = installed.parents[1]
    assert list(DRIVE.glob("users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Baldosa.lnk"))
    assert r'bin\baldosa.exe" "%1"' in wine("reg", "query", r"HKCU\Software\Classes\Baldosa.Project\shell\open\command").replace('\\"', '"')

    game = Path(shutil.copy(installed / "share/baldosa/examples/example.baldosa", "Año.baldosa"))
    before = json.loads(game.read_text())
    window = keys.start("wine", installed / "bin/baldosa.exe", game, stderr=subprocess.DEVNULL)
    keys.focus("Baldosa$")
    xdotool("windowmove", keys.window, 0, 0, "windowsize", keys.window, 1280, 800)
    photograph("room")
    xdotool("mousemove", 640, 300, "sleep", 0.3, "mousedown", 1, "sleep", 0.1, "mousemove", 700, 300, "sleep", 0.2, "mouseup", 1)
    keys.press_until("ctrl+s", lambda: json.loads(game.read_text())["layouts"] != before["layouts"], "the painted room to be saved")
    keys.export(Path("Año-export/example.asm"))
    linux("export Año.baldosa -o linux")
    assert read_folder("Año-export") == read_folder("linux")

    keys.focus("Baldosa$")
    pictures = set()
    for number, page in enumerate(PAGES, 1):
        xdotool("keydown", "alt", "sleep", 0.2, "key", number, "sleep", 0.2, "keyup", "alt")
        pictures.add(photograph(page))
    assert len(pictures) == len(PAGES)

    build("emulator", DRIVE / "opener/opener.exe", "-mwindows")
    wine("reg", "add", r"HKCR\.tap", "/d", "Tape", "/f")
    wine("reg", "add", r"HKCR\Tape\shell\open\command", "/d", r'"C:\opener\opener.exe" "%1"', "/f")
    assert play(keys, DRIVE / "opener/opener.exe")[-1].endswith("game.tap")
    build("emulator", DRIVE / "Program Files/Fuse/fuse.exe", "-mwindows")
    assert play(keys, DRIVE / "Program Files/Fuse/fuse.exe")[:2] == ["--machine", "48"]
    build("emulator", DRIVE / "my emu/emu.exe", "-mwindows")
    (local / "baldosa").mkdir(exist_ok=True)
    (local / "baldosa/settings.ini").write_text(r'[emulators]' "\n" r'zx="C:\\my emu\\emu.exe" -rom C:\\roms\\48.rom %f' "\n")
    assert play(keys, DRIVE / "my emu/emu.exe")[:2] == ["-rom", r"C:\roms\48.rom"]

    keys.press_until("ctrl+s", lambda: json.loads(game.read_text())["export"]["folder"], "the export's folder to be saved")
    keys.press_until("ctrl+q", lambda: window.poll() is not None, "the window to close")
    (installed / "mine.txt").write_text("The user's own.")
    wine(installed / "uninstall-baldosa.exe", "/S")
    wait_for(lambda: os.listdir(installed) == ["mine.txt"], "the files to go")
    wait_for(lambda: subprocess.run(["wine", "reg", "query", r"HKCU\Software\Classes\.baldosa"], capture_output=True).returncode, "the file type to go")
    assert not list(DRIVE.glob("users/**/Baldosa.lnk"))
