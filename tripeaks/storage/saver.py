"""The background writer. It holds the data folder's lock, and always writes the newest state."""

import fcntl
import os
import threading
from contextlib import suppress
from itertools import count
from pathlib import Path

from tripeaks.storage.format import dumps
from tripeaks.storage.loading import BACKUP, SAVE, load

LULL_SECONDS = 1.0  # after this long with no move, the backup is written or a failed save retried


class AlreadyOpen(OSError):
    """Another copy of the game has this data folder."""


class Saver:
    """Opens a data folder: `profile` is what it held, and `notice` what the player should know."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.trouble = ""  # why saving is failing, while it is
        self._lock: int | None = None
        try:
            self._claim()
        except AlreadyOpen:
            raise
        except OSError:
            pass  # play goes on, and each write tries again
        self.profile, self._to_keep, self.notice = load(folder)
        if self._lock is None:
            # Until the lock is ours another copy may write here, and its results must survive.
            self._to_keep = [folder / SAVE, folder / BACKUP]
        self._newest, self._written = "", {SAVE: "", BACKUP: ""}
        self._closing = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)
        self._thread.start()

    def save(self) -> None:
        self._newest = dumps(self.profile)
        self._wake.set()

    def close(self) -> None:
        """Write the last state, wait for it, and give up the folder."""
        self.save()
        self._closing = True
        self._wake.set()
        self._thread.join()
        if self._lock is not None:
            os.close(self._lock)

    def _claim(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        # Locking the folder itself needs no file, so it works on a full or read-only disk.
        lock = os.open(self.folder, os.O_RDONLY)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(lock)
            raise AlreadyOpen(0, "another copy of the game has the folder") from None
        except OSError:
            pass  # some network file systems have no locks, and saving matters more
        self._lock = lock

    def _work(self) -> None:
        closing = False
        while not closing:
            behind = self._written[BACKUP] != self._newest
            hurried = self._wake.wait(LULL_SECONDS if behind else None)
            self._wake.clear()
            closing, text = self._closing, self._newest
            try:
                self._write(SAVE, text)
                if closing or self.trouble or not hurried:  # the backup never holds up a move
                    self._write(BACKUP, text)
                self.trouble = ""
            except OSError as error:
                self.trouble = error.strerror or str(error)

    def _write(self, name: str, text: str) -> None:
        if self._lock is None:
            self._claim()
        while self._to_keep:
            set_aside(self._to_keep[-1])
            self._to_keep.pop()
        if text != self._written[name]:
            replace_file(self.folder / name, text)
            self._written[name] = text


def set_aside(path: Path) -> None:
    names = (path.with_name(f"{path.stem}.kept-{n}.json") for n in count(1))
    with suppress(FileNotFoundError):
        path.rename(next(name for name in names if not os.path.lexists(name)))


def replace_file(path: Path, text: str) -> None:
    """Whatever happens, the file holds either all of its old text or all of the new."""
    draft = path.with_suffix(".tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("wb") as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
