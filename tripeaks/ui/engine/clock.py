"""The game's time, and whether the picture needs drawing.

Nothing is drawn while nothing moves. `change` and `tick` ask for one frame, and `start` for all
those of a motion. The motion itself has no state: where a thing is follows from `progress`.
"""

import math
from typing import NamedTuple


class Motion(NamedTuple):
    """A stretch of time in which something moves."""

    start: float = -math.inf  # by default, one that is long over
    seconds: float = 1.0

    @property
    def end(self) -> float:
        return self.start + self.seconds


class Clock:
    """The game's time. It moves on in fixed steps, and is read between two of them for drawing."""

    def __init__(self) -> None:
        self.now = 0.0  # the time of the last update
        self.shown = 0.0  # the moment being drawn, between that update and the next
        self.changes = 0  # counts what time alone does not explain: input, moves, resizes
        self.reduced_motion = False
        self.slowness = 1.0  # how much longer than usual cards and popups take
        self.message_slowness = 1.0  # and how much longer messages stay
        self._moving_until = -math.inf
        self._drawn = -1, -math.inf  # `changes` and `shown` in the last frame

    def change(self) -> None:
        """Note that something has changed, so that the scene is arranged and drawn again."""
        self.changes += 1

    def tick(self) -> None:
        """Ask for a frame in which only what reads the clock is different."""
        self._drawn = -1, -math.inf

    def start(self, seconds: float, delay: float = 0) -> Motion:
        """Return a new motion, and keep frames coming until it has ended."""
        motion = Motion(self.now + delay, seconds)
        self._moving_until = max(self._moving_until, motion.end)
        return motion

    def progress(self, motion: Motion) -> float:
        """Return how far along a motion is, from 0 to 1."""
        start, seconds = motion
        if self.reduced_motion or self.shown >= start + seconds:
            return 1.0
        return max(0.0, (self.shown - start) / seconds)

    @property
    def still_for(self) -> float:
        """Seconds since the last motion ended."""
        return self.now - self._moving_until

    @property
    def frame_due(self) -> bool:
        """Whether the picture may differ from the last one drawn."""
        changes, shown = self._drawn
        return changes != self.changes or shown < self._moving_until

    def frame_drawn(self) -> None:
        self._drawn = self.changes, self.shown
