"""Sounds, loaded when first played. With no audio device the game is silent."""

import random
from contextlib import suppress

import pygame
from pygame.mixer import Sound

from tripeaks.paths import ASSETS
from tripeaks.settings import FULL_VOLUME, Settings

SAMPLE_RATE = 22050
VARIANTS = {"flip": 3, "draw": 3}  # the commonest sounds differ a little each time


class Audio:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._sounds: dict[str, Sound] = {}

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(SAMPLE_RATE, channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(16)

    def play(self, name: str) -> None:
        if self.settings.muted or not self.settings.volume or not pygame.mixer.get_init():
            return
        if name in VARIANTS:
            name += f"-{random.randint(1, VARIANTS[name])}"
        if name not in self._sounds:
            self._sounds[name] = Sound(ASSETS / "sounds" / f"{name}.wav")
        # The ear hears ratios, so even steps of the setting need a curve.
        self._sounds[name].set_volume((self.settings.volume / FULL_VOLUME) ** 1.7)
        self._sounds[name].play()
