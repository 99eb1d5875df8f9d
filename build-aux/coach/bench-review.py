#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the review: its speed, the bias of its luck, and how it ranks the opponents."""

import argparse
import json
import math
import pathlib
import statistics
import subprocess
import tempfile
import time
from typing import Any

OPPONENTS = ["novice", "casual", "floyd", "club", "expert", "master"]
LONG_GAME = 100


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def self_play(cli: str, opponent: str, pairs: int, milliseconds: int,
              folder: pathlib.Path) -> list[pathlib.Path]:
    """Equal players keep a game open, and errors cost nothing once it is decided."""
    run(cli, "match", opponent, opponent, "--pairs", pairs, "--ms", milliseconds,
        "--seed", 1 + OPPONENTS.index(opponent), "--record", folder / opponent)
    return sorted((folder / opponent).glob("*.fanqi"))


def with_interval(values: list[float]) -> str:
    """The mean and its 95% interval, in percentage points."""
    error = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{100 * statistics.mean(values):.2f} ± {100 * error:.2f}"


def measure_speed(cli: str, folder: pathlib.Path) -> None:
    def count_turns(game: pathlib.Path) -> int:
        return sum(line[:1].isdigit() for line in game.read_text().splitlines())

    games = self_play(cli, "floyd", 100, 1000, folder)
    for game in sorted(games, key=lambda game: abs(count_turns(game) - LONG_GAME))[:3]:
        start = time.monotonic()
        run(cli, "review", game)
        print(f"{count_turns(game)} turns: {time.monotonic() - start:.1f} s")


def measure_judgement(cli: str, folder: pathlib.Path, options: argparse.Namespace) -> None:
    firsts: list[dict[str, Any]] = []
    for opponent in OPPONENTS:
        costs = []
        for game in self_play(cli, opponent, options.pairs, options.play_ms, folder):
            review = json.loads(run(cli, "review", game, "--json", "--ms", options.review_ms))
            costs.append(statistics.mean(player["mean_cost"] for player in review["players"]))
            firsts.append(review["players"][0])
        print(f"{opponent}: cost per action {with_interval(costs)}", flush=True)

    print(f"{len(firsts)} games, for the first player:")
    print(f"luck {with_interval([player['luck'] for player in firsts])}")
    print(f"size of luck {with_interval([abs(player['luck']) for player in firsts])}")
    print(f"size of remainder {with_interval([abs(player['remainder']) for player in firsts])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of fanqi-cli")
    parser.add_argument("what", choices=["speed", "judgement"])
    parser.add_argument("--pairs", type=int, default=17, help="deals for each opponent")
    parser.add_argument("--play-ms", type=int, default=30)
    parser.add_argument("--review-ms", type=int, default=12)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        if options.what == "speed":
            measure_speed(options.cli, pathlib.Path(folder))
        else:
            measure_judgement(options.cli, pathlib.Path(folder), options)


if __name__ == "__main__":
    main()
