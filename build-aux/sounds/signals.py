# SPDX-License-Identifier: GPL-3.0-or-later
"""Arithmetic on sampled sound. The last axis is time."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
Random = np.random.Generator

RATE = 48000


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def rms(signal: Signal) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def ease(progress: Signal) -> Signal:
    """Rises smoothly from 0 to 1 as progress does, and is flat outside."""
    return np.asarray(0.5 - 0.5 * np.cos(np.pi * np.clip(progress, 0, 1)))


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    t = times(signal.shape[-1] / RATE)
    return signal * ease(t / rise) * ease(t[::-1] / fall)


def phase_of(frequency: Signal) -> Signal:
    return np.asarray(2 * np.pi * np.cumsum(frequency) / RATE)


def equalize(signal: Signal, gain: Callable[[Signal], Signal]) -> Signal:
    """Weighs each frequency. The signal is taken as a loop."""
    length = signal.shape[-1]
    return np.fft.irfft(np.fft.rfft(signal) * gain(np.fft.rfftfreq(length, 1 / RATE)), length)


def band(frequency: Signal, center: float, octaves: float) -> Signal:
    return np.asarray(np.exp(-0.5 * (np.log2((frequency + 1) / center) / octaves) ** 2))


def noise(random: Random, seconds: float, center: float, octaves: float) -> Signal:
    white = random.standard_normal(round(seconds * RATE))
    colored = equalize(white, lambda frequency: band(frequency, center, octaves))
    return colored / rms(colored)


def add(track: Signal, start: float, signal: Signal) -> None:
    """What runs past the track's end comes in at its beginning."""
    places = (round(start * RATE) + np.arange(signal.shape[-1])) % track.shape[-1]
    track[..., places] += signal


def pan(signal: Signal, side: float) -> Signal:
    angle = (side + 1) * np.pi / 4
    return np.stack([signal * np.cos(angle), signal * np.sin(angle)])


def echoes(random: Random, seconds: float) -> Signal:
    """The response of a room in which high notes die sooner than low ones."""
    t = times(seconds)
    response = np.zeros_like(t)
    for center, life, gain in ((200, 1, 0.5), (600, 0.9, 0.8), (1800, 0.65, 0.9), (5000, 0.3, 0.5)):
        response += gain * noise(random, seconds, center, 0.7) * np.exp(-6.9 * t / (life * seconds))
    response *= ease((t / seconds - 0.005) / 0.015)
    return response / float(np.sqrt(np.sum(response**2)))


def in_room(random: Random, signal: Signal, seconds: float, wet: float) -> Signal:
    """Adds a room to one channel. The tail wraps round, so a loop has no seam."""
    spectrum = np.fft.rfft(signal) * np.fft.rfft(echoes(random, seconds), len(signal))
    tail = np.fft.irfft(spectrum, len(signal))
    return np.asarray(signal + tail * wet * rms(signal) / rms(tail))


def hearing(frequency: Signal) -> Signal:
    bass = frequency / np.hypot(frequency, 150)
    return np.asarray(bass * (1 + 0.5 * frequency / np.hypot(frequency, 2000)))


def loudness(signal: Signal, seconds: float) -> float:
    """The level of the loudest stretch, weighted roughly as the ear hears."""
    heard = equalize(signal, hearing)
    energy = np.cumsum(np.mean(np.atleast_2d(heard) ** 2, axis=0))
    window = round(seconds * RATE)
    energy = np.pad(np.pad(energy, (window, 0)), (0, window), mode="edge")
    return float(np.sqrt(np.max(energy[window:] - energy[:-window]) / window))
