"""The data folder while the game is open: its lock, its players, and the thread that writes."""

from collections import deque
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import structs

from tripeaks.player.device import DeviceSettings
from tripeaks.player.identity import Identity
from tripeaks.player.profile import Profile
from tripeaks.storage.device_file import encode_device, read_device
from tripeaks.storage.folder import AlreadyOpen, Lock, replace_file
from tripeaks.storage.places import DEVICE
from tripeaks.storage.players import (
    has_a_save,
    in_order,
    move_save,
    new_folder,
    player_folders,
    saves_in,
)
from tripeaks.storage.saver import Saver
from tripeaks.storage.writer import Writer, each_in_turn
from tripeaks.words import N_, Message

SENT_HOME = N_("A save that belongs to {detail} was found, and has been moved to their folder.")


class Household:
    """Locks a data folder and loads every player. No save is written until the first `save`.

    It opens as the player who is called `name`, or else as whoever played last.
    """

    def __init__(self, folder: Path, name: str = "") -> None:
        self.folder, self._lock, self._writer = folder, Lock(folder), Writer(self._write)
        self.notices: deque[Message] = deque()  # for the player, and not yet shown
        try:
            self._lock.claim()
        except AlreadyOpen:
            raise
        except OSError:
            pass  # play goes on, and each write tries again
        device = read_device(folder)
        self.device, self.is_new_device = device or DeviceSettings(), device is None
        self._device_written: DeviceSettings | None = None
        self._savers: list[Saver] = []  # the writer reads this, so it is replaced and never changed
        self.look_for_players()
        self._send_strays_home()
        self._current = self._last_player()
        if name:
            self._open_as(name)
        self.switch_to(self.profile)

    def _last_player(self) -> Saver:
        savers = [it for it in self._savers if not it.profile.player.removed] or self._savers
        return next((it for it in savers if self._key(it) == self.device.player), savers[0])

    def _open_as(self, name: str) -> None:
        if not self.named(name) and self._current.is_unwritten:
            self._savers = []  # nobody has played here, so there is no first player to list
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
        """Everyone who has not been removed, the first first."""
        profiles = (saver.profile for saver in self._savers)
        return [it for it in profiles if it is self.profile or not it.player.removed]

    @property
    def removed(self) -> list[Profile]:
        profiles = (saver.profile for saver in self._savers)
        return [it for it in profiles if it is not self.profile and it.player.removed]

    def look_for_players(self) -> None:
        """Load any player whose folder is new, as it is when a sync client has brought it."""
        known = {saver.folder for saver in self._savers}
        for folder in player_folders(self.folder):
            if folder not in known and (not known or has_a_save(folder)):
                saver = self._saver_of(folder)
                if folder == self.folder or not self._join_to_its_original(saver):
                    self._include(saver)

    def _join_to_its_original(self, copy: Saver) -> bool:
        """If a folder is a copy of a known player's, move its saves to theirs and return true."""
        player = copy.profile.player
        for saver in self._savers:
            known = saver.profile.player
            if player.marks & known.marks and player.is_called(known.name):
                with suppress(OSError):
                    for path in saves_in(copy.folder):
                        move_save(path, saver.folder)
                    return True
        return False

    def _send_strays_home(self) -> None:
        """Move each save that is in the wrong folder to its player's. That may be a new player."""
        for saver in self._savers:
            strays, saver.strays = saver.strays, {}
            for name, player in strays.items():
                with suppress(OSError):  # it does no harm where it is
                    move_save(saver.folder / name, home := self._folder_for(player))
                    self.look_for_players()
                    for owner in (it.profile.player for it in self._savers if it.folder == home):
                        self.notices.append(Message((SENT_HOME,), owner.name))

    def _folder_for(self, player: Identity) -> Path:
        theirs = (it.folder for it in self._savers if it.profile.player.is_surely(player))
        taken = (it.folder for it in self._savers)
        return next(theirs, None) or new_folder(self.folder, player.named[1], taken)

    def _saver_of(self, folder: Path) -> Saver:
        first = folder == self.folder
        return Saver(folder, self.notices, first=first, everyone=lambda: self._savers)

    def _include(self, saver: Saver) -> None:
        """List a player. One who has no name goes by a number that no other has."""
        player, others = saver.profile.player, [it.profile.player for it in self._savers]
        numbered = not player.first and not player.named[1]
        while numbered and any(other.is_called(player.name) for other in others):
            saver.profile.player = player = structs.replace(player, number=player.number + 1)
        self._savers = sorted([*self._savers, saver], key=lambda it: in_order(it.profile.player))

    def named(self, name: str) -> Profile | None:
        return next((it for it in self.players + self.removed if it.player.is_called(name)), None)

    def add(self, name: str) -> Profile:
        """Return the player of that name, who is brought back if removed, and made if new."""
        if profile := self.named(name):
            if profile.player.removed:
                profile.change_player(removed=False)
            return profile
        folder = new_folder(self.folder, name, (saver.folder for saver in self._savers))
        profile = (saver := self._saver_of(folder)).profile
        added = sum(not it.profile.player.first for it in self._savers)
        profile.player = structs.replace(profile.player, number=added)
        profile.change_player(name=name)
        self._include(saver)
        return profile

    def switch_to(self, profile: Profile) -> None:
        self._current = next(saver for saver in self._savers if saver.profile is profile)
        self.device = structs.replace(self.device, player=self._key(self._current))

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
        """Have the player's changes written. `exactly` is for the clocks too, and everyone's."""
        # Looking a profile over takes a moment, and the others' hardly ever change.
        due = (it for it in self._savers if exactly or it is self._current or it.is_unnoted)
        if [saver for saver in due if saver.note_changes(exactly=exactly)]:
            self._writer.wake()

    def take_news(self) -> bool:
        """Merge any save that has turned up. Return whether one had."""
        if news := [saver for saver in self._savers if saver.take_news()]:
            self._send_strays_home()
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
            for saver in self._savers if self.trouble else ():
                if copy := saver.keep_as_last_resort():
                    self._writer.trouble += f". This game is kept in {copy}"
        self._lock.release()

    def _write(self, lull: bool) -> None:
        self._lock.claim()
        savers = sorted(self._savers, key=lambda saver: saver is not self._current)
        steps = [partial(saver.write, backup=lull) for saver in savers]  # no backup holds up a move
        each_in_turn([*steps, self._write_device])

    def _write_device(self) -> None:
        if (device := self.device) != self._device_written:
            replace_file(self.folder / DEVICE, encode_device(device))
            self._device_written = device
