"""The data folder while the game is open: its lock, its players, and the thread that writes."""

import os
import platform
import zlib
from collections import deque
from functools import partial
from pathlib import Path

from msgspec import structs

from tripeaks.player.device import DeviceSettings
from tripeaks.player.profile import Profile
from tripeaks.storage.device_file import encode_device, read_device
from tripeaks.storage.folder import AlreadyOpen, Lock, replace_file
from tripeaks.storage.paths import DEVICE
from tripeaks.storage.roster import Roster
from tripeaks.storage.saver import Saver
from tripeaks.storage.writer import Writer, run_all
from tripeaks.words import Message


class Household:
    """Locks a data folder and loads every player. No save is written until the first `save`.

    It opens as the player who is called `name`, or else as whoever played last.
    """

    def __init__(self, folder: Path, name: str = "") -> None:
        self.folder = folder
        self._lock = Lock(folder)
        self._writer = Writer(self._write)
        self.notices: deque[Message] = deque()  # for the player, and not yet shown
        try:
            self._lock.claim()
        except AlreadyOpen:
            raise
        except OSError:
            pass  # play goes on, and each write tries again
        device = read_device(folder)
        self.device = device or DeviceSettings()
        self.is_new_device = device is None
        self._device_written: DeviceSettings | None = None
        self.roster = Roster(folder, self.notices)
        self._current = self._last_player()
        if name:
            self._open_as(name)
        self.switch_to(self.profile)

    def _last_player(self) -> Saver:
        everyone = self.roster.savers
        savers = [it for it in everyone if not it.profile.player.removed] or everyone
        return next((it for it in savers if self._key(it) == self.device.player), savers[0])

    def _open_as(self, name: str) -> None:
        if not self.named(name) and self._current.has_no_file:
            self.roster.savers = []  # nobody has played here, so there is no first player to list
        self.switch_to(self.add(name))

    def _key(self, saver: Saver) -> str:
        return saver.folder.relative_to(self.folder).as_posix()

    # Players.

    @property
    def profile(self) -> Profile:
        """The profile of whoever is playing."""
        return self._current.profile

    @property
    def players(self) -> list[Profile]:
        """Everyone who has not been removed, in the order in which they were added."""
        profiles = (saver.profile for saver in self.roster.savers)
        return [it for it in profiles if it is self.profile or not it.player.removed]

    @property
    def removed(self) -> list[Profile]:
        profiles = (saver.profile for saver in self.roster.savers)
        return [it for it in profiles if it is not self.profile and it.player.removed]

    def named(self, name: str) -> Profile | None:
        return next((it for it in self.players + self.removed if it.player.is_called(name)), None)

    def add(self, name: str) -> Profile:
        """Return the player of that name, who is brought back if removed, and made if new."""
        if profile := self.named(name):
            if profile.player.removed:
                profile.change_player(removed=False)
            return profile
        return self.roster.add(name).profile

    def switch_to(self, profile: Profile) -> None:
        self._current = next(saver for saver in self.roster.savers if saver.profile is profile)
        self.device = structs.replace(self.device, player=self._key(self._current))
        profile.device = name_of_this_copy(self.folder)

    def choose(self, **settings: object) -> None:
        """Change some settings, each of which is the device's or else the player's."""
        shared = {name: it for name, it in settings.items() if hasattr(self.device, name)}
        self.device = structs.replace(self.device, **shared)
        self.profile.choose(**{name: it for name, it in settings.items() if name not in shared})

    # Saving.

    @property
    def trouble(self) -> str:
        """Why saving is failing, while it is."""
        return self._writer.trouble

    def save(self, *, exactly: bool = False) -> None:
        """Have any changes to the current player's profile written.

        With `exactly`, every player's profile is written, with its games' clocks as they stand.
        """
        # Looking a profile over takes a moment, and the others' hardly ever change.
        due = (
            it for it in self.roster.savers if exactly or it is self._current or it.has_no_snapshot
        )
        changed = [saver for saver in due if saver.note_changes(exactly=exactly)]
        if changed:
            self._writer.wake()

    def take_news(self) -> bool:
        """Merge any save that has turned up. Return whether one had."""
        if news := [saver for saver in self.roster.savers if saver.take_news()]:
            self.roster.move_strays()
            self._writer.wake()
        return bool(news)

    def close(self) -> None:
        """Write for the last time, and give up the folder. `trouble` then says if that failed."""
        self._writer.stop()
        if self._writer.started:
            self.take_news()
            self.save(exactly=True)
            self._writer.attempt(lull=True)
            while self.take_news():
                self._writer.attempt(lull=True)
            if self.trouble:
                for saver in self.roster.savers:
                    if copy := saver.keep_as_last_resort():
                        self._writer.trouble += f". This game is kept in {copy}"
        self._lock.release()

    def _write(self, lull: bool) -> None:
        self._lock.claim()
        # The current player's save is written first.
        savers = sorted(self.roster.savers, key=lambda saver: saver is not self._current)
        steps = [partial(saver.write, backup=lull) for saver in savers]  # no backup holds up a move
        run_all([*steps, self._write_device])

    def _write_device(self) -> None:
        if (device := self.device) != self._device_written:
            replace_file(self.folder / DEVICE, encode_device(device))
            self._device_written = device


def name_of_this_copy(folder: Path) -> str:
    """Return a short name for a data folder on this computer. It gives neither away."""
    place = os.fsencode(f"{platform.node()}:{folder.absolute()}")
    return f"{zlib.crc32(place):08x}"
