"""The fair hint: follow each visible chain to its end, and weigh the table that it leaves."""

from __future__ import annotations

import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tripeaks.cards import Card, neighbours
from tripeaks.paths import ASSETS
from tripeaks.rules import DRAW, STOCK_SIZE, Move, Position
from tripeaks.tableau import COVERS, ROW, SLOTS, filled_slots, open_slots

WEIGHTS_FILE = ASSETS / "hint-weights.json"
NEIGHBOURS = [neighbours(rank) for rank in range(13)]
BENEATH = [[other for other in SLOTS if COVERS[other] >> slot & 1] for slot in SLOTS]

Chain = tuple[int, ...]  # slots, in the order of play
Weights = dict[str, list[float]]  # feature -> its weight, and what a full stock adds to that


class View(NamedTuple):
    """All that a player with a perfect memory knows. The hint gets nothing else."""

    tableau: int
    open_cards: dict[int, Card]  # by slot
    top: int  # the rank on the waste
    unseen: tuple[int, ...]  # how many of each rank are still face down
    stock: int

    @classmethod
    def of(cls, position: Position) -> View:
        open_cards = {position.slot(card): card for card in position.open_cards}
        unseen = [4] * 13
        for card in (*position.waste, *position.open_cards):
            unseen[card.rank] -= 1
        top, stock = position.top.rank, len(position.stock)
        return cls(position.tableau, open_cards, top, tuple(unseen), stock)

    def without(self, chain: Chain) -> int:
        return self.tableau - sum(1 << slot for slot in chain)

    def turned_up(self, chain: Chain) -> int:
        return len(open_slots(self.without(chain))) - len(self.open_cards) + len(chain)


class Hint(NamedTuple):
    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, the move first
    reason: str


def chains(view: View) -> Iterator[Chain]:
    """Each way to play the open cards until none fits, but only one order of the same cards."""
    seen = set()

    def extend(chain: Chain, top: int) -> Iterator[Chain]:
        cards = view.open_cards.items()
        fitting = [(s, c.rank) for s, c in cards if c.rank in NEIGHBOURS[top] and s not in chain]
        if chain and not fitting:
            yield chain
        for slot, rank in fitting:
            longer = (*chain, slot)
            if (outcome := (longer[0], frozenset(longer), rank)) not in seen:
                seen.add(outcome)
                yield from extend(longer, rank)

    return extend((), view.top)


def features(view: View, chain: Chain) -> dict[str, float]:
    """What matters about the table once a chain is played."""
    tableau, turned = view.without(chain), view.turned_up(chain)
    left = {slot: card.rank for slot, card in view.open_cards.items() if slot not in chain}
    ranks, end = set(left.values()), view.open_cards[chain[-1]].rank
    rows = [ROW[slot] for slot in chain]
    unseen = sum(view.unseen) or 1
    chance = [count / unseen for count in view.unseen]
    # For each rank: the chance that an unseen card takes it, and the open ranks that would.
    taken = [chance[below] + chance[above] for below, above in NEIGHBOURS]
    links = [(below in ranks) + (above in ranks) for below, above in NEIGHBOURS]
    scarce = [1 / (1 + taken[rank] * unseen + links[rank]) for rank in range(13)]
    covers = {slot: (tableau & COVERS[slot]).bit_count() for slot in filled_slots(tableau)}
    frees = {slot: sum(covers[other] == 1 for other in BENEATH[slot]) for slot in left}
    runs_on = 1 - (1 - taken[end]) ** turned
    return {
        "summits played": rows.count(0),
        "second row played": rows.count(1),
        "third row played": rows.count(2),
        "bottom row played": rows.count(3),
        "turned up": turned,
        "turned up at once": view.turned_up(chain[:1]),
        "half covered": sum(count == 1 for count in covers.values()),
        "open cards, root": (len(left) + turned) ** 0.5,
        "open ranks": len(ranks),
        "neighbouring ranks": sum(links[rank] for rank in ranks) / 2,
        "lone cards": sum(not links[rank] for rank in left.values()),
        "next card fits": 4 * sum(chance[rank] for rank in range(13) if links[rank]),
        "next card runs two": 4
        * sum(chance[r] for r in range(13) if any(n in ranks and links[n] for n in NEIGHBOURS[r])),
        "next card frees": 4 * sum(taken[left[slot]] * count for slot, count in frees.items()),
        "linked cards free": sum(count for slot, count in frees.items() if links[left[slot]]),
        "end has takers": 4 * taken[end],
        "chain runs on": 4 * runs_on,
        "chain runs back in": 4 * turned * sum(chance[n] for n in NEIGHBOURS[end] if links[n]),
        "scarce cards": 4 * sum(scarce[rank] for rank in left.values()),
        "scarce cards low": 2 * sum(scarce[rank] * ROW[slot] for slot, rank in left.items()),
        "scarce cards unseen": sum(view.unseen[rank] * scarce[rank] for rank in range(13)),
    }


@cache
def tuned_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text())
    return weights


def worth(view: View, found: dict[str, float], weights: Weights) -> float:
    stock = view.stock / STOCK_SIZE
    return sum(found[name] * (base + early * stock) for name, (base, early) in weights.items())


def advise(view: View) -> Hint | None:
    options = list(chains(view))
    if not options:
        return Hint(DRAW, (), "No card fits") if view.stock and view.tableau else None
    best = max(options, key=lambda chain: worth(view, features(view, chain), tuned_weights()))
    cards = tuple(view.open_cards[slot] for slot in best)
    return Hint(cards[0], cards, reason(view, best, fitting=len({chain[0] for chain in options})))


def reason(view: View, chain: Chain, fitting: int) -> str:
    turned = view.turned_up(chain)
    if len(chain) > 1:
        return f"Runs {len(chain)} cards" + (f", turns up {turned}" if turned else "")
    if turned:
        return f"Turns up {turned}"
    return "The only card that fits" if fitting == 1 else f"My pick of the {fitting} that fit"


def hint(position: Position) -> Hint | None:
    """One good move, judged only from what a player can see. None once the round is over."""
    return advise(View.of(position))


def autoplay(position: Position) -> Position:
    """Follow the hint to the end of the round."""
    while advice := hint(position):
        position = position.play(advice.move)
    return position
