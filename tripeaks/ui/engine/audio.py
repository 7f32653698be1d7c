"""Sounds, of which the last few are kept in memory. With no audio device the game is silent."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

import pygame
from pygame.mixer import Sound

SAMPLE_RATE = 22050
BUFFER = 512  # samples
KEPT_SOUNDS = 16
RETRY_SECONDS = 2.0  # between tries to find a device
VARIANTS = {"flip": 3, "draw": 3}  # the commonest sounds differ a little each time


def gain(volume: float) -> float:
    """Turn a volume from 0 to 1 into the mixer's.

    The ear hears ratios, so even steps of a setting need a curve.
    """
    return float(volume**1.7)


def for_sdl(path: Path) -> bytes:
    """Return a path as the bytes that SDL needs to open it.

    Given a `Path`, pygame would spell it in UTF-8, whatever the file system's own encoding.
    """
    return os.fsencode(path)


@contextmanager
def silenced_stderr() -> Iterator[None]:
    """Discard whatever C libraries write to standard error inside the block.

    With no sound card, ALSA fills the terminal, and replacing `sys.stderr` does not stop it.
    """
    if not sys.__stderr__:
        yield
        return
    with open(os.devnull, "w") as nowhere, os.fdopen(os.dup(2), "w") as terminal:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(terminal.fileno(), 2)


class Audio:
    """Plays the sounds in a folder by name."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.volume = 0.0  # from 0 to 1
        self._next_try: float | None = None  # set while there is no device to be had
        self._loaded = lru_cache(KEPT_SOUNDS)(self._read)

    def keep_device(self, wanted: bool, now: float, *, at_rest: bool) -> None:
        """Keep the default device open while sound is wanted, and only then: it mixes even silence.

        SDL tells of a new device only while one is open, so with none the game must keep asking.
        A refusal can take 0.1 s, so it asks again only while nothing moves.
        """
        due = self._next_try is None or (at_rest and now >= self._next_try)
        if not wanted:
            self.close()
        elif due and not pygame.mixer.get_init():
            self._next_try = now + RETRY_SECONDS
            # On Windows, SDL's reason may be in the system's code page, which pygame cannot decode.
            with suppress(pygame.error, UnicodeDecodeError), silenced_stderr():
                pygame.mixer.init(SAMPLE_RATE, channels=2, buffer=BUFFER, allowedchanges=0)
                pygame.mixer.set_num_channels(16)
                self._next_try = None

    def close(self) -> None:
        self._loaded.cache_clear()
        if pygame.mixer.get_init():
            pygame.mixer.stop()  # a sound that ended during `quit` could freeze it: see music.py
            pygame.mixer.quit()

    def load(self, name: str) -> Sound | None:
        """Return the sound with this name, unless the volume is 0 or there is no device."""
        if self.volume and pygame.mixer.get_init():
            with suppress(OSError, pygame.error):  # a missing or damaged file costs only its sound
                return self._loaded(name)
        return None

    def play(self, name: str) -> None:
        if name in VARIANTS and self.volume:
            name += f"-{random.randint(1, VARIANTS[name])}"
        if sound := self.load(name):
            sound.set_volume(gain(self.volume))
            sound.play()  # its channel keeps it for as long as it plays

    def _read(self, name: str) -> Sound:
        return Sound(file=for_sdl(self.folder / f"{name}.wav"))
