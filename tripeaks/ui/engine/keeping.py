"""Keeps what was worked out for one frame, for as long as it would come out the same.

That is until the clock notes a change, or until a motion that it read has moved on. So a button is
drawn once for a change, and a card in flight in every frame, and neither has to say so.
"""

import math
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from tripeaks.ui.engine.canvas import Canvas, Item
from tripeaks.ui.engine.clock import Clock

T = TypeVar("T")
Painter = Callable[[Canvas], None]


class Kept(Generic[T]):
    """The result of a function, which is called again only when that may have changed."""

    def __init__(self, clock: Clock, make: Callable[[], T]) -> None:
        self.clock, self.make = clock, make
        self._changes, self._made_at, self._until = -1, -math.inf, -math.inf

    def get(self) -> T:
        clock = self.clock
        has_moved_on = clock.shown >= self._until and clock.shown != self._made_at
        if has_moved_on or self._changes != clock.changes:
            outer, clock.steady_until = clock.steady_until, math.inf
            self.keep(self.make())
            clock.steady_until = outer
        clock.expect(self._until)  # whatever is made from this lasts no longer
        return self._value

    @property
    def lasts(self) -> bool:
        """Whether no motion will end the value that it has."""
        return self._until == math.inf

    def keep(self, value: T) -> None:
        """Keep a value that has just been made, for as long as the clock's readings hold."""
        clock, self._value = self.clock, value
        self._changes, self._made_at, self._until = clock.changes, clock.shown, clock.steady_until


def kept_images(clock: Clock, painter: Painter) -> Kept[list[Item]]:
    """Keep the images that a painter adds to a canvas."""

    def images() -> list[Item]:
        painter(canvas := Canvas())
        return canvas.items

    return Kept(clock, images)


class Drawing:
    """A picture in parts, of which only those that have moved are drawn again.

    `painters` gives the parts from the back to the front.
    """

    def __init__(self, clock: Clock, painters: Callable[[], Iterable[Painter]]) -> None:
        self.clock, self.painters = clock, painters
        self._parts = Kept(clock, self._sort_parts)

    def draw(self, canvas: Canvas) -> None:
        for part in self._parts.get():
            canvas.items += part if isinstance(part, list) else part.get()

    def _sort_parts(self) -> list[list[Item] | Kept[list[Item]]]:
        """Return the parts that will move, and between them the images of all that will not."""
        clock, still = self.clock, Canvas()
        parts: list[list[Item] | Kept[list[Item]]] = []
        painters, until = list(self.painters()), clock.steady_until
        for painter in painters:
            first, clock.steady_until = len(still.items), math.inf
            painter(still)
            if clock.steady_until < math.inf:
                moving = kept_images(clock, painter)
                moving.keep(still.items[first:])
                parts += [still.items[:first], moving]
                still.items = []
        clock.steady_until = until  # a part's moving is no reason to sort them all again
        return [*parts, still.items]
