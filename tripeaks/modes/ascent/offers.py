"""What is for sale. The offers know the gear only so as to leave out what would be of no use."""

from dataclasses import dataclass

from tripeaks.modes.ascent.actions import Buy, BuyChange, BuyTool, Purchase
from tripeaks.modes.ascent.gear import (
    DeckChange,
    Gear,
    Tool,
    all_gear,
    all_tools,
    deck_changes,
)
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.rules.dice import Dice

PLACES, GEAR_ON_OFFER = 4, 3
TOOL_ODDS = 4  # a camp has a tool one time in so many, and otherwise a change to the deck

Ware = Gear | Tool | DeckChange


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

    def without(self, sold: Ware) -> "Offers":
        return Offers(
            tuple(None if piece is sold else piece for piece in self.gear),
            None if self.tool is sold else self.tool,
            tuple(None if change is sold else change for change in self.changes),
        )


def offers(seed: int, step: int, misses: int, renewals: int, carried: tuple[Gear, ...]) -> Offers:
    """Pick the offers of a camp before the table at a step, which may have been missed before.

    The camps after passed tables take their first offers off one pile, and new offers come from
    the rest of it. A piece that is carried, or would be of no use, gives way to the next.
    """
    tables, names = TABLES - step, {piece.name for piece in carried}
    pile = Dice(seed, "gear", misses).shuffled(list(all_gear().values()))
    first = pile[GEAR_ON_OFFER * step :][:GEAR_ON_OFFER]
    in_turn = dict.fromkeys([*first, *Dice(seed, "more gear", step).shuffled(pile)])
    wanted = [it for it in in_turn if it.name not in names and it.is_of_use(carried, tables)]
    gear = (wanted[(GEAR_ON_OFFER * renewals + n) % len(wanted)] for n in range(GEAR_ON_OFFER))
    dice = Dice(seed, "others", step, misses, renewals)
    if dice.below(TOOL_ODDS):
        changes = dice.shuffled(list(deck_changes().values()))
        return Offers(
            tuple(gear), None, (next(it for it in changes if it.is_of_use(carried, tables)),)
        )
    tools = dice.shuffled(list(all_tools().values()))
    return Offers(tuple(gear), next(it for it in tools if it.is_of_use(carried, tables)))
