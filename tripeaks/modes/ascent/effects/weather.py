"""Effects of storms that act on the table. Each does so when a hand card starts a new chain.

What they pick follows from that card and the number drawn, so the same play meets the same weather.
They spare the cards that fit it, since the player chose it for those.
"""

from dataclasses import replace

from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.modes.ascent.effects.tools import with_face
from tripeaks.rules.cards import Card, swapped
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import Position
from tripeaks.rules.shape import slots_in, tableau_of

LEAST_UNICED = 2  # open cards, so that a chain can always be begun


def dice_for_a_new_chain(position: Position, before: Position) -> Dice | None:
    """Return the dice for a move that has started a new chain, or None for any other move."""
    started = position.chain_foot != before.chain_foot
    return Dice("weather", position.top, position.drawn) if started else None


def spared(position: Position) -> set[int]:
    return set(map(position.slot, position.fitting))


class SpreadIce(Effect, frozen=True):
    """Ices an open card."""

    def after_move(self, position: Position, before: Position) -> Position:
        if not (dice := dice_for_a_new_chain(position, before)):
            return position
        rules, taken = position.rules, position.rules.special_slots
        plain = [slot for slot in position.shape.open_slots(position.tableau) if slot not in taken]
        slots = [slot for slot in plain if slot not in spared(position)]
        if len(plain) <= LEAST_UNICED or not slots:
            return position
        return replace(position, rules=replace(rules, ice=(*rules.ice, dice.pick(slots))))


class Bury(Effect, frozen=True):
    """Drops one of the deck's spare cards into an empty slot that lies on other cards."""

    def after_move(self, position: Position, before: Position) -> Position:
        if not (dice := dice_for_a_new_chain(position, before)):
            return position
        shape, tableau, taken = position.shape, position.tableau, position.rules.special_slots
        gaps = [
            slot
            for slot in slots_in(shape.full & ~tableau)
            if shape.beneath[slot]
            and not tableau_of(shape.beneath[slot]) & ~tableau
            and slot not in taken
        ]
        gaps = [slot for slot in gaps if spared(position).isdisjoint(shape.beneath[slot])]
        spare = len(position.deck) - 1 - position.fallen
        if not gaps or spare < len(shape.slots) + len(position.talon):
            return position
        slot = dice.pick(gaps)
        deck = swapped(position.deck, slot, spare)
        return replace(position, deck=deck, tableau=tableau | 1 << slot, fallen=position.fallen + 1)


class Strike(Effect, frozen=True):
    """Gives an open card another of the deck's ranks, for the rest of the table."""

    def after_move(self, position: Position, before: Position) -> Position:
        if not (dice := dice_for_a_new_chain(position, before)):
            return position
        if not (cards := [it for it in position.open_cards if it not in position.fitting]):
            return position
        face = position.face(card := dice.pick(cards))
        counts = enumerate(position.rules.census.ranks)
        ranks = [rank for rank, count in counts if count and rank != face.rank]
        return with_face(position, card, Card(dice.pick(ranks), face.suit)) if ranks else position
