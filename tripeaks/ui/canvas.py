"""Scenes list what a frame shows, and the canvas repaints only where the list has changed."""

from collections.abc import Iterator
from itertools import zip_longest

import pygame
from pygame import Rect, Surface

Point = tuple[int, int]
Item = tuple[Surface, Point]

NEAR = 80  # pixels: two changes this close are quicker to paint as one


class Canvas:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.shown: list[Item] = []

    def add(self, image: Surface, topleft: Point) -> None:
        self.items.append((image, topleft))

    def centre(self, image: Surface, centre: tuple[float, float]) -> None:
        x, y = centre
        self.items.append((image, (round(x) - image.width // 2, round(y) - image.height // 2)))

    def shift(self, first: int, down: int) -> None:
        """Move everything from the item numbered `first` on."""
        self.items[first:] = [(image, (x, y + down)) for image, (x, y) in self.items[first:]]

    def forget(self) -> None:
        """The window has lost its picture, so the next frame paints all of it."""
        self.shown = []

    def present(self, screen: Surface) -> None:
        # Images come from caches, so one that has not changed is the very same object.
        changed = set(self.items).symmetric_difference(self.shown)
        kept = (
            [item for item in items if item not in changed] for items in (self.items, self.shown)
        )
        # What has only changed its place in the order has changed too.
        changed.update(*[filter(None, pair) for pair in zip_longest(*kept) if pair[0] != pair[1]])
        if areas := list(merged([Rect(at, image.size) for image, at in changed])):
            for area in areas:
                screen.set_clip(area)
                screen.fblits(self.items)
            screen.set_clip(None)
            pygame.display.update(areas)
        self.shown, self.items = self.items, []


def merged(rects: list[Rect]) -> Iterator[Rect]:
    """A few rectangles that cover them all."""
    while rects:
        area = rects.pop()
        while near := area.inflate(NEAR, NEAR).collidelistall(rects):
            area.unionall_ip([rects.pop(index) for index in reversed(near)])
        yield area
