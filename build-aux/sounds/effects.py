# SPDX-License-Identifier: GPL-3.0-or-later
"""The effects: wooden pieces on a wooden board, and short tunes in the music's key."""

from collections.abc import Callable, Iterator

import numpy as np

from instruments import Note, bell, hertz, knock, pluck
from signals import (
    RATE, Random, Signal, add, decibels, fade, in_room, loudness, noise, phase_of, times,
)

# Each sound, with the time at which it starts.
Parts = Iterator[tuple[float, Signal]]
Effect = Callable[[Random], Parts]

# When each motion ends on screen, less the time that sound takes to reach the device.
LATENCY = 0.05
FLIP_LANDS = 0.32 - LATENCY
HOP_LANDS = 0.34 - LATENCY
SLIDE_STOPS = 0.24 - LATENCY

ROOM = 0.25
PEAK = -3


def landing(random: Random, start: float, pitch: float, force: float) -> Parts:
    """A piece rings briefly, and the board under it a little longer."""
    yield start, force * knock(random, pitch, 0.014, 0.62)
    yield start, 0.55 * force * knock(random, 215, 0.03, 0.5)


def swish(random: Random, seconds: float, center: float) -> Signal:
    return fade(noise(random, seconds, center, 0.6), 0.6 * seconds, 0.4 * seconds)


def strum(random: Random, names: str, start: float, step: float, force: float) -> Parts:
    for i, name in enumerate(names.split()):
        yield start + i * step, pluck(random, Note(hertz(name), 0, step), force)


def select(random: Random) -> Parts:
    yield 0, knock(random, 1480, 0.011, 0.45)


def flip(random: Random) -> Parts:
    yield 0, 0.22 * knock(random, 1900, 0.006, 0.6)
    yield 0.03, 0.03 * swish(random, 0.2, 2600)
    yield from landing(random, FLIP_LANDS - 0.035, 1250, 0.4)
    yield from landing(random, FLIP_LANDS, 1050, 1)
    yield FLIP_LANDS + 0.045, 0.15 * knock(random, 1150, 0.009, 0.6)


def hop(random: Random) -> Parts:
    t = times(0.12)
    yield 0, 0.13 * fade(np.sin(phase_of(370 * 2 ** (t / 0.16))), 0.008, 0.11)
    yield from landing(random, HOP_LANDS, 700, 1)


def slide(random: Random) -> Parts:
    grain = 1 + 0.35 * noise(random, SLIDE_STOPS, 70, 1)
    yield 0, 0.16 * grain * swish(random, SLIDE_STOPS, 1100)
    yield from landing(random, SLIDE_STOPS, 560, 0.5)


def capture(random: Random) -> Parts:
    yield 0, knock(random, 1320, 0.02, 0.8)
    yield from landing(random, 0.006, 620, 1)
    yield 0.01, 0.5 * fade(pluck(random, Note(hertz("D4"), 0, 0), 0.9)[: RATE // 2], 0.001, 0.48)
    for start, force in ((0.11, 0.3), (0.19, 0.17), (0.245, 0.09), (0.28, 0.05)):
        yield start, force * knock(random, 1500, 0.009, 0.6)


def trade(random: Random) -> Parts:
    for start, pitch in ((0, hertz("B5")), (0.085, hertz("F#5"))):
        yield start, knock(random, pitch, 0.035, 0.62)
        yield start + 0.2, 0.25 * knock(random, pitch, 0.014, 0.55)
        yield start + 0.33, 0.08 * knock(random, pitch, 0.01, 0.55)


def bomb(random: Random) -> Parts:
    t = times(1)
    blast = 1.1 * np.sin(phase_of(52 + 120 * np.exp(-t / 0.05))) * np.exp(-t / 0.15)
    for center, life, gain in ((140, 0.24, 0.5), (450, 0.12, 0.45), (1700, 0.035, 0.4)):
        blast += gain * noise(random, 1, center, 0.9) * np.exp(-t / life)
    yield 0, fade(np.tanh(1.3 * blast), 0.002, 0.4)
    for start in random.uniform(0.18, 0.65, 8):
        yield start, 0.2 * (0.8 - start) * knock(random, random.uniform(900, 2200), 0.008, 0.6)


def refusal(random: Random) -> Parts:
    yield 0, knock(random, hertz("E4"), 0.028, 0.3)
    yield 0.11, 0.9 * knock(random, hertz("B3"), 0.036, 0.3)


def clock(random: Random) -> Parts:
    yield 0, knock(random, hertz("A5"), 0.04, 0.25)
    yield 0, 0.25 * bell(hertz("A6"), 0.035)


def win(random: Random) -> Parts:
    yield from strum(random, "D4 E4 F#4 A4 B4 D5 E5 F#5", 0, 0.055, 0.45)
    yield from strum(random, "A5 F#5", 0.48, 0.16, 0.8)
    yield from strum(random, "D3 A3 F#4 D5 A5 D6", 0.8, 0.022, 0.8)
    yield 0.9, 0.25 * bell(hertz("D6"), 0.6)


def loss(random: Random) -> Parts:
    yield from strum(random, "F#4 E4 D4", 0, 0.27, 0.6)
    yield from strum(random, "B2 F#3 B3", 0.85, 0.05, 0.55)


def draw(random: Random) -> Parts:
    yield from strum(random, "A4 B4", 0, 0.24, 0.65)
    yield from strum(random, "A2 E3 E4 A4", 0.5, 0.035, 0.55)


def colors(random: Random) -> Parts:
    for start, name in ((0, "D5"), (0.11, "A5"), (0.22, "D6")):
        yield start, bell(hertz(name), 0.32)


def link(number: int) -> Effect:
    """Each capture of a chain rings one step further up the music's scale."""
    pitch = hertz("D5 E5 F#5 A5 B5 D6 E6 F#6".split()[number - 1])

    def parts(random: Random) -> Parts:
        yield 0, 0.6 * knock(random, pitch, 0.03, 0.4)
        yield 0, bell(pitch, 0.12)

    parts.__name__ = f"link{number}"
    return parts


# Each effect's longest length in seconds, and its loudness in decibels: the rarer, the louder.
EFFECTS: dict[Effect, tuple[float, float]] = {
    select: (0.15, -27),
    flip: (0.5, -22),
    hop: (0.55, -22),
    slide: (0.42, -23),
    capture: (0.55, -19),
    trade: (0.6, -19),
    bomb: (1.1, -15),
    refusal: (0.4, -22),
    clock: (0.25, -22),
    win: (2.8, -16),
    loss: (2.6, -18),
    draw: (2.1, -18),
    colors: (1.4, -17),
    **{link(number): (0.6, -18) for number in range(1, 9)},
}


def render(random: Random, effect: Effect) -> Signal:
    seconds, level = EFFECTS[effect]
    # Long enough that nothing wraps round.
    track = np.zeros_like(times(10))
    for start, part in effect(random):
        add(track, start, part)
    track = in_room(random, track, ROOM * max(1, 2 * seconds), 0.2)
    track = fade(track[: len(times(seconds))], 0.0003, seconds / 3)
    peak = float(np.max(np.abs(track)))
    return track * min(decibels(level) / loudness(track, 0.1), decibels(PEAK) / peak)
