"""When each day's games were first opened, which tells a wrong date from a change of time zone.

Both can take the date back by a day. When the player travels, the world's time (UTC) runs on as
before. When they put a wrong date right, UTC goes back too.
"""

import platform
import time
import zlib
from datetime import date
from typing import NamedTuple

from tripeaks.merging.rules import Count, Moment

SLACK = 12 * 60 * 60  # seconds. On a handheld that knows no time zones, a traveller sets the clock.


class Start(NamedTuple):
    """The moment at which the first of a day's games was opened, and by whose clock."""

    day: date
    seconds: Moment  # since 1970, in UTC
    device: Count

    @classmethod
    def now(cls, day: date) -> "Start":
        return cls(day, int(time.time()), this_device())

    @property
    def lies_ahead(self) -> bool:
        """Has the clock that timed it since been set back? Another device's proves nothing."""
        return self.device == this_device() and self.seconds > time.time() + SLACK


def this_device() -> int:
    """Return a number for this computer. Its name stays out of the save."""
    return zlib.crc32(platform.node().encode(errors="replace"))
