# SPDX-License-Identifier: GPL-3.0-or-later
"""The replay, review and games screens, used through the real window."""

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


def dated(text, day):
    text = re.sub("Id: .*", f"Id: {day:016x}", text)
    return re.sub("Date: .*", f"Date: 2025-03-{day:02}T12:00:00Z", text)


def focused_name(app):
    names = (node.name for node in app.nodes() if has_state(node, pyatspi.STATE_FOCUSED))
    return next(names, "")


def analysts(app):
    """The game's children that run Master."""
    command = ["pgrep", "--parent", str(app.process.pid), "--full", "engine master"]
    return [int(pid) for pid in subprocess.run(command, capture_output=True).stdout.split()]


class ArchiveTest(AppTest):
    def open(self, text, **options):
        app = self.make_app(**options)
        app.start(app.write("game.fanqi", text))
        app.find("Previous Turn")
        return app

    def assert_controls_are_named(self, app):
        for node in app.nodes():
            if node.getRoleName() in ("push button", "toggle button", "slider", "list"):
                self.assertTrue(node.name, f"A {node.getRoleName()} has no name")


class Replay(ArchiveTest):
    def test_stepping(self):
        app = self.open(RESIGNED, animations=True)
        app.find("You resigned.")
        self.assert_controls_are_named(app)

        app.keys("Home")
        app.hear("Start of the game · You vs Classic")
        app.keys("Right", "Right")
        app.hear("Turn 2 · Black 9 turns up on c1 · You")
        app.find("c1, Black 9.*")
        app.press("Previous Turn")
        app.find("c1, face down.*")

        app.click(app.find("Turn 3 · .*", "list item"))
        app.hear("Turn 3 · Black 6 turns up on c5 · Classic")
        app.keys("Down", "Down", "Down")
        app.hear("Turn 6 · Red 9 turns up on c2 · You · Becomes Red")
        app.keys("End")
        app.hear("Classic wins · You resigned.")
        self.assertIsNone(app.look("Continue Game"))

    def test_continuing(self):
        app = self.open(UNFINISHED)
        app.keys("Home")
        app.press("Continue Game")
        app.press("Resume")
        app.find("a4, Red 3.*")

        # The game in progress has its moves to show, and no review.
        app.keys("ctrl+l")
        app.find("Turn 12 · Red 3 turns up on a4 · You", "list item")
        self.assertIsNone(app.look("Review|Continue Game", "push button"))


class Review(ArchiveTest):
    def test_reading_it(self):
        app = self.open(RESIGNED)
        app.press("Review")
        account = app.find("Chances at the start · .*Chances at the end.*").name
        for player, result in (("You", 0), ("Classic", 100)):
            figures = re.findall(player + r" ([+−]?\d+)%", account)
            *terms, total = (int(figure.replace("−", "-")) for figure in figures)
            self.assertEqual((len(terms), sum(terms), total), (5, result, result))
        self.assert_controls_are_named(app)

        graph = app.find("Winning chances", "slider")
        app.click(graph)
        app.hear("Turn 1[456] · .*")
        app.hear(r"You · \d+%")
        app.keys("Home", *["Right"] * 15)
        app.hear(f"Turn 15 · Black 7 turns up on a3 · Classic · {VERDICT} · Luck .*%")
        app.keys("b")
        app.hear("Best: .*")
        app.find("a3, face down.*")
        app.keys("b")
        app.find("a3, Black 7.*")

        x, y = app.centre(graph)
        move = ("mousemove", "--window", app.window)
        xdotool(*move, x, y, "mousedown", 1, *move, 1, y, "sleep", 0.1, "mouseup", 1)
        app.find("Start of the game", "label")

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

        app.press("Try Again")
        wait_for(lambda: analysts(app), "new analysts")
        app.keys("Escape")
        wait_for(lambda: not analysts(app), "the analysts to end")
        self.assertIsNone(app.look("Previous Turn"))

    def test_retrying_on_a_phone(self):
        app = self.open(RESIGNED, settings=PHONE)
        app.press("Review")
        app.press("Retry Your Worst Moments")
        app.find("Moment 1 of 3")
        app.press("Show Best")
        best = app.find("Best: .*", "label").name

        points = re.findall(r"\b[a-e][1-5]\b", best)
        mover = re.match(r"Best: (Red \w+) ", best)
        if mover and len(points) == 1:
            points.insert(0, app.find(f"[a-e][1-5], (camp, )?{mover[1]}(,.*)?").name[:2])
        for point in points:
            app.click(app.point(point))
        app.hear("Best")

        app.press("Try Again")
        app.find("Find a better .*", "label")
        for title in ("Moment 2 of 3", "Moment 3 of 3"):
            app.press("Next")
            app.find(title)
        app.press("Done")
        app.find("Retry Your Worst Moments")


class Games(ArchiveTest):
    def test_empty(self):
        app = self.make_app().start()
        app.keys("ctrl+g")
        app.hear("No Games Yet")

    def test_open_delete_and_restore(self):
        app = self.make_app()
        marked = UNFINISHED.replace("Classic", "<b>&").replace("Row 5", "Assisted: hint\nRow 5")
        older = app.write(GAMES + "a.fanqi", dated(RESIGNED, 1))
        app.write(GAMES + "b.fanqi", dated(marked, 2))
        app.write(GAMES + "cut.fanqi", RESIGNED.replace("7. c5-d4", "7. c5-a1"))
        before = {path: path.read_text() for path in app.stored_games()}
        app.start().keys("ctrl+g")

        app.find("Delete Game")
        rows = [node.name for node in app.nodes() if node.getRoleName() == "push button"]
        self.assertEqual(
            [row.replace("\xa0", " ").rsplit(" · ", 1)[0] for row in rows if " · " in row],
            [
                "Unreadable file · cut.fanqi",
                "Unfinished · Assisted · You vs <b>& · 12 turns",
                "Classic wins · You vs Classic · 30 turns",
            ],
        )
        self.assert_controls_are_named(app)

        app.press("Unreadable file.*")
        app.hear("Could not open “cut.fanqi”: Line 19.*")
        app.keys("End", "Return")
        app.find("You resigned.")
        app.keys("Escape")
        wait_for(lambda: focused_name(app).startswith("Classic wins · "), "the focus to return")

        app.keys("Delete")
        app.hear("1 game deleted")
        self.assertFalse(older.exists())
        app.keys("Delete", "Delete")
        app.hear("3 games deleted")
        app.find("No Games Yet")
        app.keys("ctrl+z")
        app.find("Classic wins · .*")
        self.assertEqual({path: path.read_text() for path in app.stored_games()}, before)

    def test_statistics(self):
        app = self.make_app()
        won = RESIGNED.replace("player 1 wins", "player 2 wins").replace("Classic", "Old Name")
        assisted = RESIGNED.replace("Row 5", "Assisted: undo\nRow 5")
        gone = RESIGNED.replace("floyd Classic", "gone <i>Gone")
        for day, text in enumerate((RESIGNED, won, assisted, won, gone), 1):
            app.write(f"{GAMES}{day}.fanqi", dated(text, day))
        app.start().keys("ctrl+g")

        app.click(app.find("Statistics"))
        app.find(
            "Classic\nWon 2\nDrawn 0\nLost 1\nWins in a row: 2 now, 2 at best\n"
            "Assisted games, counted apart: 0 won, 0 drawn, 1 lost"
        )
        app.find("<i>Gone\nWon 0\nDrawn 0\nLost 1\n.*")


if __name__ == "__main__":
    unittest.main()
