"""What could follow a card, as far as a player can see."""

from dataclasses import replace

from tripeaks.rules.cards import Card
from tripeaks.rules.position import Position
from tripeaks.rules.rules import ICE_CHAIN
from tripeaks.rules.shape import without


def followers(position: Position, card: Card) -> tuple[Card, ...]:
    """Return the cards in sight that would fit or bridge, once a card is on the waste."""
    if card not in (seen := position.in_sight):
        return ()
    after = position.play(card) if card in position.legal_moves else in_time(position, card)
    return tuple(other for other in after.fitting + after.bridges if other in seen)


def in_time(position: Position, card: Card) -> Position:
    """Imagine that a card which cannot be played yet has been, in the course of a chain."""
    slot = position.slot(card)
    return replace(
        position,
        tableau=without(position.tableau & ~position.shape.in_the_way_of(slot), slot),
        waste=(*position.waste, card),
        chain=position.chain + ICE_CHAIN,
    )
