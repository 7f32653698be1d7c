"""A quick look for a win: clear the table a card at a time, keeping only the best few tableaus.

After one play there may be ten tableaus, after two fifty, and soon thousands. A sweep keeps `width`
of them: those that have drawn least and have most cards open. So what it finds is a true win, but
when it finds none there may still be one.
"""

from collections import defaultdict
from operator import itemgetter

from tripeaks.rules.cards import Deck, neighbours
from tripeaks.rules.position import Position
from tripeaks.rules.shape import Tableau
from tripeaks.solver.steps import STEPS_PER_YIELD, Search, Trail, trailhead

draws = itemgetter(0)  # of a trail


def next_fits(talon: Deck, rank: int) -> list[int]:
    """For each count of cards drawn, the count at which the stock next offers `rank` a place."""
    found, beside = [len(talon)], neighbours(rank)
    for drawn in range(len(talon) - 1, 0, -1):
        found.append(drawn if talon[drawn].rank in beside else found[-1])
    return found[::-1]


def sweep(start: Position, width: int, limit: int) -> Search[Trail | None]:
    """The best win found that draws fewer than `limit` cards."""
    shape = start.shape
    ranks = [card.rank for card in start.deck[: len(shape.slots)]]
    by_rank = [(rank, neighbours(rank), next_fits(start.talon, rank)) for rank in range(13)]
    # For each tableau and each rank on top, the trail there that has drawn least.
    layer = {start.tableau: {start.top.rank: trailhead(start)}}
    open_slots = {start.tableau: list(shape.open_slots(start.tableau))}
    for _ in range(start.cards_left):
        quickest = [(min(trails.values(), key=draws), tableau) for tableau, trails in layer.items()]
        quickest.sort(key=lambda item: draws(item[0]) - len(open_slots[item[1]]))
        onward: dict[Tableau, dict[int, Trail]] = defaultdict(dict)
        opened = {}
        for step, (soonest, tableau) in enumerate(quickest[:width]):
            trails, choices = layer[tableau], open_slots[tableau]
            for slot in choices:
                # Either draw until the card fits, or come by a trail that ends on its neighbour.
                rank, beside, next_fit = by_rank[ranks[slot]]
                drawn, before = next_fit[soonest[0]], soonest
                for top in beside:
                    if top in trails and trails[top][0] < drawn:
                        drawn, before = trails[top][0], trails[top]
                if drawn < limit:
                    rivals = onward[rest := tableau ^ 1 << slot]
                    if not rivals:
                        opened[rest] = sorted(choices + shape.uncovered(slot, rest))
                        opened[rest].remove(slot)
                    if rank not in rivals or drawn < rivals[rank][0]:
                        rivals[rank] = drawn, slot, before
            if step % STEPS_PER_YIELD == 0:
                yield
        layer, open_slots = onward, opened
    return min(layer[0].values(), key=draws) if layer else None
