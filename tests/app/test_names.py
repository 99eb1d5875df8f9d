# SPDX-License-Identifier: GPL-3.0-or-later
"""Every control on every screen has a name that a person can understand."""

import re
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


class Names(AppTest):
    def test_controls_have_names(self):
        app = resume(self.make_app(), MIDDLE_GAME)
        screens = [
            ([], "Board"),
            (["ctrl+l"], ".*Black 6 turns up on e2.*"),
            (["Escape", "ctrl+g"], "Games"),
            (["Escape", "ctrl+n"], "Turn Clock"),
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


if __name__ == "__main__":
    unittest.main()
