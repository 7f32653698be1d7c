"""Every winnable position of a deck, and the best-scoring way through them."""

from typing import NamedTuple

from tripeaks.cards import Deck, neighbours
from tripeaks.rules import FIRST_WASTE, STOCK_SIZE, Line, Position
from tripeaks.solver.graph import STEPS_PER_YIELD, Graph, Search, graph, spell_out, trailhead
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
        node = self.graph.nodes[position.tableau]
        return bool(self.wins[node] & situation(position.top.rank, position.drawn))


def lead_ins(deck: Deck, rank: int) -> list[int]:
    """For each n, the situations that can play a `rank` with fewer than n cards drawn."""
    on_top = sum(situation(top, 0) for top in neighbours(rank))
    situations, by_drawing = [0], 0
    for drawn, card in enumerate(deck[FIRST_WASTE:]):
        if card.rank in neighbours(rank):
            by_drawing = ((1 << drawn) - 1) * EVERY_LANE
        situations.append(((2 << drawn) - 1) * on_top | by_drawing)
    return situations


def chart(deck: Deck) -> Search[Chart]:
    """Work back from the cleared table, which is won in every situation."""
    peaks = yield from graph()
    lane_of = [deck[slot].rank * LANE_WIDTH for slot in SLOTS]
    leading = [lead_ins(deck, deck[slot].rank) for slot in SLOTS]
    wins = [LANE * EVERY_LANE] * len(peaks.plays)
    for node in reversed(range(len(wins) - 1)):
        situations = 0
        for slot, rest in peaks.plays[node].items():
            # Fewer cards drawn is never worse, so a lane is a run of low bits: its length says all.
            situations |= leading[slot][(wins[rest] >> lane_of[slot] & LANE).bit_length()]
        wins[node] = situations
        if node % STEPS_PER_YIELD == 0:
            yield
    return Chart(peaks, wins)


def best_score(start: Position) -> Search[Line | None]:
    """Follow every chain from each stock card in turn, but only through winnable positions."""
    (nodes, plays), wins = yield from chart(start.deck)
    ranks = [card.rank for card in start.deck]
    fits = [[ranks[slot] in neighbours(top) for slot in SLOTS] for top in range(13)]
    best = {nodes[start.tableau]: (0, trailhead(start))}  # node -> the best score there, and how
    tried = [[(-1, 0)] * len(plays) for _ in range(13)]  # top -> node -> last score and chain
    top, chain = start.top.rank, start.chain
    for drawn in range(start.drawn, STOCK_SIZE + 1):
        if drawn > start.drawn:
            top, chain = ranks[FIRST_WASTE + drawn], 0
        now = [situation(rank, drawn) for rank in range(13)]
        best = {node: way for node, way in best.items() if wins[node] & now[top]}
        # The list grows as it is read, so that short chains come before long ones.
        todo = [(node, top, chain, score, trail) for node, (score, trail) in best.items()]
        for step, (node, top, chain, score, trail) in enumerate(todo):
            if step % STEPS_PER_YIELD == 0:
                yield
            old_score, old_chain = tried[top][node]
            if old_score >= score and old_chain >= chain:
                continue
            tried[top][node] = score, chain
            if node not in best or score > best[node][0]:
                best[node] = score, trail
            for slot, rest in plays[node].items():
                if fits[top][slot] and wins[rest] & now[ranks[slot]]:
                    onward = drawn, slot, trail
                    todo.append((rest, ranks[slot], chain + 1, score + chain + 1, onward))
    return spell_out(start, best[nodes[0]][1]) if nodes[0] in best else None
