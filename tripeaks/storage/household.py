"""The data folder while the game is open: its lock, its save, and the thread that writes."""

from collections import deque
from pathlib import Path

from tripeaks.player.profile import Profile
from tripeaks.storage.folder import AlreadyOpen, Lock
from tripeaks.storage.saver import Saver
from tripeaks.storage.writer import Writer
from tripeaks.words import Message


class Household:
    """Locks a data folder and loads it. Nothing is written until the first `save`."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock, self._writer = folder, Lock(folder), Writer(self._write)
        self.notices: deque[Message] = deque()  # for the player, and not yet shown
        try:
            self._lock.claim()
        except AlreadyOpen:
            raise
        except OSError:
            pass  # play goes on, and each write tries again
        self._saver = Saver(folder, self.notices)

    @property
    def profile(self) -> Profile:
        return self._saver.profile

    @property
    def trouble(self) -> str:
        """Why saving is failing, while it is."""
        return self._writer.trouble

    def save(self, *, exactly: bool = False) -> None:
        """Have whatever has changed written. `exactly` is for the clocks too."""
        if self._saver.note_changes(exactly=exactly):
            self._writer.wake()

    def take_news(self) -> bool:
        """Merge any save that has turned up. Return whether one had."""
        if news := self._saver.take_news():
            self._writer.wake()
        return news

    def close(self) -> None:
        """Write for the last time, and give up the folder. `trouble` then says if that failed."""
        self._writer.stop()
        if self._writer.started:
            self._saver.take_news()
            self._saver.note_changes(exactly=True)
            self._writer.attempt(lull=True)
            while self._saver.take_news():
                self._writer.attempt(lull=True)
            if self.trouble and (copy := self._saver.keep_as_last_resort()):
                self._writer.trouble += f". This game is kept in {copy}"
        self._lock.release()

    def _write(self, lull: bool) -> None:
        self._lock.claim()
        self._saver.write(backup=lull)  # the backup never holds up a move
