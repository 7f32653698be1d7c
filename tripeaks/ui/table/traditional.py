"""The traditional faces: corner indices, pips laid out as in a printed pack, and two-headed courts.

Lengths and places are in the units of the blank card, which is 100 wide and 140 high.
"""

import pygame
from pygame import FRect, Surface

from tripeaks.rules.cards import RANKS, SUIT_NAMES, Card
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit.art import TINT, clear_surface, cut_out, picture, stamp
from tripeaks.ui.table.bold import ACE, COURT

FOLDER = "cards/traditional"
ACE_OF_SPADES = Card.parse("AS")

FACE_HEIGHT = 134.8  # the rest of the blank is its edge and shadow
GLYPH_ASPECT = 0.84  # every rank is centred in a drawing of this shape
INDEX = FRect(3.8, 6.5, 18.5, 37)
PANEL = (88, 124)  # a court's frame
BUST = FRect(780, 100, 1090, 880)  # a court's head and shoulders, in the units of its own drawing
HEAD = 0.245  # the share of a large face's height that lies above the middle of its rank

# Pips, measured from the middle of the face. Each of REPEATED has a twin, upside down, opposite.
SIDE, TOP = 16.0, -43.0
CORNERS = [(-SIDE, TOP), (SIDE, TOP)]
WAIST = [(-SIDE, 0.0), (SIDE, 0.0)]
INNER = [(-SIDE, TOP / 3), (SIDE, TOP / 3)]
REPEATED: dict[str, list[tuple[float, float]]] = {
    "2": [(0, TOP)],
    "3": [(0, TOP)],
    **dict.fromkeys("4567", CORNERS),
    "8": [*CORNERS, (0, TOP / 2)],
    "9": CORNERS + INNER,
    "T": [*CORNERS, *INNER, (0, TOP * 2 / 3)],
}
SINGLE: dict[str, list[tuple[float, float]]] = {
    **{name: [(0, 0)] for name in "359"},
    **dict.fromkeys("68", WAIST),
    "7": [*WAIST, (0, TOP / 2)],
}


def part(name: str, width: float, height: float, colour: str = TINT) -> Surface:
    """Return one of the deck's drawings, at a size in pixels."""
    return picture(f"{FOLDER}/{name}", (round(width), round(height)), colour)


def turned(image: Surface) -> Surface:
    """Return an image as the player opposite would see it."""
    return pygame.transform.flip(image, True, True)


def pip(card: Card, width: float, colour: str) -> Surface:
    """Return a card's suit sign, which is a little taller than it is wide."""
    return part(SUIT_NAMES[card.suit], width, width * 1.13, colour)


def rank(card: Card, height: float, colour: str, stretch: float = 1) -> Surface:
    """Return the lettering of a card's rank, tightly cropped and `stretch` times as wide."""
    name = f"rank-{RANKS[card.rank].lower()}"
    glyph = part(name, height * GLYPH_ASPECT * stretch, height, colour)
    ink = glyph.get_bounding_rect()
    return glyph.subsurface(ink.x, 0, ink.width, glyph.height)


def large_rank(card: Card, width: float, colour: str) -> Surface:
    """Return the lettering at the head of a card of this width. The 10 is the most condensed."""
    return rank(card, width * 0.52, colour, stretch=1.6 if RANKS[card.rank] == "T" else 1.35)


def index(card: Card, width: float, colour: str) -> Surface:
    """Return a card's rank over its pip, in a strip twice as high as it is wide."""
    strip = clear_surface((round(width), round(2 * width)))
    glyph, sign = rank(card, width / GLYPH_ASPECT, colour), pip(card, width * 0.62, colour)
    strip.blit(glyph, ((strip.width - glyph.width) // 2, 0))
    strip.blit(sign, ((strip.width - sign.width) // 2, strip.height - sign.height))
    return strip


def court_name(card: Card) -> str:
    """Return the name of the drawing of a court's upper half."""
    return f"{COURT[card.rank]}-of-{SUIT_NAMES[card.suit]}"


def panel(card: Card, unit: float) -> Surface:
    """Draw a court in its frame: the upper half, and under it the same half turned round."""
    half = part(court_name(card), PANEL[0] * unit, PANEL[1] * unit / 2)
    whole = clear_surface((half.width, 2 * half.height))
    whole.blit(half)
    whole.blit(turned(half), (0, half.height))
    whole.blit(part("frame", *whole.size))
    return whole


def portrait(card: Card, width: float, colour: str) -> Surface:
    """Draw a court's head and shoulders, in a thin frame."""
    size = round(width), round(width * BUST.height / BUST.width)
    image = cut_out(f"{FOLDER}/{court_name(card)}", BUST, size)
    pygame.draw.rect(image, colour, image.get_rect(), max(1, round(width / 70)))
    return image


def face(card: Card, size: Size, colour: str) -> Surface:
    """Draw a card's face, with its suit in a colour."""
    image = picture("cards/blank", size).copy()
    unit = size[0] / 100
    paper = image.subsurface(0, 0, size[0], round(size[1] * FACE_HEIGHT / 140))

    def put(drawing: Surface, x: float = 0, y: float = 0, twice: bool = False) -> None:
        """Centre a drawing at a place from the middle, and if `twice`, upside down opposite."""
        left = round((paper.width - drawing.width) / 2 + x * unit)
        top = round((paper.height - drawing.height) / 2 + y * unit)
        box = paper.blit(drawing, (left, top))
        if twice:
            paper.blit(turned(drawing), (paper.width - box.right, paper.height - box.bottom))

    if card.rank in COURT:
        put(panel(card, unit))
        put(pip(card, 14 * unit, colour), -16, -50.5, twice=True)
    elif card == ACE_OF_SPADES:
        put(part("ace-of-spades", 80 * unit, 100 * unit, colour))
    elif card.rank == ACE:
        put(pip(card, 44 * unit, colour))
    else:
        sign = pip(card, 17.5 * unit, colour)
        for x, y in REPEATED[RANKS[card.rank]]:
            put(sign, x, y, twice=True)
        for x, y in SINGLE.get(RANKS[card.rank], []):
            put(sign, x, y)
    corner = index(card, INDEX.width * unit, colour)
    put(corner, INDEX.centerx - 50, INDEX.centery - FACE_HEIGHT / 2, twice=True)
    return image


def large_face(card: Card, size: Size, colour: str) -> Surface:
    """Draw a face for a small screen: a very large rank over one pip or a court's portrait."""
    image, width = picture("cards/blank", size).copy(), size[0]
    glyph = large_rank(card, width, colour)
    if card.rank in COURT:
        stamp(image, glyph, 0.35, HEAD)
        stamp(image, pip(card, width * 0.26, colour), 0.785, HEAD - 0.04)
        stamp(image, portrait(card, width * 0.8, colour), 0.5, 0.695)
    else:
        stamp(image, glyph, 0.5, HEAD)
        stamp(image, pip(card, width * 0.47, colour), 0.5, 0.71)
    return image


def bare_face(card: Card, size: Size, colour: str) -> Surface:
    """Draw a large face with its pip small and aside, to leave room for a tag."""
    image = picture("cards/blank", size).copy()
    stamp(image, large_rank(card, size[0], colour), 0.5, HEAD)
    stamp(image, pip(card, size[0] * 0.32, colour), 0.25, 0.73)
    return image
