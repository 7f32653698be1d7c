"""What day it is."""

import time
from datetime import date, timedelta

FIRST_DAY = date(2026, 1, 1)  # the game has no earlier daily deal
DAY = timedelta(days=1)


def local_date() -> date | None:
    """Return the device's date, or None if its clock has been reset, as by a flat battery."""
    now = date.fromtimestamp(time.time())
    return now if now >= FIRST_DAY else None
