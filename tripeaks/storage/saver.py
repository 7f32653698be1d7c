"""Keeps one player's folder and profile alike.

It has one rule: look before writing. If the folder is not as it was left, something else has been
there: a sync client, a person, a drive that has just appeared. Then nothing is written until the
game has merged what was found.

`write` runs on the writer's thread. The rest runs in the game's, which alone touches the profile.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from tripeaks.merging.ledger import new_sitting_id
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.identity import Identity
from tripeaks.storage.folder import kept_name, move_to_merged, replace_file
from tripeaks.storage.format import encode, snapshot
from tripeaks.storage.loading import MERGED, Files, Loaded, differ, load, look
from tripeaks.storage.paths import BACKUP, SAVE
from tripeaks.storage.upgrade import VERSION, Document
from tripeaks.words import Message

CHECKPOINT_SECONDS = 15.0  # between moves, a running clock counts as a change this often


class Saver:
    """Loads one player's folder, and writes their profile back to it when `write` is called."""

    def __init__(
        self,
        folder: Path,
        notices: deque[Message],
        *,
        first: bool = True,
        everyone: Callable[[], list[Saver]] = list,
    ) -> None:
        self.folder, self.notices, self._everyone = folder, notices, everyone
        self.strays: dict[str, Identity] = {}  # other players' saves that were last seen here
        self._seen: Files = {}
        self._to_keep: set[str] = set()
        self._merged: Files = {}  # the copies to put away, once the save and its backup have them
        self._old_version: tuple[Path, bytes] | None = None
        self._first = first
        loaded = self._load(look(folder), owner=None)
        self.profile = loaded.profile
        if not (player := self.profile.player).marks:
            self.profile.player = structs.replace(player, marks={new_sitting_id()})
        self.notices.extend(loaded.messages)
        self._found: Loaded | None = None  # the writer sets this, and the game clears it
        self._outline: Document | None = None
        self._newest: Document | Exception | None = None  # what is to be written, or why nothing is

    @property
    def has_no_file(self) -> bool:
        """Is there no save in the folder yet?"""
        return not self._seen

    @property
    def has_no_snapshot(self) -> bool:
        """Has no copy of the profile been taken yet?"""
        return self._outline is None

    def note_changes(self, *, exactly: bool = False) -> bool:
        """Take a copy of the profile to be written, if it has changed. Return whether it has.

        The clock of a game has changed only at each checkpoint, unless it is wanted `exactly`.
        """
        try:
            outline = snapshot(self.profile, CHECKPOINT_SECONDS)
            if outline == self._outline and not exactly:
                return False
            self._outline, self._newest = outline, snapshot(self.profile)
        except Exception as error:  # the writer shows it, and play goes on
            self._outline, self._newest = None, error
        return True

    def take_news(self) -> bool:
        """Merge into the profile any save that has turned up. Return whether one had."""
        if not (found := self._found):
            return False
        if differ(self.profile, self.profile.merged(found.profile)):
            self.notices.append(MERGED)
        merge_into(self.profile, found.profile)
        self.note_changes(exactly=True)
        self._found = None
        return True

    def write(self, *, backup: bool) -> None:
        """Write the newest snapshot to the save, and with `backup`, to the backup as well.

        If the folder has changed, it only loads what is there, for `take_news` to merge.
        """
        if self._found or self._newest is None:
            return
        files = look(self.folder)
        if files.items() - self._seen.items():  # one is new, or has changed
            found = self._load(files, self.profile.player)
            if found.to_keep or found.merged != files.keys() - {SAVE, BACKUP}:
                self.notices.extend(message for message in found.messages if message != MERGED)
            self._found = found
            return
        data = self._data()
        self._seen = files
        if self._old_version:
            path, old_data = self._old_version
            if not path.exists():
                replace_file(path, old_data)
        self._old_version = None
        if not self._first:  # the lock has made the data folder itself
            self.folder.mkdir(parents=True, exist_ok=True)
        for name in (SAVE, BACKUP) if backup else (SAVE,):
            if files.get(name) != data:
                replace_file(self.folder / name, data, keep_old=name in self._to_keep)
                self._seen[name] = data
            self._to_keep.discard(name)
        if backup:
            for name, _ in sorted(self._merged.items() & files.items()):
                with suppress(OSError):  # it does no harm where it is
                    move_to_merged(self.folder / name)

    def keep_as_last_resort(self) -> Path | None:
        """Write the profile beside a save that cannot be written, for the next start to merge.

        Return the path of that copy, if one was made.
        """
        with suppress(Exception):
            if (data := self._data()) != look(self.folder).get(SAVE):
                replace_file(copy := kept_name(self.folder / SAVE), data)
                return copy
        return None

    def _data(self) -> bytes:
        if isinstance(newest := self._newest, Exception):
            raise newest
        assert newest
        return encode(newest)

    def _load(self, files: Files, owner: Identity | None) -> Loaded:
        housemates = [it.profile.player for it in self._everyone() if it is not self]
        loaded = load(self.folder, files, first=self._first, owner=owner, housemates=housemates)
        self._seen = files
        self._to_keep = loaded.to_keep
        self.strays = loaded.strays
        self._merged = {name: files[name] for name in loaded.merged}
        if loaded.version < VERSION and isinstance(data := files[SAVE], bytes):
            self._old_version = self.folder / f"save.version-{loaded.version}.json", data
        return loaded
