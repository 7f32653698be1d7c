"""Which of the positions ahead can be won."""

from typing import NamedTuple

from tripeaks.cards import Deck, neighbours
from tripeaks.rules import FIRST_WASTE, STOCK_SIZE, Line, Position
from tripeaks.solver.graph import STEPS_PER_YIELD, Graph, Search, graph
from tripeaks.tableau import SLOTS

# A set of waste situations is a bit mask: a lane for each rank on top, and in each lane a bit for
# each count of cards drawn.
LANE_WIDTH = STOCK_SIZE + 1
LANE = (1 << LANE_WIDTH) - 1
EVERY_LANE = sum(1 << rank * LANE_WIDTH for rank in range(13))


def situation(top: int, drawn: int) -> int:
    return 1 << top * LANE_WIDTH + drawn


class Chart(NamedTuple):
    graph: Graph
    wins: list[int]  # node -> the situations from which it can be cleared

    def winnable(self, position: Position) -> bool:
        node = self.graph.node(position.tableau)
        return bool(self.wins[node] & situation(position.top.rank, position.drawn))

    def line(self, position: Position) -> Line:
        """A win from a winnable position."""
        if position.won:
            return ()
        move = next(move for move in position.legal_moves if self.winnable(position.play(move)))
        return move, *self.line(position.play(move))


def lead_ins(deck: Deck, rank: int) -> list[int]:
    """For each n, the situations that can play a `rank` with fewer than n cards drawn."""
    on_top = sum(situation(top, 0) for top in neighbours(rank))
    situations, by_drawing = [0], 0
    for drawn, card in enumerate(deck[FIRST_WASTE:]):
        if card.rank in neighbours(rank):
            by_drawing = ((1 << drawn) - 1) * EVERY_LANE
        situations.append(((2 << drawn) - 1) * on_top | by_drawing)
    return situations


def chart(start: Position, limit: int = LANE_WIDTH) -> Search[Chart]:
    """Work back from the cleared table, which is won if fewer than `limit` cards are drawn."""
    deck, peaks = start.deck, (yield from graph())
    slots, rests = peaks.slots, peaks.rests
    lane_of = [deck[slot].rank * LANE_WIDTH for slot in SLOTS]
    leading = [lead_ins(deck, deck[slot].rank) for slot in SLOTS]
    wins = [((1 << limit) - 1) * EVERY_LANE]
    shared: dict[int, int] = {}  # many nodes have the same answer, and can share one object
    for node in range(1, peaks.node(start.tableau) + 1):
        situations = 0
        for play in peaks.plays(node):
            if onward := wins[rests[play]]:
                slot = slots[play]
                # Fewer cards drawn is never worse, so a lane is a run of low bits.
                situations |= leading[slot][(onward >> lane_of[slot] & LANE).bit_length()]
        wins.append(shared.setdefault(situations, situations))
        if node % STEPS_PER_YIELD == 0:
            yield
    return Chart(peaks, wins)
