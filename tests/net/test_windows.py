# SPDX-License-Identifier: GPL-3.0-or-later
"""Two real windows play each other. Run it through in-desktop, and in that through in-network."""

import re
import signal
import subprocess
import sys
from pathlib import Path

from gi.repository import Gio

from driver import POINTS, App, name_of, wait_for, xdotool
from network import CLI, Network


def find_accessibility_bus():
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None,
        Gio.DBusCallFlags.NONE, -1)[0]


def letter_of(name):
    piece = re.search(r"(Red|Black) (\d|bomb)", re.sub(", can .*", "", name))
    if not piece:
        return "?" if "face down" in name else "."
    letter = "J" if piece[2] == "bomb" else "ABCDEFGHI"[int(piece[2]) - 1]
    return letter if piece[1] == "Red" else letter.lower()


class Side:
    """A person at one window, who plays the pocket game by pointer."""

    def __init__(self, app):
        self.app = app
        self.app.find("Say Something")
        self.title = app.find("Your Turn|.*’s Turn", "label")
        self.board = app.board()

    def click(self, point):
        xdotool("windowraise", self.app.window)
        self.app.click(self.board[point])

    def letters(self):
        return "".join(letter_of(name_of(self.board[point])) for point in POINTS)

    def find_move(self, letters):
        """A step if there is one, so that the quiet count ends the game."""
        names = self.app.names()
        color = next(name for name in names[names.index("You"):] if re.match("Red|Black", name))
        rows = "/".join(letters[start:start + 5] for start in range(20, -1, -5))
        legal = subprocess.check_output([CLI, "legal", rows, "-", color.split()[0].lower(), "0"],
                                        text=True).split()
        return re.split("[-x]", min(legal, key=lambda action: "x" in action))

    def act(self):
        before = self.letters()
        if "?" in before:
            self.click(POINTS[before.index("?")])
        else:
            origin, target = self.find_move(before)
            self.click(origin)
            wait_for(lambda: "selected" in name_of(self.board[origin]), "the selection")
            self.click(target)
        wait_for(lambda: self.letters() != before, "the action")


class Windows(Network):
    def open_window(self, name, **settings):
        """Each has a session bus of its own, as if on another computer."""
        bus = self.start("dbus-daemon", "--session", "--print-address")
        address = bus.stdout.readline().strip()
        notifier = self.start(sys.executable, Path(__file__).with_name("notifier.py"),
                              DBUS_SESSION_BUS_ADDRESS=address)
        notifier.stdout.readline()
        app = App(self.folder / name, settings={"player-name": f"'{name}'"} | settings, env={
            "DBUS_SESSION_BUS_ADDRESS": address,
            "AT_SPI_BUS_ADDRESS": find_accessibility_bus(),
        })
        app.notified = notifier.errors
        self.addCleanup(app.stop)
        return app

    def invite(self, **settings):
        host = self.open_window("East", **settings).start()
        subprocess.run(["gdbus", "call", "--session", "--dest", "io.github.fanqi.Fanqi",
                        "--object-path", "/io/github/fanqi/Fanqi/window/1", "--method",
                        "org.gtk.Actions.Activate", "show-page", "[<'invite'>]", "{}"],
                       env=host.env, check=True, capture_output=True)
        self.assertEqual(self.list_sockets(), "")
        host.press("Invite")
        return host, host.find("fanqi:.*").name

    def join(self, link):
        guest = self.open_window("<i>West & %s").start(link)
        guest.find("Fanqi will look .*connect to:\n.*127.0.0.1.*")
        guest.press("Connect")
        guest.find("East invites you to play")
        guest.find("Pocket · 30 seconds a turn")
        guest.press("Accept")
        return guest

    def list_sockets(self):
        """Fanqi's own, whether listening or connected."""
        lines = subprocess.check_output(["ss", "-Htap"], text=True).splitlines()
        return "".join(line for line in lines if '"fanqi"' in line)

    def take_turns(self, sides, n_turns=200):
        for _ in range(n_turns):
            def find_actor():
                titles = [name_of(side.title) for side in sides]
                if titles == ["Game Over"] * 2:
                    return "nobody"
                in_step = titles.count("Your Turn") == 1 and len({s.letters() for s in sides}) == 1
                return in_step and sides[titles.index("Your Turn")]

            actor = wait_for(find_actor, "a turn")
            if actor == "nobody":
                return
            actor.act()

    def assert_both_stored(self, *apps):
        files = [wait_for(app.stored_games, "the stored game")[0] for app in apps]
        checks = [subprocess.run([CLI, "check", file], capture_output=True) for file in files]
        self.assertEqual([(check.returncode, check.stderr) for check in checks], [(0, b"")] * 2)
        self.assertEqual(checks[0].stdout, checks[1].stdout)

    def test_direct(self):
        host, link = self.invite()
        guest = self.join(link)
        self.take_turns([Side(host), Side(guest)], 4)
        host.find("<i>West & %s")
        wait_for(lambda: "Your Turn" in host.notified() + guest.notified(), "a notification")

        guest.stop(signal.SIGKILL)
        host.find("Waiting for <i>West & %s")
        sides = [Side(guest.start()), Side(host)]
        self.take_turns(sides)
        self.assert_both_stored(host, guest)

        host.press("Back")
        guest.find("The connection is closed")
        wait_for(lambda: self.list_sockets() == "", "the sockets to close")

    def test_through_the_broker(self):
        self.broker(1883, "allow_anonymous true")
        host, link = self.invite(relay="'mqtt://127.0.0.1'")
        guest = self.join(re.sub("at=[^&]*&", "", link))
        self.take_turns([Side(host), Side(guest)])
        self.assert_both_stored(host, guest)

        guest.press("Rematch")
        host.find(".* wants a rematch")
        host.press("Rematch")
        guest.find("Your Turn", "label")
        guest.press("Pause")
        host.press("Accept")
        guest.press("Resume")
        guest.find("Your Turn", "label")
