"""What is for sale. The offers know the gear only so as to leave out what would be of no use."""

from dataclasses import dataclass

from tripeaks.modes.ascent.gear import (
    Gear,
    Tool,
    all_gear,
    all_tools,
)
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.rules.dice import Dice

GEAR_ON_OFFER = 3


@dataclass(frozen=True)
class Offers:
    """What a camp has for sale. What has been sold is None."""

    gear: tuple[Gear | None, ...]
    tool: Tool | None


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
    tools = Dice(seed, "tool", step, misses, renewals).shuffled(list(all_tools().values()))
    tool = next(it for it in tools if it.is_of_use(carried, tables))
    return Offers(tuple(gear), tool)
