"""Where the save is, and the settings that the window opens by, before the rest is imported."""

import json
import sys
from contextlib import suppress
from pathlib import Path

import msgspec
import platformdirs

from tripeaks.player.placement import Placement

SAVE = "save.json"
SIZE_LIMIT = 64 * 2**20  # a save grows by about 20 kB in a year of daily play


class Glance(msgspec.Struct, frozen=True):
    """Three fields of `Settings`."""

    window: Placement | None = None
    fullscreen: bool = False
    large_interface: bool = False


class Glanced(msgspec.Struct, frozen=True):
    """The one section of a save that holds them."""

    settings: Glance = Glance()


def default_folder() -> Path:
    if sys.platform == "darwin":  # platformdirs would follow XDG_DATA_HOME there, and lose saves
        return Path.home() / "Library" / "Application Support" / "TriPeaks"
    return platformdirs.user_data_path("tripeaks", appauthor=False, roaming=True)


def glance(folder: Path) -> Glance:
    """Any fault costs only the window's place, and is left for `loading` to find and tell."""
    with suppress(OSError, ValueError, RecursionError):
        if (save := folder / SAVE).is_file() and save.stat().st_size <= SIZE_LIMIT:
            return msgspec.convert(json.loads(save.read_bytes()), Glanced).settings
    return Glance()
