"""Sounds, read as they are played. With no audio device the game is silent."""

import math
import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame
from pygame.mixer import Sound

SAMPLE_RATE = 22050
RETRY_SECONDS = 2.0  # between tries to find a device, once the one in use has gone
VARIANTS = {"flip": 3, "draw": 3}  # the commonest sounds differ a little each time


def gain(volume: float) -> float:
    """The ear hears ratios, so even steps of a setting need a curve."""
    return float(volume**1.7)


@contextmanager
def no_complaints() -> Iterator[None]:
    """With no sound card, ALSA fills the terminal from C, where `sys.stderr` does not reach."""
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
        self._next_try, self._had_device = 0.0, False

    def tend(self, wanted: bool, now: float) -> None:
        """Keep the device open while sound is wanted, and only then: it mixes even silence."""
        if not wanted:
            self.close()
        elif not pygame.mixer.get_init() and now >= self._next_try:
            # On Windows, SDL's reason may be in the system's code page, which pygame cannot decode.
            with suppress(pygame.error, UnicodeDecodeError), no_complaints():
                pygame.mixer.init(SAMPLE_RATE, channels=2, buffer=512, allowedchanges=0)
                pygame.mixer.set_num_channels(16)
                self._had_device = True
            self._next_try = now + RETRY_SECONDS if self._had_device else math.inf

    def close(self) -> None:
        if pygame.mixer.get_init():
            self._next_try = 0.0
            pygame.mixer.stop()  # a sound that ended during `quit` could freeze it: see music.py
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if not self.volume or not pygame.mixer.get_init():
            return
        if name in VARIANTS:
            name += f"-{random.randint(1, VARIANTS[name])}"
        sound = Sound(self.folder / f"{name}.wav")  # its channel keeps it for as long as it plays
        sound.set_volume(gain(self.volume))
        sound.play()
