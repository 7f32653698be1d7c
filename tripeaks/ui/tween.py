"""Time for animations. Each is a pure function of the clock, so none has state to update."""

import math
from dataclasses import dataclass


class Clock:
    def __init__(self) -> None:
        self.now = 0.0  # the time of the last update
        self.shown = 0.0  # the moment being drawn, between that update and the next
        self.next_change = 0.0  # nothing needs drawing before this
        self.reduced_motion = False

    def wake_at(self, moment: float) -> None:
        self.next_change = min(self.next_change, moment)

    def before(self, moment: float) -> bool:
        """Is the moment still to come? If so, a frame will be drawn when it does."""
        if self.shown < moment:
            self.wake_at(moment)
        return self.shown < moment

    def progress(self, start: float, seconds: float) -> float:
        """How far along a motion is, from 0 to 1. Frames are drawn until it is over."""
        if self.reduced_motion or self.shown >= start + seconds:
            return 1.0
        self.wake_at(start)
        return max(0.0, (self.shown - start) / seconds)


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def glide(t: float) -> float:
    """Leaves at once, so that input feels instant, and lands softly."""
    return math.sin(t * math.pi / 2)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def hump(t: float) -> float:
    """From 0 up to 1 and back."""
    return 4 * t * (1 - t)


@dataclass
class Rolling:
    """A number that rolls to each new value."""

    clock: Clock
    target: int
    origin: float = 0
    start: float = -math.inf

    @property
    def value(self) -> int:
        return round(mix(self.origin, self.target, glide(self.clock.progress(self.start, 0.35))))

    def towards(self, target: int) -> int:
        if target != self.target:
            self.origin, self.target, self.start = self.value, target, self.clock.now
        return self.value
