#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later

"""Lets MistyBanqi play Banqi in Fanqi, by translating between its UCI and Fanqi's protocol.

fanqi-cli match master 'exec:misty-banqi.py PATH/banqi-engine' --game banqi --pairs 10 --ms 50
"""

import re
import subprocess
import sys
from collections import Counter

LETTERS = str.maketrans("KGMRNCPkgmrncp?", "GAERHCSgaerhcsX")
TURNS = {"red": "r", "black": "b"}


def square_to_uci(square: str) -> str:
    """MistyBanqi counts rows from 0."""
    return square[0] + str(int(square[1]) - 1)


def square_from_uci(square: str) -> str:
    return square[0] + str(int(square[1]) + 1)


class Position:
    """A position in Fanqi's notation, with the steps that were played from it."""

    def __init__(self, fields: list[str]) -> None:
        _game, self.board, self.pool, self.turn, self.quiet, *steps = fields
        self.steps = [step.split("-") for step in steps]

    def to_uci(self) -> str:
        board = re.sub(r"\.+", lambda gap: str(len(gap[0])), self.board.translate(LETTERS))
        counts = Counter(self.pool.strip("-").translate(LETTERS))
        pool = "".join(f"{letter}{count}" for letter, count in counts.items()) or "-"
        moves = " ".join("".join(map(square_to_uci, step)) for step in self.steps)
        fen = f"{board} {TURNS.get(self.turn, '-')} {pool} {self.quiet} 1"
        return f"position fen {fen} moves {moves}" if moves else f"position fen {fen}"

    def is_occupied(self, square: str) -> bool:
        for origin, target in reversed(self.steps):
            if square in (origin, target):
                return square == target
        return self.board.split("/")[-int(square[1])][ord(square[0]) - ord("a")] != "."

    def action_from_uci(self, move: str) -> str:
        origin, target = square_from_uci(move[:2]), square_from_uci(move[2:])
        if origin == target:
            return origin
        return origin + ("x" if self.is_occupied(target) else "-") + target


def ask(engine: "subprocess.Popen[str]", position: Position, limit: str) -> str:
    """Returns the line that answers a `go`."""
    assert engine.stdin and engine.stdout
    print(position.to_uci(), f"go {limit}", sep="\n", file=engine.stdin, flush=True)
    for line in engine.stdout:
        if found := re.match(r"bestmove (\w{4})", line):
            return "action " + position.action_from_uci(found[1])
        if line.startswith("bestmove"):
            break
    return "error MistyBanqi gave no move"


def serve(engine: "subprocess.Popen[str]") -> None:
    position = None
    nodes = ""
    print("games banqi", "ready", sep="\n", flush=True)
    for line in sys.stdin:
        command, *fields = line.split() or [""]
        if command == "position":
            position = Position(fields)
        elif command == "work":
            nodes = f" nodes {fields[0]}"
        elif command == "go" and position:
            print(ask(engine, position, f"movetime {fields[0]}{nodes}"), flush=True)
            nodes = ""
        elif command in ("go", "analyse"):
            print("error MistyBanqi only plays, and needs a position", flush=True)
        elif command == "quit":
            break


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(f"Usage: {sys.argv[0]} BANQI-ENGINE")
    pipe = subprocess.PIPE
    with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, text=True) as engine:
        serve(engine)


if __name__ == "__main__":
    main()
