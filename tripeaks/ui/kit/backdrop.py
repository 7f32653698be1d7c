"""The theme's landscape, behind every scene."""

import random

import pygame
from pygame import Color, Rect, Surface

from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.theme import Theme


def paint(theme: Theme, layout: Layout, ground: int) -> Surface:
    image = Surface(layout.screen.size).convert()
    width = image.width
    range_height = round(min(ground * 0.66, width * 0.42))
    horizon = ground - range_height // 2
    image.fill(style.NIGHT)
    paint_sky(image, theme.sky, horizon, ground)
    paint_stars(image, theme.stars, horizon, layout)
    sun = Rect(0, 0, range_height * 1.5, range_height * 1.5)
    sun.center = round(width * 0.345), ground - round(range_height * 0.66)
    image.set_clip((0, 0, width, ground))
    image.blit(art.rasterise(art.source(theme.picture("sun")), sun.size), sun)
    image.set_clip(None)
    mountains = art.rasterise(art.source(theme.picture("mountains")), (width, range_height))
    image.blit(mountains, (0, ground - range_height + 1))
    return image


def paint_sky(image: Surface, sky: tuple[str, ...], horizon: int, ground: int) -> None:
    stops = [Color(colour) for colour in sky]
    image.fill(stops[-1], (0, horizon, image.width, ground - horizon))
    for y in range(horizon):
        stop, share = divmod(y / horizon * (len(stops) - 1), 1)
        image.fill(stops[int(stop)].lerp(stops[int(stop) + 1], share), (0, y, image.width, 1))


def paint_stars(image: Surface, count: int, horizon: int, layout: Layout) -> None:
    rng = random.Random(3)
    for number in range(count):
        x, height = rng.random(), rng.random()
        side = layout.px(7 if number % 14 == 0 else rng.choice((2, 2, 3)))
        star = art.faded(art.icon("spark", max(2, side), style.CREAM), 0.85 - 0.8 * height)
        image.blit(star, (x * image.width, layout.gap + height * horizon * 0.75))


def stretch(image: Surface, layout: Layout) -> Surface:
    """A quick stand-in, for while the window's edge is being dragged."""
    return pygame.transform.scale(image, layout.screen.size)
