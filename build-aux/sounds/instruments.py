# SPDX-License-Identifier: GPL-3.0-or-later
"""A zither, a bamboo flute, a bell and blocks of wood, each built from its partials."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from signals import RATE, Random, Signal, band, ease, fade, noise, phase_of, times

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


@dataclass(frozen=True)
class Note:
    pitch: float
    start: float
    length: float
    # Reached from the tone below: a pressed string, or a grace note on the flute.
    bent: bool = False


def hertz(name: str) -> float:
    """The pitch of a note such as A4 or F#5."""
    semitone = SEMITONES[name[0]] + name.count("#") + 12 * int(name[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def pluck(random: Random, note: Note, force: float) -> Signal:
    """A string left to ring. Harder is brighter, and the left hand shakes the long notes."""
    life = 1.15 * (220 / note.pitch) ** 0.45
    t = times(4.5 * life)
    cents = 5 * force * np.exp(-t / 0.06)
    if note.bent:
        cents -= 200 * (1 - ease((t - 0.07) / 0.16))
    if note.length > 1.2:
        cents += 13 * ease((t - 0.35) / 0.5) * np.sin(2 * np.pi * 5.1 * t)
    phase = phase_of(note.pitch * 2 ** (cents / 1200))

    place = random.uniform(0.12, 0.17)
    string = np.zeros_like(t)
    for n in range(1, min(24, int(9000 / note.pitch)) + 1):
        frequency = n * note.pitch
        body = 1 + 0.5 * band(np.array(frequency), 420, 0.6)
        gain = body * np.sin(np.pi * n * place) / n**1.25 / (1 + (frequency / (5500 * force)) ** 2)
        decay = np.exp(-t * (1 / life + 0.16 * (n - 1) + (frequency / 2300) ** 2))
        partial = n * np.sqrt(1 + 4e-5 * n * n) * phase
        # A string swings in two planes: one dies fast, and the other beats slowly against it.
        beat = 2 * np.pi * random.uniform(0.15, 0.6) * t
        string += gain * decay * (np.sin(partial) * decay**2 + 0.7 * np.sin(partial + beat))
    nail = 0.03 * noise(random, len(t) / RATE, 2200, 0.8) * np.exp(-t / 0.005)
    board = 0.06 * np.sin(2 * np.pi * 170 * t) * np.exp(-t / 0.03)
    return force * fade(string + nail + board, 0.002, life)


def bell(pitch: float, life: float) -> Signal:
    t = times(5 * life)
    partials = ((1, 1, 1), (1.003, 0.3, 1), (2, 0.2, 0.5), (3.01, 0.07, 0.3), (4.2, 0.04, 0.12))
    tone = np.zeros_like(t)
    for ratio, gain, share in partials:
        tone += gain * np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t / (life * share))
    return fade(tone, 0.003, life)


def drift(random: Random, t: Signal, rate: float) -> Signal:
    """Slow unsteadiness between -1 and 1."""
    waves = [np.sin(2 * np.pi * rate * random.uniform(0.5, 1.5) * t + 2 * i) for i in range(4)]
    return np.asarray(np.mean(waves, axis=0))


def blow(random: Random, notes: Sequence[Note]) -> Signal:
    """One slurred breath on the flute, from the start of its first note."""
    origin = notes[0].start
    t = times(notes[-1].start + notes[-1].length - origin + 0.15)
    octaves = np.zeros_like(t)
    breath = 0.75 + 0.25 * np.sin(np.pi * t / t[-1]) + 0.07 * drift(random, t, 3)
    shake = np.zeros_like(t)
    previous = notes[0].pitch
    for note in notes:
        since = t - (note.start - origin)
        octaves += np.log2(note.pitch / previous) * ease(since / 0.035 + 0.5)
        if note.bent:
            octaves -= (ease(since / 0.035 + 0.5) - ease((since - 0.08) / 0.04)) / 6
        breath *= 1 - 0.45 * np.exp(-((since / 0.03) ** 2))
        shake += ease((since - 0.25) / 0.7) * ease((note.length - since) / 0.1)
        previous = note.pitch

    vibrato = shake * np.sin(phase_of(4.9 + 0.5 * drift(random, t, 0.6)))
    cents = 11 * vibrato + 4 * drift(random, t, 1.5) - 22 * np.exp(-t / 0.07)
    phase = phase_of(notes[0].pitch * 2 ** (octaves + cents / 1200))
    breath = fade(breath * (1 + 0.11 * vibrato), 0.14, 0.7)

    tone = np.zeros_like(t)
    seconds = len(t) / RATE
    for n, gain in enumerate((1, 0.26, 0.17, 0.045, 0.028, 0.008), start=1):
        # The tube turns the breath's noise into a haze round each partial.
        haze = 1 + 0.025 * n * noise(random, seconds, 45, 1.2)
        tone += gain * haze * breath ** (1 + 0.35 * (n - 1)) * np.sin(n * phase)
    air = noise(random, seconds, 2000, 0.9) * (0.012 + 0.03 * np.exp(-t / 0.12))
    return np.asarray(tone + air * breath)


def knock(random: Random, pitch: float, life: float, hardness: float) -> Signal:
    """A small block of wood, struck."""
    t = times(7 * life)
    tone = 0.35 * hardness * noise(random, 7 * life, 3200, 0.9) * np.exp(-t / 0.0022)
    for n, ratio in enumerate((1, 1.52, 2.31, 3.17, 4.4, 5.9)):
        frequency = pitch * ratio * (random.uniform(0.98, 1.02) if n else 1)
        tone += hardness**n * np.sin(2 * np.pi * frequency * t) * np.exp(-t * ratio**0.7 / life)
    return fade(tone, 0.0004, life)
