"""Keeps drawn pictures in the user's cache folder, so that each is drawn only once on a device.

There are two files, which only grow. One holds pixels, and the other is an index of them. They are
not a file to a picture, because a handheld's card spends a whole cluster on each small file.

A picture is checked as it is read. So a store that is damaged, full, read-only or in use by another
copy of the game costs only time.
"""

import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import source_hash
from pathlib import Path

import platformdirs
import pygame
from pygame import Surface

ENTRY = struct.Struct("<8sIHHI")  # a key, where the pixels start, their size and their checksum
MOST_BYTES, MOST_PICTURES = 200 * 2**20, 20_000  # a store that has reached either starts afresh


class Store:
    """The pictures in one folder."""

    def __init__(self, folder: Path) -> None:
        self.index_file, self.pixels_file = folder / "index.bin", folder / "pixels.bin"
        self.index, self.length = bytearray(), 0
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            self.length = self.pixels_file.stat().st_size
            with self.index_file.open("rb") as file:
                self.index += file.read(MOST_PICTURES * ENTRY.size)
        if self.is_full:
            self.index, self.length = bytearray(), 0
            with suppress(OSError):
                self.index_file.unlink()
            with suppress(OSError):
                self.pixels_file.unlink()

    @property
    def is_full(self) -> bool:
        return self.length >= MOST_BYTES or len(self.index) >= MOST_PICTURES * ENTRY.size

    def get(self, key: bytes) -> Surface | None:
        """Return the picture that was last put under a key, if it is whole."""
        if (place := self.index.rfind(key)) < 0:
            return None
        with suppress(OSError, struct.error), self.pixels_file.open("rb") as file:
            _, start, width, height, check = ENTRY.unpack_from(self.index, place)
            file.seek(start)
            pixels = file.read(min(4 * width * height, self.length))
            if check == checksum(key, (width, height), pixels):
                return pygame.image.frombytes(pixels, (width, height), "BGRA")
        return None

    def put(self, key: bytes, image: Surface) -> None:
        if self.is_full or 0 in image.size or max(image.size) >= 2**16:
            return
        pixels = pygame.image.tobytes(image, "BGRA")
        with suppress(OSError):
            with self.pixels_file.open("ab", buffering=0) as file:
                file.write(pixels)
                self.length = file.tell()
            start = max(0, self.length - len(pixels))  # a full disk may have taken only some
            entry = ENTRY.pack(key, start, *image.size, checksum(key, image.size, pixels))
            with self.index_file.open("ab") as index:
                index.write(entry)
            self.index += entry


def checksum(key: bytes, size: tuple[int, int], pixels: bytes) -> int:
    return zlib.adler32(pixels, zlib.crc32(key + struct.pack("<HH", *size)))


@cache
def store() -> Store:
    return Store(platformdirs.user_cache_path("tripeaks", appauthor=False))


def stored(recipe: str, draw: Callable[[], Surface]) -> Surface:
    """Return a picture from the store, or else draw it and put it there.

    `recipe` must hold all that decides what `draw` returns.
    """
    whole = f"{pygame.version.ver} {recipe}"
    key = source_hash(whole.encode(errors="replace"))  # unlike `hashlib`, this loads no OpenSSL
    if (image := store().get(key)) is None:
        store().put(key, image := draw())
    return image
