"""The data folder: its lock, and writing in it without losing what is there."""

import errno
import os
import re
import shutil
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from fasteners import InterProcessLock

LOCK = "lock"
MERGED, MOST_MERGED = "merged", 10  # where the last few copies go, once they have been merged
TRIES, PAUSE = 10, 0.05

T = TypeVar("T")


class AlreadyOpen(OSError):
    """Another copy of the game has this data folder."""


class Lock:
    """Keeps a second copy of the game out of a folder."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / LOCK
        self._held: InterProcessLock | None = None

    def claim(self) -> None:
        """Take the lock, or take it again if its file has been deleted or replaced."""
        with suppress(FileNotFoundError):
            if self._is_ours():
                return
        self.release()
        self._held = InterProcessLock(self.path)
        try:
            ours = self._held.acquire(blocking=False)
        except threading.ThreadError:
            # On Unix the file system has no locks, and saving matters more. Wine means "held".
            ours = sys.platform != "win32"
        if not ours:
            self.release()
            raise AlreadyOpen(0, "another copy of the game has the folder")

    def release(self) -> None:
        if self._held and self._held.lockfile:
            self._held.lockfile.close()
        self._held = None

    def _is_ours(self) -> bool:
        file = self._held and self._held.lockfile
        return bool(file and os.path.samestat(os.fstat(file.fileno()), self.path.stat()))


def with_retries(action: Callable[[], T]) -> T:
    """Run an action, and try again a few times if it is refused permission.

    Windows refuses a file while a virus scanner, a sync client or `stats` has it open.
    """
    for _ in range(TRIES - 1):
        with suppress(PermissionError):
            return action()
        time.sleep(PAUSE)
    return action()


def kept_name(path: Path, why: str = "kept") -> Path:
    """Return an unused name beside `path`, such as save.kept-1.json."""
    names = (path.with_name(f"{path.stem}.{why}-{n}.json") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def move_to_merged(copy: Path) -> None:
    """Move a merged copy out of the way, where only the last few are kept. A link is left."""
    if copy.is_symlink():
        return
    shelf = copy.with_name(MERGED)
    shelf.mkdir(exist_ok=True)
    numbered = ((re.match(r"(\d+)-.*save", path.name, re.I), path) for path in shelf.iterdir())
    earlier = sorted((int(match[1]), path) for match, path in numbered if match)
    number = earlier[-1][0] + 1 if earlier else 1
    copy.replace(shelf / f"{number}-{copy.name}")
    for _, path in earlier[: 1 - MOST_MERGED]:
        path.unlink()


def replace_file(path: Path, data: bytes, *, keep_old: bool = False) -> None:
    """Write a file so that, whatever happens, the folder holds all the old data or all the new.

    An old file that is to be kept moves aside only once the new data is on the disk.
    """
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_suffix(".tmp")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if keep_old and target.exists():
        with_retries(lambda: shutil.move(target, kept_name(path)))
    with_retries(lambda: draft.replace(target))
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Flush a folder's entries to the disk. Until then, a power cut can take a rename back."""
    if sys.platform != "win32":  # which cannot open a folder
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        except OSError as error:
            if error.errno != errno.EINVAL:  # a file system that cannot do it
                raise
        finally:
            os.close(handle)
