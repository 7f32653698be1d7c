"""Paints the cloth of a card table: one colour under a lamp, with a nap."""

import random
from collections.abc import Iterator

import pygame
from pygame import Color, Surface

from tripeaks.ui.kit import art

EDGE_SHADE = 0.55  # how far towards black the corners are
NAP_SIDE, NAP_DEPTH = 256, 18  # a tile of the nap in pixels, and its range of brightness


def paint_felt(image: Surface, colour: str) -> Iterator[None]:
    """Fill an image with felt, yielding now and then so that frames can go on."""
    edge = "#{:02x}{:02x}{:02x}".format(*Color(colour).lerp("black", EDGE_SHADE))
    light = (
        '<svg viewBox="0 0 100 100"><radialGradient id="lamp" gradientUnits="userSpaceOnUse" '
        f'cx="50" cy="45" r="78"><stop offset="0.2" stop-color="{colour}"/>'
        f'<stop offset="1" stop-color="{edge}"/></radialGradient>'
        '<rect width="100" height="100" fill="url(#lamp)"/></svg>'
    )
    pygame.transform.smoothscale(art.load(light, (128, 128)).convert(image), image.size, image)
    tile = nap()
    for y in range(0, image.height, NAP_SIDE):
        yield
        row = [(tile, (x, y)) for x in range(0, image.width, NAP_SIDE)]
        image.fblits(row, pygame.BLEND_RGB_SUB)


def nap() -> Surface:
    """Return a tile of dark grey specks, which look like fibres when taken from a colour."""
    specks = random.Random(1).randbytes(NAP_SIDE**2)
    tile = pygame.image.frombytes(specks, (NAP_SIDE, NAP_SIDE), "P")
    tile.set_palette([(level * NAP_DEPTH // 256,) * 3 for level in range(256)])
    return tile.convert()
