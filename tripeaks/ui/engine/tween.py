"""Easing: each curve turns a motion's progress, from 0 to 1, into a share of the way."""

import math
from dataclasses import dataclass

from tripeaks.ui.engine.clock import Clock, Motion


def mix(start: float, end: float, share: float) -> float:
    """Return the value that is a share of the way from `start` to `end`."""
    return start + (end - start) * share


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def glide(t: float) -> float:
    """Start at full speed, so that input feels instant, and land softly."""
    return math.sin(t * math.pi / 2)


def overshoot(t: float) -> float:
    """Go a little past 1, and settle back."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """Rise from 0 to 1, and fall back to 0."""
    return 4 * t * (1 - t)


@dataclass
class Rolling:
    """A number that rolls to each new value."""

    clock: Clock
    target: int
    origin: float = 0
    motion: Motion = Motion()

    @property
    def value(self) -> int:
        return round(mix(self.origin, self.target, glide(self.clock.progress(self.motion))))

    def towards(self, target: int, seconds: float = 0.35) -> None:
        """Start to roll from the value on show to a new one."""
        if target != self.target:
            self.origin, self.target, self.motion = self.value, target, self.clock.start(seconds)
