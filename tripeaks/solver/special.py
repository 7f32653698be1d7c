"""Can a table with special cards be won? A depth-first search, one card at a time.

The chart will not do here, because ice and wilds make the chain matter. But the same fact holds: of
two positions that are alike but for the cards drawn, the one that has drawn fewer is never worse.
So the search remembers the fewest draws with which it has failed from each position.

A step plays one card, in one of four ways: as it is, on a wild, after drawing until it fits, or on
a wild after one draw. Drawing further, or after a wild, could only waste something.

Ice and locks only forbid moves. So where there is nothing else, what the chart of the plain rules
calls lost is lost here too, and the search need not enter it.
"""

from collections.abc import Iterator
from itertools import count

from tripeaks.rules.cards import WILD_RANK
from tripeaks.rules.position import DRAW, WILD, Line, Move, Position
from tripeaks.rules.rules import ICE_CHAIN
from tripeaks.rules.shape import Tableau, without
from tripeaks.solver.chart import CHARTED, chart
from tripeaks.solver.steps import STEPS_PER_YIELD, Search
from tripeaks.solver.sweep import next_fits

FORBIDDING = CHARTED | {"ice", "locks"}
SEARCHED = FORBIDDING | {"wilds", "wild_chain", "supplies", "bonuses"}  # the rules that it covers

Play = tuple[int, int, bool]  # how many cards to draw, the slot to play, and whether on a wild
WILD_COST = 3  # in draws, when choosing which play to try first


def cost_of(play: Play) -> int:
    """Return how much a play uses up. The cheapest are tried first."""
    draws, _, on_a_wild = play
    return draws + WILD_COST if on_a_wild else draws


def any_win(start: Position) -> Search[Line | None]:
    """Find a win on a table with special cards or wilds, or None if there is none."""
    shape, rules = start.shape, start.rules
    plain = rules.within(FORBIDDING) and not start.wilds and not start.top.wild
    bound = (yield from chart(start)) if plain else None
    ranks, rest = [card.rank for card in start.deck], start.deck[len(shape.slots) :]
    next_fit = [next_fits(rest, rules.fits[rank]) for rank in range(13)]
    failed: dict[tuple[int, ...], int] = {}
    visits = count(1)

    def steps(tableau: Tableau, top: int, chain: int, wilds: int, drawn: int) -> Iterator[Play]:
        last = min(rules.stock_on(shape) + rules.supplied(tableau), len(rest) - 1)
        for slot in shape.open_slots(tableau):
            if rules.allow(slot, tableau, chain):
                if ranks[slot] in rules.fits[top]:
                    yield 0, slot, False
                if wilds and top != WILD_RANK:
                    yield 0, slot, True
            if drawn < last and rules.allow(slot, tableau, chain=0):
                if (fit := next_fit[ranks[slot]][drawn]) <= last:
                    yield fit - drawn, slot, False
                if wilds:
                    yield 1, slot, True

    def win(tableau: Tableau, top: int, chain: int, wilds: int, drawn: int) -> Search[Line | None]:
        if not tableau:
            return ()
        # All that matters of a chain is whether it breaks ice, and how far it is from a wild.
        key = tableau, top, min(chain, ICE_CHAIN), chain % (rules.wild_chain or 1), wilds
        if failed.get(key, len(rest)) <= drawn or (bound and not bound.allows(tableau, top, drawn)):
            return None
        if next(visits) % (STEPS_PER_YIELD // 4) == 0:
            yield
        choices = steps(tableau, top, chain, wilds, drawn)
        for draws, slot, wild in sorted(choices, key=cost_of):
            longer = 1 if draws else chain + 1
            held = rules.wilds_after(wilds - 1 if wild else wilds, longer - 1, longer)
            line = yield from win(without(tableau, slot), ranks[slot], longer, held, drawn + draws)
            if line is not None:
                before: list[Move] = [DRAW for _ in range(draws)]
                if wild:
                    before.append(WILD)
                return (*before, start.deck[slot], *line)
        failed[key] = drawn
        return None

    return (yield from win(start.tableau, start.top.rank, start.chain, start.wilds, start.drawn))
