"""Effects on the rules of a table.

Each builds on the rules that it is given, so two of a kind add up, as far as `Rules` allows.
"""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.rules.cards import PACK, RANKS, SUITS, Card
from tripeaks.rules.position import Position
from tripeaks.rules.rules import LARGEST_COUNT, MOST_WILDS, Rules

Count = Annotated[int, Meta(ge=1, le=LARGEST_COUNT)]


def capped(count: int) -> int:
    """Return a count, or the largest that `Rules` allows."""
    return min(count, LARGEST_COUNT)


class EqualFits(Effect, frozen=True):
    """Lets a card of the waste's own rank fit."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, equal_fits=True)


class NoWrap(Effect, frozen=True):
    """Stops king and ace from fitting on each other."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, wraps=False)


class Leap(Effect, frozen=True):
    """Lets a card two ranks away fit, some more times in each chain."""

    leaps: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, leaps=capped(rules.leaps + self.leaps))


class SkipGaps(Effect, frozen=True):
    """Makes neighbours of the ranks on either side of any that the deck lacks."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, skips_gaps=True)


class DealAs(Effect, frozen=True):
    """Deals some ranks or suits as others: "DC" as "HS" makes hearts and spades of all cards."""

    these: Annotated[str, Meta(pattern=f"^[{RANKS}{SUITS}]+$")]
    those: Annotated[str, Meta(pattern=f"^[{RANKS}{SUITS}]+$")]

    def __post_init__(self) -> None:
        if [sign in SUITS for sign in self.these] != [sign in SUITS for sign in self.those]:
            raise ValueError("`those` needs a rank for each rank of `these`, and a suit for a suit")

    def rules(self, rules: Rules) -> Rules:
        signs = str.maketrans(self.these, self.those)
        faces = {card: Card.parse(str(rules.face(card)).translate(signs)) for card in PACK}
        return replace(rules, altered=tuple(it for it in faces.items() if it[0] != it[1]))


class LongBridges(Effect, frozen=True):
    """Makes a bridge of a hand card that is two ranks away. With `NoBridges`, the two cancel."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, bridge_reach=rules.bridge_reach + 1)


class NoBridges(Effect, frozen=True):
    """Lets no hand card be a bridge by its rank."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, bridge_reach=rules.bridge_reach - 1)


class BridgesLengthen(Effect, frozen=True):
    """Has each bridge make the chain longer."""

    length: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, bridge_length=rules.bridge_length + self.length)


class BridgesRestock(Effect, frozen=True):
    """Adds a card to the stock for each of a table's first few bridges."""

    bridges: Count

    def after_move(self, position: Position, before: Position) -> Position:
        if not before.bridged < position.bridged <= self.bridges:
            return position
        return replace(position, rules=Stock(1).rules(position.rules)).with_a_full_hand()


class Stock(Effect, frozen=True):
    """Deals more cards to the stock."""

    stock: Count

    def rules(self, rules: Rules) -> Rules:
        assert rules.stock is not None  # every route sets it
        return replace(rules, stock=capped(rules.stock + self.stock))


class LessStock(Effect, frozen=True):
    """Deals fewer cards to the stock. One always stays."""

    fewer: Count

    def rules(self, rules: Rules) -> Rules:
        assert rules.stock is not None
        return replace(rules, stock=max(1, rules.stock - self.fewer))


class DrawMore(Effect, frozen=True):
    """Makes each new chain cost some more cards of the stock."""

    cards: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, draw_size=capped(rules.draw_size + self.cards))


class HeadStart(Effect, frozen=True):
    """Makes each chain longer before its first card."""

    length: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, chain_start=capped(rules.chain_start + self.length))


class DrawKeeps(Effect, frozen=True):
    """Saves a share of the chain that a new one would take. Two halves keep three quarters."""

    share: Annotated[float, Meta(gt=0, le=1)]

    def rules(self, rules: Rules) -> Rules:
        lost = (1 - rules.draw_keeps) * (1 - self.share)
        return replace(rules, draw_keeps=1 - lost)


class StartWithWilds(Effect, frozen=True):
    """Gives wilds at the deal."""

    wilds: Annotated[int, Meta(ge=1, le=MOST_WILDS)]

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, wilds=min(rules.wilds + self.wilds, MOST_WILDS))


class EarnWilds(Effect, frozen=True):
    """Gives a wild for every so many cards of a chain. Of two such effects, the quicker counts."""

    every: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, wild_chain=min(rules.wild_chain or self.every, self.every))


class SmallerHand(Effect, frozen=True):
    """Takes places away from the hand. One always stays."""

    cards: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, hand=max(1, rules.hand - self.cards))


class HideNextRow(Effect, frozen=True):
    """Keeps covered cards face down until they are open."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, next_row=False)


class HideHand(Effect, frozen=True):
    """Turns all of the hand but its first card face down."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, hand_hidden=True)


class Peek(Effect, frozen=True):
    """Shows some more cards of the stock."""

    cards: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, peek=capped(rules.peek + self.cards))


class FaceUp(Effect, frozen=True):
    """Shows the faces of covered cards."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, face_up=True)


class FreezeFirst(Effect, frozen=True):
    """Stops the first piece in the pack from working."""

    def freezes(self, index: int) -> bool:
        return index == 0
