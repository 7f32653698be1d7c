"""The background writer.

It has one rule: look before writing. If the folder is not as it was left, something else has been
there: a sync client, a second copy, a drive that has just appeared. What it finds is merged into
all that it writes from then on, and `news` hands the same to the game.
"""

import threading
from collections import deque
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from tripeaks.player.profile import Profile
from tripeaks.storage.folder import AlreadyOpen, Lock, kept_name, replace_file
from tripeaks.storage.format import VERSION, Save
from tripeaks.storage.glance import SAVE
from tripeaks.storage.loading import BACKUP, MERGED, Files, Loaded, adds_to, load, look
from tripeaks.storage.merging import merge, stamped
from tripeaks.storage.packing import encode, pack
from tripeaks.storage.unpacking import Unpacker
from tripeaks.words import Message

LULL_SECONDS = 1.0  # after this long with no change, it writes the backup and looks at the disk


class Snapshot(NamedTuple):
    """A profile at one moment, which the thread can use while the game plays on."""

    save: Save
    met: int = 0  # how many of the saves that the thread has found are in it


class Saver:
    """Keeps a data folder and `profile` alike."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.profile = folder, Profile()
        self.notices: deque[Message] = deque()  # for the player, and not yet shown
        self.trouble = ""  # why saving is failing, while it is
        self._lock = Lock(folder)
        self._newest = Snapshot(Save())
        self._found: list[Save] = []  # the thread adds to this, and the game reads it
        self._seen: Files = {}
        self._to_keep: set[str] = set()
        self._old_version: tuple[Path, bytes] | None = None
        self._wake, self._closing = threading.Event(), False
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)

    def open(self) -> None:
        """Lock the folder and load it. Nothing is written until the first `save`."""
        try:
            self._lock.claim()
        except AlreadyOpen:
            raise
        except OSError:
            pass  # play goes on, and each write tries again
        loaded = self._load(look(self.folder))
        self.notices.extend(filter(None, [loaded.message]))
        self.profile = loaded.profile
        self._start_from(self.profile, loaded.save, met=0)

    def save(self) -> None:
        """Have the profile written as it now stands."""
        self._note_changes()
        self._wake.set()
        if self._thread.ident is None:
            self._thread.start()

    def news(self) -> Profile | None:
        """If another save has turned up, the profile merged with it, for `profile` to take in."""
        if (met := len(self._found)) == self._newest.met:
            return None
        self._note_changes()
        merged = self._with_all_found(self._newest)
        self._start_from(profile := Unpacker().profile(merged), merged, met)
        return profile

    def close(self) -> None:
        """Wait for the last write, and give up the folder. `trouble` then says if it failed."""
        self._closing = True
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join()
        self._lock.release()

    def _note_changes(self) -> None:
        before, met = self._newest
        self._newest = Snapshot(stamped(pack(self.profile), before), met)

    def _start_from(self, profile: Profile, save: Save, met: int) -> None:
        """Defaults that loading has filled in are not changes."""
        self._newest = Snapshot(structs.replace(pack(profile), changed=save.changed), met)

    def _with_all_found(self, snapshot: Snapshot) -> Save:
        return reduce(merge, self._found[snapshot.met :], snapshot.save)

    def _work(self) -> None:
        closing = False
        while not closing:
            hurried = self._wake.wait(LULL_SECONDS)
            self._wake.clear()
            closing = self._closing
            try:
                # The backup never holds up a move.
                self._write((SAVE,) if hurried and not closing else (SAVE, BACKUP))
                self.trouble = ""
            except OSError as error:
                self.trouble = (error.strerror or str(error)).lower()
                if closing:
                    self._keep_as_last_resort()

    def _write(self, names: tuple[str, ...]) -> None:
        self._lock.claim()
        if (files := look(self.folder)).items() - self._seen.items():
            self._meet(self._load(files))
        self._seen, data = files, encode(self._with_all_found(self._newest))
        if self._old_version and not self._old_version[0].exists():
            replace_file(*self._old_version)
        self._old_version = None
        for name in names:
            if files.get(name) != data:
                replace_file(self.folder / name, data, keep_old=name in self._to_keep)
                self._seen[name] = data
            self._to_keep.discard(name)

    def _load(self, files: Files) -> Loaded:
        loaded = load(self.folder, files)
        self._seen, self._to_keep = files, loaded.to_keep
        if loaded.version < VERSION and isinstance(data := files[SAVE], bytes):
            self._old_version = self.folder / f"save.version-{loaded.version}.json", data
        return loaded

    def _meet(self, other: Loaded) -> None:
        ours = self._with_all_found(self._newest)
        if SAVE in other.to_keep:
            self.notices.append(other.message)
        if adds_to(merge(ours, ours), merge(ours, other.save)):
            self._found.append(other.save)
            self.notices.append(MERGED)

    def _keep_as_last_resort(self) -> None:
        """The save cannot be written, but a file beside it perhaps can, for the next start."""
        with suppress(OSError):
            copy = kept_name(self.folder / SAVE)
            replace_file(copy, encode(self._with_all_found(self._newest)))
            self.trouble += f". This game is kept in {copy}"
