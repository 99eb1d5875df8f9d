# SPDX-License-Identifier: GPL-3.0-or-later
"""Replay, review, retry and the analysis board, used through the real window."""

import contextlib
import os
import pathlib
import re
import signal
import subprocess
import unittest

import pyatspi
from driver import AppTest, has_state, wait_for, xdotool

FIXTURE = pathlib.Path(__file__).with_name("lost.fanqi")
LOST = FIXTURE.read_text()
UNFINISHED = LOST[: LOST.index("13. ")] + "End\n"
RESIGNED = LOST[: LOST.index("31. ")] + "Result: player 1 wins (resignation)\nEnd\n"
GAMES = ".local/share/fanqi/games/"
PHONE = {"window-size": "(360, 600)"}
VERDICT = r"(Best|Fine|Mistake|Blunder)( · Cost \d+%)?"
WHEEL_UP, WHEEL_DOWN = 4, 5


def analysts(app):
    """The game's children that run Master."""
    command = ["pgrep", "--parent", str(app.process.pid), "--full", "engine master"]
    return [int(pid) for pid in subprocess.run(command, capture_output=True).stdout.split()]


def click(app, pattern, role="push button"):
    """Presses a control with the pointer, once it is enabled."""
    node = app.find(pattern, role)
    wait_for(lambda: has_state(node, pyatspi.STATE_SENSITIVE), f"“{pattern}” to be enabled")
    app.click(node)


def export(app, suffix, path):
    click(app, "Menu", None)
    app.press(f"Export as {suffix.upper()}…", "menu item")
    dialog = xdotool("search", "--sync", "--onlyvisible", "--name", "Export Picture")[0]
    xdotool("windowfocus", "--sync", dialog, "key", "ctrl+a", "type", path)
    xdotool("key", "Return")


def stored(app):
    return "".join(path.read_text() for path in app.stored_games())


class StudyTest(AppTest):
    def open(self, text, name="game.fanqi", **options):
        app = self.make_app(**options)
        app.start(app.write(name, text))
        app.find("Previous Turn")
        return app

    def assert_controls_are_named(self, app):
        for node in app.nodes():
            if node.getRoleName() in ("push button", "toggle button", "slider", "list"):
                self.assertTrue(node.name, f"A {node.getRoleName()} has no name")


class Replay(StudyTest):
    def test_stepping(self):
        app = self.open(RESIGNED, animations=True)
        app.find(".*You resigned.*", "label")
        self.assert_controls_are_named(app)

        app.keys("Home")
        app.hear("Start of the game · You .* Classic")
        app.keys("Right", "Right")
        app.hear("Turn 2 · Black 9 turns up on c1 · You")
        app.find("c1, Black 9.*")
        click(app, "Previous Turn")
        app.find("c1, face down.*")

        app.click(app.find("Turn 3 · .*", "list item"))
        app.hear("Turn 3 · Black 6 turns up on c5 · Classic")
        app.keys("Down", "Down", "Down")
        app.hear("Turn 6 · Red 9 turns up on c2 · You · Becomes Red")

        app.click(app.point("c3"))
        xdotool("click", "--repeat", 2, WHEEL_DOWN)
        app.hear("Turn 8 · .*")
        app.spoken.clear()
        xdotool("click", WHEEL_UP)
        app.hear("Turn 7 · .*")
        app.keys("End")
        app.hear("You resigned.")
        self.assertIsNone(app.look("Continue Game"))

    def test_continuing(self):
        app = self.open(UNFINISHED)
        app.keys("Home")
        click(app, "Continue Game")
        wait_for(lambda: app.look("Previous Turn") is None, "the page to close")

        # The game in progress has its moves to show, and no review.
        app.keys("ctrl+l")
        app.find("Previous Turn")
        app.find("Turn 12 · Red 3 turns up on a4 · You", "list item")
        self.assertIsNone(app.look("Review|Analyse|Continue Game", "push button"))


class Review(StudyTest):
    def test_reading_it(self):
        app = self.open(RESIGNED, animations=True)
        click(app, "Review")
        app.find(r"Accuracy · You \d+ · Classic \d+\nLuck · You .+ · Classic .+")
        self.assertIsNone(app.look("Chances at the start.*"))
        self.assert_controls_are_named(app)

        graph = app.find("Winning chances", "slider")
        app.click(graph)
        app.hear("Turn 1[456] · .*")
        app.hear(r"You · \d+%")
        app.keys("Home", *["Right"] * 15)
        app.hear(f"Turn 15 · Black 7 turns up on a3 · Classic · {VERDICT} · Luck .*%")
        click(app, "Show Best", "toggle button")
        app.hear("Best: .*")
        app.find("a3, face down.*")
        app.keys("b")
        app.find("a3, Black 7.*")

        app.press("Turn .* (Mistake|Blunder) .*")
        click(app, r"Why\?", "toggle button")
        app.find("In the game: .*", "label")

        x, y = app.centre(graph)
        move = ("mousemove", "--window", app.window)
        xdotool(*move, x, y, "mousedown", 1, *move, 1, y, "sleep", 0.1, "mouseup", 1)
        app.find("Start of the game", "label")

        app.press("Details", None)
        account = app.find("Chances at the start · .*Chances at the end.*").name
        for player, result in (("You", 0), ("Classic", 100)):
            figures = re.findall(player + r" ([+−]?\d+)%", account)
            *terms, total = (int(figure.replace("−", "-")) for figure in figures)
            self.assertEqual((len(terms), sum(terms), total), (5, result, result))

    def test_a_dead_engine_and_leaving_early(self):
        app = self.make_app().start(FIXTURE)
        app.find("Previous Turn")
        app.keys("ctrl+r")

        # One that dies between two questions is simply started again, so keep at it.
        def break_review():
            for pid in analysts(app):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            return "The review failed" in app.spoken

        wait_for(break_review, "the review to fail")
        wait_for(lambda: not analysts(app), "the failed analysts to end")

        click(app, "Try Again")
        wait_for(lambda: analysts(app), "new analysts")
        app.keys("Escape")
        wait_for(lambda: not analysts(app), "the analysts to end")
        self.assertIsNone(app.look("Previous Turn"))

    def test_retrying_on_a_phone(self):
        app = self.open(RESIGNED, settings=PHONE)
        click(app, "Review")
        app.press("Retry Your Worst Moments")
        app.find("Moment 1 of 3")
        click(app, "Show Best")
        best = app.find("Best: .*", "label").name

        points = re.findall(r"\b[a-e][1-5]\b", best)
        mover = re.match(r"Best: (Red \w+) ", best)
        if mover and len(points) == 1:
            points.insert(0, app.find(f"[a-e][1-5], (camp, )?{mover[1]}(,.*)?").name[:2])
        for point in points:
            app.click(app.point(point))
        app.hear("Best")

        click(app, "Try Again")
        app.find("Find a better .*", "label")
        for title in ("Moment 2 of 3", "Moment 3 of 3"):
            click(app, "Next")
            app.find(title)
        click(app, "Play On From Here…")
        app.find("Novice.*")
        app.keys("Escape")
        click(app, "Done")
        app.find("Retry Your Worst Moments")


class Analysis(StudyTest):
    def test_variations_of_a_stored_game(self):
        app = self.open(RESIGNED, GAMES + "a.fanqi", animations=True)
        app.keys("Home", "Right", "Right")
        click(app, "Analyse")
        app.find(r"a1, face down.*\d+%.*")
        self.assert_controls_are_named(app)

        app.click(app.find("Pick Flips", "check box"))
        app.click(app.point("a1"))
        app.press("Red 1 ×1")
        app.hear("Turn 3 · Variation · Red 1 turns up on a1 · Classic")
        app.click(app.find("Comment", "text"))
        xdotool("type", "a <b>bold</b> try")
        app.keys("Return", "Left", "Right")
        app.hear("Turn 3 · Black 6 turns up on c5 · Classic")

        app.click(app.find("Turn 3 · Variation .*", "list item"))
        click(app, "Delete From Here")
        app.find("a1, face down.*")
        click(app, "Undo")
        app.click(app.find("Turn 3 · Variation .* a <b>bold</b> try", "list item"))
        click(app, "Make Main Line")
        app.hear("This is now a copy.*")

        app.keys("alt+Left")
        app.find("Review", "push button")
        wait_for(lambda: not analysts(app), "the engine to end")
        self.assertEqual((len(app.stored_games()), stored(app).count("a <b>bold</b> try")), (2, 2))

    def test_the_engine_and_the_clipboard(self):
        app = self.open("banqi ......../......../r......./K......p - red 0\n")
        click(app, r"100% · Red king takes Black rook on a2 · .*")
        app.find("a2, Red king.*")
        app.keys("ctrl+shift+c", "Left")
        app.find("a2, Black rook.*")
        app.keys("ctrl+v")
        app.hear("Starting position.*")
        app.find("a2, Red king.*")

        app.keys("e")
        wait_for(lambda: not analysts(app), "the engine to end")
        self.assertIsNone(app.look(r"\d+% · .*"))
        app.keys("e")
        app.find(r"\d+% · Black pawn .*")

        for suffix, start in (("png", b"\x89PNG"), ("svg", b"<?xml")):
            path = app.home / f"picture.{suffix}"
            export(app, suffix, path)
            wait_for(path.exists, "the picture")
            self.assertTrue(path.read_bytes().startswith(start))

    def test_setting_up(self):
        app = self.open("junqi " + "/".join(["....."] * 10 + ["A...a", "L...l"]) + " - red 0\n")
        click(app, "Set Up Position")
        click(app, "Red 1", "toggle button")
        self.assert_controls_are_named(app)
        app.click(app.point("c7"))
        app.find("This position is impossible")
        self.assertFalse(has_state(app.find("Done", "push button"), pyatspi.STATE_SENSITIVE))

        # By keyboard: take it off again, and then move it there from a2.
        app.keys("Delete")
        app.find("Choose a piece, then its point")
        app.keys("Return")
        app.click(app.point("a2"))
        click(app, "Done")
        app.find("Previous Turn")
        app.find("c7, .*Red 1.*")
        app.find("a2, empty.*")

        app.click(app.point("c7"))
        app.click(app.point("a7"))
        app.hear("Turn 1 · Red 1 .* a7 · Red")
        app.stop()
        self.assertIn("c7-a7", stored(app))


if __name__ == "__main__":
    unittest.main()
