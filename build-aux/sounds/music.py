# SPDX-License-Identifier: GPL-3.0-or-later
"""The music: 28 bars for zither and flute, on the five notes D, E, F#, A and B.

The zither states a theme, the flute answers with a second, both return to the first, and four
bars of bells lead back to the start. A note is NAME:BEATS, "-" is a rest, and "/" bends up to it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from instruments import Note, bell, blow, hertz, pluck
from signals import Random, Signal, add, decibels, in_room, loudness, pan, times

BEAT = 60 / 72
BAR = 4 * BEAT

# The loop is cut just before the first downbeat, where least is sounding.
LEAD_IN = 0.08
LEVEL = -26

CHORDS = {
    "D": "D2 A2 D3 A3 E4",
    "Bm": "B2 F#3 B3 D4 F#4",
    "G": "G2 D3 A3 B3 D4",
    "A": "A2 E3 A3 B3 E4",
    "Em": "E2 B2 E3 B3 D4",
}

# Which string of the chord sounds on each half beat.
SPARSE = "0.1.3..."
ROCKING = "0.12.3.2"
FLOWING = "0123432."
STILL = "0..2...."


@dataclass(frozen=True)
class Section:
    chords: str
    figures: tuple[str, ...]
    zither: str = ""
    flute: str = ""
    bells: str = ""


SECTIONS = (
    Section(
        chords="D Bm G A D Bm Em D",
        figures=(SPARSE, SPARSE, SPARSE, ROCKING),
        zither="""F#4:1 A4:.5 B4:.5 A4:2          D5:1 B4:.5 A4:.5 /F#4:2
                  E4:.5 F#4:.5 A4:1 B4:1 D5:.5 B4:.5   A4:3 D4:.5 E4:.5
                  F#4:1 A4:.5 B4:.5 D5:1.5 E5:.5  /F#5:1 E5:.5 D5:.5 B4:2
                  B4:.5 D5:.5 B4:.5 A4:.5 F#4:1 E4:1   D4:4""",
    ),
    Section(
        chords="Bm G D A Bm G Em A",
        figures=(FLOWING, ROCKING),
        zither="-:14.5 A4:.5 B4:.5 E5:.5 -:14 E5:.5 D5:.5 B4:.5 A4:.5",
        flute="""/F#5:3 E5:.5 F#5:.5              /B5:1.5 A5:.5 F#5:1 E5:.5 D5:.5
                 E5:.5 F#5:2.5 A5:.5 F#5:.5       E5:3 -:1
                 D5:1.5 E5:.5 F#5:1 A5:1          /B5:2 A5:.5 F#5:.5 E5:.5 D5:.5
                 B4:1.5 D5:.5 E5:1 F#5:.5 D5:.5   E5:2.5 -:1.5""",
    ),
    Section(
        chords="D Bm G A D G A D",
        figures=(ROCKING, SPARSE, FLOWING, ROCKING),
        zither="""-:2.5 F#5:.5 A5:.5 F#5:.5       -:2.5 B4:.5 D5:.5 F#5:.5
                  D5:4                            -:1 E5:.5 F#5:.5 A5:1 E5:1
                  D5:4                            -:2.5 D5:.5 B4:.5 A4:.5
                  E4:4                            -:1.5 A4:.5 /F#5:.5 E5:.5 D5:1""",
        flute="""F#4:1 A4:.5 B4:.5 A4:2           D5:1 B4:.5 A4:.5 F#4:1.5 -:.5
                 E4:.5 F#4:.5 A4:1 /B4:1 D5:.5 B4:.5   A4:3 -:1
                 A4:.5 B4:.5 D5:.5 E5:.5 /F#5:1.5 A5:.5   B5:1 A5:.5 F#5:.5 D5:1.5 -:.5
                 E5:1 F#5:.5 E5:.5 B4:1 A4:.5 B4:.5    D5:3 -:1""",
    ),
    Section(
        chords="G D Em A",
        figures=(STILL, STILL, STILL, SPARSE),
        zither="-:13 B4:.5 A4:.5 E4:2",
        bells="B5:1.5 A5:.5 D6:2   A5:1.5 F#5:.5 E5:2   B5:1 A5:1 F#5:1 D5:1   E5:4",
    ),
)


def breaths(score: str, start: float) -> Iterator[list[Note]]:
    """The runs of notes between the rests."""
    run: list[Note] = []
    for word in score.split() + ["-:0"]:
        name, beats = word.split(":")
        length = float(beats) * BEAT
        if name != "-":
            run.append(Note(hertz(name.lstrip("/")), start, length, name.startswith("/")))
        elif run:
            yield run
            run = []
        start += length


def notes(score: str, start: float) -> list[Note]:
    return [note for run in breaths(score, start) for note in run]


def accompaniment(section: Section, start: float) -> Iterator[tuple[Note, float]]:
    for bar, chord in enumerate(section.chords.split()):
        strings = CHORDS[chord].split()
        for step, string in enumerate(section.figures[bar % len(section.figures)]):
            if string != ".":
                note = Note(hertz(strings[int(string)]), start + bar * BAR + step * BEAT / 2, BEAT)
                yield note, 0.5 if step == 0 else 0.36 - 0.05 * (step % 2)


def play_string(random: Random, track: Signal, note: Note, force: float) -> None:
    """No hand is exact. Low strings lie to the left and high ones to the right."""
    side = float(np.clip(0.3 * np.log2(note.pitch / 330), -0.4, 0.4))
    sound = pluck(random, note, force * random.uniform(0.9, 1.08))
    add(track, note.start + random.normal(0, 0.006), pan(sound, side))


def play_section(random: Random, track: Signal, section: Section, start: float) -> None:
    for note, force in accompaniment(section, start):
        play_string(random, track, note, force)
    for note in notes(section.zither, start):
        force = (0.5 if section.flute else 0.66) * (1 if note.length >= BEAT else 0.82)
        play_string(random, track, replace(note, start=note.start + 0.018), force)
    for run in breaths(section.flute, start):
        add(track, run[0].start - 0.03, pan(0.21 * blow(random, run), -0.2))
    for note in notes(section.bells, start):
        add(track, note.start, pan(0.22 * bell(note.pitch, 0.8), random.uniform(-0.4, 0.4)))


def render(random: Random) -> Signal:
    bars = [len(section.chords.split()) for section in SECTIONS]
    track = np.zeros((2, len(times(sum(bars) * BAR))))
    for i, section in enumerate(SECTIONS):
        play_section(random, track, section, LEAD_IN + sum(bars[:i]) * BAR)
    track = np.stack([in_room(random, channel, 2.6, 0.45) for channel in track])
    return track * decibels(LEVEL) / loudness(track, sum(bars) * BAR)
