"""Scenes list what a frame shows, and the canvas repaints only where the list has changed.

A scene never paints the window. It adds images and their positions to a list, from back to
front, and `paint` compares that list with the last frame's:

    last frame:  sky at (0, 0),  the 7 at (100, 50),  "0:41" at (400, 5)
    this frame:  sky at (0, 0),  the 7 at (100, 50),  "0:42" at (400, 5)

Only the clock's two images differ, so only their rectangle is painted, with all that lies in it,
and only that is sent to the screen. No scene has to track what it has changed.

Images are compared by identity, which works because they come from caches: see `kit/art.py`.
"""

from collections.abc import Iterator
from itertools import filterfalse, zip_longest

from pygame import Rect, Surface

Point = tuple[int, int]
Size = tuple[int, int]
Item = tuple[Surface, Point]

NEAR = 80  # pixels: two changes this close are quicker to paint as one


class Canvas:
    """The list of images that this frame shows, and the list that the last frame showed."""

    def __init__(self) -> None:
        self.items: list[Item] = []
        self.shown: list[Item] = []

    def add(self, image: Surface, topleft: Point) -> None:
        self.items.append((image, topleft))

    def centre(self, image: Surface, centre: tuple[float, float]) -> None:
        """Add an image with its middle on a point."""
        x, y = centre
        self.items.append((image, (round(x) - image.width // 2, round(y) - image.height // 2)))

    def shift(self, first: int, down: int) -> None:
        """Move the item at index `first` down the screen, with all that were added after it."""
        self.items[first:] = [(image, (x, y + down)) for image, (x, y) in self.items[first:]]

    def forget(self) -> None:
        """Make the next frame paint everything, because the window has lost its picture."""
        self.shown = []

    def paint(self, screen: Surface) -> list[Rect]:
        """Paint what has changed since the last frame, and return the areas that were painted."""
        areas = list(merged([Rect(at, image.size) for image, at in self._changed()]))
        for area in areas:
            screen.set_clip(area)
            screen.fblits(self.items)
        screen.set_clip(None)
        self.shown, self.items = self.items, []
        return areas

    def _changed(self) -> set[Item]:
        """Return the items that have come, gone, or moved in front of or behind another."""
        changed = set(self.items).symmetric_difference(self.shown)
        now = list(filterfalse(changed.__contains__, self.items))
        before = list(filterfalse(changed.__contains__, self.shown))
        if now != before:
            for pair in zip_longest(now, before):
                if pair[0] != pair[1]:
                    changed.update(filter(None, pair))
        return changed


def merged(rects: list[Rect]) -> Iterator[Rect]:
    """Yield a few rectangles that cover all of `rects`. This empties the list."""
    while rects:
        area = rects.pop()
        while near := area.inflate(NEAR, NEAR).collidelistall(rects):
            area.unionall_ip([rects.pop(index) for index in reversed(near)])
        yield area
