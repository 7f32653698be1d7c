"""Three peaks at dusk, behind every scene."""

import random

import pygame
from pygame import Color, Rect, Surface

from tripeaks.ui import art, theme
from tripeaks.ui.layout import Layout

STARS = 110


def paint(layout: Layout) -> Surface:
    image = Surface(layout.screen.size).convert()
    width, ground = image.width, layout.table.ground
    range_height = round(min(ground * 0.66, width * 0.42))
    horizon = ground - range_height // 2
    image.fill(theme.NIGHT)
    paint_sky(image, horizon, ground)
    paint_stars(image, horizon, layout)
    sun = Rect(0, 0, range_height * 1.5, range_height * 1.5)
    sun.center = round(width * 0.345), ground - round(range_height * 0.66)
    image.set_clip((0, 0, width, ground))
    image.blit(art.rasterise(art.source("scene/sun"), sun.size), sun)
    image.set_clip(None)
    mountains = art.rasterise(art.source("scene/mountains"), (width, range_height))
    image.blit(mountains, (0, ground - range_height + 1))
    return image


def paint_sky(image: Surface, horizon: int, ground: int) -> None:
    stops = [Color(colour) for colour in theme.SKY]
    image.fill(stops[-1], (0, horizon, image.width, ground - horizon))
    for y in range(horizon):
        stop, share = divmod(y / horizon * (len(stops) - 1), 1)
        image.fill(stops[int(stop)].lerp(stops[int(stop) + 1], share), (0, y, image.width, 1))


def paint_stars(image: Surface, horizon: int, layout: Layout) -> None:
    rng = random.Random(3)
    for number in range(STARS):
        x, height = rng.random(), rng.random()
        side = layout.px(7 if number % 14 == 0 else rng.choice((2, 2, 3)))
        star = art.faded(art.icon("spark", max(2, side), theme.CREAM), 0.85 - 0.8 * height)
        image.blit(star, (x * image.width, layout.gap + height * horizon * 0.75))


def stretch(image: Surface, layout: Layout) -> Surface:
    """A quick stand-in, for while the window's edge is being dragged."""
    return pygame.transform.scale(image, layout.screen.size)
