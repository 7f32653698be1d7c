"""Makes the next few frames of a motion ahead, in spare time.

Between two changes the picture follows from the clock alone, so a frame can be listed before it is
due, and then needs only blitting. Frames then reach the screen at an even pace, and one that is
slow to make, as when a new figure appears, is still shown on time.
"""

import math
from collections import deque
from typing import NamedTuple

from pygame import Rect

from tripeaks.ui.engine.canvas import Canvas, Item, changed_areas
from tripeaks.ui.engine.clock import Clock
from tripeaks.ui.engine.keeping import Painter

LENGTH = 5  # frames. A change throws away those that are left.


class Frame(NamedTuple):
    """The images of one moment, and where they differ from those of the frame before."""

    moment: float
    items: list[Item]
    areas: list[Rect]
    next_frame: float  # the moment until which it holds


class Reel:
    """Gives each frame of a painter's picture, ready-made if it can."""

    def __init__(self, clock: Clock, painter: Painter) -> None:
        self.clock, self.painter = clock, painter
        self.shown: list[Item] = []
        self.frames: deque[Frame] = deque()
        self._changes = -1  # the clock's, at the last frame
        self._changed_frames = 0  # how many in a row have followed a change
        self._to_make = 0

    def forget(self) -> None:
        """Make the next frame paint everything, because the window has lost its picture."""
        self.shown = []
        self.clock.change_picture()

    def take(self, frame_seconds: float) -> Frame | None:
        """Return the frame for now, or None if the next that was made is not yet due."""
        clock, frames = self.clock, self.frames
        changed = self._changes != clock.changes
        self._changed_frames = self._changed_frames + 1 if changed else 0
        if changed or (frames and clock.shown > frames[-1].moment + frame_seconds / 2):
            frames.clear()
        frame, areas = None if frames else self._make(self.shown), []
        while frames and frames[0].moment <= clock.shown + frame_seconds / 2:
            frame = frames.popleft()
            areas += frame.areas  # of those that came too late as well
        if not frame:
            return None
        self.shown, self._changes = frame.items, clock.changes
        clock.next_frame = frames[0].moment - frame_seconds / 2 if frames else frame.next_frame
        if not frames:
            # While the pointer moves, each frame has a change, and all would be thrown away.
            self._to_make = LENGTH if self._changed_frames < 2 else 0
        return frame._replace(areas=areas) if areas else frame

    def make_one(self, frame_seconds: float) -> bool:
        """Make one more frame ahead. Return False if none is wanted."""
        clock = self.clock
        last = self.frames[-1] if self.frames else None
        moment = (last.moment if last else clock.shown) + frame_seconds
        holds_until = last.next_frame if last else clock.next_frame
        if not self._to_make or self._changes != clock.changes or holds_until > moment:
            return False
        self._to_make -= 1
        with clock.showing(moment):
            self.frames.append(self._make(last.items if last else self.shown))
        return True

    def _make(self, before: list[Item]) -> Frame:
        clock, canvas = self.clock, Canvas()
        clock.steady_until = math.inf
        self.painter(canvas)
        areas = changed_areas(before, canvas.items)
        return Frame(clock.shown, canvas.items, areas, clock.steady_until)
