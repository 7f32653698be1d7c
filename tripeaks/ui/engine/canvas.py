"""Scenes list what a frame shows, and the window is repainted only where the list has changed.

A scene never paints the window. It adds images and their positions to a list, from back to
front, and that list is compared with the last frame's:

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
    """A list of images and their places, from the back to the front."""

    def __init__(self) -> None:
        self.items: list[Item] = []

    def add(self, image: Surface, topleft: Point) -> None:
        self.items.append((image, topleft))

    def centre(self, image: Surface, centre: tuple[float, float]) -> None:
        """Add an image with its middle on a point."""
        x, y = centre
        self.items.append((image, (round(x) - image.width // 2, round(y) - image.height // 2)))

    def shift(self, first: int, down: int) -> None:
        """Move the item at index `first` down the screen, with all that were added after it."""
        self.items[first:] = [(image, (x, y + down)) for image, (x, y) in self.items[first:]]


def changed_areas(before: list[Item], now: list[Item]) -> list[Rect]:
    """Return areas that cover each image that has come, gone, or changed places with another."""
    changed = set(now).symmetric_difference(before)
    stayed, as_they_were = (list(filterfalse(changed.__contains__, it)) for it in (now, before))
    if stayed != as_they_were:
        for pair in zip_longest(stayed, as_they_were):
            if pair[0] != pair[1]:
                changed.update(filter(None, pair))
    return list(merged([Rect(at, image.size) for image, at in changed]))


def paint(screen: Surface, items: list[Item], areas: list[Rect]) -> None:
    """Paint some areas of the screen, with all that lies in them."""
    for area in areas:
        screen.set_clip(area)
        screen.fblits(items)
    screen.set_clip(None)


def merged(rects: list[Rect]) -> Iterator[Rect]:
    """Yield a few rectangles that cover all of `rects`. This empties the list."""
    while rects:
        area = rects.pop()
        while near := area.inflate(NEAR, NEAR).collidelistall(rects):
            area.unionall_ip([rects.pop(index) for index in reversed(near)])
        yield area
