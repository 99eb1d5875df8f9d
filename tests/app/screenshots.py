# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes the pictures for the README and the metainfo: screenshots.py FOLDER [NAME]..."""

import pathlib
import re
import subprocess
import sys
import tempfile
import time

from driver import BUILD, App, xdotool
from player import MIDDLE_GAME, resume, resume_record

CLASSIC = "computer floyd Classic"
TURNS = MIDDLE_GAME + ["a1xb1", "c5 B10", "e3-d2", "e4 B2", "b3 R3", "e4-d4", "d3 R9", "b2-c2",
                       "e5 R4", "a5 B9"]


def select_a_piece(app):
    resume(app, TURNS, second=CLASSIC, clock=10)
    app.click(app.point("d2"))


def ask_for_a_hint(app):
    resume(app, TURNS, second=CLASSIC)
    app.keys("h")


def join_classic(app, variant, n_turns):
    """Takes the first seat, so many turns into a game of Classic against itself."""
    folder = app.home / "match"
    subprocess.run([BUILD / "src/cli/fanqi-cli", "match", "floyd", "floyd", "--game", variant,
                    "--pairs", "1", "--ms", "50", "--seed", "3", "--record", folder],
                   check=True, capture_output=True)
    turns = re.findall(r"^\d+\. .*\n", min(folder.iterdir()).read_text(), re.M)[:n_turns]
    resume_record(app, f"Fanqi game 2\nGame: {variant}\nPlayer 1: person\nPlayer 2: {CLASSIC}\n\n"
                       f"{''.join(turns)}End\n")


def review_a_game(app):
    game = pathlib.Path(__file__).parents[1] / "study/lost.fanqi"
    app.start(game).press("Review.*")
    app.find(".*[Aa]ccuracy.*")
    app.keys("Home", *["Right"] * 22, "b")


def main(folder, *names):
    dark = {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}
    pictures = {
        "game": (select_a_piece, {}, {}),
        "banqi": (lambda app: join_classic(app, "banqi", 30), {"piece-faces": "'ranks'"}, {}),
        "junqi": (lambda app: join_classic(app, "junqi", 60), {"piece-faces": "'ranks'"}, {}),
        "ranks": (ask_for_a_hint, {"piece-faces": "'ranks'"}, dark),
        "home": (lambda app: app.launch(), {"turn-seconds": "10"}, {}),
        "review": (review_a_game, {}, {}),
    }
    for name in names or pictures:
        prepare, settings, env = pictures[name]
        with tempfile.TemporaryDirectory() as home:
            app = App(home, {"muted": "false", "pace": "'normal'",
                             "window-size": "(1010, 710)"} | settings, env)
            with (app.home / ".config/gtk-4.0/settings.ini").open("a") as ini:
                ini.write("gtk-decoration-layout=:close\n")
            try:
                prepare(app)
                xdotool("mousemove", 0, 0)
                time.sleep(2)
                app.screenshot(path := f"{folder}/{name}.png")
            finally:
                app.stop()
        # Without a compositor GTK draws a border in place of the shadow.
        subprocess.run(["mogrify", "-shave", "5x5", "-strip", path], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
