"""The bold faces: one large rank over one pip or a bust, which read well on the smallest screen."""

import pygame
from pygame import Surface

from tripeaks.rules.cards import RANKS, SUIT_NAMES, Card
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import style, text
from tripeaks.ui.kit.art import clear_surface, picture, stamp

ROOMY = 100  # from this width on, a rank need not be as large as will fit
HEAD = 0.24  # how far down the card the middle of a rank is
COURT = {10: "jack", 11: "queen", 12: "king"}
ACE = 0


def part(name: str, side: float, colour: str = style.GOLD) -> Surface:
    """Return one of the square drawings in assets/cards."""
    return picture(f"cards/{name}", (round(side), round(side)), colour)


def rank(card: Card, size: float, colour: str) -> Surface:
    """Return the lettering of a card's rank."""
    return text.line(RANKS[card.rank].replace("T", "10"), round(size), colour)


def index(card: Card, width: float, colour: str, least: int = 0) -> Surface:
    """Return a rank over a suit, in a narrow strip. The rank's size is at least `least`."""
    image = clear_surface((round(width), round(width * 2)))
    letters = rank(card, max(least, width * 1.05), colour)
    if letters.width > image.width:
        letters = pygame.transform.smoothscale(letters, (image.width, letters.height))
    stamp(image, letters, 0.5, 0.27)
    stamp(image, part(SUIT_NAMES[card.suit], width * 0.82, colour), 0.5, 0.75)
    return image


def large_rank(card: Card, width: float, colour: str) -> Surface:
    """Return the lettering at the head of a card of this width."""
    return rank(card, width * (0.62 if width >= ROOMY else 0.71), colour)


def face(card: Card, size: Size, colour: str) -> Surface:
    """Draw a card's face, with its suit in a colour."""
    image, width, suit = picture("cards/blank", size).copy(), size[0], SUIT_NAMES[card.suit]
    if court := COURT.get(card.rank):
        image.blit(picture(f"cards/{court}-of-{suit}", size, colour))
        stamp(image, part(suit, width * 0.29, colour), 0.8, 0.18)
    elif card.rank == ACE:
        stamp(image, part("sunburst", width * 0.7), 0.5, 0.69)
        stamp(image, part(suit, width * 0.39, colour), 0.5, 0.69)
    else:
        stamp(image, part(suit, width * 0.52, colour), 0.5, 0.69)
    stamp(image, large_rank(card, width, colour), 0.33 if court else 0.5, HEAD)
    return image


def bare_face(card: Card, size: Size, colour: str) -> Surface:
    """Draw a face with its suit small and aside, to leave room for a tag."""
    image = picture("cards/blank", size).copy()
    stamp(image, part(SUIT_NAMES[card.suit], size[0] * 0.34, colour), 0.25, 0.73)
    stamp(image, large_rank(card, size[0], colour), 0.5, HEAD)
    return image
