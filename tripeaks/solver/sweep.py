"""A quick look for a win: clear the table a card at a time, keeping only the best few tableaus.

After one play there may be ten tableaus, after two fifty, and soon thousands. A sweep keeps `width`
of them: those that have drawn least and have most cards open. So what it finds is a true win, but
when it finds none there may still be one.
"""

from collections import defaultdict
from operator import itemgetter

from tripeaks.rules.cards import Deck
from tripeaks.rules.position import Position
from tripeaks.rules.shape import Tableau
from tripeaks.solver.steps import STEPS_PER_YIELD, Search, Trail, trailhead

draws = itemgetter(0)  # how many cards a trail has drawn


def next_fits(talon: Deck, beside: tuple[int, ...]) -> list[int]:
    """Return, for each count of cards drawn, the count at which a rank in `beside` next comes.

    For a 5, which goes on a 4 or a 6, the talon J, 9, 4, K gives 2, 2, 4, 4. Its length is "never".
    """
    found = [len(talon)]
    for drawn in range(len(talon) - 1, 0, -1):
        found.append(drawn if talon[drawn].rank in beside else found[-1])
    return found[::-1]


def sweep(start: Position, width: int, limit: int) -> Search[Trail | None]:
    """Look for a win that draws fewer than `limit` cards, and return the best one found.

    A *layer* holds the tableaus that have one number of cards left. Each turn of the loop takes the
    most promising of them, plays each open card from each, and so makes the layer below.
    """
    shape = start.shape
    ranks = [card.rank for card in start.deck[: len(shape.slots)]]
    talon, fits = start.talon, start.rules.fits
    by_rank = [(rank, fits[rank], next_fits(talon, fits[rank])) for rank in range(13)]
    # For each tableau and each rank on top, the trail there that has drawn least.
    layer = {start.tableau: {start.top.rank: trailhead(start)}}
    open_slots = {start.tableau: list(shape.open_slots(start.tableau))}
    # This is the hot loop, so it keeps to plain tuples: `trail[0]` is `draws(trail)`.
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
