# SPDX-License-Identifier: GPL-3.0-or-later
"""Two real windows play each other. Run it through in-desktop, and in that through in-network."""

import random
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

from gi.repository import Gio

from driver import App, name_of, wait_for, xdotool
from network import BUS, CLI, Network, is_open


def find_accessibility_bus():
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None,
        Gio.DBusCallFlags.NONE, -1)[0]


class Side:
    """A person at one window, who plays by pointer and attacks whenever that is possible."""

    def __init__(self, app):
        self.app = app
        self.app.find("Say Something")
        self.title = app.find("Your Turn|.*’s Turn", "label")
        self.board = app.board()
        self.random = random.Random(1)
        self.color = None

    def click(self, point):
        xdotool("windowraise", self.app.window)
        self.app.click(self.board[point])

    def look(self):
        self.names = {point: name_of(node) for point, node in self.board.items()}

    def points(self, pattern):
        found = [point for point, name in self.names.items() if re.search(pattern, name)]
        return self.random.sample(found, len(found))

    def piece(self, point):
        return re.findall(r"^\w+, (?:camp, )?((?:Red|Black) \w+|face down)",
                          name_of(self.board[point]))

    def click_until(self, point, condition):
        """A click can miss while the board is still moving, and the turn is then tried again."""
        deadline = time.monotonic() + 5
        self.click(point)
        wait_for(lambda: condition() or time.monotonic() > deadline, "the click")
        return condition()

    def find_own(self):
        if not self.color:
            names = self.app.names()
            self.color = next(name.split()[0] for name in names[names.index("You"):]
                              if re.match("Red|Black", name))
        return self.points(rf"^\w+, (camp, )?{self.color}")

    def act(self):
        """Returns whether it did. It may only have selected a piece."""
        self.look()
        if targets := self.points("can attack here") or self.points("can step here"):
            target = targets[0]
        elif (origins := self.points(", can (take|trade|attack)")) or not self.points("face down"):
            origin = (origins or self.find_own())[0]
            self.click_until(origin, lambda: "selected" in name_of(self.board[origin]))
            return False
        else:
            target = self.points("face down")[0]
        before = self.piece(target)
        return self.click_until(target, lambda: self.piece(target) != before)


class Windows(Network):
    def write_bus_file(self):
        """A bus that starts no service by itself, so that there is a keyring only if asked for."""
        path = self.folder / "bus.xml"
        path.write_text(BUS.format(f"tmpdir={self.folder}"))
        return path

    def open_window(self, name, **settings):
        """Each has a session bus of its own, as if on another computer."""
        bus = self.start("dbus-daemon", "--config-file", self.write_bus_file(), "--print-address")
        address = bus.stdout.readline().strip()
        notifier = self.start(sys.executable, Path(__file__).with_name("notifier.py"),
                              DBUS_SESSION_BUS_ADDRESS=address)
        notifier.stdout.readline()
        settings = {"player-name": f"'{name}'", "friend-clock": "'600+5'"} | settings
        app = App(self.folder / name, settings=settings, env={
            "DBUS_SESSION_BUS_ADDRESS": address,
            "AT_SPI_BUS_ADDRESS": find_accessibility_bus(),
        })
        app.notified = notifier.errors
        self.addCleanup(app.stop)
        return app

    def show_page(self, app, name):
        subprocess.run(["gdbus", "call", "--session", "--dest", "io.github.fanqi.Fanqi",
                        "--object-path", "/io/github/fanqi/Fanqi/window/1", "--method",
                        "org.gtk.Actions.Activate", "show-page", f"[<'{name}'>]", "{}"],
                       env=app.env, check=True, capture_output=True)

    def open_invite_page(self, **settings):
        host = self.open_window("East", **settings).launch()
        self.show_page(host, "invite")
        host.find("On This Network")
        self.assertEqual(self.list_sockets(), "")
        return host

    def choose_anywhere(self, app):
        xdotool("windowraise", app.window, "windowsize", "--sync", app.window, 700, 1000)
        wait_for(lambda: app.look("Your Own Broker") or app.click(app.find("Anywhere", "label")),
                 "the choice")

    def press_key(self, app, key):
        xdotool("windowraise", app.window, "windowfocus", "--sync", app.window, "key", key)

    def choose_in_menu(self, app, label):
        self.press_key(app, "F10")
        app.press(label, "menu item")

    def list_sockets(self):
        """Fanqi's own, whether listening or connected."""
        lines = subprocess.check_output(["ss", "-Htap"], text=True).splitlines()
        return "".join(line for line in lines if '"fanqi"' in line)

    def take_turns(self, sides, n_turns=1000):
        def find_actor():
            titles = [name_of(side.title) for side in sides]
            if titles == ["Game Over"] * 2:
                return "nobody"
            return titles.count("Your Turn") == 1 and sides[titles.index("Your Turn")]

        while n_turns > 0:
            actor = wait_for(find_actor, "a turn")
            if actor == "nobody":
                return
            n_turns -= actor.act()

    def assert_both_stored(self, *apps):
        def check(app):
            return [subprocess.run([CLI, "check", file], capture_output=True, text=True)
                    for file in app.stored_games()]

        for app in apps:
            wait_for(lambda: [run.stderr.split(": ")[-1] for run in check(app)] ==
                     ["Flips verified\n"], "the signed game")
        self.assertEqual(*(check(app)[0].stdout for app in apps))

    def start_direct_game(self, **settings):
        host = self.open_invite_page(**settings)
        host.press("Invite")
        host.find("Avahi is not running here.*")
        link = host.find("fanqi:.*:28147.*").name
        guest = self.open_window("<i>West & %s").launch(link)
        guest.find("Fanqi will look .*connect to:\n.*127.0.0.1.*")
        guest.press("Connect")
        guest.find("East invites you to play")
        guest.find(".* · 10 min . 5 s")
        guest.press("Accept")
        self.take_turns([Side(host), Side(guest)], 2)
        return host, guest

    def test_breaks(self):
        host, guest = self.start_direct_game()
        host.find("<i>West & %s")
        wait_for(lambda: "Your Turn" in host.notified() + guest.notified(), "a notification")
        guest.stop(signal.SIGKILL)
        host.find("Waiting for <i>West & %s")
        self.take_turns([Side(guest.launch()), Side(host)], 1)

        # The host keeps the game, and comes back at another port.
        self.choose_in_menu(host, "Keep for Later")
        guest.find("East has kept the game for later")
        host.stop()
        self.start(sys.executable, "-m", "http.server", "28147", "--bind", "127.0.0.1")
        wait_for(lambda: is_open(28147), "the port to be taken")
        self.show_page(host.launch(), "invite")
        host.find("Kept for Later")
        xdotool("windowraise", host.window, "windowsize", "--sync", host.window, 700, 1000)
        wait_for(lambda: host.look("Say Something") or host.click(host.find("<i>West & %s")), "it")
        self.choose_in_menu(host, "New Link…")
        host.press("Invite")
        subprocess.run([guest.program, host.find("fanqi:.*").name], env=guest.env, check=True)
        guest.press("Connect")
        self.take_turns([Side(guest), Side(host)], 1)

        # The host resigns unheard, and goes on delivering that after its page has closed.
        guest.stop(signal.SIGKILL)
        self.choose_in_menu(host, "Resign")
        host.find("Resign this game[?]")
        host.press("Resign( Resign)?")
        host.press("Back")
        guest.launch().find("The connection is closed")
        self.assert_both_stored(host, guest)
        wait_for(lambda: self.list_sockets() == "", "the sockets to close")
        wait_for(lambda: not list(host.home.glob(".local/state/fanqi/meetings/*")), "no journal")

    def test_offers(self):
        host, guest = self.start_direct_game(variant="'banqi'")
        self.show_page(host, "rules")
        host.find("Show Game")
        host.find("Your Turn", "label")
        host.find(r"\d+:\d\d", "label")

        # The first offer stays in place when a second comes.
        self.press_key(guest, "p")
        host.find(".* asks for a pause")
        self.choose_in_menu(guest, "Offer Draw")
        host.press("Show Game")
        host.find("Next: .* offers a draw")
        host.press("Allow Pause")
        guest.press("Resume")
        host.press("Accept Draw")
        self.assert_both_stored(host, guest)

        host.press("Review")
        host.find(".*Flips verified")
        guest.press("Rematch")
        host.find(".* wants a rematch")
        host.press("Rematch")
        guest.find("Your Turn", "label")

    def test_chain_and_blind_anywhere(self):
        self.broker(1883, "allow_anonymous true")
        settings = {"public-relay": "'mqtt://127.0.0.1'"}
        host = self.open_invite_page(**settings, variant="'banqi+chain+blind+nochase'")
        host.find("The game goes through the relay 127.0.0.1, .*")
        self.choose_anywhere(host)
        host.press("Invite")
        link = host.find(r"fanqi:[-\w]+\?relay=mqtt://127.0.0.1:1883").name
        self.assertNotIn("LISTEN", self.list_sockets())

        guest = self.open_window("West", **settings).launch(link.split("?")[0])
        guest.press("Connect")
        guest.find("A code alone needs Avahi.*")
        self.choose_anywhere(guest)
        guest.press("Connect")
        guest.find("Banqi: Chain and Blind · 10 min . 5 s")
        guest.press("Accept")
        self.take_turns([Side(host), Side(guest)])
        self.assert_both_stored(host, guest)
        self.assertRegex(host.stored_games()[0].read_text(), r"(?m)^\d+\. \w+x\w+ [RB]\w ")

    def test_login(self):
        subprocess.run(["mosquitto_passwd", "-b", "-c", "passwords", "east", "12/34"],
                       cwd=self.folder, check=True)
        broker = self.broker(1883, "password_file passwords")
        host = self.open_window("East", relay="'mqtt://east:12/34@127.0.0.1'")
        keyring = self.start("sh", "-c", "printf word | exec gnome-keyring-daemon --foreground"
                             " --unlock --components=secrets", **host.env)
        subprocess.run(["gdbus", "wait", "--session", "org.freedesktop.secrets"], env=host.env,
                       check=True, timeout=60)
        host.launch()
        wait_for(lambda: "12/34" not in host.settings_file.read_text(), "the password to move")
        wait_for(lambda: b"12/34" == subprocess.run(
            ["secret-tool", "lookup", "user", "east"], env=host.env, capture_output=True).stdout,
            "the keyring")

        self.show_page(host, "invite")
        wait_for(lambda: host.look("fanqi:.*") or host.press("Invite"), "the invitation")
        host.find(r"fanqi:[-\w]+\?relay=mqtt://127.0.0.1:1883")
        wait_for(lambda: "u'east'" in broker.errors(), "the login")
        host.stop()
        keyring.kill()

        bare = self.open_window("West", **{"relay": "'mqtt://127.0.0.1'", "relay-user": "'east'"})
        self.show_page(bare.launch(), "invite")
        bare.press("Invite")
        bare.find("Enter your password for the broker")

    def test_unreadable_journals(self):
        app = self.open_window("East")
        app.write(".local/state/fanqi/meetings/cut.journal", "[Fanqi meeting 1]\nIsHo")
        app.write(".local/state/fanqi/meetings/new.journal", "[Fanqi meeting 1]\nVersion=9\n")
        app.launch().find(".*(is damaged|newer Fanqi).*")
        self.show_page(app, "join")
        app.find("Move to Trash")
        app.find(".*cut.journal” is damaged")
        app.find(".*newer Fanqi.*")
