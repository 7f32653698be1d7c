"""The game's time, and whether the picture needs drawing.

A motion has no state: where a thing is follows from `progress`. Each such reading also tells the
clock how long its answer holds. So the clock knows when the picture will next differ, and no frame
is drawn until then, unless there is a `change`.
"""

import math
from collections.abc import Iterator
from contextlib import contextmanager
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
        self.changed_at = 0.0  # when the last of them was
        self.changes_to_save = 0  # and those of them that may have changed the profile
        self.steady_until = math.inf  # the moment until which the readings so far will hold
        self.next_frame = -math.inf  # and until which the last frame will
        self.reduced_motion = False
        self.slowness = 1.0  # how much longer than usual cards and popups take
        self.message_slowness = 1.0  # and how much longer messages stay
        self.moving_until = -math.inf

    def change(self) -> None:
        """Note that something has changed, so that the scene is drawn again, and the game saved."""
        self.changes_to_save += 1
        self.change_picture()

    def change_picture(self) -> None:
        """Note a change that is only on the screen, such as the pointer's moving."""
        self.changes, self.changed_at = self.changes + 1, self.now
        self.next_frame = -math.inf

    def start(self, seconds: float, delay: float = 0) -> Motion:
        """Return a new motion. The loop keeps its full pace until that has ended."""
        self.change_picture()
        motion = Motion(self.now + delay, seconds)
        self.moving_until = max(self.moving_until, motion.end)
        return motion

    def progress(self, motion: Motion) -> float:
        """Return how far along a motion is, from 0 to 1."""
        start, seconds = motion
        if self.reduced_motion or self.shown >= start + seconds:
            return 1.0
        self.expect(start)
        return max(0.0, (self.shown - start) / seconds)

    def passed(self, moment: float) -> bool:
        """Return whether the picture has reached a moment."""
        if self.shown < moment:
            self.expect(moment)
        return self.shown >= moment

    def expect(self, moment: float) -> None:
        """Note that whatever is being drawn must be drawn again from a moment on."""
        if moment < self.steady_until:
            self.steady_until = moment

    @contextmanager
    def showing(self, moment: float) -> Iterator[None]:
        """Read the clock, inside the block, as it will be at a moment to come."""
        shown, self.shown = self.shown, max(self.shown, moment)
        try:
            yield
        finally:
            self.shown = shown

    @property
    def still_for(self) -> float:
        """Seconds since the last motion ended."""
        return self.now - self.moving_until

    @property
    def frame_due(self) -> bool:
        """Whether the picture may differ from the last one drawn."""
        return self.shown >= self.next_frame
