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
from typing import NamedTuple

from tripeaks.coach.features import features
from tripeaks.coach.view import Chain, View, chains
from tripeaks.rules.cards import Card
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import DRAW, Move, Position

WEIGHTS_FILE = ASSETS / "hint-weights.json"

Weights = dict[str, list[float]]  # feature -> its weight, and what a full stock adds to that


class Hint(NamedTuple):
    """A move, and why."""

    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, the move first
    reason: str


@cache
def tuned_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text())
    return weights


def worth(view: View, chain: Chain) -> float:
    found, stock = features(view, chain), view.stock / view.shape.stock
    return sum(
        found[name] * (base + more * stock) for name, (base, more) in tuned_weights().items()
    )


def advise(view: View) -> Hint | None:
    options = list(chains(view))
    if not options:
        return Hint(DRAW, (), "No card fits") if view.stock and view.tableau else None
    best = max(options, key=lambda chain: worth(view, chain)) if options[1:] else options[0]
    cards = tuple(view.open_cards[slot] for slot in best)
    return Hint(cards[0], cards, reason(view, best, fitting=len({chain[0] for chain in options})))


def reason(view: View, chain: Chain, fitting: int) -> str:
    turned = view.turned_up(chain)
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
