"""What is for sale. The offers know the gear only so as to leave out what would be of no use."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from tripeaks.modes.ascent.actions import Buy, BuyChange, BuyTool, Purchase
from tripeaks.modes.ascent.gear import (
    DeckChange,
    Gear,
    Tool,
    all_gear,
    all_tools,
    marks,
    new_faces,
)
from tripeaks.modes.ascent.mountain import tables_ahead
from tripeaks.rules.dice import Dice

PLACES, GEAR_ON_OFFER = 4, 3
TOOL_ODDS = 5  # a camp has a tool one time in so many, and otherwise a change to the deck
SHOWN = 3  # a climb can offer one piece in so many
LOTS = {"common": 5, "uncommon": 3, "rare": 1}  # how likely each piece is to be offered
UPGRADE_LOTS = 6  # and one that is carried, whatever its rarity

Ware = Gear | Tool | DeckChange
W = TypeVar("W", bound=Ware)


@dataclass(frozen=True)
class Offers:
    """What a camp has for sale. What has been sold is None."""

    gear: tuple[Gear | None, ...]
    tool: Tool | None
    changes: tuple[DeckChange | None, ...] = ()

    @property
    def unsold(self) -> dict[Purchase, Ware]:
        """Each thing that is left, by the action that buys it."""
        return {purchase: ware for purchase, ware in self.places.items() if ware}

    @property
    def places(self) -> dict[Purchase, Ware | None]:
        """What is in each place of the shelf. A place that is empty stays, so that none moves."""
        places: dict[Purchase, Ware | None] = {Buy(n): it for n, it in enumerate(self.gear)}
        places |= {BuyChange(n): it for n, it in enumerate(self.changes)}
        return places | {BuyTool(): self.tool} if len(places) < PLACES else places

    def without(self, sold: Purchase) -> "Offers":
        return Offers(
            tuple(None if Buy(n) == sold else piece for n, piece in enumerate(self.gear)),
            None if sold == BuyTool() else self.tool,
            tuple(None if BuyChange(n) == sold else it for n, it in enumerate(self.changes)),
        )


@lru_cache(4)
def gear_on(seed: int) -> tuple[Gear, ...]:
    """Pick the third of all gear that a climb can offer: a third of each build and rarity."""
    dice = Dice(seed, "gear")
    pieces = sorted(dice.shuffled(list(all_gear().values())), key=lambda it: (it.build, it.rarity))
    return tuple(pieces[dice.below(SHOWN) :: SHOWN])


def gear_in_turn(seed: int, dice: Dice, carried: tuple[Gear, ...], tables: int) -> list[Gear]:
    """Shuffle the gear that could be offered, so that the commoner tends to come first."""
    finished = {piece.name for piece in carried if not piece.can_be_upgraded}
    lots_of = {piece.name: LOTS[piece.rarity] for piece in gear_on(seed)}
    lots_of |= {piece.name: UPGRADE_LOTS for piece in carried}
    lots = [piece for piece in gear_on(seed) for _ in range(lots_of[piece.name])]
    pile = {piece.name: piece for piece in dice.shuffled(lots)}.values()
    return [it for it in pile if it.name not in finished and it.is_of_use(carried, tables)]


def first_of_use(things: Iterable[W], dice: Dice, carried: tuple[Gear, ...], tables: int) -> W:
    """Pick one of some things at random, and pass over any that could do no good."""
    return next(it for it in dice.shuffled(list(things)) if it.is_of_use(carried, tables))


def offers(
    seed: int,
    step: int,
    misses: int,
    renewals: int,
    carried: tuple[Gear, ...],
    *,
    rare: bool = False,
) -> Offers:
    """Pick the offers of a camp before the table at a step, which may have been missed before.

    New offers come from further down the same pile. With `rare`, the first is a rare piece.
    """
    tables = tables_ahead(step)
    pile = gear_in_turn(seed, Dice(seed, "offers", step, misses), carried, tables)
    if rare:
        pile = rarest_on_top(pile)
    gear = tuple(pile[(GEAR_ON_OFFER * renewals + n) % len(pile)] for n in range(GEAR_ON_OFFER))
    dice = Dice(seed, "others", step, misses, renewals)
    if not dice.below(TOOL_ODDS):
        return Offers(gear, first_of_use(all_tools().values(), dice, carried, tables))
    changes = marks() + 2 * new_faces()  # there are few of these, and builds rest on them
    return Offers(gear, None, (first_of_use(changes, dice, carried, tables),))


def traders_offers(seed: int, step: int, renewals: int, carried: tuple[Gear, ...]) -> Offers:
    """Pick a trader's offers: a piece that is not common, new faces, a mark and a tool."""
    dice, tables = Dice(seed, "trader", step, renewals), tables_ahead(step)
    piece = min(gear_in_turn(seed, dice, carried, tables), key=lambda it: it.rarity == "common")
    faces, mark = (first_of_use(it, dice, carried, tables) for it in (new_faces(), marks()))
    return Offers(
        (piece,), first_of_use(all_tools().values(), dice, carried, tables), (faces, mark)
    )


def rarest_on_top(pile: list[Gear]) -> list[Gear]:
    rarest = min(pile, key=lambda piece: LOTS[piece.rarity])
    return [rarest, *(piece for piece in pile if piece is not rarest)]
