#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the review: its speed, its remainder, and how its accuracy ranks the opponents."""

import argparse
import ctypes
import itertools
import json
import math
import os
import pathlib
import resource
import statistics
import subprocess
import tempfile
import time
from typing import Any

OPPONENTS = ["novice", "casual", "floyd", "club", "expert", "master"]
LONG_GAME = 100
PLAYING_WORK = 40000
PR_SET_CHILD_SUBREAPER = 36


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, text=True,
                          stdout=subprocess.PIPE).stdout


def play(options: argparse.Namespace, first: str, second: str, pairs: int,
         folder: pathlib.Path) -> list[pathlib.Path]:
    games = folder / f"{first}-{second}"
    seed = options.seed + OPPONENTS.index(first) * len(OPPONENTS) + OPPONENTS.index(second)
    run(options.cli, "match", first, second, "--game", options.game, "--pairs", pairs,
        "--work", PLAYING_WORK, "--ms", 60000, "--seed", seed, "--record", games)
    return sorted(games.glob("*.fanqi"))


def review(options: argparse.Namespace, game: pathlib.Path) -> Any:
    limit = ["--work", options.work] if options.work else []
    return json.loads(run(options.cli, "review", game, "--json", *limit))


def with_interval(values: list[float], scale: float = 100) -> str:
    """The mean and its 95% interval."""
    error = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{scale * statistics.mean(values):.1f} ± {scale * error:.1f}"


def get_cpu_time() -> float:
    """Of all that this process has started, engines included."""
    while True:
        try:
            os.wait()
        except ChildProcessError:
            usage = resource.getrusage(resource.RUSAGE_CHILDREN)
            return usage.ru_utime + usage.ru_stime


def measure_speed(options: argparse.Namespace, folder: pathlib.Path) -> None:
    def count_turns(game: pathlib.Path) -> int:
        return sum(line[:1].isdigit() for line in game.read_text().splitlines())

    # Engines outlive the review by a moment, and would otherwise be counted to nobody.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    games = play(options, "floyd", "floyd", 10, folder)
    for game in sorted(games, key=lambda game: abs(count_turns(game) - LONG_GAME))[:3]:
        start, cpu_start = time.monotonic(), get_cpu_time()
        review(options, game)
        print(f"{count_turns(game)} turns: {time.monotonic() - start:.1f} s, "
              f"{get_cpu_time() - cpu_start:.1f} s of CPU", flush=True)


def measure_judgement(options: argparse.Namespace, folder: pathlib.Path) -> None:
    """Each opponent meets every one, itself too, so that all face the same field."""
    accuracies: dict[str, list[float]] = {opponent: [] for opponent in options.opponents}
    firsts: list[dict[str, Any]] = []
    for first, second in itertools.combinations_with_replacement(options.opponents, 2):
        games = play(options, first, second, options.pairs, folder)
        # A player that leaves nothing to chance plays itself alike in both games of a pair.
        for game in games[::2] if first == second else games:
            players = review(options, game)["players"]
            firsts.append(players[0])
            for opponent in {first, second}:
                accuracies[opponent].append(statistics.mean(
                    player["accuracy"] for player in players if player["plugin"] == opponent))

    for opponent, values in accuracies.items():
        print(f"{opponent}: accuracy {with_interval(values, 1)} in {len(values)} games")
    remainders = [abs(player["remainder"]) for player in firsts]
    print(f"{len(firsts)} games, for the first player:")
    print(f"luck {with_interval([player['luck'] for player in firsts])}")
    print(f"size of luck {with_interval([abs(player['luck']) for player in firsts])}")
    print(f"size of remainder {with_interval(remainders)}, "
          f"median {100 * statistics.median(remainders):.1f}, largest {100 * max(remainders):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", help="the path of fanqi-cli")
    parser.add_argument("what", choices=["speed", "judgement"])
    parser.add_argument("--game", default="pocket")
    parser.add_argument("--pairs", type=int, default=5, help="deals for each two opponents")
    parser.add_argument("--opponents", nargs="+", choices=OPPONENTS, default=OPPONENTS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--work", type=int, help="of the review, in place of the usual")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        measure = measure_speed if options.what == "speed" else measure_judgement
        measure(options, pathlib.Path(folder))


if __name__ == "__main__":
    main()
