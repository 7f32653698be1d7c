"""A player's own faces, each printed on the game's blank card."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tripeaks.rules.cards import Card
from tripeaks.rules.content import Version, version_of
from tripeaks.storage.own_files import MOST_FILES
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import art, photos
from tripeaks.ui.kit.drawing_files import rendered
from tripeaks.ui.kit.theme import Theme
from tripeaks.ui.table import traditional
from tripeaks.ui.table.faces import TRADITIONAL, Faces

LARGEST = (350, 490)  # enough for a card on a 4K screen
PRINTED = (0.025, 0.016, 0.95, 0.932)  # the part of the blank that a picture covers, in shares


def decoded(path: Path) -> Surface:
    """Read a face. It is slow only the first time, and a bad file raises an error."""
    return _decoded(path, version_of(path))


@lru_cache(52 + 2 * 8)  # the set in use, and the samples on a sheet of Looks
def _decoded(path: Path, version: Version) -> Surface:
    return (rendered if path.suffix.lower() == ".svg" else photos.whole)(path, LARGEST)


def face(theme: Theme, card: Card, size: Size, colour: str) -> Surface:
    """Draw one of a theme's faces, or the game's own if the file has since gone bad."""
    try:
        picture = decoded(theme.faces[str(card)])
    except (OSError, ValueError):
        return traditional.large_face(card, size, colour)
    image = art.picture("cards/blank", size).copy()
    area = Rect([round(share * side) for share, side in zip(PRINTED, size * 2, strict=True)])
    printed = pygame.transform.smoothscale(picture.convert_alpha(), area.size)
    printed.blit(
        art.plate(area.size, size[0] // 13, "#ffffff"), special_flags=pygame.BLEND_RGBA_MULT
    )
    image.blit(printed, area)
    return image


@art.cached(MOST_FILES + 1)  # Looks asks for every deck's, and one beyond those may be in use
def faces_of(theme: Theme) -> Faces:
    """Return a theme's faces. Where a card is mostly covered, the game draws its rank."""
    draw = partial(face, theme)
    return TRADITIONAL._replace(face=draw, bare_face=draw, has_corners=False)
