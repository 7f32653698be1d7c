"""Paints a theme's landscape for a window of any shape.

A landscape is 2600 units wide and 1000 high, with the horizon at 630 and x = 0 in the middle. A
window shows as much of the middle as it has room for. Over the sky and the sun go three pictures:
`far` stands on the horizon, `near` fills what is under it, and `edge` frames both bottom corners.
"""

import random
from collections.abc import Generator, Iterator
from functools import cached_property
from typing import Protocol

import pygame
from pygame import Color, FRect, Rect, Surface

from tripeaks.ui.engine.canvas import Point, Size
from tripeaks.ui.kit import art, photos, style
from tripeaks.ui.kit.felt import paint_felt
from tripeaks.ui.kit.theme import Theme

WIDTH, HEIGHT, HORIZON, EDGE = 2600, 1000, 630, 400
HALO = 760  # across
NARROWEST = 1050  # a tall window shows this much of the width, and more sky and ground
PHOTO_SHADE = (190, 190, 200)  # so that the cards stand out from any picture
SHARP_PIXELS, SOFT_PIXELS = 3840 * 2400, 2560 * 1440  # past the first, paint the second and enlarge
STRIP_PIXELS = 120_000  # a picture is painted in strips of this many, with a frame between them


class Foreground(Protocol):
    """What a scene would have painted over the landscape. Equal ones paint the same."""

    def paint(self, image: Surface) -> Iterator[None]: ...


def strips(name: str, area: Rect, window: FRect) -> Iterator[tuple[Surface, Rect]]:
    """Yield the part of a picture that is in `window`, as strips that together fill `area`."""
    rows, unit = max(1, STRIP_PIXELS // max(1, area.w)), window.h / max(1, area.h)
    for y in range(0, area.h, rows):
        at = Rect(area.x, area.y + y, area.w, min(rows, area.h - y))
        yield (
            art.cut_out(name, FRect(window.x, window.y + y * unit, window.w, at.h * unit), at.size),
            at,
        )


def is_huge(size: Size) -> bool:
    """Return whether a window is too large to paint its landscape in full detail."""
    return size[0] * size[1] > SHARP_PIXELS


def background_from(photo: Surface) -> Surface:
    """Return a photo darkened, so that the cards stand out from it."""
    image = Surface(photo.size)
    image.fill(style.NIGHT)
    image.blit(photo)
    image.fill(PHOTO_SHADE, special_flags=pygame.BLEND_RGB_MULT)
    return image


class Landscape:
    """One theme at one size. `image` is whole once `paint` has run to its end."""

    def __init__(self, theme: Theme, size: Size) -> None:
        self.theme, self.size, self.image = theme, size, Surface(size)
        self.scale = max(min(size[1] / HEIGHT, size[0] / NARROWEST), size[0] / WIDTH)
        self.horizon = round(size[1] * HORIZON / HEIGHT)
        # What the sun rises through is kept in two parts, for it to be drawn between them.
        column = Rect(0, 0, max(HALO, 2 * theme.sun.radius) * self.scale + 4, self.horizon).move_to(
            centerx=self.spot(theme.sun.x, 0)[0]
        )
        self.column = Rect() if is_huge(size) else column.clip(self.image.get_rect())
        self.behind_sun = Surface(self.column.size)
        self.before_sun = art.clear_surface(self.column.size)

    def spot(self, x: float, y: float) -> Point:
        """Return the pixel for a point above the horizon, given in the landscape's units."""
        left = self.size[0] / 2 + x * self.scale
        top = self.horizon + (y - HORIZON) * self.scale
        return round(left), round(top)

    def sun(self) -> Surface:
        side = round(2 * self.theme.sun.radius * self.scale)
        return art.plate((side, side), side, self.theme.sun.colour)

    @cached_property
    def halo(self) -> Surface:
        """The glow round the sun. It is all blur, so it is drawn small and enlarged."""
        small = art.rasterise(
            art.source("scenery/halo").replace(art.TINT, self.theme.sun.halo), (96, 96)
        )
        return pygame.transform.smoothscale(small, (round(HALO * self.scale),) * 2)

    def sun_and_halo(self, y: float) -> Iterator[tuple[Surface, Point]]:
        """Yield the halo and the sun at a height, cut off at the horizon, with their positions."""
        for image in (self.halo, self.sun()):
            rect = image.get_rect(center=self.spot(self.theme.sun.x, y))
            yield (
                image.subsurface(0, 0, rect.w, min(max(0, self.horizon - rect.y), rect.h)),
                rect.topleft,
            )

    def paint(self) -> Generator[None, None, "Landscape"]:
        """Paint `image` a strip at a time, yielding after each so that frames can go on."""
        image, (width, height), sun = self.image, self.size, self.theme.sun
        if is_huge(self.size):
            share = (SOFT_PIXELS / width / height) ** 0.5
            small = Landscape(self.theme, (round(width * share), round(height * share)))
            pygame.transform.smoothscale((yield from small.paint()).image, self.size, image)
            return self
        if photo := self.theme.photo("background"):
            self.image = background_from((yield from photos.large(photo, self.size)))
            return self
        if self.theme.felt:
            yield from paint_felt(image, self.theme.felt)
            return self
        self._paint_sky()
        yield
        self.behind_sun.blit(image, (0, 0), self.column)
        image.fblits(self.sun_and_halo(sun.y))
        del self.halo  # until a win
        yield
        top, across = max(0, self.spot(0, 0)[1]), width / self.scale
        above = Rect(0, top, width, self.horizon - top)
        below = Rect(0, self.horizon, width, height - self.horizon)
        seen = above.h / self.scale
        for strip, at in self._strips(
            "far", above, FRect(-across / 2, HORIZON - seen, across, seen)
        ):
            image.blit(strip, at)
            self.before_sun.blit(strip, at.move(-self.column.x, 0))
            yield
        if self.theme.lake:
            mirrored = pygame.transform.flip(image.subsurface(above), False, True)
            pygame.transform.scale(mirrored, below.size, image.subsurface(below))
        for strip, at in self._strips(
            "near", below, FRect(-across / 2, 0, across, HEIGHT - HORIZON)
        ):
            image.blit(strip, at)
            yield
        scale = min(self.scale, width / 1400)
        corner = Rect(0, 0, EDGE * scale, HEIGHT * scale).move_to(bottom=height)
        for strip, at in self._strips("edge", corner, FRect(0, 0, EDGE, HEIGHT)):
            other = pygame.transform.flip(strip, True, False), at.move_to(right=width)
            for part, rect in ((strip, at), other):
                image.blit(part, rect)
                self.before_sun.blit(part, rect.move(-self.column.x, 0))
            yield
        return self

    def _strips(self, layer: str, area: Rect, window: FRect) -> Iterator[tuple[Surface, Rect]]:
        return strips(self.theme.picture(layer), area, window)

    def _paint_sky(self) -> None:
        image, rng = self.image, random.Random(3)
        stops = [Color(colour) for colour in self.theme.sky]
        for y in range(self.horizon):
            stop, share = divmod(y / self.horizon * (len(stops) - 1), 1)
            image.fill(stops[int(stop)].lerp(stops[int(stop) + 1], share), (0, y, image.width, 1))
        for number in range(self.theme.starlight if self.scale > 0.2 else 0):
            x, height = rng.random(), rng.random()
            side = max(2, round(self.scale * (18 if number % 14 == 0 else rng.choice((5, 5, 8)))))
            star = art.faded(art.icon("spark", side, style.CREAM), 0.9 - 0.85 * height)
            image.blit(star, (x * image.width, height * self.horizon * 0.65))


def theme_thumbnail(theme: Theme, size: Size) -> Surface:
    """Return a small picture of a landscape, painted at once."""
    if photo := theme.photo("background"):
        return background_from(photos.small(photo, size))
    landscape = Landscape(theme, size)
    for _ in landscape.paint():
        pass
    return landscape.image
