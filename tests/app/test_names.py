# SPDX-License-Identifier: GPL-3.0-or-later
"""Every control on every screen has a name that a person can understand."""

import re
import subprocess
import unittest

from driver import AppTest, has_state, name_of, pyatspi, wait_for
from player import MIDDLE_GAME, resume

CONTROLS = {"push button", "toggle button", "check box", "radio button", "slider", "combo box",
            "list item", "menu item", "page tab"}


def is_reachable(node):
    """Leaves out libadwaita's hidden page switchers, and the display inside a combo row."""
    inside_combo = pyatspi.findAncestor(node, lambda other: other.getRoleName() == "combo box")
    box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    return has_state(node, pyatspi.STATE_FOCUSABLE) and box.width > 0 and inside_combo is None


def around_focus(app):
    """A screen reader says what has the focus, and the containers that it is in."""
    node = wait_for(lambda: [node for node in app.nodes()
                             if has_state(node, pyatspi.STATE_FOCUSED)], "the focus")[-1]
    while node.parent is not None:
        yield node
        node = node.parent


class Names(AppTest):
    def test_controls_have_names(self):
        app = resume(self.make_app(), MIDDLE_GAME)
        screens = [
            ([], "Board"),
            (["ctrl+l"], ".*Black 6 turns up on e2.*"),
            (["Escape", "ctrl+g"], "Games"),
            (["Escape", "ctrl+n"], "Who Starts"),
            (["F1"], "How to Play"),
            (["ctrl+question"], "Go to a Point"),
            (["ctrl+comma"], "Piece Faces"),
        ]

        for keys, sign in screens:
            for key in keys:
                app.keys(key)
            app.find(sign)
            nameless = [
                (node.getRoleName(), node.name)
                for node in app.nodes()
                if node.getRoleName() in CONTROLS and is_reachable(node)
                # GTK falls back on the type's name.
                and re.fullmatch(r"((Gtk|Adw|Fanqi)[A-Z]\w+)?", node.name)
            ]
            self.assertEqual(nameless, [], sign)
            types = [node.name for node in around_focus(app)
                     if re.match("(Gtk|Adw|Fanqi)[A-Z]", node.name)]
            self.assertEqual(types, [], sign)

    def test_shortcuts_work_with_only_a_russian_layout(self):
        subprocess.run(["setxkbmap", "ru"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        app = resume(self.make_app(), MIDDLE_GAME)

        # The keys that are P, Ctrl+Z, Ctrl+Shift+Z, Ctrl+G and Ctrl+comma on a US keyboard.
        for keys, sign in [("Cyrillic_ze", "a1, hidden.*"), ("Cyrillic_ze", "a1, Red.*"),
                           ("ctrl+Cyrillic_ya", "e2, face down"),
                           ("ctrl+shift+Cyrillic_ya", "e2, Black 6"),
                           ("ctrl+Cyrillic_pe", "Games"), ("ctrl+Cyrillic_be", "Preferences")]:
            app.keys(keys)
            app.find(sign)

    def test_a_launch_tells_where_the_focus_is(self):
        focused = []

        def listen(event):
            if event.detail1:
                focused.append(event.source)

        pyatspi.Registry.registerEventListener(listen, "object:state-changed:focused")
        self.addCleanup(pyatspi.Registry.deregisterEventListener, listen,
                        "object:state-changed:focused")

        self.make_app(settings={"welcomed": "false"}).start()

        wait_for(lambda: any(name_of(node) == "I Am New to It" for node in focused), "the focus")

    def test_the_state_can_be_asked_for(self):
        app = resume(self.make_app(), MIDDLE_GAME)

        app.keys("s")

        app.hear("Red · 10 left, 6 face down")
        app.hear("Quiet turns: 0 of 20")

    def test_the_result_is_told_in_one_way_only(self):
        app = resume(self.make_app(), MIDDLE_GAME)
        app.click(app.find("Game Menu"))

        app.press("Resign.*", "menu item")
        app.press("Resign")

        app.hear("Player 2 wins")
        # A screen reader would say these too, as the focus arrives.
        around = around_focus(app)
        self.assertNotIn("wins", " ".join(node.name + node.description for node in around))
        self.assertEqual(app.spoken.count("Player 2 wins"), 1)

    def test_the_end_turns_up_what_was_face_down(self):
        app = resume(self.make_app(animations=True), MIDDLE_GAME)
        app.find("a5, face down")
        app.click(app.find("Game Menu"))
        app.press("Resign.*", "menu item")
        app.press("Resign")

        app.find("a5, face down, (Red|Black) .*")
        app.press("Undo")
        app.find("a5, face down")


if __name__ == "__main__":
    unittest.main()
