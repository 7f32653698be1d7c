"""Effects that a tool has on the table as it lies.

One that cannot act returns the position unchanged, and the tool is then kept.
"""

from dataclasses import replace
from typing import ClassVar

from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.modes.ascent.effects.rules import Count
from tripeaks.rules.cards import RANKS, Card
from tripeaks.rules.position import DRAW, Position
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


class GiveWild(Effect, frozen=True):
    """Puts a wild in hand, if there is room for it."""

    rescues: ClassVar[bool] = True

    def use(self, position: Position, card: Card | None) -> Position:
        return replace(position, wilds=min(position.wilds + 1, MOST_WILDS))

    def helps(self, before: Position, after: Position) -> bool:
        return not before.fitting


class Lengthen(Effect, frozen=True):
    """Makes the chain longer."""

    length: Count

    def use(self, position: Position, card: Card | None) -> Position:
        return replace(position, chain=position.chain + self.length)

    def helps(self, before: Position, after: Position) -> bool:
        return bool(before.fitting)


class KeepChain(Effect, frozen=True):
    """Keeps the chain's length through a draw."""

    def after_move(self, position: Position, before: Position) -> Position:
        return replace(position, chain=before.chain) if position.line[-1] == DRAW else position

    def helps(self, before: Position, after: Position) -> bool:
        return not before.fitting


def with_face(position: Position, card: Card, face: Card) -> Position:
    """Return the position in which a card counts as another."""
    if face == position.face(card):
        return position
    faces = dict(position.rules.altered) | {card: face}
    return replace(position, rules=replace(position.rules, altered=tuple(faces.items())))
