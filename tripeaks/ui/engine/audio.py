"""Sounds, loaded when first played. With no audio device the game is silent."""

import os
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame
from pygame.mixer import Sound

SAMPLE_RATE = 22050
VARIANTS = {"flip": 3, "draw": 3}  # the commonest sounds differ a little each time


def gain(volume: float) -> float:
    """The ear hears ratios, so even steps of a setting need a curve."""
    return float(volume**1.7)


@contextmanager
def no_complaints() -> Iterator[None]:
    """With no sound card, ALSA fills the terminal from C, where `sys.stderr` does not reach."""
    if not sys.stderr:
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
        self._sounds: dict[str, Sound] = {}

    def start(self) -> None:
        with suppress(pygame.error), no_complaints():
            pygame.mixer.init(SAMPLE_RATE, channels=2, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(16)

    def play(self, name: str) -> None:
        if not self.volume or not pygame.mixer.get_init():
            return
        if name in VARIANTS:
            name += f"-{random.randint(1, VARIANTS[name])}"
        if name not in self._sounds:
            self._sounds[name] = Sound(self.folder / f"{name}.wav")
        self._sounds[name].set_volume(gain(self.volume))
        self._sounds[name].play()
