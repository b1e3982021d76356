"""What the tests of the downloads share. They drive the window by its keys alone, since it is on no session bus."""
import subprocess
import sys
import time
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "tests/ui"))
from driver import wait_for, xdotool  # noqa: E402


class Keys:
    def __init__(self):
        self.processes = []

    def start(self, *words, **options):
        self.processes.append(subprocess.Popen([str(word) for word in words], **options))
        return self.processes[-1]

    def focus(self, title):
        self.window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", title).split(), f"a window called {title}")[-1]
        xdotool("windowfocus", "--sync", self.window)

    def press_until(self, key, condition, what):
        """Nothing says when the window is ready for a key, so it is pressed until it has its effect."""
        def try_once():
            xdotool("windowfocus", self.window)  # with no window manager, a window that closes takes the focus away
            xdotool("key", key)
            return any(time.sleep(0.2) or condition() for _ in range(15))

        wait_for(try_once, what)

    def export(self, result):
        self.press_until("ctrl+shift+e", lambda: xdotool("search", "--onlyvisible", "--name", "^Export$"), "the export dialog")
        self.focus("^Export$")
        self.press_until("alt+e", result.exists, "the export")


@pytest.fixture
def keys():
    driver = Keys()
    yield driver
    for process in driver.processes:
        process.kill()
