"""The data folder while the game is open: its lock, its save, and the thread that writes."""

from collections import deque
from pathlib import Path

from msgspec import structs

from tripeaks.player.device import DeviceSettings
from tripeaks.player.profile import Profile
from tripeaks.storage.device_file import encode_device, read_device
from tripeaks.storage.folder import AlreadyOpen, Lock, replace_file
from tripeaks.storage.places import DEVICE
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
        device = read_device(folder)
        self.device, self.is_new_device = device or DeviceSettings(), device is None
        self._device_written: DeviceSettings | None = None
        self._saver = Saver(folder, self.notices)

    @property
    def profile(self) -> Profile:
        return self._saver.profile

    @property
    def trouble(self) -> str:
        """Why saving is failing, while it is."""
        return self._writer.trouble

    def choose(self, **settings: object) -> None:
        """Change some settings, each of which is the device's or else the player's."""
        shared = {name: it for name, it in settings.items() if hasattr(self.device, name)}
        self.device = structs.replace(self.device, **shared)
        self.profile.choose(**{name: it for name, it in settings.items() if name not in shared})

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
        if lull and (device := self.device) != self._device_written:
            replace_file(self.folder / DEVICE, encode_device(device))
            self._device_written = device
