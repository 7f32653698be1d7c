"""Which positions of a deal can be won, worked out backwards from the empty table.

Call the rank on the waste and the number of cards drawn a *situation*. For each tableau, the chart
holds the set of situations from which it can be cleared.

Say that only a 5 is left, a jack is on the waste, and the stock is 9, 4, K. It can be cleared
whenever a 4 or a 6 is on top. Under any other rank it can be cleared while the 4 is still to come:
with 0 or 1 cards drawn. Now lay a 6 on that 5. Playing the 6 leaves the first tableau with a 6 on
top, which we know to be won. So the second is won from every situation that can play a 6: with a 5
or a 7 on top, since the stock has neither. And so on, up to the full table.

A set of situations is one integer, so that joining two sets is one `|`. It has a *lane* of bits for
each rank on top, and in a lane a bit for each count of cards drawn.
"""

from typing import NamedTuple

from tripeaks.rules.cards import Deck
from tripeaks.rules.position import Line, Position
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Tableau
from tripeaks.solver.graph import Graph, build_graph
from tripeaks.solver.steps import STEPS_PER_YIELD, Search

CHARTED = {"wraps", "equal_fits", "stock", "face_up", "peek"}  # the rules that a chart covers

Situations = int


class Lanes:
    """Makes sets of situations for one deal."""

    def __init__(self, talon: Deck, rules: Rules) -> None:
        self.talon, self.width, self.fits = talon, len(talon), rules.fits
        self.any_top = sum(self.situation(top, 0) for top in range(13))

    def situation(self, top: int, drawn: int) -> Situations:
        """Return the set that holds just one situation."""
        return 1 << top * self.width + drawn

    @staticmethod
    def before(drawn: int, tops: Situations) -> Situations:
        """Return the situations with one of some ranks on top, and fewer than `drawn` drawn.

        `tops` gives those ranks, as their situations with nothing drawn.
        """
        return ((1 << drawn) - 1) * tops

    def leading_to(self, rank: int) -> list[Situations]:
        """Return, for each n, the situations that can play a `rank` with fewer than n drawn."""
        beside = self.fits[rank]  # if one rank fits on another, the other fits on it
        at_once = sum(self.situation(top, 0) for top in beside)
        found, by_drawing = [0], 0
        for drawn, card in enumerate(self.talon):
            if card.rank in beside:
                by_drawing = self.before(drawn, self.any_top)
            found.append(self.before(drawn + 1, at_once) | by_drawing)
        return found


class Chart(NamedTuple):
    """The answer for every position that can follow the one charted."""

    graph: Graph
    lanes: Lanes
    wins: list[Situations]  # by node

    def winnable(self, position: Position) -> bool:
        return self.allows(position.tableau, position.top.rank, position.drawn)

    def allows(self, tableau: Tableau, top: int, drawn: int) -> bool:
        """Return whether a tableau can be cleared, with this rank on top and so many drawn."""
        return bool(self.wins[self.graph.node(tableau)] & self.lanes.situation(top, drawn))

    def line(self, position: Position) -> Line:
        """Return the moves of a win from a winnable position."""
        if position.won:
            return ()
        move = next(move for move in position.legal_moves if self.winnable(position.play(move)))
        return move, *self.line(position.play(move))


def chart(start: Position, limit: int | None = None) -> Search[Chart]:
    """Work out which of the positions that can follow `start` can be won.

    With a `limit`, a win counts only if it has drawn fewer cards than that.
    """
    graph = yield from build_graph(start.shape)
    lanes = Lanes(start.talon, start.rules)
    # The inner loop runs once for every play in the graph, so all that it needs is looked up here.
    slots, rests, one_lane = graph.slots, graph.rests, lanes.before(lanes.width, 1)
    ranks = [card.rank for card in start.deck[: len(start.shape.slots)]]
    lane_of = [rank * lanes.width for rank in ranks]
    leading_to = [lanes.leading_to(rank) for rank in ranks]
    wins = [lanes.before(lanes.width if limit is None else limit, lanes.any_top)]
    shared: dict[Situations, Situations] = {}  # many nodes have one answer, and share the object
    for node, plays in enumerate(graph.plays_up_to(graph.node(start.tableau)), start=1):
        situations = 0
        for play in plays:
            if onward := wins[rests[play]]:
                slot = slots[play]
                # With the played card on top, the rest is won if fewer than this many are drawn.
                too_late = (onward >> lane_of[slot] & one_lane).bit_length()
                situations |= leading_to[slot][too_late]
        wins.append(shared.setdefault(situations, situations))
        if node % STEPS_PER_YIELD == 0:
            yield
    return Chart(graph, lanes, wins)
