"""Finds the players in a data folder, and sees that each save is in its own player's folder."""

from collections import deque
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from tripeaks.player.identity import Identity
from tripeaks.storage import players
from tripeaks.storage.saver import Saver
from tripeaks.words import N_, Message

MOVED = N_("A save that belongs to {detail} was found, and has been moved to their folder.")


class Roster:
    """The list of players: a `Saver` for each, removed or not, in the order they were added."""

    def __init__(self, folder: Path, notices: deque[Message]) -> None:
        self.folder, self.notices = folder, notices
        self.savers: list[Saver] = []  # the writer reads this, so it is replaced and never changed
        self.look_for_players()
        self.move_strays()

    def look_for_players(self) -> None:
        """Load any player whose folder is new, as it is when a sync client has brought it."""
        known = {saver.folder for saver in self.savers}
        for folder in players.player_folders(self.folder):
            if folder not in known and (not known or players.has_a_save(folder)):
                saver = self._saver_of(folder)
                if folder == self.folder or not self._join_to_its_original(saver):
                    self._include(saver)

    def add(self, name: str) -> Saver:
        """Make a new player, who comes after the others."""
        saver = self._saver_of(self._new_folder(name))
        profile = saver.profile
        added = sum(1 for it in self.savers if not it.profile.player.first)
        profile.player = structs.replace(profile.player, number=added)
        profile.change_player(name=name)
        self._include(saver)
        return saver

    def move_strays(self) -> None:
        """Move each save that is in the wrong folder to its player's. That may be a new player."""
        for saver in self.savers:
            strays, saver.strays = saver.strays, {}
            for name, player in strays.items():
                with suppress(OSError):  # it does no harm where it is
                    self._move_to_owner(saver.folder / name, player)

    def _move_to_owner(self, save: Path, player: Identity) -> None:
        theirs = (it.folder for it in self.savers if it.profile.player.is_surely(player))
        _, name = player.named
        home = next(theirs, None) or self._new_folder(name)
        players.move_save(save, home)
        self.look_for_players()
        owners = [it.profile.player for it in self.savers if it.folder == home]
        self.notices.extend(Message((MOVED,), owner.name) for owner in owners)

    def _join_to_its_original(self, copy: Saver) -> bool:
        """If a folder is a copy of a known player's, move its saves to theirs and return true."""
        player = copy.profile.player
        for saver in self.savers:
            known = saver.profile.player
            if player.marks & known.marks and player.is_called(known.name):
                with suppress(OSError):
                    for save in players.saves_in(copy.folder):
                        players.move_save(save, saver.folder)
                    return True
        return False

    def _new_folder(self, name: str) -> Path:
        return players.new_folder(self.folder, name, (saver.folder for saver in self.savers))

    def _saver_of(self, folder: Path) -> Saver:
        first = folder == self.folder
        return Saver(folder, self.notices, first=first, everyone=lambda: self.savers)

    def _include(self, saver: Saver) -> None:
        """List a player. One who has no name goes by a number that no other has."""
        player = saver.profile.player
        others = [it.profile.player for it in self.savers]
        _, name = player.named
        numbered = not player.first and not name
        while numbered and any(other.is_called(player.name) for other in others):
            saver.profile.player = player = structs.replace(player, number=player.number + 1)
        everyone = [*self.savers, saver]
        self.savers = sorted(everyone, key=lambda it: players.in_order(it.profile.player))
