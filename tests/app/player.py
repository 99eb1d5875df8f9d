# SPDX-License-Identifier: GPL-3.0-or-later
"""A player who knows only what the window's points say, and prepared games to start from."""

import contextlib
import itertools
import random
import re

from driver import name_of, wait_for

AUTOSAVE = ".local/state/fanqi/autosave"
DEAL = """Row 5: B9 B1 B10 R7 R4
Row 4: B3 . B4 . B2
Row 3: R10 R3 . R9 R6
Row 2: R5 . B7 . B6
Row 1: R1 B5 R8 R2 B8
"""

# Player 1 is Red and to act, with the 1 on a1, the 5 on a2 and the 8 on c1. Black has the 5 on
# b1, the 6 on e2 and the 7 in the camp b2.
MIDDLE_GAME = ["a1 R1", "b1 B5", "a2 R5", "c2 B7", "c1 R8", "c2-b2", "e3 R6", "e2 B6"]


def record(turns, second="person", clock=0):
    lines = "".join(f"{number}. {turn}\n" for number, turn in enumerate(turns, 1))
    return f"Fanqi game 1\nPlayer 1: person\nPlayer 2: {second}\nClock: {clock}\n{DEAL}{lines}End\n"


def autosave(text):
    return "Fanqi autosave 1\nTime left: 0\nRedo: 0\nUnfiled: 0\n\n" + text


def resume(app, turns, **options):
    return resume_record(app, record(turns, **options))


def resume_record(app, text):
    """Starts the app in a prepared game."""
    app.write(AUTOSAVE, autosave(text))
    app.start()
    app.press("Resume")
    app.find("a1, (?!hidden).*")
    return app


def saved_game(app):
    """The newest save, which has another name until it has reached the disk."""
    for name in (AUTOSAVE + ".new", AUTOSAVE):
        with contextlib.suppress(FileNotFoundError):
            return (app.home / name).read_text().split("\nEnd")[0]
    return ""


def saved_turns(app):
    return re.findall(r"^\d+\. (.*)$", saved_game(app), re.M)


class Player:
    def __init__(self, app, activate):
        self.app = app
        self.activate = activate
        self.board = app.board()
        self.title = app.find("Your Turn|.*’s Turn", "label")
        self.random = random.Random(1)

    def points(self, pattern):
        return [point for point, node in self.board.items() if re.search(pattern, name_of(node))]

    def move_from(self, origin):
        self.activate(origin)
        wait_for(lambda: self.points("selected") == [origin], f"{origin} to be selected")
        targets = self.points("can attack here") or self.points("can step here")
        self.activate(self.random.choice(targets) if targets else origin)
        return bool(targets)

    def act(self):
        attackers = self.points("can take|can trade")
        face_down = self.points("face down")
        if face_down and not attackers:
            self.activate(self.random.choice(face_down))
            return
        color = "Red" if "You Are Red" in self.app.spoken else "Black"
        own = attackers or self.points(f"^[a-e][1-5], (camp, )?{color}")
        self.random.shuffle(own)
        any(self.move_from(origin) for origin in own)

    def count_later_turns(self):
        """The first turn may or may not have been announced before anyone listened."""
        lines = itertools.dropwhile(lambda line: not line.startswith("You: "), self.app.spoken)
        return list(lines).count("Your Turn")

    def play_to_the_end(self):
        """Acts each time that the turn is announced, so every announcement must come."""
        turns = 0
        while True:
            self.act()
            turns += 1
            wait_for(
                lambda: self.count_later_turns() >= turns
                or name_of(self.title) == "Game Over",
                "the next turn",
            )
            if name_of(self.title) == "Game Over":
                return
