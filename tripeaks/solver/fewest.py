"""Can it be won, and in how few moves? A win plays every peak card, so only the draws differ."""

from collections import defaultdict
from operator import itemgetter

from tripeaks.cards import Deck, neighbours
from tripeaks.rules import FIRST_WASTE, STOCK_SIZE, Line, Position
from tripeaks.solver.chart import chart
from tripeaks.solver.graph import STEPS_PER_YIELD, Search, Trail, graph, spell_out, trailhead
from tripeaks.tableau import SLOTS

WIDTHS = (12, 150)  # how many tableaus each sweep keeps after a play
NEVER = STOCK_SIZE + 1

draws = itemgetter(0)


def fewest_moves(start: Position, *, any_win: bool = False) -> Search[Line | None]:
    """Narrow sweeps nearly always find the answer. A chart then proves it, or betters it."""
    line, limit = None, NEVER
    for width in WIDTHS:
        if trail := (yield from sweep(start, width, limit)):
            line, limit = spell_out(start, trail), draws(trail)
            if any_win:
                return line
    while (known := (yield from chart(start, limit))).winnable(start):
        line = known.line(start)
        if any_win:
            break
        limit = start.follow(line).drawn
    return line


def next_fits(deck: Deck, rank: int) -> list[int]:
    """For each count of cards drawn, the count at which the stock next offers `rank` a place."""
    stock = enumerate(deck[FIRST_WASTE:])
    offers = [drawn for drawn, card in stock if card.rank in neighbours(rank)] + [NEVER]
    return [next(later for later in offers if later > drawn) for drawn in range(NEVER)]


def sweep(start: Position, width: int, limit: int) -> Search[Trail | None]:
    """Clear the peaks a card at a time, with fewer than `limit` cards drawn.

    Of two trails to the same tableau and top rank, the one that has drawn less is never worse.
    """
    peaks = yield from graph()
    slots, rests = peaks.slots, peaks.rests
    ranks = [start.deck[slot].rank for slot in SLOTS]
    cards = [(rank, neighbours(rank), next_fits(start.deck, rank)) for rank in ranks]
    # node -> rank on top -> the trail there that has drawn least
    layer = {peaks.node(start.tableau): {start.top.rank: trailhead(start)}}
    for _ in range(start.tableau.bit_count()):
        quickest = [(min(trails.values(), key=draws), node) for node, trails in layer.items()]
        quickest.sort(key=lambda item: draws(item[0]) - len(peaks.plays(item[1])))
        onward: dict[int, dict[int, Trail]] = defaultdict(dict)
        for step, (soonest, node) in enumerate(quickest[:width]):
            trails = layer[node]
            for play in peaks.plays(node):
                rank, beside, next_fit = cards[slots[play]]
                drawn, before = next_fit[soonest[0]], soonest
                for top in beside:
                    if top in trails and trails[top][0] < drawn:
                        drawn, before = trails[top][0], trails[top]
                if drawn < limit:
                    rivals = onward[rests[play]]
                    if rank not in rivals or drawn < rivals[rank][0]:
                        rivals[rank] = drawn, slots[play], before
            if step % STEPS_PER_YIELD == 0:
                yield
        layer = onward
    return min(layer[0].values(), key=draws) if layer else None
