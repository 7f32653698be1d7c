"""What a choice at an event can do. Each kind is one small class, which the data names.

An outcome takes a climber's belongings and returns the next, or raises `IllegalMove`.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, TypeVar, Union

from msgspec import Meta, Struct

from tripeaks.modes.ascent.actions import Choose
from tripeaks.modes.ascent.belongings import MOST_NEXT_STOCK, ROPES, Belongings
from tripeaks.modes.ascent.effects.base import name_in_the_data
from tripeaks.modes.ascent.gear import Gear, deck_changes
from tripeaks.rules.cards import PACK
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import IllegalMove

B = TypeVar("B", bound=Belongings)
Amount = Annotated[int, Meta(ge=1, le=50)]


class Outcome(Struct, frozen=True, tag_field="outcome", tag=name_in_the_data):
    """One thing that comes of a choice."""

    needs_a_piece: ClassVar[bool] = False  # which the player picks
    by_chance: ClassVar[bool] = False  # so the player has to be shown how it fell

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        """Return the belongings once this has happened."""
        raise NotImplementedError


class Find(Outcome, frozen=True):
    """Gives provisions."""

    provisions: Amount

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        return before.spend(-self.provisions)


class Spend(Outcome, frozen=True):
    """Costs provisions."""

    cost: Amount

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        return before.spend(self.cost)


class Gamble(Outcome, frozen=True):
    """Gives provisions one time in two."""

    prize: Amount

    by_chance: ClassVar[bool] = True

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        return before.spend(-self.prize) if dice.below(2) else before


class Double(Outcome, frozen=True):
    """Gives as many provisions again as are held, up to a limit."""

    most: Amount

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        if not before.provisions:
            raise IllegalMove("there is nothing to double")
        return before.spend(-min(before.provisions, self.most))


class Ropes(Outcome, frozen=True):
    """Gives a lost rope back, or takes one that is not the last."""

    ropes: Literal[-1, 1]

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        if not 1 <= before.ropes + self.ropes <= ROPES:
            raise IllegalMove("there is no such rope")
        return replace(before, ropes=before.ropes + self.ropes)


class RarePick(Outcome, frozen=True):
    """Has the next camp offer a rare piece, and give away any one."""

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        return replace(before, free_picks=before.free_picks + 1, rare_offer=True)


class Upgrade(Outcome, frozen=True):
    """Upgrades a piece."""

    needs_a_piece: ClassVar[bool] = True

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        if not (piece := piece_picked(before, choice)).can_be_upgraded:
            raise IllegalMove(f"{piece.name} has no upgrade")
        return before.with_gear(piece.upgraded())


class GiveAway(Outcome, frozen=True):
    """Takes a piece out of the pack."""

    needs_a_piece: ClassVar[bool] = True

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        given = piece_picked(before, choice)
        return replace(before, gear=tuple(piece for piece in before.gear if piece is not given))


class ChangeCards(Outcome, frozen=True):
    """Makes one of the changes to the deck, to cards that the player picks."""

    change: str

    def __post_init__(self) -> None:
        check_change(self.change)

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        return before.with_change(deck_changes()[self.change], choice.cards)


class MarkAnyCards(Outcome, frozen=True):
    """Puts a mark on some cards that have none, at random."""

    change: str
    cards: Amount

    by_chance: ClassVar[bool] = True

    def __post_init__(self) -> None:
        check_change(self.change)

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        plain = [card for card in dice.shuffled(PACK) if not before.deck.faces[card].mark]
        mark = replace(deck_changes()[self.change], cards=self.cards)
        return before.with_change(mark, plain[: self.cards])


class NextTable(Outcome, frozen=True):
    """Changes the target and the stock of the next table, until it has been passed."""

    percent: Annotated[int, Meta(ge=-50, le=100)] = 0
    stock: Annotated[int, Meta(ge=-MOST_NEXT_STOCK, le=MOST_NEXT_STOCK)] = 0

    def apply(self, before: B, choice: Choose, dice: Dice) -> B:
        return replace(before, next_target=self.percent, next_stock=self.stock)


def piece_picked(belongings: Belongings, choice: Choose) -> Gear:
    if choice.piece is None or not 0 <= choice.piece < len(belongings.gear):
        raise IllegalMove("there is no such piece")
    return belongings.gear[choice.piece]


def check_change(name: str) -> None:
    if name not in deck_changes():
        raise ValueError(f"`change` is {name[:40]!r}, which is not a change to the deck")


# As with the effects, msgspec needs the union of all kinds, and the type checker only their base.
if TYPE_CHECKING:
    AnyOutcome = Outcome
else:
    AnyOutcome = Union[*Outcome.__subclasses__()]
