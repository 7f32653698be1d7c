"""The win that scores most."""

from array import array
from collections import deque
from itertools import count

from tripeaks.cards import neighbours
from tripeaks.rules import FIRST_WASTE, STOCK_SIZE, Line, Position
from tripeaks.solver.chart import chart, situation
from tripeaks.solver.graph import STEPS_PER_YIELD, Search, spell_out, trailhead
from tripeaks.tableau import SLOTS


def best_score(start: Position) -> Search[Line | None]:
    """Follow every chain from each stock card in turn, but only through winnable positions."""
    peaks, wins = yield from chart(start)
    slots, rests, ranks = peaks.slots, peaks.rests, [card.rank for card in start.deck]
    fits = [[ranks[slot] in neighbours(top) for slot in SLOTS] for top in range(13)]
    # For each node: the best score there and its trail, and for each top the last try from there.
    scores, trails = array("H", [0]) * len(peaks), {peaks.node(start.tableau): trailhead(start)}
    tried = [(array("h", [-1]) * len(peaks), bytearray(len(peaks))) for _ in range(13)]
    top, chain, steps = start.top.rank, start.chain, count()
    for drawn in range(start.drawn, STOCK_SIZE + 1):
        if drawn > start.drawn:
            top, chain = ranks[FIRST_WASTE + drawn], 0
        now = [situation(rank, drawn) for rank in range(13)]
        trails = {node: trail for node, trail in trails.items() if wins[node] & now[top]}
        todo = deque((node, top, chain, scores[node], trail) for node, trail in trails.items())
        while todo:
            if next(steps) % STEPS_PER_YIELD == 0:
                yield
            node, top, chain, score, trail = todo.popleft()
            old_scores, old_chains = tried[top]
            if old_scores[node] >= score and old_chains[node] >= chain:
                continue
            old_scores[node], old_chains[node] = score, chain
            if score > scores[node]:
                scores[node], trails[node] = score, trail
            for play in peaks.plays(node):
                if fits[top][slot := slots[play]] and wins[rests[play]] & now[ranks[slot]]:
                    onward = drawn, slot, trail
                    todo.append((rests[play], ranks[slot], chain + 1, score + chain + 1, onward))
    return spell_out(start, trails[0]) if 0 in trails else None
