"""Keeps drawn pictures in the user's cache folder, so that each is drawn only once on a device.

There are two files, which only grow. One holds pixels, and the other is an index of them. They are
not a file to a picture, because a handheld's card spends a whole cluster on each small file.

A picture is checked as it is read. So a store that is damaged, full, read-only or in use by another
copy of the game costs only time.
"""

import marshal
import os
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec, source_hash
from pathlib import Path
from typing import TYPE_CHECKING, cast

import platformdirs
import pygame
from pygame import Surface

if TYPE_CHECKING:
    from importlib.abc import InspectLoader

PLACE = struct.Struct("<IHHI")  # where a picture's pixels start, their size and their checksum
ENTRY = struct.Struct(f"8s{PLACE.size}s")  # of the index: a key, and a place
STEADY_MARSHAL = 2  # later versions of the format can write the same code in different ways
MOST_BYTES, MOST_PICTURES = 200 * 2**20, 10_000  # a store that has reached either starts afresh


class Store:
    """The pictures in one folder."""

    def __init__(self, folder: Path) -> None:
        """Open the store, or raise an OSError."""
        folder.mkdir(parents=True, exist_ok=True)
        self.index_file = (folder / "index.bin").open("a+b", buffering=0)
        self.pixels_file = (folder / "pixels.bin").open("a+b", buffering=0)
        self.length = self.pixels_file.seek(0, os.SEEK_END)
        self.index_file.seek(0)
        entries = self.index_file.read(MOST_PICTURES * ENTRY.size)
        is_whole = len(entries) % ENTRY.size == 0
        self.index: dict[bytes, bytes] = dict(ENTRY.iter_unpack(entries if is_whole else b""))
        if self.is_full or not is_whole or len(entries) >= MOST_PICTURES * ENTRY.size:
            self.index, self.length = {}, 0
            self.index_file.truncate(0)
            self.pixels_file.truncate(0)

    @property
    def is_full(self) -> bool:
        return self.length >= MOST_BYTES or len(self.index) >= MOST_PICTURES

    def get(self, key: bytes) -> Surface | None:
        """Return the picture that was last put under a key, if it is whole."""
        if not (place := self.index.get(key)):
            return None
        start, width, height, check = PLACE.unpack(place)
        with suppress(OSError):
            self.pixels_file.seek(start)
            pixels = self.pixels_file.read(min(4 * width * height, self.length))
            if check == checksum(key, (width, height), pixels):
                return pygame.image.frombytes(pixels, (width, height), "BGRA")
        return None

    def put(self, key: bytes, image: Surface) -> None:
        if self.is_full or 0 in image.size or max(image.size) >= 2**16:
            return
        pixels = pygame.image.tobytes(image, "BGRA")
        with suppress(OSError):
            written = self.pixels_file.write(pixels)
            self.length = self.pixels_file.tell()
            check = checksum(key, image.size, pixels)
            self.index[key] = PLACE.pack(self.length - written, *image.size, check)
            self.index_file.write(key + self.index[key])


def checksum(key: bytes, size: tuple[int, int], pixels: bytes) -> int:
    return zlib.adler32(pixels, zlib.crc32(key + struct.pack("<HH", *size)))


@cache
def open_store() -> Store | None:
    with suppress(OSError):
        return Store(platformdirs.user_cache_path("tripeaks", appauthor=False))
    return None


def stored(recipe: str, draw: Callable[[], Surface]) -> Surface:
    """Return a picture from the store, or else draw it and put it there. It is for one thread.

    `recipe` must hold all that decides what `draw` returns.
    """
    if not (store := open_store()):
        return draw()
    whole = f"{pygame.version.ver} {recipe}"
    key = source_hash(whole.encode(errors="replace"))  # unlike `hashlib`, this loads no OpenSSL
    if (image := store.get(key)) is None:
        store.put(key, image := draw())
    return image


@cache
def edition_of(*modules: str) -> str:
    """Return a mark that changes with the code of some modules, for recipes of what they draw."""
    loaders = {name: getattr(find_spec(name), "loader", None) for name in modules}
    codes = [cast("InspectLoader", loader).get_code(name) for name, loader in loaders.items()]
    return source_hash(marshal.dumps(codes, STEADY_MARSHAL)).hex()
