"""The exact chance of winning late in a round, over every order in which the unseen cards may come.

It is the chance for a player who makes the best choice at every stop, and who sees no card before
its time. That is lower than the solver's share of winnable orders, since the solver sees them all.
"""

from collections.abc import Iterator
from functools import lru_cache

from tripeaks.coach.model import UNKNOWN, Board, State, Stop, next_stops, open_slots, turning_slot
from tripeaks.rules.cards import WILD_RANK
from tripeaks.solver.steps import Search

Numbers = tuple[int, ...]
STOPS_PER_YIELD = 8


class TooLarge(Exception):
    """The count needs more stops than it was allowed."""


class Endgame:
    """Works out exact chances, until it has spent a budget of stops. It remembers each."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.known: dict[tuple[Numbers, Numbers, State], float] = {}

    def chance(self, stop: Stop) -> Search[float]:
        """Work out the chance of winning from a stop, or raise `TooLarge`."""
        if not stop.state.tableau:
            return 1.0
        stop = simplified(stop)
        if (known := self.known.get(stop[1:])) is not None:
            return known
        if not self.budget:
            raise TooLarge
        self.budget -= 1
        if self.budget % STOPS_PER_YIELD == 0:
            yield
        total = 0.0
        for share, stops in outcomes(stop):
            best = 0.0
            for onward in stops:
                best = max(best, (yield from self.chance(onward)))
            total += share * best
        self.known[stop[1:]] = total
        return total


def outcomes(stop: Stop) -> Iterator[tuple[float, list[Stop]]]:
    """Yield, for each rank that may come to light, its likelihood and the stops that it allows."""
    board, ranks, unseen, state = stop
    slot, cards = turning_slot(ranks, open_slots(board, state.tableau)), sum(unseen)
    if slot == UNKNOWN and state.top == WILD_RANK:  # no card comes to light
        yield 1.0, [Stop(board, left, unseen, to) for left, to in ways_on(board, ranks, state)]
        return
    for rank, count in enumerate(unseen):
        if not count:
            continue
        if slot == UNKNOWN:
            ways = ways_on(
                board, ranks, State(state.tableau, rank, state.stock - 1, state.wilds, 0)
            )
        else:
            ways = ways_on(board, with_number(ranks, slot, rank), state)
        others = with_number(unseen, rank, count - 1)
        yield count / cards, [Stop(board, left, others, to) for left, to in ways]


@lru_cache(1024)  # the same table comes up with many different cards unseen
def ways_on(board: Board, ranks: Numbers, state: State) -> list[tuple[Numbers, State]]:
    """Return the next stops' states, each with the ranks that it leaves on the table."""
    return [
        (tuple([rank if to.tableau >> n & 1 else UNKNOWN for n, rank in enumerate(ranks)]), to)
        for to in next_stops(board, ranks, state)
    ]


def with_number(numbers: Numbers, place: int, number: int) -> Numbers:
    return (*numbers[:place], number, *numbers[place + 1 :])


def simplified(stop: Stop) -> Stop:
    """Count the unseen cards that can be of no use as one rank, so that more stops are equal."""
    idle = idle_ranks(stop.ranks, stop.state.tableau)
    if len(idle) < 2:
        return stop
    unseen = list(stop.unseen)
    for rank in idle[1:]:
        unseen[idle[0]] += unseen[rank]
        unseen[rank] = 0
    return Stop(stop.board, stop.ranks, tuple(unseen), stop.state)


@lru_cache(1024)
def idle_ranks(ranks: Numbers, tableau: int) -> list[int]:
    """Return the ranks on which no card of the table fits, or none if any is face down."""
    left = {rank for slot, rank in enumerate(ranks) if tableau >> slot & 1}
    if UNKNOWN in left:
        return []
    return [rank for rank in range(13) if not left & {(rank - 1) % 13, (rank + 1) % 13}]
