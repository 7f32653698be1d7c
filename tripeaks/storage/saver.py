"""The background writer.

It has one rule: look before writing. If the save on disk is not the one that it last saw, something
else has put it there: a sync client, a second copy, a drive that has just appeared. Then whichever
of the two is further on stays in use, the other is kept as a copy, and the player is told.
"""

import threading
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tripeaks.player.profile import Profile
from tripeaks.storage.folder import AlreadyOpen, Lock, kept_name, replace_file, set_aside
from tripeaks.storage.format import VERSION
from tripeaks.storage.loading import BACKUP, SAVE, Loaded, Unreadable, contents, load
from tripeaks.storage.packing import encode

LULL_SECONDS = 1.0  # after this long with no change, it writes the backup and looks at the disk


class Snapshot(NamedTuple):
    """A profile at one moment, which the thread can use while the game plays on."""

    owner: Profile
    data: bytes
    progress: int


class Saver:
    """Keeps a data folder and `profile` alike. It may swap `profile` for one that is further on."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.profile = folder, Profile()
        self.notices: deque[str] = deque()  # for the player, and not yet shown
        self.trouble = ""  # why saving is failing, while it is
        self._lock = Lock(folder)
        self._newest: Snapshot | None = None
        self._seen: bytes | str | None = None  # what `_look` last found
        self._to_keep: list[Path] = []
        self._old_version: tuple[Path, bytes] | None = None
        self._wake, self._closing = threading.Event(), False
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)

    def open(self) -> None:
        """Lock the folder, load it and start the thread."""
        try:
            self._lock.claim()
        except AlreadyOpen:
            raise
        except OSError:
            pass  # play goes on, and each write tries again
        self._seen = self._look()
        self._adopt(load(self.folder))
        self._thread.start()

    def save(self, profile: Profile) -> None:
        self._newest = Snapshot(profile, encode(profile), profile.progress)
        self._wake.set()

    def close(self) -> None:
        """Wait for the last write, and give up the folder. `trouble` then says if it failed."""
        self._closing = True
        self._wake.set()
        self._thread.join()
        self._lock.release()

    def _work(self) -> None:
        closing = False
        while not closing:
            hurried = self._wake.wait(LULL_SECONDS)
            self._wake.clear()
            closing, snapshot = self._closing, self._newest
            if snapshot and snapshot.owner is self.profile:
                try:
                    # The backup never holds up a move.
                    self._write(snapshot, backup=closing or not hurried)
                    self.trouble = ""
                except OSError as error:
                    self.trouble = (error.strerror or str(error)).lower()
                    if closing:
                        self._keep_as_last_resort(snapshot)

    def _write(self, snapshot: Snapshot, *, backup: bool) -> None:
        self._lock.claim()
        if (found := self._look()) not in (None, self._seen):
            other = load(self.folder)
            if other.profile.progress > snapshot.progress:
                replace_file(kept_name(self.folder / SAVE), snapshot.data)
                self.notices.append("A save with more progress has appeared, and is now in use.")
                self._seen = found
                self._adopt(other)
                return
            self.notices.append("Something else changed your save. Its version is kept as a copy.")
            self._seen, self._to_keep = found, [self.folder / SAVE]
        self._keep_what_is_due()
        if found != snapshot.data or self._look() is None:
            replace_file(self.folder / SAVE, snapshot.data)
        self._seen = snapshot.data
        if backup and self._look(BACKUP) != snapshot.data:
            replace_file(self.folder / BACKUP, snapshot.data)

    def _look(self, name: str = SAVE) -> bytes | str | None:
        """A file's bytes, or why it cannot be read, or None if it is not there."""
        try:
            return contents(self.folder / name)
        except FileNotFoundError:
            return None
        except Unreadable as why:
            return str(why)

    def _adopt(self, loaded: Loaded) -> None:
        self.profile, self._to_keep = loaded.profile, loaded.to_keep
        if loaded.version < VERSION and isinstance(self._seen, bytes):
            self._old_version = self.folder / f"save.version-{loaded.version}.json", self._seen
        if loaded.notice:
            self.notices.append(loaded.notice)

    def _keep_what_is_due(self) -> None:
        if self._old_version and not self._old_version[0].exists():
            replace_file(*self._old_version)
        self._old_version = None
        while self._to_keep:
            set_aside(self._to_keep[-1])
            self._to_keep.pop()

    def _keep_as_last_resort(self, snapshot: Snapshot) -> None:
        """The save cannot be written, but a file beside it perhaps can."""
        with suppress(OSError):
            replace_file(copy := kept_name(self.folder / SAVE), snapshot.data)
            self.trouble += f". This game is kept in {copy}"
