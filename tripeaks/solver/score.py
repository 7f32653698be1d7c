"""The win that scores most.

A draw ends the chain, so just after one nothing about the past matters but the tableau and the
score. The search therefore takes the stock a card at a time. It holds the best score so far for
each tableau, plays every chain that the new card can start from each of them, and keeps what
improves a score. When the stock is used up, the score of the empty tableau is the answer.

Say that 5, 6 and 7 are open, a jack is on the waste, and the stock is 4, 8. The 4 gives the
tableaus 6 7, 7 and none, for 1, 3 and 6 points. The 8 reaches the empty one too, from 6 7 for 1 + 3
points and from 7 for 3 + 1, so the 6 stands.

Two things are passed over: positions that the chart says are lost, and a try from a tableau and top
rank that has neither more points nor a longer chain than the last try from there.
"""

from array import array
from collections import deque
from itertools import count

from tripeaks.rules.position import Line, Position
from tripeaks.solver.chart import chart
from tripeaks.solver.steps import STEPS_PER_YIELD, Search, spell_out, trailhead


def best_score(start: Position) -> Search[Line | None]:
    """Find the win that scores most, or None if there is no win."""
    graph, lanes, wins = yield from chart(start)
    slots, rests, ranks = graph.slots, graph.rests, [card.rank for card in start.deck]
    fits = [[rank in start.rules.fits[top] for rank in ranks] for top in range(13)]
    scores = array("H", [0]) * len(graph)  # the best so far, by node
    trails = {graph.node(start.tableau): trailhead(start)}  # and how each was reached
    # For each rank on top: by node, the score and the chain of the last try.
    tried = [(array("h", [-1]) * len(graph), bytearray(len(graph))) for _ in range(13)]
    steps = count()
    for drawn, card in enumerate((start.top, *start.stock), start=start.drawn):
        top = card.rank
        chain = start.chain if drawn == start.drawn else 0
        now = [lanes.situation(rank, drawn) for rank in range(13)]
        trails = {node: trail for node, trail in trails.items() if wins[node] & now[top]}
        todo = deque((node, top, chain, scores[node], trail) for node, trail in trails.items())
        while todo:  # the hot loop, which keeps to plain tuples and arrays for speed
            if next(steps) % STEPS_PER_YIELD == 0:
                yield
            node, top, chain, score, trail = todo.popleft()
            old_scores, old_chains = tried[top]
            if old_scores[node] >= score and old_chains[node] >= chain:
                continue
            old_scores[node], old_chains[node] = score, chain
            if score > scores[node]:
                scores[node], trails[node] = score, trail
            for play in graph.plays(node):
                if fits[top][slot := slots[play]] and wins[rests[play]] & now[ranks[slot]]:
                    onward = drawn, slot, trail
                    todo.append((rests[play], ranks[slot], chain + 1, score + chain + 1, onward))
    return spell_out(start, trails[0]) if 0 in trails else None
