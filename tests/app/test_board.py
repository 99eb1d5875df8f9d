# SPDX-License-Identifier: GPL-3.0-or-later
"""Input on the board, its refusals, and the controls beside it."""

import pathlib
import re
import time
import unittest

from driver import AppTest, has_state, name_of, pyatspi, wait_for
from player import MIDDLE_GAME, resume, resume_record, saved_game, saved_turns

# Everything is face up, and Black leads by four pieces to one at 11 quiet turns.
ENDING = pathlib.Path(__file__).with_name("ending.fanqi").read_text()


class Board(AppTest):
    def play(self, app, *points):
        for point in points:
            app.click(app.point(point))

    def test_refusals_say_why(self):
        app = resume(self.make_app(), MIDDLE_GAME)

        self.play(app, "b1")
        app.hear("That is not your piece")
        self.play(app, "a1", "c3")
        app.hear("Too far.*")
        self.play(app, "b2")
        app.hear("That piece is safe in a camp")
        self.play(app, "c1", "b1")
        app.hear("That piece is stronger.*")
        self.assertEqual(saved_turns(app), MIDDLE_GAME)

    def test_no_move_before_the_colours(self):
        app = resume(self.make_app(), MIDDLE_GAME[:2])
        message = app.find("Flip the same colour on two of your turns.*", "label").parent[0]

        self.play(app, "a1")
        wait_for(lambda: name_of(message).startswith("The colours are not decided"), "the refusal")
        self.play(app, "a2")
        app.hear("Player 1 Is Red")

    def test_colours_are_told_to_a_quick_player(self):
        app = resume(self.make_app(settings={"pace": "'relaxed'"}, animations=True),
                     MIDDLE_GAME[:2])
        board = app.board()

        for point in ("a2", "c2"):
            board[point].queryAction().doAction(0)
        app.hear("Player 1 Is Red")

    def test_points_say_what_is_on_them(self):
        app = resume(self.make_app(), MIDDLE_GAME)

        app.find("a1, Red 1, can take Black 5 on b1")
        app.find("e3, Red 6, can trade with Black 6 on e2")
        app.find("b2, camp, Black 7")
        app.find("c3, camp, empty")
        app.find("d1, face down")
        app.find(r"On the board: 5, 6, 7\. Face down: 1, 2, 3, 4, 8, 9, bomb\. Lost: none\.")

    def test_drag(self):
        app = resume(self.make_app(animations=True), MIDDLE_GAME)

        app.drag(app.point("a1"), app.point("b1"))

        app.find("b1, Red 1")
        app.hear("Player 1: Red 1 on a1 takes Black 5 on b1")

    def test_arrows_stay_true_from_right_to_left(self):
        app = self.make_app(env={"LANGUAGE": "ar"}).start()
        board = {node.name[:2]: node for node in app.find("a1.*", "push button").parent}

        app.keys("Right", "Up")

        wait_for(lambda: has_state(board["d4"], pyatspi.STATE_FOCUSED), "the focus on d4")
        self.assertLess(app.centre(board["a1"])[0], app.centre(board["e1"])[0])
        self.assertGreater(app.centre(board["c3"])[0], 500, "The board is on the right")

    def test_the_cursor_stays_while_the_player_thinks(self):
        app = resume(self.make_app(), MIDDLE_GAME)
        app.keys("Left", "Down")
        point = app.point("b2")
        wait_for(lambda: has_state(point, pyatspi.STATE_FOCUSED), "the focus on b2")
        box = point.queryComponent().getExtents(pyatspi.WINDOW_COORDS)

        def cursor_shows():
            # Across the point's top edge, between the board's lines.
            return app.lightness(box.x + box.width // 3, box.y - 4, height=14) < 0.4

        time.sleep(6)
        wait_for(cursor_shows, "the cursor")
        app.click(app.point("c3"))
        wait_for(lambda: not cursor_shows(), "the cursor to go")

    def test_tab_goes_round_the_window(self):
        app = resume(self.make_app(), MIDDLE_GAME)

        for control in ("Smaller numbers.*", "Undo", "Hint", "Moves", "Home"):
            app.keys("Tab")
            wait_for(lambda: any(re.fullmatch(control, node.name, re.S)
                                 and has_state(node, pyatspi.STATE_FOCUSED)
                                 for node in app.nodes()), control)

    def test_undo_and_redo(self):
        app = resume(self.make_app(animations=True), MIDDLE_GAME, second="computer floyd Classic")
        self.play(app, "a1", "b1")
        app.hear("Classic: .*")

        app.keys("ctrl+z")
        app.find("a1, Red 1.*")
        wait_for(lambda: saved_turns(app) == MIDDLE_GAME, "the undo to be saved")

        app.press("Redo")
        wait_for(lambda: len(saved_turns(app)) == len(MIDDLE_GAME) + 2, "the redo to be saved")

    def test_hint_waits_and_marks_the_game(self):
        app = resume(self.make_app(settings={"show-threats": "true"}), MIDDLE_GAME, clock=600)
        app.find("c1, Red 8, under attack")

        app.keys("h")

        app.hear("Red [0-9] (on .. takes|on .. trades|steps) .*|Flip ..")
        wait_for(lambda: "hint" in saved_game(app), "the assisted mark")

    def test_finish_now(self):
        app = resume_record(self.make_app(), ENDING)
        app.find("Quiet turns: 11 of 20")
        app.hear("At 20 quiet turns, Black wins")
        app.find("Proved: Black wins with best play", "label")

        app.press("Finish Now")

        app.find("Game Over", "label")
        (game,) = wait_for(app.stored_games, "the game to be stored")
        self.assertIn("proved", game.read_text())


if __name__ == "__main__":
    unittest.main()
