# SPDX-License-Identifier: GPL-3.0-or-later
"""Drives the real window as a person would: by pointer, keyboard or screen reader.

Run a test through in-desktop, with FANQI_BUILD naming the build folder.
"""

import os
import pathlib
import re
import signal
import subprocess
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

BUILD = pathlib.Path(os.environ["FANQI_BUILD"])
PATIENCE = int(os.environ.get("FANQI_PATIENCE", 60))
DEFAULT_SETTINGS = {"known-games": "['pocket', 'banqi', 'junqi', 'banqi+chain+blind+nochase']",
                    "welcomed": "true", "turn-seconds": "0", "muted": "true", "pace": "'quick'",
                    "public-relay": "'mqtt://127.0.0.1:1'"}


def wait_for(probe, what):
    """Returns the first true result of probe()."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            result = probe()
        except GLib.Error:  # The widget went while it was being read.
            result = None
        if result:
            return result
        time.sleep(0.08)
    raise AssertionError(f"Gave up waiting for {what}")


def xdotool(*words):
    return subprocess.run(
        ["xdotool", *map(str, words)], check=True, capture_output=True, text=True, timeout=PATIENCE
    ).stdout.split()


def walk(node):
    node.clearCache()
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def name_of(node):
    node.clearCache()
    return node.name


def has_state(node, state):
    node.clearCache()
    return node.getState().contains(state)


class App:
    """One home folder, and the game started in it as often as needed."""

    def __init__(self, home, settings=None, env=None, program=None, animations=False):
        self.home = pathlib.Path(home)
        self.program = program or BUILD / "src/ui/fanqi"
        self.process = None
        self.log = self.home / "stderr.log"
        self.spoken = []
        kept = ("PATH", "DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR", "GDK_BACKEND",
                "GSK_RENDERER", "GIO_USE_VFS")
        self.env = {name: os.environ[name] for name in kept} | {
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "G_DEBUG": "fatal-warnings",
            "GSETTINGS_BACKEND": "keyfile",
            # Keeps the tests off the machine's loudspeakers.
            "GST_PLUGIN_FEATURE_RANK": "alsasink:0,pulsesink:0,pipewiresink:0,oss4sink:0,osssink:0",
        } | (env or {})

        values = DEFAULT_SETTINGS | (settings or {})
        self.settings_file = self.write(
            ".config/glib-2.0/settings/keyfile",
            "[io/github/fanqi/Fanqi]\n" + "".join(f"{k}={v}\n" for k, v in values.items()),
        )
        self.write(
            ".config/gtk-4.0/settings.ini",
            f"[Settings]\ngtk-enable-animations={int(animations)}\ngtk-font-name=Cantarell 11\n",
        )

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *arguments):
        """Launches it and, if that shows Home, starts a game there."""
        self.launch(*arguments)
        if not arguments and self.is_home():
            self.keys("Return")
            wait_for(lambda: not self.is_home(), "the game")
        return self

    def is_home(self):
        """Only Home has the window's own title, in any language."""
        return self.names().count(self.root[0].name) > 1 + (self.root.name == self.root[0].name)

    def launch(self, *arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen([self.program, *arguments], env=self.env, stderr=log)
        self.root = wait_for(self._find_root, "the application")
        self.window = wait_for(self._find_window, "the window")
        xdotool("windowfocus", "--sync", self.window)
        pyatspi.Registry.registerEventListener(self._hear, "object:property-change")
        pyatspi.Registry.registerEventListener(self._hear, "object:announcement")
        return self

    def _find_root(self):
        self.assert_running()
        desktop = pyatspi.Registry.getDesktop(0)
        desktop.clearCache()
        for node in desktop:
            if node is not None and node.get_process_id() == self.process.pid and node.childCount:
                return node
        return None

    def _find_window(self):
        try:
            return xdotool("search", "--onlyvisible", "--pid", self.process.pid)[0]
        except subprocess.CalledProcessError:
            return None

    def _hear(self, event):
        if str(event.type).endswith(("accessible-description", "announcement")) and event.any_data:
            self.spoken.extend(str(event.any_data).splitlines())

    def assert_running(self):
        assert self.process.poll() is None, f"The game died:\n{self.log.read_text()}"

    def stop(self, signal_number=signal.SIGTERM):
        """Ends the game, and fails if it had died or warned."""
        process, self.process = self.process, None
        if process is None:
            return
        for kind in ("object:property-change", "object:announcement"):
            pyatspi.Registry.deregisterEventListener(self._hear, kind)
        process.send_signal(signal_number)
        status = process.wait(PATIENCE)
        log = self.log.read_text()
        assert status == (-signal.SIGKILL if signal_number == signal.SIGKILL else 0), (status, log)
        assert not re.search("WARNING|CRITICAL", log), log

    def nodes(self):
        self.assert_running()
        return list(walk(self.root))

    def names(self):
        return wait_for(lambda: [node.name for node in self.nodes()], "the tree")

    def look(self, pattern, role=None):
        """The first node whose whole name matches, or None."""
        for node in self.nodes():
            if re.fullmatch(pattern, node.name, re.S) and role in (None, node.getRoleName()):
                return node
        return None

    def find(self, pattern, role=None):
        return wait_for(lambda: [node] if (node := self.look(pattern, role)) is not None else None,
                        f"“{pattern}”")[0]

    def press(self, pattern, role="push button"):
        """Activates a control as a screen reader does."""
        # A walk that spans a change of page can end at a twin on the page that was left.
        self.find(pattern, role)
        node = self.find(pattern, role)
        wait_for(lambda: has_state(node, pyatspi.STATE_SENSITIVE), f"“{pattern}” to be enabled")
        node.queryAction().doAction(0)

    def point(self, name):
        return self.find(f"{name}, .*", "push button")

    def board(self):
        """The nodes of the board that is showing, by point."""
        return {node.name.split(",")[0]: node for node in self.point("a1").parent}

    def centre(self, node):
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return box.x + box.width // 2, box.y + box.height // 2

    def click(self, node):
        wait_for(lambda: node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width, "a size")
        xdotool("mousemove", "--window", self.window, *self.centre(node), "click", 1)

    def drag(self, origin, target):
        (x1, y1), (x2, y2) = self.centre(origin), self.centre(target)
        move = ("mousemove", "--window", self.window)
        xdotool(*move, x1, y1, "mousedown", 1, "sleep", 0.05, *move, (x1 + x2) // 2, (y1 + y2) // 2,
                "sleep", 0.05, *move, x2, y2, "sleep", 0.05, "mouseup", 1)

    def keys(self, *keys):
        xdotool("key", *keys)

    def hear(self, pattern):
        """Waits until something that matches has been announced."""
        wait_for(lambda: any(re.fullmatch(pattern, line) for line in self.spoken),
                 f"“{pattern}” to be spoken")

    def screenshot(self, path):
        subprocess.run(["import", "-window", self.window, path], check=True)

    def lightness(self, x, y, height):
        """Of the darkest pixel in a column of the window, from 0 to 1."""
        return float(subprocess.check_output(
            ["import", "-window", self.window, "-crop", f"1x{height}+{x}+{y}", "-colorspace",
             "Gray", "-format", "%[fx:minima]", "info:"]))

    def stored_games(self):
        return sorted((self.home / ".local/share/fanqi/games").glob("*.fanqi"))


class AppTest(unittest.TestCase):
    def make_app(self, **options):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        app = App(home.name, **options)
        self.addCleanup(app.stop)
        return app
