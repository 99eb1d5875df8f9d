#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes the files in data/sounds from a fixed seed. Needs numpy and oggenc."""

import subprocess
from pathlib import Path

import numpy as np

import effects
import music
from signals import RATE, Signal

SEED = 1
FOLDER = Path(__file__).resolve().parents[2] / "data" / "sounds"


def encode(name: str, signal: Signal, quality: int) -> None:
    channels = np.atleast_2d(signal)
    command = [
        "oggenc", "--quiet", "--serial=1", f"--quality={quality}", "--raw", f"--raw-rate={RATE}",
        f"--raw-chan={len(channels)}", f"--output={FOLDER / name}.ogg", "-",
    ]
    subprocess.run(command, input=np.round(channels.T * 32767).astype("<i2").tobytes(), check=True)


def main() -> None:
    for effect in effects.EFFECTS:
        encode(effect.__name__, effects.render(np.random.default_rng(SEED), effect), 5)
    encode("music", music.render(np.random.default_rng(SEED)), 3)


if __name__ == "__main__":
    main()
