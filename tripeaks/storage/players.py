"""Where each player's save is, and reading them all.

The first player's is in the data folder itself, and each other's in a folder of `players/`.
"""

import re
import zlib
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from tripeaks.player.identity import Identity, folded
from tripeaks.storage.folder import kept_name
from tripeaks.storage.loading import COPY, Loaded, load
from tripeaks.storage.own_files import listed_in
from tripeaks.storage.paths import SAVE

PLAYERS = "players"


def saves_in(folder: Path) -> list[Path]:
    """Return the saves in a folder, with any copies of them."""
    return [path for path in listed_in(folder) if COPY.match(path.name)]


def has_a_save(folder: Path) -> bool:
    return bool(saves_in(folder))


def move_save(path: Path, folder: Path) -> None:
    """Move a save into its player's folder, where it is merged like any other copy."""
    folder.mkdir(parents=True, exist_ok=True)
    path.rename(kept_name(folder / SAVE, "moved") if has_a_save(folder) else folder / SAVE)


def player_folders(data_folder: Path) -> list[Path]:
    """Return the folders that hold a save, or the data folder if nobody has played yet.

    The first player's comes last, since which of its saves are theirs depends on who else there is.
    """
    folders = filter(has_a_save, (*listed_in(data_folder / PLAYERS), data_folder))
    return list(folders) or [data_folder]


def new_folder(data_folder: Path, name: str, taken: Iterable[Path]) -> Path:
    """Choose a new player's folder from their name, so that two devices agree on it.

    Only plain letters and a checksum go into it, so any name is safe on any file system.
    """
    letters = "".join(re.findall("[a-z0-9]", folded(name)))[:12] or "player"
    sums = (zlib.crc32(f"{folded(name)} {number}".encode()) for number in count())
    folders = (data_folder / PLAYERS / f"{letters}-{each:08x}" for each in sums)
    taken = set(taken)
    return next(folder for folder in folders if folder not in taken and not has_a_save(folder))


def in_order(player: Identity) -> tuple[bool, int, str]:
    """Return a key that sorts the first player first, and the others as they were added."""
    return not player.first, player.number, folded(player.name)


def load_players(data_folder: Path) -> list[Loaded]:
    """Load each player who has not been removed, in order. There is always at least one."""
    everyone: list[Loaded] = []
    for folder in player_folders(data_folder):
        housemates = [loaded.profile.player for loaded in everyone]
        everyone.append(load(folder, first=folder == data_folder, housemates=housemates))
    everyone.sort(key=lambda loaded: in_order(loaded.profile.player))
    return [loaded for loaded in everyone if not loaded.profile.player.removed] or everyone[:1]
