"""A player's own pictures, in PNG or JPEG."""

import io
import re
import struct
from contextlib import suppress
from functools import lru_cache
from math import prod
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tripeaks.rules.content import contents
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import art

LARGEST_FILE, MOST_PIXELS = 16 * 2**20, 36_000_000
SUFFIXES = (".png", ".jpg", ".jpeg")
FRAME_MARKERS = (0xC0, 0xC1, 0xC2)  # of a JPEG's segment that has its size
ORIENTATION = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0(.)|\x12\x01\x03\0\x01\0\0\0(.)\0", re.DOTALL)
TURNS = {b"\x03": 180, b"\x06": -90, b"\x08": 90}


def stated_size(data: bytes) -> Size:
    """From the header, because a small file can unpack to gigabytes."""
    with suppress(struct.error):
        if data.startswith(b"\x89PNG"):
            return struct.unpack_from(">II", data, 16)
        place = 2
        while data.startswith(b"\xff\xd8"):
            marker, length, height, width = struct.unpack_from(">xBHxHH", data, place)
            if marker in FRAME_MARKERS:
                return width, height
            place += 2 + length
    raise ValueError("it is not a PNG or JPEG picture")


def decoded(path: Path) -> Surface:
    """Upright: a phone stores its pictures on their side, with a note of how to turn them."""
    data = contents(path, LARGEST_FILE)
    if prod(stated_size(data)) > MOST_PIXELS:
        raise ValueError(f"it has more than {MOST_PIXELS // 10**6} million pixels")
    try:
        image = pygame.image.load(io.BytesIO(data)).convert_alpha()
    except pygame.error as error:
        raise ValueError(error) from None
    note = ORIENTATION.search(data[:4096]) if b"Exif" in data[:64] else None
    turn = note and TURNS.get(note[1] or note[2])
    return pygame.transform.rotate(image, turn) if turn else image


def shrunk(image: Surface, longest: int) -> Surface:
    factor = min(1, longest / max(image.size))
    size = [max(1, round(side * factor)) for side in image.size]
    return pygame.transform.smoothscale(image, size)


def filling(image: Surface, size: Size) -> Surface:
    """The middle of a picture, at a size that may have another shape."""
    factor = min(image.width / size[0], image.height / size[1])
    middle = Rect(0, 0, max(1, size[0] * factor), max(1, size[1] * factor))
    middle = middle.move_to(center=image.get_rect().center).clip(image.get_rect())
    return pygame.transform.smoothscale(image.subsurface(middle), size)


@art.cached(12)
def framed(path: Path, size: Size) -> Surface:
    """Nothing, if the file has gone since it was checked."""
    try:
        return filling(working_copy(path, max(512, 1 << max(size).bit_length())), size)
    except (OSError, ValueError):
        return art.clear_surface(size)


@lru_cache(8)
def working_copy(path: Path, longest: int) -> Surface:
    return shrunk(decoded(path), longest)
