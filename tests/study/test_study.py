# SPDX-License-Identifier: GPL-3.0-or-later
"""Review, retry and the analysis board as a screen reader finds them, in a small window."""

import pathlib
import re
import unittest

from driver import AppTest

LOST = pathlib.Path(__file__).with_name("lost.fanqi").read_text()
RESIGNED = LOST[: LOST.index("16. ")] + "Result: player 1 wins (resignation)\nEnd\n"
VERDICT = r"(Best|(Fine|Mistake|Blunder)( · Cost \d+%)?)"
CONTROLS = ("push button", "toggle button", "check box", "slider", "list")


class ScreenReader(AppTest):
    def assert_controls_are_named(self, app):
        for node in app.nodes():
            if node.getRoleName() in CONTROLS:
                self.assertTrue(node.name, f"A {node.getRoleName()} has no name")

    def test_on_a_phone(self):
        app = self.make_app(settings={"window-size": "(360, 600)"})
        app.start(app.write("game.fanqi", RESIGNED))
        app.press("Review")
        app.find(r"Accuracy · You \d+ · Classic \d+\nLuck · You .+ · Classic .+")

        app.click(app.find("Details"))
        account = app.find("Chances at the start · .*Chances at the end.*").name
        for player, result in (("You", 0), ("Classic", 100)):
            figures = re.findall(player + r" ([+−]?\d+)%", account)
            *terms, total = (int(figure.replace("−", "-")) for figure in figures)
            self.assertEqual((len(terms), sum(terms), total), (5, result, result))

        app.press("Retry Your Worst Moments")
        app.hear("Moment 1 of 3")
        app.keys("b")
        app.hear("Best: .*")
        app.press("Next")
        app.hear("Moment 2 of 3")
        app.keys("Escape")

        app.press(r"Turn 12 · .*")
        app.hear(f"Turn 12 · Red 3 turns up on a4 · You · {VERDICT} · Luck .*%")
        app.find("Winning chances", "slider")
        self.assert_controls_are_named(app)
        app.keys("Home")
        app.hear("Start of the game · You .* Classic")

        app.keys("a")
        app.find(r"a1, face down.*\d+%.*")
        app.press(r"\d+% · Flip .*")
        app.hear("Turn 1 · .*turns up on .*")
        app.keys("ctrl+e")
        app.find("Red 1 ×.*")
        self.assert_controls_are_named(app)


if __name__ == "__main__":
    unittest.main()
