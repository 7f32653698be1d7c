"""Compose and synthesise the pieces, check them, and write them as Ogg Vorbis.

All are slow and pentatonic, in G major like the notes of a chain, so that a chain plays along. A
piece is a motif and a second theme over a quiet pad, in the order of `FORM`. Everything is mixed
into a ring, so what rings on past the end is heard at the start, and the loop has no seam.
"""

import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
from numpy.typing import NDArray

from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.audio import SAMPLE_RATE

Samples = NDArray[np.float64]

PENTATONIC, G3 = (0, 2, 4, 7, 9), 196.0
SHORTEST_PIECE = 90  # seconds
LOUDNESS = -26.0  # LUFS
# Four bars each: the motif, the second theme, a rest, and with a tick an octave's echo.
FORM = ("A", "A'", "B", "-", "A", "B'", "A'", "-")
VOICES = {  # each partial's multiple of the pitch and its level, and the seconds that a note rings
    "harp": (((1, 1), (2, 0.42), (3, 0.18), (4, 0.07)), 2.6),
    "wood": (((1, 1), (2, 0.12), (4, 0.2)), 1.3),
    "bell": (((1, 1), (2, 0.3), (3.01, 0.16), (5.02, 0.04)), 4.5),
    "guitar": (((1, 1), (2, 0.65), (3, 0.4), (4, 0.2), (5, 0.1)), 2.2),
    "glass": (((1, 1), (1.003, 0.5), (4, 0.05)), 4.0),
}


class Piece(NamedTuple):
    """Notes are steps of the scale from G3, one to a beat, and a dot is a rest."""

    tempo: int
    beats: int  # in a bar
    voice: str
    motif: str
    second: str
    roots: tuple[tuple[int, ...], tuple[int, ...]]  # a bass note for each bar of the two
    figure: str  # the accompaniment, in half beats, as steps above the root


PIECES = {
    "dusk": Piece(
        72,
        4,
        "harp",
        "7 . 8 7 5 . . . 4 . 5 7 6 . . .",
        "9 . 8 . 7 8 . . 9 10 8 . 5 . . .",
        ((0, 4, 0, 3), (4, 3, 4, 0)),
        "0 . 3 . 5 . . .",
    ),
    "foothills": Piece(
        92,
        3,
        "harp",
        "5 7 8 9 . 8 7 . 5 6 . .",
        "10 . 9 8 9 7 8 7 6 5 . .",
        ((0, 4, 0, 3), (4, 0, 3, 0)),
        "0 . 3 5 3 .",
    ),
    "forest": Piece(
        76,
        4,
        "wood",
        "4 5 7 . 7 6 4 . . 3 4 6 4 . . .",
        "9 . 7 8 . 7 6 . 7 . 5 6 4 . . .",
        ((4, 4, 3, 4), (0, 3, 0, 4)),
        "0 . . 3 . 5 . .",
    ),
    "canyon": Piece(
        66,
        4,
        "guitar",
        "1 . 4 . 6 . . 5 4 . 3 4 1 . . .",
        "8 . . 6 5 6 . . 4 . 6 3 4 . . .",
        ((1, 1, 3, 1), (3, 0, 3, 4)),
        "0 . . 3 . . 2 .",
    ),
    "glacier": Piece(
        60,
        4,
        "bell",
        "10 . 8 . 11 . . . 9 . 8 6 8 . . .",
        "12 . . 11 9 . . . 11 . 8 . 10 . . .",
        ((0, 3, 4, 3), (4, 1, 3, 0)),
        "5 . . . 8 . . .",
    ),
    "plateau": Piece(
        56,
        3,
        "glass",
        "9 . . 7 8 . 6 . 7 4 . .",
        "11 . 10 9 . . 7 9 8 7 . .",
        ((4, 0, 3, 4), (3, 4, 0, 4)),
        "0 . . . 5 .",
    ),
    "summit": Piece(
        80,
        4,
        "bell",
        "5 . 8 . 10 . 9 8 9 . 11 . 10 . . .",
        "12 . 11 10 11 . 8 . 9 10 11 12 10 . . .",
        ((0, 0, 4, 0), (4, 3, 4, 0)),
        "0 3 5 . 7 . 5 .",
    ),
    "arcade": Piece(
        108,
        4,
        "wood",
        "7 7 . 9 8 . 7 5 6 6 . 8 7 . . .",
        "10 . 9 10 . 8 9 . 8 7 . 6 4 . . .",
        ((4, 0, 3, 4), (0, 3, 3, 4)),
        "0 . 5 0 . 3 5 .",
    ),
    "ascent": Piece(
        88,
        4,
        "guitar",
        "4 . 5 6 7 . 6 . 7 . 8 9 8 . . .",
        "9 . 10 11 12 . 11 9 10 . 8 7 9 . . .",
        ((4, 0, 3, 3), (4, 1, 0, 4)),
        "0 . 3 5 0 . 5 3",
    ),
    "storm": Piece(
        94,
        3,
        "bell",
        "4 . 4 6 . 4 3 . 1 4 . .",
        "9 8 6 9 . . 8 6 4 6 . .",
        ((4, 4, 1, 4), (1, 3, 1, 4)),
        "0 0 3 0 5 3",
    ),
}


def path_of(name: str) -> Path:
    theme = ASSETS / "themes" / name
    return theme / "music.ogg" if theme.is_dir() else ASSETS / "sounds" / f"{name}.ogg"


def pitch(step: int) -> float:
    octave, degree = divmod(step, len(PENTATONIC))
    return float(G3 * 2 ** (octave + PENTATONIC[degree] / 12))


def pluck(step: int, voice: str) -> Samples:
    partials, seconds = VOICES[voice]
    t, hertz = np.arange(int(seconds * SAMPLE_RATE)) / SAMPLE_RATE, pitch(step)
    tones = [
        level * np.sin(2 * np.pi * n * hertz * t) * np.exp(-t * (2.5 + 1.5 * n) / seconds)
        for n, level in partials
        if n * hertz < 4500
    ]
    attack = np.sin(np.minimum(t / 0.014, 1) * np.pi / 2) ** 2
    return np.asarray(
        np.sum(tones, axis=0) * attack * (1 - t / seconds) * min(1, (440 / hertz) ** 0.5)
    )


def pad(step: int, seconds: float) -> Samples:
    t, hertz = np.arange(int(seconds * SAMPLE_RATE)) / SAMPLE_RATE, pitch(step)
    waves = [
        level * np.sin(2 * np.pi * n * hertz * t)
        for n, level in ((1, 1), (1.002, 0.35), (2, 0.3), (3, 0.08))
    ]
    return np.asarray(np.sum(waves, axis=0) * np.sin(np.pi * t / seconds) ** 2)


def steps(notes: str) -> list[tuple[int, int]]:
    return [(beat, int(note)) for beat, note in enumerate(notes.split()) if note != "."]


def compose(piece: Piece, rng: np.random.Generator) -> Samples:
    beat = 60 / piece.tempo
    bar = piece.beats * beat
    form = FORM if 4 * bar * len(FORM) >= SHORTEST_PIECE else (*FORM, "B", "A'", "B'", "-")
    ring = np.zeros((round(4 * bar * len(form) * SAMPLE_RATE), 2))

    def sound(samples: Samples, at: float, level: float, side: float) -> None:
        places = (round(at * SAMPLE_RATE) + np.arange(len(samples))) % len(ring)
        ring[places] += level * np.outer(samples, np.sqrt([0.5 - side / 2, 0.5 + side / 2]))

    for number, section in enumerate(form):
        start, second = 4 * bar * number, section.startswith("B")
        for count, root in enumerate(piece.roots[second]):
            root -= 5 * (root > 2)
            for step, level, side in (
                (root - 5, 0.1, 0),
                (root + 3, 0.05, -0.6),
                (root + 5, 0.04, 0.6),
            ):
                sound(pad(step, 1.9 * bar), start + (count - 0.4) * bar, level, side)
            for half, step in steps(piece.figure)[: 1 if section == "-" else None]:
                at = start + count * bar + half * beat / 2
                sound(pluck(root + step, "harp"), at, rng.uniform(0.13, 0.18), -0.45)
        for count, step in steps(piece.second if second else piece.motif) if section != "-" else ():
            at = start + count * beat + rng.uniform(0, 0.012)
            sound(pluck(step, piece.voice), at, rng.uniform(0.36, 0.46), 0.2)
            if section.endswith("'") and count % piece.beats == 0:
                sound(pluck(step + 5, "glass"), at + 1.5 * beat, 0.1, 0.7)
    return ring


def in_a_hall(ring: Samples, rng: np.random.Generator) -> Samples:
    t = np.arange(3 * SAMPLE_RATE)[:, None] / SAMPLE_RATE
    echo = rng.normal(size=(len(t), 2)) * np.exp(-2.6 * t) * np.minimum(t / 0.04, 1)
    hall = np.fft.rfft(echo / np.sqrt((echo**2).sum(axis=0)), len(ring), axis=0)
    return np.asarray(
        np.fft.irfft(np.fft.rfft(ring, axis=0) * (1 + 0.45 * hall), len(ring), axis=0)
    )


def loudness(samples: Samples) -> float:
    """In LUFS: ITU-R BS.1770's weighting as a curve, and no gate, since there is no silence."""
    hertz = np.fft.rfftfreq(len(samples), 1 / SAMPLE_RATE)[:, None]
    shelf = (1 + 10**0.4 * (hertz / 1682) ** 4) / (1 + (hertz / 1682) ** 4)
    power = np.abs(np.fft.rfft(samples, axis=0)) ** 2 * shelf * (hertz**2 / (hertz**2 + 38**2)) ** 2
    return float(10 * np.log10(2 * power.sum() / len(samples) ** 2) - 0.691)


def check(name: str) -> str:
    """Measure the file as it decodes."""
    samples = soundfile.read(path_of(name))[0]
    power = np.abs(np.fft.rfft(samples, axis=0)) ** 2
    high = 10 * np.log10(power[len(power) * 12_000 // SAMPLE_RATE :].sum() / power.sum())
    peak, level, seconds = np.abs(samples).max(), loudness(samples), len(samples) / SAMPLE_RATE
    seam = np.abs(samples[0] - samples[-1]).max() / np.abs(np.diff(samples, axis=0)).max()
    assert seconds >= SHORTEST_PIECE and peak < 0.7 and abs(level - LOUDNESS) < 0.5, name
    assert high < -50 and seam < 0.3, name
    return (
        f"{name}: {seconds:.0f} s, {level:.1f} LUFS, peak {20 * np.log10(peak):.0f} dB, "
        f"{high:.0f} dB above 6 kHz, a step at the seam of {seam:.0%} of the largest"
    )


def main() -> None:
    """With names as arguments, only those pieces are made again."""
    for seed, (name, piece) in enumerate(PIECES.items()):
        if name not in (sys.argv[1:] or PIECES):
            continue
        rng = np.random.default_rng(seed)
        ring = in_a_hall(compose(piece, rng), rng)
        ring *= 10 ** ((LOUDNESS - loudness(ring)) / 20)
        ring = np.roll(ring, SAMPLE_RATE // 20, axis=0)  # so that the seam is not on a note
        with soundfile.SoundFile(path_of(name), "w", SAMPLE_RATE, 2, compression_level=0.6) as file:
            for block in np.array_split(ring, 100):
                file.write(block)
        print(check(name))


if __name__ == "__main__":
    main()
