# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole games against Classic, each by one means of input alone."""

import subprocess
import unittest

from driver import BUILD, AppTest, App, has_state, pyatspi, wait_for
from player import Player

RESULTS = "You win|Classic wins|Draw"


class WholeGame(AppTest):
    def check_result(self, app, cli=BUILD / "src/cli/fanqi-cli"):
        result = app.find(RESULTS, "label").name
        app.hear(RESULTS)
        app.hear("Classic: .* turns up on [a-e][1-5]")

        (game,) = wait_for(app.stored_games, "the game to be stored")
        position = subprocess.check_output([cli, "check", game], text=True).strip()
        verdict = subprocess.check_output([cli, "legal", position], text=True).split()[1]
        own = "red" if "You Are Red" in app.spoken else "black"
        self.assertEqual(result, {"draw": "Draw", own: "You win"}.get(verdict, "Classic wins"))

    def install(self, app: App):
        subprocess.run(["meson", "install", "-C", BUILD, "--no-rebuild", "--quiet", "--destdir",
                        app.home / "installed"], check=True)
        (program,) = (app.home / "installed").glob("**/bin/fanqi")
        prefix = program.parent.parent
        subprocess.run(["glib-compile-schemas", prefix / "share/glib-2.0/schemas"], check=True)
        app.env["PATH"] = f"{prefix}/bin:/usr/bin:/bin"
        app.env["XDG_DATA_DIRS"] = f"{prefix}/share:/usr/share"
        app.program = "fanqi"
        return prefix

    def test_pointer_in_an_installed_copy(self):
        app = self.make_app(settings={"muted": "false"}, animations=True)
        prefix = self.install(app)
        board = app.start().board()

        Player(app, lambda point: app.click(board[point])).play_to_the_end()

        self.check_result(app, prefix / "bin/fanqi-cli")
        app.click(app.find("Rematch", "push button"))
        app.find("a1, face down")

    def test_screen_reader(self):
        app = self.make_app().start()
        board = app.board()

        Player(app, lambda point: board[point].queryAction().doAction(0)).play_to_the_end()

        self.check_result(app)

    def test_keyboard(self):
        app = self.make_app().start()
        board = app.board()

        def activate(point):
            here = wait_for(
                lambda: [p for p in board if has_state(board[p], pyatspi.STATE_FOCUSED)],
                "the focus")[0]
            right, up = (ord(point[i]) - ord(here[i]) for i in (0, 1))
            app.keys(*["Right"] * right, *["Left"] * -right, *["Up"] * up, *["Down"] * -up,
                     "Return")
            wait_for(lambda: has_state(board[point], pyatspi.STATE_FOCUSED)
                     or app.look(RESULTS) is not None, "the arrows")

        Player(app, activate).play_to_the_end()

        self.check_result(app)
        # The suggested next step has the focus. If that is not Rematch, Rematch comes next.
        step = app.find("Rematch|Review|Today’s Puzzle", "push button")
        wait_for(lambda: has_state(step, pyatspi.STATE_FOCUSED), "the next step")
        app.keys(*["Tab"] * (step.name != "Rematch"), "Return")
        app.find("a1, face down")


if __name__ == "__main__":
    unittest.main()
