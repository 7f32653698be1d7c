"""Time for animations. Each is a pure function of the clock, so none has state to update."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


class Clock:
    def __init__(self) -> None:
        self.now = 0.0  # the time of the last update
        self.shown = 0.0  # the moment being drawn, between that update and the next
        self.next_change = 0.0  # nothing needs drawing before this
        self.changes = 0  # counts what time alone does not explain: input, moves, resizes
        self.reduced_motion = False

    def change(self) -> None:
        self.changes += 1
        self.wake_at(0)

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


class Still(Generic[T]):
    """A part of the picture, worked out again only after a change or when the clock says so."""

    def __init__(self, clock: Clock, work: Callable[[], T]) -> None:
        self.clock, self.work = clock, work
        self.changes, self.until = -1, 0.0

    def get(self) -> T:
        clock = self.clock
        if clock.changes != self.changes or clock.shown >= self.until:
            others, clock.next_change = clock.next_change, math.inf
            self.changes, self.value = clock.changes, self.work()
            self.until, clock.next_change = clock.next_change, others
        clock.wake_at(self.until)
        return self.value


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

    def towards(self, target: int) -> None:
        if target != self.target:
            self.origin, self.target, self.start = self.value, target, self.clock.now
