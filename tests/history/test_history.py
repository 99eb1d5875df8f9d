# SPDX-License-Identifier: GPL-3.0-or-later
"""Games and Statistics in the real window, by keyboard, pointer and screen reader."""

import pathlib
import unittest

import pyatspi
from driver import AppTest, has_state, wait_for

DATA = pathlib.Path(__file__).parent.parent / "record/data"
GAMES = ".local/share/fanqi/games/"
ASSISTED_WIN = (DATA / "v1.fanqi").read_text()
WIN = ASSISTED_WIN.replace("Assisted: undo hint\n", "")
LOSS = WIN.replace("player 1 wins", "player 2 wins")
UNFINISHED = ASSISTED_WIN.replace("Result: player 1 wins (resignation)\n", "")


def on_day(text, day):
    return text.replace("2026-12-25", f"2026-01-{day:02}").replace("Id: 5d", f"Id: {day:02}")


def focused_name(app):
    return next((node.name for node in app.nodes() if has_state(node, pyatspi.STATE_FOCUSED)), "")


class History(AppTest):
    def test_open_delete_and_restore(self):
        app = self.make_app(animations=True)
        older = app.write(GAMES + "a.fanqi", on_day(LOSS, 1))
        app.write(GAMES + "b.fanqi", on_day(UNFINISHED.replace("floyd Classic", "gone <b>&"), 2))
        app.write(GAMES + "cut.fanqi", LOSS.replace("a1xa2", "a2xa1"))
        before = {path: path.read_text() for path in app.stored_games()}
        app.start().keys("ctrl+g")

        app.find("Delete Game")
        rows = [node.name for node in app.nodes() if node.getRoleName() == "push button"]
        self.assertEqual(
            [row.replace("\xa0", " ").rsplit(" · ", 1)[0] for row in rows if "· " in row],
            [
                "Unreadable file · cut.fanqi",
                "Unfinished · Assisted · Pocket · You vs <b>& · 7 turns",
                "Classic wins · Pocket · You vs Classic · 7 turns",
            ],
        )

        app.press("Unreadable file.*")
        app.hear("Could not open “cut.fanqi”: Line 17.*")
        app.keys("End", "Return")
        app.find(".*You resigned.")
        app.keys("Escape")
        wait_for(lambda: focused_name(app).startswith("Classic wins"), "the focus to return")

        app.keys("Delete")
        app.hear("1 game deleted")
        self.assertFalse(older.exists())
        app.keys("Delete", "Delete")
        app.hear("3 games deleted")
        app.hear("No Games Yet")
        app.keys("ctrl+z")
        app.find("Classic wins.*")
        self.assertEqual({path: path.read_text() for path in app.stored_games()}, before)

    def test_statistics(self):
        app = self.make_app()
        old_name = WIN.replace("Classic", "Old Name")
        for day, text in enumerate((LOSS, old_name, ASSISTED_WIN, old_name), 1):
            app.write(f"{GAMES}{day}.fanqi", on_day(text, day))
        app.write(GAMES + "copy.fanqi", on_day(LOSS, 1))
        app.start().keys("ctrl+g")

        app.click(app.find("Statistics", "push button"))
        app.find(r"Rating\n\d+\nA first estimate, from 3 games\..*")
        app.find(
            "Classic\nWon 2\nDrawn 0\nLost 1\nWins in a row: 2 now, 2 at best\n"
            "Assisted games, counted apart: 1 won, 0 drawn, 0 lost"
        )

    def test_common_mistakes_lead_to_puzzles(self):
        app = self.make_app()
        app.write(GAMES + "lost.fanqi", (DATA.parents[1] / "study/lost.fanqi").read_text())
        app.start().keys("ctrl+g")
        app.click(app.find("Classic wins.*", "push button"))
        app.press("Review.*")
        app.find("Accuracy · You.*")
        app.keys("alt+Left")

        app.press("Statistics")
        app.find("Common Mistakes.*")
        app.find(r"\d+ mistakes?")
        app.press("Puzzles.*")
        app.find("Show Solution", "push button")


if __name__ == "__main__":
    unittest.main()
