"""A player's own faces, each printed on the game's blank card."""

import re
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from tripeaks.rules.cards import Card
from tripeaks.rules.content import Version, version_of
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import art, photos, style
from tripeaks.ui.kit.drawing_files import LARGEST_FACE, drawing_in
from tripeaks.ui.kit.theme import Theme
from tripeaks.ui.table import traditional
from tripeaks.ui.table.faces import TRADITIONAL, Faces

LARGEST = (350, 490)  # enough for a card on a 4K screen
PRINTED = (0.025, 0.016, 0.95, 0.932)  # the part of the blank that a picture covers, in shares
UNDRAWN = re.compile(r"<(text|use|image)\b")  # SDL leaves these out of an SVG


class Decoded(NamedTuple):
    """The picture in a face's file."""

    image: Surface
    is_whole: bool = True  # false if parts of it could not be drawn, which may include its rank


def decoded(path: Path) -> Decoded:
    """Read a face. It is slow only the first time, and a bad file raises an error."""
    return _decoded(path, version_of(path))


@lru_cache(52 + 2 * 8)  # the set in use, and the samples on a sheet of Looks
def _decoded(path: Path, version: Version) -> Decoded:
    if path.suffix.lower() != ".svg":
        return Decoded(photos.whole(path, LARGEST))
    svg = drawing_in(path, LARGEST_FACE)
    return Decoded(art.load(svg, LARGEST), not UNDRAWN.search(svg))


def face(theme: Theme, card: Card, size: Size, colour: str) -> Surface:
    """Draw one of a theme's faces, or the game's own if the file has since gone bad."""
    try:
        picture, is_whole = decoded(theme.faces[str(card)])
    except (OSError, ValueError):
        return traditional.large_face(card, size, colour)
    image = art.picture("cards/blank", size).copy()
    area = Rect([round(share * side) for share, side in zip(PRINTED, size * 2, strict=True)])
    printed = pygame.transform.smoothscale(picture.convert_alpha(), area.size)
    printed.blit(
        art.plate(area.size, size[0] // 13, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT
    )
    image.blit(printed, area)
    if not is_whole:
        corner = traditional.index(card, size[0] * 0.22, colour)
        patch = corner.get_rect().inflate(size[0] // 16, size[0] // 9).move_to(topleft=area.topleft)
        image.blit(art.plate(patch.size, size[0] // 13, style.CREAM), patch)
        image.blit(corner, corner.get_rect(center=patch.center))
    return image


@art.cached(12)
def faces_of(theme: Theme) -> Faces:
    """Return a theme's faces. Where a card is mostly covered, the game draws its rank."""
    draw = partial(face, theme)
    return TRADITIONAL._replace(face=draw, bare_face=draw, has_corners=False)
