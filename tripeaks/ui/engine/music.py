"""One piece of music at a time, streamed in a loop, with a fade from each to the next.

It never calls `music.pause` or `music.unpause`. They wait for the mixer's lock while they hold
Python's, and a sound that ends at that moment takes the two the other way round: the game freezes.
So it stops the piece, and later starts it from where it had got to.
"""

from pathlib import Path

import pygame
from pygame.mixer import music

from tripeaks.ui.engine.audio import gain

FADE_OUT, FADE_IN = 0.4, 1.5  # seconds
# pygame cannot tell a piece's length, and must not start past its end.
SHORTEST_PIECE = 90  # seconds


class Music:
    """With no sound device, or one that cannot decode a piece, it does nothing."""

    def __init__(self) -> None:
        self.piece: Path | None = None  # the one that is loaded
        self.playing = self._broken = False
        self._level = self._volume = 0.0
        self._reached = 0.0  # seconds into the piece

    def follow(self, wanted: Path, volume: float, seconds: float) -> None:
        """Move a step towards playing a piece. At a volume of 0 it fades, and waits in place."""
        self._reached += self.playing * seconds
        if self._broken or not pygame.mixer.get_init():
            self.piece, self.playing, self._level = None, False, 0.0
        elif volume and not self.playing:
            self._start(wanted)
        elif volume and wanted == self.piece:
            self._set(min(1, self._level + seconds / FADE_IN), volume)
        elif self._level > 0:
            self._set(max(0, self._level - seconds / FADE_OUT), self._volume)
        else:
            self.hush()

    def hush(self) -> None:
        if self.playing and pygame.mixer.get_init():
            music.stop()
        self.playing, self._level = False, 0.0

    def _start(self, piece: Path) -> None:
        try:
            music.set_volume(0)
            if piece != self.piece:
                music.load(piece)
                self._reached = 0.0
            self._reached %= SHORTEST_PIECE
            music.play(loops=-1, start=self._reached)
            self.piece, self.playing = piece, True
        except pygame.error:
            self._broken = True

    def _set(self, level: float, volume: float) -> None:
        if (level, volume) != (self._level, self._volume):
            self._level, self._volume = level, volume
            music.set_volume(level * gain(volume))
