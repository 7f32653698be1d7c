"""The base of all effects, and the events that only a climb has."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from msgspec import Struct

from tripeaks.rules.cards import Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.events import Event
from tripeaks.rules.landing import Landing
from tripeaks.rules.position import Position
from tripeaks.rules.rules import Rules
from tripeaks.rules.scoring import Bonus, Change


@dataclass(frozen=True)
class TableEnded:
    """The climb has gone on from a table."""

    passed: bool


@dataclass(frozen=True)
class Lengthened:
    """The chain has jumped to a greater length."""

    before: int
    after: int


@dataclass(frozen=True)
class Bought:
    """Provisions have been paid for an offer."""


ClimbEvent = Event | Landing | TableEnded | Lengthened | Bought


class Face(NamedTuple):
    """What a card of a climb's deck has become."""

    card: Card
    mark: str = ""


class Place(NamedTuple):
    """Where in the pack an effect is, and what is around it."""

    number: int  # from 0, on the left
    effects: tuple[tuple["Effect", ...], ...]  # of each piece. A frozen one has none.
    prices: tuple[int, ...]
    empty_hooks: int
    provisions: int


def name_in_the_data(class_name: str) -> str:
    """Spell a class's name as the data does: `KeepChain` is "keep-chain"."""
    return "-".join(re.findall("[A-Z][^A-Z]*", class_name)).lower()


class Effect(Struct, frozen=True, tag_field="effect", tag=name_in_the_data):
    """One thing that a piece, a storm or a tool does.

    A kind of effect declares its parameters as fields, and fills in the hooks that it needs. Most
    hooks take a running value and return the next, so that effects can be folded left to right.
    """

    only_adds: ClassVar[bool] = False  # so it is worth most on the left of the pack
    multiplies: ClassVar[bool] = False  # its `score` may multiply
    repeats: ClassVar[bool] = False  # it has other pieces act again
    aimed: ClassVar[bool] = False  # its `use` needs a card
    rescues: ClassVar[bool] = False  # its `use` can give a move to a table that has none

    # The hooks. As they stand here, they change nothing.

    def rules(self, rules: Rules) -> Rules:
        """Return the rules that a table is dealt with."""
        return rules

    def score(self, value: float, landing: Landing) -> Change | None:
        """Return what this does to the running score of a card, if anything."""
        return None

    def bonuses(self, source: str, place: Place) -> list[Bonus]:
        """Return what acts on each card's score for this. As it stands, that is its own `score`."""
        return [Bonus(source, self)] if self.has_hook("score") else []

    def after_move(self, position: Position, before: Position) -> Position:
        """Return the position that a move leaves. The move was made from `before`."""
        return position

    def on_event(self, event: ClimbEvent) -> Self:
        """Return what this effect becomes once something has happened."""
        return self

    def lasts(self, position: Position, before: Position) -> bool:
        """Is this still at work as a tool after a move? As it stands, it ends with a chain."""
        return position.chain_foot == before.chain_foot or not before.under_way

    def freezes(self, index: int) -> bool:
        """Does this stop the piece at an index of the pack from working?"""
        return False

    def pay(self, provisions: int, position: Position, held: int) -> int:
        """Return what the gear pays for a passed table, to a player who `held` so many before."""
        return provisions

    def price(self, price: int) -> int:
        """Return what an offer costs."""
        return price

    def use(self, position: Position, card: Card | None) -> Position:
        """Return the position once this is used as a tool. Unless filled in, it applies `rules`."""
        return replace(position, rules=self.rules(position.rules))

    def marked(self, rules: Rules, cards: frozenset[Card]) -> Rules:
        """Return the rules that a table is dealt with, if some cards have this as their mark."""
        return rules

    def breaks(self, dice: Dice) -> bool:
        """Does a card that has been played lose this mark?"""
        return False

    def alter(self, face: Face, model: Face, others: Sequence[Face], chosen: bool) -> Face:
        """Return what a card of the deck becomes, once a model and some others have been chosen."""
        return face

    # What a camp and the screen ask.

    def is_of_use(self, carried: Sequence["Effect"], tables: int) -> bool:
        """Could this do any good beside the effects that are carried, with some tables to come?"""
        return True

    @property
    def condition(self) -> str:
        """The name of the condition that a card must meet for this to act."""
        return "always"

    # What the simulated players ask.

    def helps(self, before: Position, after: Position) -> bool:
        """Is a use that leads from one position to another worth it, at a table nearly lost?"""
        return False

    def expected_after(self, tables: int) -> Self:
        """Guess what this effect will have become after some more tables."""
        return self

    @classmethod
    def has_hook(cls, name: str) -> bool:
        """Does this kind of effect fill in the hook of that name?"""
        return getattr(cls, name) is not getattr(Effect, name)
