"""A card on screen. It is told where it belongs, and finds its own way there."""

import math
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from tripeaks.cards import Card
from tripeaks.settings import Settings
from tripeaks.ui import faces
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.tween import Clock, glide, hump, mix

FLIGHT_SECONDS = 0.22
SHAKE_SECONDS = 0.3
TURN_DEGREES = 14


class Side(Enum):
    BACK = auto()
    FACE = auto()
    EDGE = auto()  # face up in the fan


class Place(NamedTuple):
    rect: Rect
    side: Side


class Sprite:
    def __init__(self, card: Card, place: Place, clock: Clock, settings: Settings) -> None:
        self.card, self.clock, self.settings = card, clock, settings
        self.place = self.origin = place
        self.start = self.shaken = -math.inf
        self.thrown = False  # flies on an arc, over everything else
        self.carried = False  # is being dragged

    def put(self, place: Place) -> None:
        self.place, self.start = place, -math.inf

    def send(self, place: Place, *, delay: float = 0, thrown: bool = False) -> None:
        """Set off from wherever the card is now, even in mid-air."""
        if place != self.place:
            t = self.progress()
            self.origin = Place(
                Rect(self.rect_at(t)), (self.origin if t < 0.4 else self.place).side
            )
            self.thrown = thrown or self.carried or (self.thrown and t < 1)
            self.start = self.clock.now + (0 if t < 1 or self.carried else delay)
            self.place = place
        self.carried = False

    def progress(self) -> float:
        return self.clock.progress(self.start, FLIGHT_SECONDS)

    def rect_at(self, t: float) -> FRect:
        if t == 1:
            wobble = self.clock.progress(self.shaken, SHAKE_SECONDS)
            sway = math.sin(wobble * 3 * math.tau) * (1 - wobble) * self.place.rect.w * 0.12
            return FRect(self.place.rect).move(round(sway), 0)
        old, new, share = self.origin.rect, self.place.rect, glide(t)
        rect = FRect([mix(a, b, share) for a, b in zip(old, new, strict=True)])
        if self.thrown:
            rect.y -= hump(share) * min(math.dist(old.center, new.center) * 0.22, new.h * 0.6)
        return rect

    def image(self, place: Place) -> Surface:
        size, settings = place.rect.size, self.settings
        if place.side is Side.BACK:
            return faces.back(size)
        if place.side is Side.EDGE:
            return faces.fanned(self.card, size, settings.four_colours, settings.left_handed)
        return faces.face(self.card, size, settings.four_colours)

    def draw(self, canvas: Canvas, t: float, lift: int = 0) -> None:
        rect = self.rect_at(t)
        image = self.image(self.place) if t == 1 else self._in_motion(rect, t)
        canvas.centre(image, (rect.x + rect.w // 2, rect.y + rect.h // 2 - lift))

    def _in_motion(self, rect: FRect, t: float) -> Surface:
        old, new = self.origin, self.place
        image = self.image(Place(new.rect, old.side if t < 0.4 else new.side))
        width = rect.w
        if (old.side is Side.BACK) != (new.side is Side.BACK):
            # Edge on at t = 0.4, so that the face can be read early.
            width *= math.cos(t / 0.4 * math.pi / 2) if t < 0.4 else glide((t - 0.4) / 0.6)
        if (size := (max(1, round(width)), round(rect.h))) != image.size:
            image = pygame.transform.smoothscale(image, size)
        if self.thrown and old.side is new.side is Side.FACE:
            lean = math.copysign(TURN_DEGREES, old.rect.centerx - new.rect.centerx)
            image = pygame.transform.rotozoom(image, lean * hump(glide(t)), 1)
        return image
