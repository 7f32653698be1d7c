"""The fair hint: follow each visible chain to its end, and weigh the table that it leaves."""

import json
from functools import cache
from typing import NamedTuple

from tripeaks.cards import Card
from tripeaks.coach.features import features
from tripeaks.coach.view import Chain, View, chains
from tripeaks.paths import ASSETS
from tripeaks.rules import DRAW, STOCK_SIZE, Move, Position

WEIGHTS_FILE = ASSETS / "hint-weights.json"

Weights = dict[str, list[float]]  # feature -> its weight, and what a full stock adds to that


class Hint(NamedTuple):
    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, the move first
    reason: str


@cache
def tuned_weights() -> Weights:
    weights: Weights = json.loads(WEIGHTS_FILE.read_text())
    return weights


def worth(view: View, chain: Chain) -> float:
    found, stock = features(view, chain), view.stock / STOCK_SIZE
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
