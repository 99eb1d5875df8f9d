# SPDX-License-Identifier: GPL-3.0-or-later
"""Adding a program as an opponent, playing it, renaming it and removing it."""

import pathlib
import unittest

import pyatspi
from driver import AppTest, has_state, wait_for, xdotool
from player import resume_record, saved_game

STAND_IN = pathlib.Path(__file__).parents[1] / "engine/mgtp-engine"


def enter(app, text):
    app.keys("ctrl+a")
    xdotool("type", "--delay", 5, text)


def open_engines(app):
    app.keys("F10")
    app.press("Engines.*", "menu item")


def read_lines(app):
    return app.find("Lines Sent.*", "text").queryText().getText(0, -1)


def is_in_view(node):
    pane = pyatspi.findAncestor(node, lambda above: above.getRoleName() == "scroll pane")
    inner, outer = (each.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                    for each in (node, pane))
    return outer.y <= inner.y and 0 < inner.y + inner.height <= outer.y + outer.height


class Engines(AppTest):
    def add(self, app):
        open_engines(app)
        app.press("Add Engine")
        app.find("Arguments", "label")
        enter(app, STAND_IN)
        app.keys("Tab", "Tab")
        enter(app, "cheats")
        app.keys("Return")
        app.find("mgtp-engine chose the illegal action “a1 d8”", "label")
        self.assertIn("> 12 genmove unknown", read_lines(app))

        app.keys("Tab", "Tab", "ctrl+a", "BackSpace", "Return")
        app.find("MGTP · Banqi", "label")
        return next((app.home / ".local/share/fanqi/plugins").glob("*.engine"))

    def test_add_play_rename_and_remove(self):
        app = self.make_app().launch()
        file = self.add(app)
        app.stop()

        resume_record(app, "Fanqi game 2\nGame: banqi\nPlayer 1: person\n"
                           f"Player 2: computer {file.stem} Stand In\n1. h1 RP\n2. h2 RP\nEnd\n")
        app.click(app.point("h4"))
        app.hear("Stand In.*: .* turns up on a1")
        self.assertNotIn(STAND_IN.name, saved_game(app))

        open_engines(app)
        app.click(app.find("MGTP · Banqi", "label"))
        self.assertRegex(read_lines(app), r"(?s)> 11 flip a8 P.*> 11 flip d8 .*< =12 a1 a1")
        app.click(app.find("Name", "label"))
        enter(app, "Mine")
        app.keys("Return")
        wait_for(lambda: "Name=Mine\n" in file.read_text(), "the new name")

        app.press("Remove Engine")
        app.press("Remove( Remove)?")
        app.find("Play Any Engine", "label")
        self.assertFalse(file.exists())

    def test_a_long_list_opens_at_the_present_opponent(self):
        app = self.make_app(animations=True)
        for name in "abcdef":
            app.write(f".local/share/fanqi/plugins/{name}.engine",
                      f"[Plugin]\nModule={name}\nName=Engine {name}\nX-Fanqi-Games=banqi\n"
                      f"X-Fanqi-Protocol=mgtp\nX-Fanqi-Command={STAND_IN}\n")
        resume_record(app, "Fanqi game 2\nGame: banqi\nPlayer 1: person\n"
                           "Player 2: computer f Engine f\n1. h1 RP\n2. h2 RP\nEnd\n")

        app.click(app.find("Engine f: Change Opponent"))
        button = app.find("Engine f", "radio button")
        wait_for(lambda: has_state(button, pyatspi.STATE_FOCUSED), "the focus")
        wait_for(lambda: is_in_view(button), "the list to scroll")


if __name__ == "__main__":
    unittest.main()
