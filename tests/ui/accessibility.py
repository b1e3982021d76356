"""Reads a program's accessibility tree. It asks for the whole tree in one message, which is several times quicker than
pyatspi's one for each property of each widget."""
from collections import namedtuple
from functools import cache, cached_property

import dbus
import dbus.lowlevel
import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi

ROOT = "/org/a11y/atspi/accessible/root"
INTERFACE = "org.a11y.atspi."
FOCUSABLE = int(Atspi.StateType.FOCUSABLE)

Box = namedtuple("Box", "x y width height")


@cache
def get_bus():
    address = dbus.SessionBus().call_blocking("org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", "", [])
    return dbus.bus.BusConnection(address)


def call(program, path, method, signature="", *arguments):
    interface, _, member = method.rpartition(".")
    interface = dbus.PROPERTIES_IFACE if interface == "Properties" else INTERFACE + interface
    return get_bus().call_blocking(program, path, interface, member, signature, arguments, timeout=90)


def find_program(process_id):
    """Its name on the bus, or None before it has registered."""
    for program, _ in call("org.a11y.atspi.Registry", ROOT, "Accessible.GetChildren"):
        if get_bus().call_blocking(dbus.BUS_DAEMON_NAME, dbus.BUS_DAEMON_PATH, dbus.BUS_DAEMON_IFACE,
                                   "GetConnectionUnixProcessID", "s", [program]) == process_id:
            return program
    return None


@cache
def name_role(number):
    return Atspi.role_get_name(Atspi.Role(int(number)))


class Node:
    """A widget as it was when the tree was read. One that has gone since raises dbus.DBusException."""

    def __init__(self, item):
        (self.program, self.path), _, (_, self.parent_path), self.index, self.child_count, self.interfaces, name, role, _, states = item
        self.name = str(name)
        self.role = name_role(role)
        self.is_focusable = bool(states[0] >> FOCUSABLE & 1)
        self.parent = None
        self.children = []

    def call(self, *words):
        return call(self.program, self.path, *words)

    @cached_property
    def box(self):
        return Box(*map(int, self.call("Component.GetExtents", "u", int(Atspi.CoordType.WINDOW))))

    @cached_property
    def is_on_show(self):
        """A page or popover that has never been shown has no width."""
        has_no_width = INTERFACE + "Component" in self.interfaces and self.box.width <= 0
        return not has_no_width and all(each.has_room_for_children for each in self.ancestors())

    @cached_property
    def has_room_for_children(self):
        return self.child_count < 2 or INTERFACE + "Component" not in self.interfaces or self.box.width > 0

    def ancestors(self):
        """From its window inwards."""
        return [*self.parent.ancestors(), self.parent] if self.parent else []

    def walk(self):
        yield self
        for child in self.children:
            yield from child.walk()

    def act(self):
        self.call("Action.DoAction", "i", 0)

    @property
    def text(self):
        length = self.call("Properties.Get", "ss", INTERFACE + "Text", "CharacterCount")
        return str(self.call("Text.GetText", "ii", 0, length))

    @property
    def value(self):
        return self.call("Properties.Get", "ss", INTERFACE + "Value", "CurrentValue")

    @value.setter
    def value(self, value):
        self.call("Properties.Set", "ssv", INTERFACE + "Value", "CurrentValue", float(value))


def read_published(program):
    """The newest window comes first."""
    windows = [path for _, path in call(program, ROOT, "Accessible.GetChildren")]
    nodes = {node.path: node for node in map(Node, call(program, "/org/a11y/atspi/cache", "Cache.GetItems"))}
    for node in sorted(nodes.values(), key=lambda node: node.index):
        if node.path not in windows and node.parent_path in nodes and node.index >= 0:
            node.parent = nodes[node.parent_path]
            node.parent.children.append(node)
    return [node for path in reversed(windows) if path in nodes for node in nodes[path].walk()]


def search(program, condition, thoroughly=True):
    """The widgets on show that meet the condition. GTK publishes a widget only once it has been asked for as a child,
    so this asks where children are plainly missing. To be thorough, it asks everywhere before it says that there are none."""
    nodes = read_published(program)
    for may_lack_children in [lambda node: len(node.children) < node.child_count] + [lambda node: node.child_count > 0] * thoroughly:
        known = {child.path for node in nodes for child in node.children}
        if list_descendants(program, [node.path for node in nodes if may_lack_children(node)], known):
            nodes = read_published(program)
        if found := [node for node in nodes if condition(node) and node.is_on_show]:
            return found
    return []


def list_descendants(program, paths, known=frozenset()):
    """Stops at those that are known. A whole generation is asked at once, which saves waking each process in turn."""
    replies = []
    messages = [dbus.lowlevel.MethodCallMessage(program, path, INTERFACE + "Accessible", "GetChildren") for path in paths]
    for pending in [get_bus().send_message_with_reply(each, replies.append, 90, require_main_loop=False) for each in messages]:
        pending.block()
    if any(isinstance(reply, dbus.lowlevel.ErrorMessage) for reply in replies):
        raise dbus.DBusException("a widget has gone")
    children = {child for reply in replies for _, child in reply.get_args_list()[0]} - known
    return children | list_descendants(program, children, known) if children else set()


def list_paths(program):
    """Those that are in the tree now. A widget stays published after its page is hidden, and newer GTK then unnames it."""
    return list_descendants(program, [ROOT])
