# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes the pictures for the README and the metainfo. Give it the folder to put them in."""

import pathlib
import subprocess
import sys
import tempfile
import time

from driver import App
from player import MIDDLE_GAME, resume

CLASSIC = "computer floyd Classic"
TURNS = MIDDLE_GAME + ["a1xb1", "c5 B10", "e3-d2", "e4 B2", "b3 R3", "e4-d4", "d3 R9", "b2-c2",
                       "e5 R4", "a5 B9"]


def select_a_piece(app):
    resume(app, TURNS, second=CLASSIC, clock=10)
    app.click(app.point("d2"))


def ask_for_a_hint(app):
    resume(app, TURNS, second=CLASSIC)
    app.keys("h")


def review_a_game(app):
    game = pathlib.Path(__file__).parents[1] / "archive/lost.fanqi"
    app.start(game).press("Review.*")
    app.find("You (played|made) .*")
    app.keys("Home", *["Right"] * 22, "b")


def main(folder):
    dark = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}
    pictures = {
        "game": (select_a_piece, {}, {}),
        "ranks": (ask_for_a_hint, {"piece-faces": "'ranks'"}, dark),
        "review": (review_a_game, {}, {}),
    }
    for name, (prepare, settings, env) in pictures.items():
        with tempfile.TemporaryDirectory() as home:
            app = App(home, {"muted": "false", "window-size": "(1010, 710)"} | settings, env)
            with (app.home / ".config/gtk-4.0/settings.ini").open("a") as ini:
                ini.write("gtk-decoration-layout=:close\n")
            try:
                prepare(app)
                time.sleep(2)
                app.screenshot(path := f"{folder}/{name}.png")
            finally:
                app.stop()
        # Without a compositor GTK draws a border in place of the shadow.
        subprocess.run(["mogrify", "-shave", "5x5", "-strip", path], check=True)


if __name__ == "__main__":
    main(sys.argv[1])
