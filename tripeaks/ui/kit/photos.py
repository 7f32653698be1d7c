"""A player's own pictures, as surfaces.

Pillow takes time and memory to import, so `picture_files` is imported only when one is read.
"""

from collections.abc import Generator
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tripeaks.rules.content import Version, version_of
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.engine.worker import in_background
from tripeaks.ui.kit import art

SMALL_SIDE = 360  # a small copy's shorter side: enough for a card on a 4K screen


def size_of(path: Path) -> Size:
    """Return a picture's size. This is quick, and a file that is not a picture raises an error."""
    from tripeaks.ui.kit import picture_files

    return picture_files.size_of(path)


def is_upright(path: Path) -> bool:
    """Return whether a picture is taller than it is wide."""
    width, height = size_of(path)
    return height > width


def whole(path: Path, largest: Size) -> Surface:
    """Return all of a picture, made smaller if need be. This is slow, as `decode` is."""
    from tripeaks.ui.kit import picture_files

    image = picture_files.within(path, largest)
    return pygame.image.frombuffer(image.tobytes(), image.size, "RGBA")


def decode(path: Path, size: Size) -> Surface:
    """Return the middle of a picture at a size. This is slow, and a bad file raises an error."""
    from tripeaks.ui.kit import picture_files

    return pygame.image.frombuffer(picture_files.filling(path, size).tobytes(), size, "RGBA")


def small_copy(path: Path) -> Surface:
    """Return a picture at a size for cards and tiles. It is slow only the first time."""
    return _small_copy(path, version_of(path))


@lru_cache(18)  # a sheet of Looks, with two pictures to each theme, and the two in use
def _small_copy(path: Path, version: Version) -> Surface:
    from tripeaks.ui.kit import picture_files

    image = picture_files.reduced(path, SMALL_SIDE)
    return pygame.image.frombuffer(image.tobytes(), image.size, "RGBA")


def small(path: Path, size: Size) -> Surface:
    """Return the middle of a picture's small copy, or nothing if the file has since gone bad."""
    try:
        image = small_copy(path)
    except (OSError, ValueError):
        return art.clear_surface(size)
    middle = Rect(0, 0, max(1, size[0]), max(1, size[1])).fit(image.get_rect())
    return pygame.transform.smoothscale(image.subsurface(middle), size)


def large(path: Path, size: Size) -> Generator[None, None, Surface]:
    """Decode a picture in full detail between frames. A file that has gone bad gives nothing."""
    try:
        return (yield from in_background(lambda: decode(path, size)))
    except (OSError, ValueError):
        return art.clear_surface(size)
