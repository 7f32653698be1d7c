"""Waiting for another thread or process."""

import time
from collections.abc import Callable


def until(condition: Callable[[], object], patience: float = 20) -> float:
    """Returns how many seconds it took."""
    start = time.monotonic()
    while not condition():
        assert time.monotonic() < start + patience, "it never came about"
        time.sleep(0.001)
    return time.monotonic() - start
