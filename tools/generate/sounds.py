"""Synthesise every sound, and write it to assets/sounds."""

import math
import random
import struct
import wave
from itertools import zip_longest

from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.audio import SAMPLE_RATE, VARIANTS
from tripeaks.ui.table.rewards import NOTES

MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
G3 = 196.0

Samples = list[float]


def pitch(degree: int) -> float:
    octave, step = divmod(degree, len(MAJOR_SCALE))
    return G3 * math.pow(2, octave + MAJOR_SCALE[step] / 12)


def times(seconds: float) -> list[float]:
    return [n / SAMPLE_RATE for n in range(round(seconds * SAMPLE_RATE))]


def mallet(hertz: float, seconds: float = 0.4, gain: float = 0.3) -> Samples:
    """A soft wooden bar. High notes sound louder, so they are struck more gently."""
    partials = [(n, level) for n, level in ((1, 1), (2, 0.35), (4, 0.15)) if n * hertz < 6000]
    gain *= min(1, math.sqrt(500 / hertz))
    return [
        gain
        * min(1, t / 0.004)
        * (1 - t / seconds)
        * sum(
            level * math.sin(math.tau * n * hertz * t) * math.exp(-t * (2 + n) / seconds)
            for n, level in partials
        )
        for t in times(seconds)
    ]


def swish(seconds: float, brightness: float, gain: float, seed: int) -> Samples:
    """Card on card: noise, with its lowest and highest parts filtered out."""
    rng, fast, slow, samples = random.Random(seed), 0.0, 0.0, []
    for t in times(seconds):
        fast += brightness * (rng.uniform(-1, 1) - fast)
        slow += 0.06 * (fast - slow)
        samples.append(gain * (fast - slow) * min(1, t / 0.008) * (1 - t / seconds) ** 2)
    return samples


def together(*parts: tuple[float, Samples]) -> Samples:
    """Mix sounds, each starting at its own time."""
    tracks = [[0.0] * len(times(start)) + samples for start, samples in parts]
    return [sum(column) for column in zip_longest(*tracks, fillvalue=0.0)]


def tune(degrees: tuple[int, ...], beat: float, ring: float, gain: float, wait: float) -> Samples:
    notes = [mallet(pitch(degree), ring, gain) for degree in degrees]
    return together(*[(wait + n * beat, note) for n, note in enumerate(notes)])


def sounds() -> dict[str, Samples]:
    made = {
        "deal": together(*[(n * 0.045, swish(0.07, 0.3 + n % 3 / 20, 0.3, n)) for n in range(11)]),
        "undo": together((0, swish(0.1, 0.25, 0.3, 9)), (0, tune((4, 2), 0.05, 0.14, 0.13, 0))),
        "refuse": together((0, mallet(165, 0.1)), (0.08, mallet(147, 0.14))),
        "press": mallet(pitch(11), 0.06, 0.14),
        "tick": together((0, mallet(pitch(14), 0.09, 0.32)), (0, mallet(98, 0.18, 0.3))),
        "chain": tune((11, 14, 16), 0.05, 0.35, 0.12, 0.05),
        "peak": tune((14, 16, 18, 21), 0.055, 0.5, 0.17, 0.1),
        "win": tune((7, 9, 11, 14, 11, 14, 16, 18, 21), 0.09, 0.9, 0.19, 0.2),
        "loss": tune((9, 7, 5), 0.2, 0.8, 0.16, 0.25),
        "earn": tune((14, 18, 21, 25), 0.06, 0.5, 0.14, 0.15),
        "wild": together(
            (0, swish(0.25, 0.5, 0.2, 4)), (0, tune((21, 18, 16, 14, 18), 0.04, 0.4, 0.13, 0))
        ),
        "bridge": together(
            (0, swish(0.12, 0.3, 0.3, 3)), (0, tune((11, 14), 0.06, 0.2, 0.16, 0.03))
        ),
        "snow": together(
            *[(at, swish(0.04, 0.9, 0.3, n)) for n, at in enumerate((0, 0.03, 0.08))],
            (0.08, tune((28, 25, 30), 0.045, 0.2, 0.12, 0)),
        ),
        "key": together(
            (0, tune((23, 25), 0.06, 0.12, 0.14, 0.05)),
            (0.5, swish(0.03, 0.8, 0.35, 2)),
            (0.54, tune((7, 14), 0.07, 0.25, 0.24, 0)),
        ),
        "supply": together(
            *[(0.3 + n * 0.13, swish(0.14, 0.25, 0.42, n)) for n in range(2)],
            (0, tune((4, 7), 0.13, 0.2, 0.2, 0.38)),
        ),
        **{
            f"star-{n + 1}": tune((degree, degree + 7), 0.03, 0.6, 0.22, 0)
            for n, degree in enumerate((14, 16, 18))
        },
        "time-up": tune((11, 7, 4, 0), 0.11, 0.7, 0.22, 0),
        "buy": together(
            (0, swish(0.08, 0.3, 0.3, 5)), (0, tune((18, 23, 28), 0.05, 0.25, 0.15, 0.04))
        ),
        "sell": tune((23, 18), 0.06, 0.2, 0.15, 0),
        "tool": together(
            (0, swish(0.2, 0.6, 0.25, 6)), (0, tune((9, 16, 23), 0.04, 0.4, 0.15, 0.05))
        ),
        "camp": together(
            *[(n * n % 11 / 12, swish(0.02, 0.9, 0.2, n)) for n in range(9)],
            (0, tune((0, 4, 7, 9), 0.14, 0.9, 0.16, 0)),
        ),
        "storm": together(
            (0, swish(0.25, 0.7, 0.3, 1)),
            (0.1, swish(1.8, 0.09, 2.2, 2)),
            (0.1, mallet(62, 1.6, 0.3)),
        ),
        "target": tune((14, 18, 21, 28), 0.07, 0.6, 0.2, 0.3),
        "huge": together(
            *[(n * 0.09, mallet(65 + 8 * n, 0.5, 0.26)) for n in range(3)],
            (0, tune((7, 11, 14, 18, 21), 0.05, 0.3, 0.13, 0)),
            (0, tune((14, 18, 21, 25, 28), 0.015, 0.75, 0.13, 0.27)),
        ),
        "badge": tune((18, 21, 25, 28), 0.08, 0.7, 0.14, 0.3),
        **{
            f"gear-{n + 1}": tune((degree, degree + 7), 0.012, 0.22, 0.15, 0)
            for n, degree in enumerate((16, 18, 21, 23, 25, 28))
        },
    }
    for n in range(1, 4):
        chord = tune((7, 11, 14, 18, 21)[: n + 2], 0.012, 0.15 + 0.1 * n, 0.07 + 0.015 * n, 0)
        drum = mallet(110 - 15 * n, 0.15 + 0.1 * n, 0.2 + 0.07 * n)
        made[f"boom-{n}"] = together((0, drum), (0, chord))
    for n in range(1, VARIANTS["flip"] + 1):
        made[f"flip-{n}"] = together((0.1, swish(0.05, 0.4 + n / 20, 0.22, n)))
    for n in range(1, VARIANTS["draw"] + 1):
        landing = mallet(130 + 8 * n, 0.07, 0.16)
        made[f"draw-{n}"] = together((0, swish(0.13, 0.2 + n / 30, 0.42, n)), (0.08, landing))
    for degree in range(NOTES):
        note = mallet(pitch(degree), 0.36)
        made[f"note-{degree + 1:02}"] = together((0, note), (0, swish(0.05, 0.3, 0.14, degree)))
    return made


def main() -> None:
    for name, samples in sounds().items():
        with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, SAMPLE_RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * 32767) for s in samples)))


if __name__ == "__main__":
    main()
