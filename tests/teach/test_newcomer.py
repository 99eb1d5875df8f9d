# SPDX-License-Identifier: GPL-3.0-or-later
"""A newcomer learns the game in the real window."""

import shutil

import pyatspi

from driver import AppTest, has_state, name_of, wait_for

LESSONS = [
    ("Flip a Piece", "Red 3 turns up on c2"),
    ("Earn a Colour", "Red 7 turns up on a3"),
    ("Step Along a Line", "Red 3 steps from c1 to c2"),
    ("Smaller Numbers Win", "Red 3 on c1 takes Black 6 on d1"),
    ("Equal Numbers Trade", "Red 5 on b5 trades with Black 5 on c5"),
    ("The Bomb", "Red bomb on e2 and Black 1 blow up on e3"),
    ("Camps Are Safe", "Red 8 steps from c2 to c3", "Red 8 on c3 takes Black 9 on d3"),
    ("Where to Flip", "Black 6 turns up on a2", "Red 2 on b2 takes Black 6 on a2"),
    ("Win on the Count", "Red 7 steps from a1 to b2"),
]


def find_marked_points(board):
    """The player's own piece comes first."""
    marked = [node for node in board.values() if ", marked" in name_of(node)]
    return sorted(marked, key=lambda node: ", Red " not in node.name)


def wait_for_focus(node):
    wait_for(lambda: has_state(node, pyatspi.STATE_FOCUSED), f"the focus on “{node.name}”")


class Newcomer(AppTest):
    def test_tutorial_from_an_empty_home(self):
        app = self.make_app(animations=True)
        shutil.rmtree(app.home / ".config")
        app.start()
        wait_for_focus(app.find("I Am New to It", "list item"))
        self.assertIsNone(app.look("Back"))
        app.keys("Return")
        board, onward = app.board(), app.find("Next", "push button")

        for title, *turns in LESSONS:
            app.hear(title)
            for turn in turns:
                for point in wait_for(lambda: find_marked_points(board), "a marked point"):
                    app.click(point)
                app.hear(turn)
            wait_for_focus(onward)
            self.assertEqual(name_of(onward), "Play" if title == LESSONS[-1][0] else "Next")
            app.keys("Return")

        app.find("Your Turn")
        app.find("Sparring.*")
        app.stop()
        app.start().point("a1")
        self.assertIsNone(app.look("I Am New to It"))

    def test_rules_lead_to_the_tutorial(self):
        app = self.make_app().start()
        app.keys("F1")
        app.find("Five rows of five points.*", "image")
        app.find("d3, Red 3, selected, can take Black 6 on e3.*", "image")
        app.keys("Down")
        wait_for_focus(app.find("At first you can only flip.*", "list item"))
        app.press("Start the Tutorial")
        app.hear("Flip a Piece")
        app.press("Skip Tutorial")
        app.find("Your Turn")
