"""Drives the real window: xdotool gives the input, and the accessibility tree says where things are."""
import json
import os
import subprocess
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import dbus
from accessibility import find_program, list_paths, search
from PIL import ImageGrab

# GTK draws this much frame around a window when there is no compositor.
FRAME = 5

# The screen's far corner, where no window is.
OUTSIDE = 2590, 1630

# These are known by what they hold.
CONTAINERS = {"scroll pane", "list item", "table row", "table cell", "list", "filler", "panel"}


def wait_for(condition, what):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + 90
    while True:
        began = time.monotonic()
        if result := condition():
            return result
        if time.monotonic() > deadline:
            ImageGrab.grab((0, 0, 1400, 900)).save("screen.png")
            raise TimeoutError(f"gave up waiting for {what}; see {Path('screen.png').resolve()}")
        # A costly question is asked less often, or it would slow what it waits for.
        time.sleep(min(0.05 + 2 * (time.monotonic() - began), 2))


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def call_actions(path, method, signature="", *arguments):
    dbus.SessionBus().call_blocking("org.baldosa.Baldosa", "/org/baldosa/Baldosa" + path, "org.gtk.Actions", method,
                                    signature, arguments, timeout=90)


def is_called(node, name):
    """Older GTK leaves the underscore of a mnemonic in a name."""
    own = node.name
    return own.startswith(name) or own.replace("_", "", 1).startswith(name)


def has_role(node, role):
    """Newer GTK tells toggle buttons from push buttons."""
    return role is None or node.role == role or (role, node.role) == ("push button", "toggle button")


def layout_of(project, room=0):
    """A room's cells as lists of numbers, with -1 for an empty one."""
    (layout,) = (each for each in project["layouts"] if each["id"] == project["rooms"][room]["layout"])
    return [[int(cell) if cell.isdigit() else -1 for cell in row.split()] for row in layout["cells"]]


class App:
    def __init__(self, *arguments, program=os.environ["BAL_WINDOW"], check_leaks=True, scale=1):
        """GTK's file chooser leaks, so a test that opens one must not check for leaks."""
        self.scale = scale
        self.bus_name = None
        self.path = Path(arguments[0]) if arguments else None
        self.process = subprocess.Popen([program, *arguments], env=os.environ | {
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + f":detect_leaks={int(check_leaks)}",
            "GDK_SCALE": str(scale),
        })
        self.focus("Baldosa$")

    def windows(self, title):
        assert self.process.poll() is None, "the program has ended"
        return xdotool("search", "--onlyvisible", "--name", title).split()

    def focus(self, title):
        """Input goes to this window from now on."""
        self.window = wait_for(lambda: self.windows(title), f"a window called {title}")[-1]
        xdotool("windowfocus", "--sync", self.window, "sleep", 0.3)  # a button shows itself pressed before it acts
        self.settle()

    def settle(self):
        """Returns once the program has handled its input and drawn."""
        for _ in range(2):
            time.sleep(0.02)  # a frame
            with suppress(dbus.DBusException, OSError):  # the input may have ended it
                dbus.SessionBus().call_blocking("org.baldosa.Baldosa", "/org/baldosa/Baldosa", "org.gtk.Actions", "Describe", "s", ["quit"], timeout=90)
                # It answers between two events, but sleeps only when none is left. An animation may keep it awake.
                deadline = time.monotonic() + 2
                while Path(f"/proc/{self.process.pid}/stat").read_text().split()[2] in "RD" and time.monotonic() < deadline:
                    time.sleep(0.01)

    def activate(self, action, *parameter):
        """Activates an action such as "win.export"."""
        group, name = action.split(".")
        call_actions("/window/1" if group == "win" else "", "Activate", "sava{sv}", name, parameter, {})
        self.settle()

    def on_show(self, condition, thoroughly=True):
        """The controls that meet it, those of the newest window first."""
        self.bus_name = self.bus_name or wait_for(lambda: find_program(self.process.pid), "the accessibility tree")

        def read():
            with suppress(dbus.DBusException):  # a widget went away under the search
                return [search(self.bus_name, condition, thoroughly)]
            assert self.process.poll() is None, "the program has ended"

        return wait_for(read, "the window to stand still")[0]

    def look_for(self, name, role=None, thoroughly=True):
        """The first control on show whose name begins so, or None."""
        return next(iter(self.on_show(lambda node: is_called(node, name) and has_role(node, role), thoroughly)), None)

    def find(self, name, role=None):
        tries = count(1)
        return wait_for(lambda: self.look_for(name, role, thoroughly=next(tries) % 3 == 0), name)

    def unnamed_controls(self):
        """GTK calls a control that has no name by its type."""
        unnamed = self.on_show(lambda node: node.is_focusable and node.role not in CONTAINERS
                               and (not node.name or node.name.startswith(("Gtk", "Adw", "Bal"))))
        present = list_paths(self.bus_name) if unnamed else set()
        return [(node.role, node.name, *(each.name for each in node.ancestors()[-2:])) for node in unnamed if node.path in present]

    def box(self, name, role=None):
        node = self.find(name, role)
        origin = node.ancestors()[0].box  # newer GTK does not put the window itself at 0, 0
        return node.box._replace(x=node.box.x - origin.x, y=node.box.y - origin.y)

    def press(self, name, role="push button"):
        """Works a control without the mouse, as inside a popover."""
        self.find(name, role).act()
        time.sleep(0.3)  # a button shows itself pressed before it acts
        self.settle()

    def key(self, *keys):
        for key in keys:
            xdotool("key", key)
            self.settle()

    def type(self, text):
        """A newline at the end is the Return key."""
        xdotool("type", "--delay", 20, "--", text.rstrip("\n"))
        self.settle()
        if text.endswith("\n"):
            self.key("Return")

    def paste(self, text):
        """The clipboard is given up afterwards, since GTK leaks at its start if another program holds it."""
        with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE, stderr=subprocess.PIPE) as holder:
            holder.stdin.write(text.encode())
            holder.stdin.close()
            holder.stderr.readline()  # it says when it is ready
            time.sleep(0.3)
            self.key("ctrl+v")
            time.sleep(0.7)
            self.settle()
            holder.kill()

    def move(self, point):
        xdotool("mousemove", "--window", self.window, *((round(each) + FRAME) * self.scale for each in point))
        self.settle()

    def drag(self, *points, button=1, holding=None):
        """One point is a click. Points are in the window."""
        if holding:
            xdotool("keydown", holding)
        self.move(points[0])
        xdotool("mousedown", button)
        self.settle()
        for point in points[1:]:
            self.move(point)
        xdotool("mouseup", button, *(["keyup", holding] if holding else []))
        self.settle()

    def double_click(self):
        xdotool("click", "--repeat", 2, "--delay", 50, 1)
        self.settle()

    def middle_of(self, name, role=None):
        box = self.box(name, role)
        return box.x + box.width / 2, box.y + box.height / 2

    def click(self, name, role=None):
        self.drag(self.middle_of(name, role))

    def choose(self, name, steps_down):
        self.choose_at(self.middle_of(name, "combo box"), *["Down"] * steps_down, *["Up"] * -steps_down)

    def choose_at(self, point, *keys):
        """From the list that a click there opens. Input is lost while a list opens or closes."""
        def list_windows():
            return set(xdotool("search", "--onlyvisible", "--pid", self.process.pid).split())

        before = list_windows()
        self.drag(point)
        xdotool("mousemove", *OUTSIDE)  # a tooltip is a window too
        wait_for(lambda: list_windows() - before, "the list to open")
        self.settle()
        self.key(*keys, "Return")
        wait_for(lambda: list_windows() <= before, "the list to close")
        self.settle()

    def choose_from_menu(self, mnemonic):
        """Newer GTK gives menu items no names."""
        self.find("", "menu item")
        self.key(mnemonic)
        time.sleep(0.4)  # an item shows itself pressed before it acts
        self.settle()

    def set_number(self, name, number, end="\n"):
        box = self.box(name, "spin button")
        self.drag((box.x + 10, box.y + box.height / 2))
        self.key("ctrl+a")
        self.type(f"{number}{end}")

    def picture(self, left, top, width, height):
        """What the X server shows of a part of a window that stands at the screen's corner."""
        corners = (left, top, left + width, top + height)
        return ImageGrab.grab([(each + FRAME) * self.scale for each in corners]).convert("RGB")

    def choose_file(self, title, path, saving=False):
        main = self.window
        self.focus(title)
        self.key("ctrl+a" if saving else "ctrl+l")
        self.paste(str(path))  # typing would race with the chooser's own completion
        next_try = time.monotonic() + 0.3

        def has_closed():
            """The chooser ignores Return while it is still reading the folder."""
            nonlocal next_try
            if self.windows(title) and time.monotonic() > next_try:
                self.key("Return")
                next_try = time.monotonic() + 5
            return not self.windows(title)

        wait_for(has_closed, "the file chooser to close")
        self.window = main
        xdotool("windowfocus", main, "sleep", 0.3)

    def save(self):
        """Returns the project as it stands in the window."""
        self.key("ctrl+s")
        wait_for(lambda: not self.windows("^•"), "the save")
        return json.loads(self.path.read_text())

    def wait_for_exit(self):
        assert self.process.wait(60) == 0

    def quit(self):
        """Saves and quits, and fails on a warning, a leak or any other finding of the sanitizers."""
        if self.windows("^•"):
            self.activate("win.save")
        self.activate("app.quit")
        self.wait_for_exit()


def find_display(app):
    """Where the saved project has a panel, the display's size in pixels and the cell at which a room begins."""
    with suppress(AttributeError, OSError, ValueError):
        project = json.loads(app.path.read_text())
        if any(screen.get("role") == "panel" for screen in project.get("screens", [])):
            return 256, 216 if project["machine"] == "msx-screen5" else 192, project["play_area"]["column"], project["play_area"]["row"]
    return None


class RoomCanvas:
    """Where a room's cells are, while the canvas is zoomed to fit."""

    def __init__(self, app, columns=16, rows=12, tile_size=16, name="Room canvas"):
        box = app.box(name)
        across, down, column, row = find_display(app) or (columns * tile_size, rows * tile_size, 0, 0)
        self.zoom = min(box.width // across, box.height // down)
        self.side = tile_size * self.zoom
        self.width, self.height = columns * self.side, rows * self.side
        self.left = box.x - (across * self.zoom - box.width) // 2 + column * 8 * self.zoom
        self.top = box.y - (down * self.zoom - box.height) // 2 + row * 8 * self.zoom

    def __call__(self, x, y):
        return self.left + (x + 0.5) * self.side, self.top + (y + 0.5) * self.side
