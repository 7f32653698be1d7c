"""Can a table with special cards be won? A depth-first search, one card at a time.

The chart will not do here, because ice and wilds make the chain matter. But the same fact holds: of
two positions that are alike but for the cards drawn, the one that has drawn fewer is never worse.
So the search remembers the fewest draws with which it has failed from each position.

A step plays one card, in one of four ways: as it is, on a wild, after drawing until it fits, or on
a wild after one draw. Drawing further, or after a wild, could only waste something.
"""

from collections.abc import Iterator
from itertools import count

from tripeaks.rules.cards import FITS, WILD_RANK
from tripeaks.rules.position import DRAW, WILD, Line, Move, Position
from tripeaks.rules.shape import Tableau, without
from tripeaks.rules.specials import WILD_CHAIN
from tripeaks.solver.steps import STEPS_PER_YIELD, Search
from tripeaks.solver.sweep import next_fits

Step = tuple[int, int, bool]  # how many cards to draw, the slot to play, and whether on a wild


def any_win(start: Position) -> Search[Line | None]:
    shape, specials = start.shape, start.specials
    ranks, rest = [card.rank for card in start.deck], start.deck[len(shape.slots) :]
    next_fit = [next_fits(rest, rank) for rank in range(13)]
    failed: dict[tuple[Tableau, int, int, int], int] = {}
    visits = count(1)

    def steps(tableau: Tableau, top: int, chain: int, wilds: int, drawn: int) -> Iterator[Step]:
        last = min(shape.stock + specials.supplied(tableau), len(rest) - 1)
        for slot in shape.open_slots(tableau):
            if specials.allow(slot, tableau, chain):
                if ranks[slot] in FITS[top]:
                    yield 0, slot, False
                if wilds and top != WILD_RANK:
                    yield 0, slot, True
            if drawn < last and specials.allow(slot, tableau, chain=0):
                if (fit := next_fit[ranks[slot]][drawn]) <= last:
                    yield fit - drawn, slot, False
                if wilds:
                    yield 1, slot, True

    def win(tableau: Tableau, top: int, chain: int, wilds: int, drawn: int) -> Search[Line | None]:
        if not tableau:
            return ()
        # A chain of 12 does all that one of 7 does: it breaks ice, and is 3 short of a wild.
        key = tableau, top, min(chain, WILD_CHAIN + chain % WILD_CHAIN), wilds
        if failed.get(key, len(rest)) <= drawn:
            return None
        if next(visits) % (STEPS_PER_YIELD // 4) == 0:
            yield
        choices = steps(tableau, top, chain, wilds, drawn)
        for draws, slot, wild in sorted(choices, key=lambda step: step[0] + 3 * step[2]):
            longer = 1 if draws else chain + 1
            held = specials.wilds_after(wilds - wild, longer)
            line = yield from win(without(tableau, slot), ranks[slot], longer, held, drawn + draws)
            if line is not None:
                before: list[Move] = [DRAW for _ in range(draws)]
                if wild:
                    before.append(WILD)
                return (*before, start.deck[slot], *line)
        failed[key] = drawn
        return None

    return win(start.tableau, start.top.rank, start.chain, start.wilds, start.drawn)
