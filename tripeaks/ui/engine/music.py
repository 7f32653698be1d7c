"""One piece of music at a time, streamed in a loop, with a fade from each to the next.

It never calls `music.pause` or `music.unpause`. They wait for the mixer's lock while they hold
Python's, and a sound that ends at that moment takes the two the other way round: the game freezes.
So it stops the piece, and later starts it from where it had got to.
"""

from collections import defaultdict
from pathlib import Path

import pygame
from pygame.mixer import music

from tripeaks.ui.engine.audio import for_sdl, gain

FADE_OUT, FADE_IN = 0.4, 1.5  # seconds
LAST_PAGE = 2**16  # an Ogg page is shorter than this


def length_of(piece: Path) -> float:
    """Return the length of an Ogg file in seconds, which pygame cannot tell.

    The file's first page gives the sample rate, and its last page counts the samples.
    """
    with piece.open("rb") as file:
        rate = int.from_bytes(file.read(44)[40:], "little")
        file.seek(max(0, piece.stat().st_size - LAST_PAGE))
        samples = int.from_bytes(file.read().rpartition(b"OggS\0")[2][1:9], "little")
    return max(1.0, samples / max(1, rate))


class Music:
    """Plays one piece at a time, and resumes each from where it stopped.

    A piece that is missing or will not decode is silent.
    """

    def __init__(self) -> None:
        self.piece: Path | None = None  # the one that is loaded
        self.playing = False
        self._wanted: Path | None = None
        self._level = self._volume = 0.0
        self._reached: dict[Path, float] = defaultdict(float)  # seconds into each piece
        self._broken: set[Path] = set()

    @property
    def fading(self) -> bool:
        """Whether it may be on its way up or down, and so should be followed often."""
        return self.playing and (self._level < 1 or self._wanted != self.piece)

    def follow(self, wanted: Path, volume: float, seconds: float) -> None:
        """Move a step towards playing a piece. At a volume of 0 it fades, and waits in place."""
        self._wanted = wanted if volume else None
        if self.piece and self.playing:
            self._reached[self.piece] += seconds
        if not pygame.mixer.get_init():
            self.piece, self.playing, self._level = None, False, 0.0
        elif volume and not self.playing and wanted not in self._broken:
            self._start(wanted)
        elif volume and wanted == self.piece:
            self._set(min(1, self._level + seconds / FADE_IN), volume)
        elif self._level > 0:
            self._set(max(0, self._level - seconds / FADE_OUT), self._volume)
        else:
            self.silence()

    def silence(self) -> None:
        """Stop the music at once, with no fade."""
        if self.playing and pygame.mixer.get_init():
            music.stop()
        self.playing, self._level = False, 0.0

    def _start(self, piece: Path) -> None:
        try:
            music.set_volume(0)
            if piece != self.piece:
                music.load(for_sdl(piece))
            music.play(loops=-1, start=self._reached[piece] % length_of(piece))
            self.piece, self.playing = piece, True
        except (OSError, pygame.error):
            self.piece = None
            self._broken.add(piece)

    def _set(self, level: float, volume: float) -> None:
        if (level, volume) != (self._level, self._volume):
            self._level, self._volume = level, volume
            music.set_volume(level * gain(volume))
