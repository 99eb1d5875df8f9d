# SPDX-License-Identifier: GPL-3.0-or-later
"""The clock and the pause, as the window shows them."""

import re
import subprocess
import unittest

from driver import AppTest, wait_for, xdotool
from player import MIDDLE_GAME, resume, saved_turns


class Pause(AppTest):
    def test_pause_hides_the_position_and_takes_no_move(self):
        app = resume(self.make_app(), MIDDLE_GAME)
        app.click(app.point("d1"))
        app.hear("Player 1: Red 2 turns up on d1")

        app.keys("p")
        app.find("a1, hidden while paused")
        app.point("e1").queryAction().doAction(0)

        app.hear("The game is paused")
        texts = [text for node in app.nodes() for text in (node.name, node.description)]
        self.assertEqual([t for t in texts if re.search(r"(Red|Black) \d|face down", t, re.I)], [])
        app.keys("p")
        app.find("e1, face down")

    def test_time_runs_out_twice(self):
        app = resume(self.make_app(), MIDDLE_GAME, second="computer floyd Classic", clock=6)

        app.hear("5 seconds left")
        app.hear("You: Out of time, so the turn passes")
        app.find(r"Time ran out twice in a row\.", "label")

    def test_only_the_acting_card_has_a_clock(self):
        app = resume(self.make_app(), MIDDLE_GAME, clock=600)

        clocks = [node for node in app.nodes() if re.fullmatch(r"\d+:\d\d left", node.name)]

        self.assertEqual([clock.parent.name for clock in clocks], ["Player 1"])

    def test_losing_the_focus_pauses(self):
        app = resume(self.make_app(), MIDDLE_GAME, clock=600)
        with subprocess.Popen(["xev", "-name", "Rival"], stdout=subprocess.DEVNULL) as rival:
            try:
                window = xdotool("search", "--sync", "--onlyvisible", "--name", "Rival")[0]
                xdotool("windowfocus", window)
                app.find("a1, hidden while paused")
            finally:
                rival.terminate()

    def test_a_dialog_pauses_only_a_timed_game(self):
        for clock, point in ((600, "a1, hidden while paused"), (0, "a1, Red 1.*")):
            app = resume(self.make_app(), MIDDLE_GAME, clock=clock)
            app.keys("ctrl+comma")
            app.find("Piece Faces")
            app.find(point)
            app.stop()

    def test_swapping_the_opponent_in_the_middle_of_a_game(self):
        app = resume(self.make_app(), MIDDLE_GAME, second="computer floyd Classic", clock=600)

        app.click(app.find("Classic: Change Opponent"))
        app.find("a1, hidden while paused")
        app.press("Novice", role=None)

        app.find("Novice: Change Opponent")
        app.find("a1, Red 1.*")
        wait_for(lambda: "opponent='novice'" in app.settings_file.read_text(), "the setting")
        self.assertEqual(saved_turns(app), MIDDLE_GAME)


if __name__ == "__main__":
    unittest.main()
