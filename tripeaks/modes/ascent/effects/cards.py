"""Effects on the cards of the deck: those of marks, and those that change faces."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from tripeaks.modes.ascent.effects.base import Effect, Face
from tripeaks.modes.ascent.effects.rules import Stock
from tripeaks.rules.cards import Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.landing import ABOUT_SUITS
from tripeaks.rules.rules import Rules


def suits_matter(carried: Sequence[Effect]) -> bool:
    return any(effect.condition in ABOUT_SUITS for effect in carried)


class TwoRanks(Effect, frozen=True):
    """Has a marked card count as the rank above it as well."""

    def marked(self, rules: Rules, cards: frozenset[Card]) -> Rules:
        return replace(rules, two_ranks=rules.two_ranks | cards)


class EverySuit(Effect, frozen=True):
    """Has a marked card count as every suit, and as both colours."""

    def marked(self, rules: Rules, cards: frozenset[Card]) -> Rules:
        return replace(rules, every_suit=rules.every_suit | cards)

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return suits_matter(carried)


class AlwaysBridges(Effect, frozen=True):
    """Makes a marked hand card a bridge from any rank."""

    def marked(self, rules: Rules, cards: frozenset[Card]) -> Rules:
        return replace(rules, links=rules.links | cards)


class ToHand(Effect, frozen=True):
    """Deals marked cards to the hand, as far as it has room, and the stock grows by as many."""

    def marked(self, rules: Rules, cards: frozenset[Card]) -> Rules:
        dealt = tuple(sorted(cards)[: rules.hand])
        return Stock(len(dealt)).rules(replace(rules, in_hand=dealt))


class Fragile(Effect, frozen=True):
    """Takes its mark from a card that was played, one time in so many, when the table ends."""

    odds: Annotated[int, Meta(ge=1, le=100)]

    def breaks(self, dice: Dice) -> bool:
        return dice.below(self.odds) == 0


class Repaint(Effect, frozen=True):
    """Gives the chosen cards the model's suit."""

    def alter(self, face: Face, model: Face, others: Sequence[Face], chosen: bool) -> Face:
        return with_suit_of(model, face) if chosen else face

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return suits_matter(carried)


class Copy(Effect, frozen=True):
    """Makes the chosen cards copies of the model, with its mark."""

    def alter(self, face: Face, model: Face, others: Sequence[Face], chosen: bool) -> Face:
        return model if chosen else face


class MergeSuits(Effect, frozen=True):
    """Gives the model's suit to every card that has the suit of a chosen one."""

    def alter(self, face: Face, model: Face, others: Sequence[Face], chosen: bool) -> Face:
        merges = any(other.card.suit == face.card.suit for other in others)
        return with_suit_of(model, face) if merges else face

    def is_of_use(self, carried: Sequence[Effect], tables: int) -> bool:
        return suits_matter(carried)


class MergeRanks(Effect, frozen=True):
    """Gives the model's rank to every card that has the rank of a chosen one."""

    def alter(self, face: Face, model: Face, others: Sequence[Face], chosen: bool) -> Face:
        merges = any(other.card.rank == face.card.rank for other in others)
        return Face(Card(model.card.rank, face.card.suit), face.mark) if merges else face


def with_suit_of(model: Face, face: Face) -> Face:
    return Face(Card(face.card.rank, model.card.suit), face.mark)
