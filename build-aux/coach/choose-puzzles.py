#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Picks a varied set from the rows that mine-puzzles prints, and prints it from easy to hard."""

import argparse
import collections
import itertools
import sys
from typing import Iterable, Iterator, NamedTuple

HEADING = "# id\trating\tgoal\tcheck\tthemes\tposition\tline"

# The rarest first: a puzzle is filed under the first of these that it has.
THEMES = ["safe-flip", "cannon", "fork", "bomb", "trap", "count", "defence", "chain", "attack"]

# A theme with fewer puzzles is not worth listing.
FEWEST_OF_A_THEME = 20

# Finds with one answer that are this close in the input come from one game.
NEIGHBOURS = 6


class Row(NamedTuple):
    id: str
    rating: str
    goal: str
    check: str
    themes: str
    position: str
    line: str


def read_rows(lines: Iterable[str]) -> list[Row]:
    return [Row(*line.rstrip("\n").split("\t")) for line in lines if not line.startswith("#")]


def drop_repeats(rows: list[Row], taken: set[str]) -> Iterator[Row]:
    recent: collections.deque[str] = collections.deque(maxlen=NEIGHBOURS)
    for row in rows:
        answer = row.line.split()[0]
        if row.id not in taken and answer not in recent:
            taken.add(row.id)
            yield row
        recent.append(answer)


def get_kind(row: Row) -> tuple[int, bool, int]:
    theme = min(THEMES.index(name) for name in row.themes.split(","))
    return theme, "?" in row.position, min(len(row.line.split()), 6)


def interleave(rows: Iterable[Row]) -> Iterator[Row]:
    """Takes from each kind in turn, so that common kinds do not crowd out rare ones."""
    kinds = collections.defaultdict(list)
    for row in rows:
        kinds[get_kind(row)].append(row)
    for layer in itertools.zip_longest(*(kinds[kind] for kind in sorted(kinds))):
        yield from filter(None, layer)


def drop_rare_themes(rows: list[Row]) -> Iterator[Row]:
    """A puzzle that is left with no theme goes too."""
    counts = collections.Counter(theme for row in rows for theme in row.themes.split(","))
    for row in rows:
        themes = [theme for theme in row.themes.split(",") if counts[theme] >= FEWEST_OF_A_THEME]
        if themes:
            yield row._replace(themes=",".join(themes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, help="how many to take from standard input")
    parser.add_argument("--keep", type=argparse.FileType(), help="rows to print as well")
    options = parser.parse_args()

    kept = read_rows(options.keep or [])
    found = drop_repeats(read_rows(sys.stdin), {row.id for row in kept})
    chosen = kept + list(itertools.islice(interleave(found), options.count))
    print(HEADING)
    for row in sorted(drop_rare_themes(chosen), key=lambda row: (int(row.rating), row.id)):
        print(*row, sep="\t")


if __name__ == "__main__":
    main()
