"""What a chain is worth on a table that the network does not know: a weighted sum of measures.

Nobody chose the weights: `tools/generate/hint_weights.py` learns them by playing. Each has two
parts, because what matters changes as the stock runs down. "turned up": [6.54, -1.15] means that a
card turned up is worth 6.54 with an empty stock, and 6.54 - 1.15 with a full one.

The measures come in three groups. `opening` looks at the table alone: what has been turned up, and
what is nearly so. `prospects` looks one unseen card ahead: how long a chain it is likely to start.
`scarcity` looks to the end of the round: whether some rank will run out of ways to be played.

A card's takers are the cards that it can be played on: those one rank above or below it.
"""

import json
from functools import cache
from math import exp, sqrt
from operator import mul

from tripeaks.coach.sight import Chain, Sight
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.rules import CLASSIC
from tripeaks.rules.shape import slots_in, tableau_of

RANKS = range(13)
NEIGHBOURS = CLASSIC.fits[:13]
WEIGHED = {"stock", "wilds", "wild_chain", "face_up", "ice", "supplies", "locks"}  # rules it covers
WEIGHTS_FILE = ASSETS / "hint-weights.json"
# What playing a special card adds to a chain's worth. Ice comes first: its chance may not return.
ICE_WORTH, KEY_WORTH, SUPPLY_WORTH = 40, 15, 10

Weights = dict[str, list[float]]  # feature -> its weight, and what a full stock adds to that


@cache
def tuned_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_bytes())
    return weights


def worth(sight: Sight, chain: Chain) -> float:
    """Return how good a table a chain leaves. Only the order of two worths means anything."""
    found, weights, rules = features(sight, chain), tuned_weights().items(), sight.rules
    stock = sight.stock / max(1, rules.stock_on(sight.shape))  # 1 when it is full
    return (
        sum(found[name] * (base + more * stock) for name, (base, more) in weights)
        + ICE_WORTH * sum(slot in chain for slot in rules.ice)
        + KEY_WORTH * sum(key in chain for _, key in rules.locks)
        + SUPPLY_WORTH * sum(slot in chain for slot in rules.supplies)
    )


def features(sight: Sight, chain: Chain) -> dict[str, float]:
    """Return every measure of the table that a chain leaves, by name."""
    return opening(sight, chain) | prospects(sight, chain) | scarcity(sight, chain)


def opening(sight: Sight, chain: Chain) -> dict[str, float]:
    """Measure how far a chain opens up the table."""
    shape, tableau = sight.shape, sight.without(chain)
    rows = [shape.layers[slot] for slot in chain]
    opened = tableau_of(shape.open_slots(tableau))
    covers = [tableau & shape.covers[slot] for slot in slots_in(tableau ^ opened)]
    # For each card that one more layer would uncover, how many cards are on it.
    thin = [cover.bit_count() for cover in covers if cover & opened == cover]
    return {
        "summits played": rows.count(0),
        "second row played": rows.count(1),
        "third row played": rows.count(2),
        "bottom row played": sum(row > 2 for row in rows),
        "first card buried": len(shape.buried[chain[0]]) / 3,
        "turned up": sight.turned_up(chain),
        "open cards": sqrt(opened.bit_count()),
        "covered cards": sqrt(len(covers)),
        "covered summits": sum(bool(tableau & shape.covers[slot]) for slot in shape.summits),
        "under one card": sum(cover.bit_count() == 1 for cover in covers),
        "under one open card": thin.count(1),
        "under two open cards": thin.count(2),
    }


def prospects(sight: Sight, chain: Chain) -> dict[str, float]:
    """Measure how long a chain the next unseen card is likely to start."""
    held, frees = tally(sight, chain)
    first, last = sight.faces[chain[0]].rank, sight.faces[chain[-1]].rank
    turned, unseen = sight.turned_up(chain), sum(sight.unseen) or 1
    chance = [count / unseen for count in sight.unseen]
    taken = [chance[below] + chance[above] for below, above in NEIGHBOURS]
    links = linked(held)
    runs = [longest_run(held, rank) for rank in RANKS]
    at_once = tally(sight, chain[:1])[0]
    run_at_once = sum(chance[rank] * longest_run(at_once, rank) for rank in NEIGHBOURS[first])
    return {
        "open ranks": 13 - held.count(0),
        "neighbouring ranks": sum(links[rank] for rank in RANKS if held[rank]) / 2,
        "lone cards": sum(held[rank] for rank in RANKS if not links[rank]),
        "linked cards free": sum(frees[rank] for rank in RANKS if links[rank]),
        "next card's run": 2 * sum(map(mul, chance, runs)),
        "next card runs two": 4 * sum(chance[rank] for rank in RANKS if runs[rank] > 1),
        "next card frees": 4 * sum(map(mul, taken, frees)),
        "next card digs": sum(
            taken[r] * len(sight.shape.buried[slot]) / held[r] for slot, r in sight.left(chain)
        ),
        "turned cards link": turned * sum(chance[rank] for rank in RANKS if links[rank]),
        "first card has takers": sum(at_once[rank] for rank in NEIGHBOURS[first]),
        "last card has takers": 4 * taken[last],
        "chain runs on": 4 * (1 - (1 - taken[last]) ** turned),
        "run after the last": 2 * turned * sum(chance[r] * runs[r] for r in NEIGHBOURS[last]),
        "run after the first": 2 * sight.turned_up(chain[:1]) * run_at_once,
    }


def scarcity(sight: Sight, chain: Chain) -> dict[str, float]:
    """Measure the risk that the cards which are left will run out of takers."""
    held, frees = tally(sight, chain)
    unseen, last = sight.unseen, sight.faces[chain[-1]].rank
    to_draw, layers = sight.stock / (sum(unseen) or 1), sight.shape.layers
    hidden_takers = [unseen[below] + unseen[above] for below, above in NEIGHBOURS]
    scarce = [1 / (1 + n + links) for n, links in zip(hidden_takers, linked(held), strict=True)]
    takers = [
        hidden_takers[r] + held[below] + held[above] for r, (below, above) in enumerate(NEIGHBOURS)
    ]
    due = [held[rank] + unseen[rank] * (1 - to_draw) for rank in RANKS]
    return {
        "scarce cards": 4 * sum(map(mul, scarce, held)),
        "scarce cards low": 2
        * sum(scarce[rank] * layers[slot] for slot, rank in sight.left(chain)),
        "scarce cards block": 2 * sum(map(mul, scarce, frees)),
        "doomed ranks": sum(takers[r] < held[r] for r in RANKS),
        "no taker drawn": sum(held[r] * exp(-takers[r] * to_draw) for r in RANKS),
        "open demand": sum(held[r] ** 2 / (1 + takers[r]) for r in RANKS),
        "unseen demand": sum(n * (n + held[r]) / (1 + takers[r]) for r, n in enumerate(unseen)) / 2,
        "all demand": sum(due[r] ** 2 / (0.5 + takers[r] + (r in NEIGHBOURS[last])) for r in RANKS),
    }


def tally(sight: Sight, chain: Chain) -> tuple[list[int], list[int]]:
    """Count, for each rank, the cards that a chain leaves open, and the cards that those free."""
    tableau, held, frees = sight.without(chain), [0] * 13, [0] * 13
    for slot, rank in sight.left(chain):
        held[rank] += 1
        for other in sight.shape.beneath[slot]:
            if tableau & sight.shape.covers[other] == 1 << slot:  # its only cover
                frees[rank] += 1
    return held, frees


def linked(held: list[int]) -> list[int]:
    """Count, for each rank, how many of its two neighbours are open."""
    return [bool(held[below]) + bool(held[above]) for below, above in NEIGHBOURS]


def longest_run(held: list[int], top: int) -> int:
    """Return the longest chain that the open cards in `held` can make on the rank `top`."""
    longest = 0
    for rank in NEIGHBOURS[top]:
        if held[rank]:
            held[rank] -= 1
            longest = max(longest, 1 + longest_run(held, rank))
            held[rank] += 1
    return longest
