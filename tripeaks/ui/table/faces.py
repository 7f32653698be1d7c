"""The pictures of cards: a back, and a face in any of the sets, whole or partly covered."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from tripeaks.rules.cards import SUIT_NAMES, Card
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import art, photos, style, text
from tripeaks.ui.kit.art import cached, picture, stamp
from tripeaks.ui.table import bold, traditional
from tripeaks.words import tr

SHADES = ((205, 208, 222), (170, 175, 200), (140, 146, 180))
TOP = 0.235  # how far down a card the middle of the strip is that its covers leave
SAMPLE_CARDS = Card.parse("AS"), Card.parse("QH")  # these stand for a set of faces

Drawing = Callable[[Card, Size, str], Surface]  # a whole card, given its size and its suit's colour
Part = Callable[[Card, float, str], Surface]  # a part of one, given a width and that colour


class Faces(NamedTuple):
    """A set of 52 faces, as the functions that draw it."""

    face: Drawing
    bare_face: Drawing  # with room for a tag at the lower right
    large_rank: Part  # for the head of a card of that width
    corner: Part  # a rank over a pip
    has_corners: bool = False  # its faces can be read by their left edges alone


BOLD = Faces(bold.face, bold.bare_face, bold.large_rank, bold.index)
TRADITIONAL = Faces(
    traditional.face, traditional.face, traditional.large_rank, traditional.index, has_corners=True
)
LARGE_TRADITIONAL = Faces(
    traditional.large_face, traditional.bare_face, traditional.large_rank, traditional.index
)
LEAST_FOR_CORNERS = 80  # pixels across a card. On a narrower one, a corner's rank is too small.


class Finish(NamedTuple):
    """All that decides how a card looks, besides which card it is."""

    back: str
    faces: Faces = BOLD
    four_colours: bool = False
    left_handed: bool = False

    def faces_at(self, size: Size) -> Faces:
        """Return the faces for cards of a size."""
        too_small = self.faces == TRADITIONAL and size[0] < LEAST_FOR_CORNERS
        return LARGE_TRADITIONAL if too_small else self.faces

    def colour_of(self, card: Card) -> str:
        return suit_colour(card.suit, self.four_colours)


def suit_colour(suit: int, four_colours: bool) -> str:
    if four_colours:
        return (style.GREEN, style.BLUE, style.RED, style.INK)[suit]
    return (style.INK, style.RED, style.RED, style.INK)[suit]


@cached(24)
def back(source: str, size: Size) -> Surface:
    """Draw a card back from a photo's whole path, or else from a drawing."""
    if not Path(source).is_absolute():
        return picture(source, size)
    image, edge = picture("cards/blank", size).copy(), max(1, size[0] // 20)
    inner = max(1, size[0] - 2 * edge), max(1, size[1] - 2 * edge)
    window = art.plate(inner, size[0] // 14, "#ffffff").copy()
    window.blit(photos.small(Path(source), inner), special_flags=pygame.BLEND_RGBA_MULT)
    image.blit(art.plate(inner, size[0] // 14, style.NIGHT), (edge, edge))
    image.blit(window, (edge, edge))
    return image


@cached(4)
def shadow(size: Size) -> Surface:
    return picture("cards/shadow", (round(size[0] * 1.2), round(size[1] * 1.14)))


@cached(4)
def wild_word(card_width: int, opacity: float = 1) -> Surface:
    # Translators: on the wild card itself, where six letters fit.
    word = text.line(tr("Wild"), round(card_width * 0.33), style.CREAM)
    return art.faded(art.scaled(word, min(1, 0.88 * card_width / word.width)), opacity)


@cached(6)
def wild(size: Size) -> Surface:
    image = picture("cards/wild", size).copy()
    stamp(image, wild_word(size[0]), 0.5, 0.78)
    return image


@cached(40)
def shaded(image: Surface, depth: int) -> Surface:
    """Return a card darkened by the shadow of the `depth` layers that lie on it."""
    image = image.copy()
    image.fill(SHADES[depth - 1], special_flags=pygame.BLEND_RGB_MULT)
    return image


@cached(24)
def peeking(card: Card, size: Size, finish: Finish, aside: bool) -> Surface:
    """Return a covered card of a face-up table: its rank alone, moved `aside` for a tag."""
    image = picture("cards/blank", size).copy()
    stamp(
        image, rank_within(card, size, finish, 0.52 if aside else 0.6), 0.33 if aside else 0.5, TOP
    )
    return image


@cached(24)
def peeking_with_suit(card: Card, size: Size, finish: Finish, aside: bool) -> Surface:
    """Return a covered card with its rank and its suit, both smaller if moved `aside` for a tag."""
    image, share = picture("cards/blank", size).copy(), 0.7 if aside else 1
    rank = art.scaled(rank_within(card, size, finish, 0.5), share)
    suit = bold.part(SUIT_NAMES[card.suit], size[0] * 0.35 * share, finish.colour_of(card))
    stamp(image, rank, 0.31 * share, TOP)
    stamp(image, suit, 0.75 * share, TOP)
    return image


def rank_within(card: Card, size: Size, finish: Finish, share: float) -> Surface:
    """Return a covered card's rank, condensed if it is wider than a share of the card."""
    letters = finish.faces.large_rank(card, size[0] * 0.9, finish.colour_of(card))
    room = round(size[0] * share)
    if letters.width > room:
        return pygame.transform.smoothscale(letters, (room, letters.height))
    return letters


@cached(64)  # a look through the waste may show a whole pack
def face(card: Card, size: Size, finish: Finish, bare: bool = False) -> Surface:
    """Return a card's face. A `bare` one leaves room for a tag."""
    if card.wild:
        return wild(size)
    faces = finish.faces_at(size)
    return (faces.bare_face if bare else faces.face)(card, size, finish.colour_of(card))


@cached(24)
def fanned(card: Card, size: Size, finish: Finish) -> Surface:
    """Return a face for the fan, where only one edge shows."""
    if card.wild or (finish.faces_at(size).has_corners and not finish.left_handed):
        return face(card, size, finish)
    image = picture("cards/blank", size).copy()
    strip = finish.faces.corner(card, size[0] * 0.33, finish.colour_of(card))
    stamp(image, strip, 0.78 if finish.left_handed else 0.22, 0.3)
    return image
