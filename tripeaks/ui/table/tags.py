"""What marks a special card. Each tag has a picture of its own, so none is told by colour alone."""

from typing import NamedTuple

import pygame
from pygame import Surface

from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Position
from tripeaks.rules.rules import SUPPLY_CARDS
from tripeaks.ui.kit import art, style, text

COLOURS = {"snow": "#bfefff", "supply": "#7be495"}
PAIR_COLOURS = (style.GOLD, "#ff9ad5", style.CREAM)  # a lock's and its key's


class Tag(NamedTuple):
    """A badge on a card."""

    sign: str  # "snow", "supply", "lock" or "key"
    pair: int = 0  # which lock or key it is: the first is round, the second square, then a diamond


def tags_of(position: Position) -> dict[int, Tag]:
    """Return the tag of each special slot. A lock loses its tag once its key is played."""
    rules = position.rules
    tags = dict.fromkeys(rules.ice, Tag("snow")) | dict.fromkeys(rules.supplies, Tag("supply"))
    for pair, (lock, key) in enumerate(rules.locks):
        if position.tableau >> key & 1:
            tags |= {lock: Tag("lock", pair), key: Tag("key", pair)}
    return tags


@art.cached(16)
def badge(tag: Tag, side: int) -> Surface:
    colour = COLOURS.get(tag.sign) or PAIR_COLOURS[tag.pair % len(PAIR_COLOURS)]
    radius, edge = side // 7 if tag.pair else side, max(1, side // 13)
    image = art.plate((side, side), radius, colour, style.NIGHT, edge).copy()
    if tag.pair == 2:
        image = pygame.transform.rotozoom(image, 45, 0.86)
    if tag.sign == "supply":
        sign = text.line(f"+{SUPPLY_CARDS}", round(side * 0.62), style.INK)
    else:
        sign = art.icon(tag.sign, round(side * 0.72), style.INK)
    art.stamp(image, sign, 0.5, 0.5)
    return image


@art.cached(24)
def tagged(card: Surface, tag: Tag, spot: tuple[float, float, float]) -> Surface:
    """Return a card with a tag's badge. `spot` is its x, y and width, as shares of the card."""
    image, (x, y, width) = card.copy(), spot
    if tag.sign == "snow":
        # Tinted and not painted over, so that the rank stays sharp.
        image.fill((165, 220, 255), special_flags=pygame.BLEND_RGB_MULT)
        image.fill((8, 22, 30), special_flags=pygame.BLEND_RGB_ADD)
        image.blit(art.picture("cards/ice", card.size))
    art.stamp(image, badge(tag, round(card.width * width)), x, y)
    return image


def mark_picture(name: str) -> str:
    """Return the name of a mark's picture. One that this release no longer has gets a spare."""
    return f"marks/{name}" if (ASSETS / "marks" / f"{name}.svg").is_file() else "marks/granite"


@art.cached(64)  # a look at the deck may show a whole pack of them
def marked(card: Surface, mark: str, spot: tuple[float, float, float] | None) -> Surface:
    """Return a card with a border in its mark's colour, and the mark's sign if it has a `spot`."""
    image, stroke = card.copy(), max(2, card.width // 13)
    colour = art.picture(mark_picture(mark), (48, 48)).get_at((40, 17))  # that of the sign's ground
    image.fill(colour.lerp("#ffffff", 0.72), special_flags=pygame.BLEND_RGB_MULT)
    image.blit(art.plate(card.size, card.width // 9, "none", f"#{int(colour) >> 8:06x}", stroke))
    if spot:
        side = round(card.width * spot[2])
        art.stamp(image, art.picture(mark_picture(mark), (side, side)), *spot[:2])
    return image
