"""The fair hint, which sees only what the player has seen.

It lists the chains that are in sight, and plays the first card of the one that leaves the best
table. Say that a 7 is on the waste, and 6, 5 and 8 are open. The chains are 6 5 and 8. For the
table that each would leave, `features` measures such things as how many cards it turns up and how
likely the next card is to fit. Each measure is multiplied by its weight, and the higher sum wins.

Nobody chose the weights: `tools/generate/hint_weights.py` learns them by playing. Each has two
parts, because what matters changes as the stock runs down. "turned up": [6.54, -1.15] means that a
card turned up is worth 6.54 with an empty stock, and 6.54 - 1.15 with a full one.
"""

import json
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from tripeaks.coach.features import features
from tripeaks.coach.view import Chain, View, chains
from tripeaks.rules.cards import WILD_RANK, Card
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import DRAW, WILD, Move, Position
from tripeaks.rules.specials import MOST_WILDS, WILD_CHAIN

WEIGHTS_FILE = ASSETS / "hint-weights.json"
MOST_CHAINS = 24  # a face-up table can show hundreds, and only the longest are weighed
# What playing a special card adds to a chain's worth. Ice comes first: its chance may not return.
ICE_WORTH, KEY_WORTH, SUPPLY_WORTH = 40, 15, 10

Weights = dict[str, list[float]]  # feature -> its weight, and what a full stock adds to that


class Hint(NamedTuple):
    """A move, and why."""

    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, in the order of play
    reason: str


@cache
def tuned_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text())
    return weights


def worth(view: View, chain: Chain) -> float:
    found, stock = features(view, chain), view.stock / view.shape.stock
    weights, specials = tuned_weights().items(), view.specials
    return (
        sum(found[name] * (base + more * stock) for name, (base, more) in weights)
        + ICE_WORTH * sum(slot in chain for slot in specials.ice)
        + KEY_WORTH * sum(key in chain for _, key in specials.locks)
        + SUPPLY_WORTH * sum(slot in chain for slot in specials.supplies)
    )


def best_of(view: View, options: list[Chain]) -> Chain:
    if len(options) > MOST_CHAINS:
        options = nlargest(MOST_CHAINS, options, key=len)
    return max(options, key=lambda chain: worth(view, chain)) if options[1:] else options[0]


def advise(view: View) -> Hint | None:
    if options := list(chains(view)):
        best = best_of(view, options)
        cards = tuple(view.faces[slot] for slot in best)
        return Hint(cards[0], cards, reason(view, best, len({chain[0] for chain in options})))
    if view.wilds and (options := list(chains(view._replace(top=WILD_RANK)))):
        best = best_of(view, options)
        if why := reason_for_a_wild(view, best):
            return Hint(WILD, tuple(view.faces[slot] for slot in best), why)
        return Hint(DRAW, (), "No card fits. Keep the wild for later.")
    return Hint(DRAW, (), "No card fits") if view.stock and view.tableau else None


def reason_for_a_wild(view: View, chain: Chain) -> str:
    """A wild is worth most at the very end, so it is kept unless one of these holds."""
    earned = (view.chain + len(chain)) // WILD_CHAIN > view.chain // WILD_CHAIN
    reasons = {
        "A wild clears the table": not view.without(chain),
        "The stock is empty, so spend a wild": not view.stock,
        "A wild lets you break the ice": any(slot in view.specials.ice for slot in chain),
        "A wild here earns itself back": earned,
        f"A wild opens a chain of {len(chain)}": len(chain) >= 4,
        "Spend a wild: you can hold only two": view.wilds == MOST_WILDS and view.chain >= 2,
    }
    return next((words for words, holds in reasons.items() if holds), "")


def reason(view: View, chain: Chain, fitting: int) -> str:
    specials, turned = view.specials, view.turned_up(chain)
    if any(slot in chain for slot in specials.ice):
        return "Breaks the ice"
    if any(key in chain for _, key in specials.locks):
        return "Takes the key"
    if any(slot in chain for slot in specials.supplies):
        return "Brings in supplies"
    cards = "1 card" if turned == 1 else f"{turned} cards"
    if len(chain) > 1:
        return (
            f"A chain of {len(chain)} that uncovers {cards}"
            if turned
            else f"A chain of {len(chain)}"
        )
    if turned:
        return f"Uncovers {cards}"
    return "The only card that fits" if fitting == 1 else f"My pick of the {fitting} that fit"


def hint(position: Position) -> Hint | None:
    """One good move, judged only from what a player can see. None once the round is over."""
    return advise(View.of(position))


def autoplay(position: Position) -> Position:
    """Follow the hint to the end of the round."""
    while advice := hint(position):
        position = position.play(advice.move)
    return position
