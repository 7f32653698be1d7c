"""Effects on the rules of a table.

Each builds on the rules that it is given, so two of a kind add up, as far as `Rules` allows.
"""

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from tripeaks.modes.ascent.effects.base import Effect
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


class Stock(Effect, frozen=True):
    """Deals more cards to the stock, or fewer. One card always stays."""

    stock: Annotated[int, Meta(ge=-LARGEST_COUNT, le=LARGEST_COUNT)]

    def rules(self, rules: Rules) -> Rules:
        assert rules.stock is not None  # every route sets it
        return replace(rules, stock=max(1, capped(rules.stock + self.stock)))


class DrawMore(Effect, frozen=True):
    """Makes each draw turn some more cards."""

    cards: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, draw_size=capped(rules.draw_size + self.cards))


class HeadStart(Effect, frozen=True):
    """Makes each chain longer before its first card."""

    length: Count

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, chain_start=capped(rules.chain_start + self.length))


class DrawKeeps(Effect, frozen=True):
    """Saves a share of the chain that a draw would take. Two halves keep three quarters."""

    share: Annotated[float, Meta(gt=0, le=1)]

    def rules(self, rules: Rules) -> Rules:
        lost = (1 - rules.draw_keeps) * (1 - self.share)
        return replace(rules, draw_keeps=1 - lost)


class StartWithWilds(Effect, frozen=True):
    """Puts wilds in hand at the deal."""

    wilds: Annotated[int, Meta(ge=1, le=MOST_WILDS)]

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, wilds=min(rules.wilds + self.wilds, MOST_WILDS))


class StartWithoutWilds(Effect, frozen=True):
    """Takes away the wilds that the effects before it have put in hand."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, wilds=0)


class EarnWildsSooner(Effect, frozen=True):
    """Shortens the chain that earns a wild, unless no chain earns one."""

    by: Count

    def rules(self, rules: Rules) -> Rules:
        if not rules.wild_chain:
            return rules
        return replace(rules, wild_chain=max(1, rules.wild_chain - self.by))


class EarnNoWilds(Effect, frozen=True):
    """Stops chains from earning wilds, whatever else is carried."""

    def rules(self, rules: Rules) -> Rules:
        return replace(rules, wild_chain=0)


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
