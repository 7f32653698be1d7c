"""The 52 faces and the back, put together from the parts in assets/cards."""

from typing import NamedTuple

import pygame
from pygame import Surface

from tripeaks.rules.cards import RANKS, SUIT_NAMES, Card
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import style, text
from tripeaks.ui.kit.art import cached, clear_surface, picture, stamp
from tripeaks.ui.kit.theme import Theme

ROOMY = 100  # from this width on, a face has room for a frame and corner indices
COURT = {10: "jack", 11: "queen", 12: "king"}
ACE = 0


def suit_colour(suit: int, four_colours: bool) -> str:
    red, black = style.RED, style.INK
    return (
        (style.GREEN, style.BLUE, red, black)[suit]
        if four_colours
        else (black, red, red, black)[suit]
    )


def back(theme: Theme, size: Size) -> Surface:
    return picture(theme.picture("back"), size)


def part(name: str, side: float, colour: str = style.GOLD) -> Surface:
    return picture(f"cards/{name}", (round(side), round(side)), colour)


def rank(card: Card, size: float, colour: str) -> Surface:
    return text.line(RANKS[card.rank].replace("T", "10"), round(size), colour)


def index(card: Card, width: float, colour: str) -> Surface:
    """A rank over a suit, in a narrow strip."""
    image = clear_surface((round(width), round(width * 2)))
    letters = rank(card, width * 1.05, colour)
    if letters.width > image.width:
        letters = pygame.transform.smoothscale(letters, (image.width, letters.height))
    stamp(image, letters, 0.5, 0.27)
    stamp(image, part(SUIT_NAMES[card.suit], width * 0.82, colour), 0.5, 0.75)
    return image


@cached(48)
def face(card: Card, size: Size, four_colours: bool) -> Surface:
    width, suit = size[0], SUIT_NAMES[card.suit]
    colour = suit_colour(card.suit, four_colours)
    roomy, court = width >= ROOMY, COURT.get(card.rank)
    image = picture("cards/blank", size).copy()
    if roomy:
        image.blit(picture("cards/frame", size))
        corner = index(card, width * 0.135, colour)
        stamp(image, corner, 0.135, 0.15)
        stamp(image, pygame.transform.flip(corner, True, True), 0.865, 0.83)
    if court and roomy:
        stamp(image, part(court, width * 0.66, colour), 0.47, 0.686)
    elif court:
        stamp(image, part(court, width * 0.62, colour), 0.655, 0.725)
        stamp(image, part(suit, width * 0.33, colour), 0.23, 0.72)
    elif card.rank == ACE:
        stamp(image, part("sunburst", width * 0.64), 0.5, 0.71)
        stamp(image, part(suit, width * 0.36, colour), 0.5, 0.71)
    else:
        stamp(image, part(suit, width * (0.44 if roomy else 0.48), colour), 0.5, 0.71)
    stamp(image, rank(card, width * (0.54 if roomy else 0.71), colour), 0.5, 0.27)
    return image


class Finish(NamedTuple):
    """All that decides how a card looks, besides which card it is."""

    theme: Theme
    four_colours: bool
    left_handed: bool


@cached(24)
def fanned(card: Card, size: Size, four_colours: bool, left_handed: bool) -> Surface:
    """A face for the fan, where only one edge shows."""
    image = picture("cards/blank", size).copy()
    strip = index(card, size[0] * 0.33, suit_colour(card.suit, four_colours))
    stamp(image, strip, 0.78 if left_handed else 0.22, 0.3)
    return image
