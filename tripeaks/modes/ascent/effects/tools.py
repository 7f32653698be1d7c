"""Effects that a tool has on the table as it lies.

One that cannot act returns the position unchanged, and the tool is then kept.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.modes.ascent.effects.cards import suits_matter
from tripeaks.modes.ascent.effects.rules import Count
from tripeaks.rules.cards import RANKS, Card
from tripeaks.rules.position import Position
from tripeaks.rules.rules import MOST_WILDS
from tripeaks.rules.shape import without


class Remove(Effect, frozen=True):
    """Takes an open card off the table."""

    aimed: ClassVar[bool] = True
    rescues: ClassVar[bool] = True

    def use(self, position: Position, card: Card | None) -> Position:
        assert card
        return replace(position, tableau=without(position.tableau, position.slot(card)))

    def helps(self, before: Position, after: Position) -> bool:
        return not before.fitting


class Shift(Effect, frozen=True):
    """Moves an open card one rank towards the waste's, the short way round. An equal goes up."""

    aimed: ClassVar[bool] = True
    rescues: ClassVar[bool] = True

    def use(self, position: Position, card: Card | None) -> Position:
        assert card
        if position.top.wild:
            return position
        face, ranks = position.face(card), len(RANKS)
        above = (face.rank - position.face(position.top).rank) % ranks
        rank = face.rank - 1 if 0 < above <= ranks // 2 else face.rank + 1
        return with_face(position, card, Card(rank % ranks, face.suit))

    def helps(self, before: Position, after: Position) -> bool:
        return not before.fitting and bool(after.fitting)


class Paint(Effect, frozen=True):
    """Gives an open card the suit of the waste."""

    aimed: ClassVar[bool] = True

    def use(self, position: Position, card: Card | None) -> Position:
        assert card
        if position.top.wild:
            return position
        face = Card(position.face(card).rank, position.face(position.top).suit)
        return with_face(position, card, face)

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return suits_matter(carried)


class GiveWild(Effect, frozen=True):
    """Gives a wild, if there is room for it."""

    rescues: ClassVar[bool] = True

    def use(self, position: Position, card: Card | None) -> Position:
        return replace(position, wilds=min(position.wilds + 1, MOST_WILDS))

    def helps(self, before: Position, after: Position) -> bool:
        return not before.fitting


class Lengthen(Effect, frozen=True):
    """Makes the chain longer, with any wilds that those cards would have earned."""

    length: Count

    def use(self, position: Position, card: Card | None) -> Position:
        chain = position.chain + self.length
        wilds = position.rules.wilds_after(position.wilds, position.chain, chain)
        return replace(position, chain=chain, wilds=wilds)

    def helps(self, before: Position, after: Position) -> bool:
        return bool(before.fitting)


class KeepChain(Effect, frozen=True):
    """Makes a bridge of the next hand card that would break a chain."""

    def use(self, position: Position, card: Card | None) -> Position:
        return replace(position, knotted=True) if position.held else position

    def lasts(self, position: Position, before: Position) -> bool:
        return position.knotted

    def helps(self, before: Position, after: Position) -> bool:
        return before.under_way and not before.fitting and not before.bridges


def with_face(position: Position, card: Card, face: Card) -> Position:
    """Return the position in which a card counts as another."""
    if face == position.face(card):
        return position
    faces = dict(position.rules.altered) | {card: face}
    return replace(position, rules=replace(position.rules, altered=tuple(faces.items())))
