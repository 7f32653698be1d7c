"""The fair hint, which sees only what the player has seen.

It lists the plans that are in sight, and makes the first move of the one that leaves the best
table. Say that a 7 is on the waste, and 6, 5 and 8 are open. The plans are 6 5, 6 alone, 8, and
to draw at once. On an ordinary table the network gives each its chance of winning. Where there
are special cards, or all lie face up, a weighted sum judges the plans that hold nothing back.
"""

from heapq import nlargest
from typing import NamedTuple

from tripeaks.coach import reasons
from tripeaks.coach.chances import can_estimate, candidates, chance_after
from tripeaks.coach.features import worth
from tripeaks.coach.view import Chain, Plan, View, whole_chains
from tripeaks.rules.cards import WILD_RANK, Card
from tripeaks.rules.position import DRAW, WILD, Move, Position

CLEARLY = 0.004  # holding a card back must add this much to the chance, since it costs points
MOST_CHAINS = 24  # a face-up table can show hundreds, and only the longest are weighed


class Hint(NamedTuple):
    """A move, and why."""

    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, in the order of play
    reason: str


def likeliest(view: View, options: list[Plan]) -> Chain:
    def appeal(plan: Plan) -> tuple[float, int]:
        held = plan.holds and not view.turned_up(plan.chain)
        return chance_after(view, plan) - CLEARLY * held, len(plan.chain)

    return (max(options, key=appeal) if options[1:] else options[0]).chain


def worthiest(view: View) -> Chain:
    options = nlargest(MOST_CHAINS, whole_chains(view), key=len) or [()]
    return max(options, key=lambda chain: worth(view, chain)) if options[1:] else options[0]


def advise(view: View) -> Hint | None:
    # With no candidate the round is lost, and what is left is to score.
    options = candidates(view) if can_estimate(view.specials) else []
    if best := likeliest(view, options) if options else worthiest(view):
        cards = tuple(view.faces[slot] for slot in best)
        return Hint(cards[0], cards, reasons.for_a_chain(view, best))
    if view.wilds and (best := worthiest(view._replace(top=WILD_RANK))):
        if why := reasons.for_a_wild(view, best):
            return Hint(WILD, tuple(view.faces[slot] for slot in best), why)
        return Hint(DRAW, (), "No card fits. Keep the wild for later.")
    if not view.stock or not view.tableau:
        return None
    return Hint(DRAW, (), reasons.for_holding(view) if view.fitting(()) else "No card fits")


def hint(position: Position) -> Hint | None:
    """One good move, judged only from what a player can see. None once the round is over."""
    return advise(View.of(position))


def autoplay(position: Position) -> Position:
    """Follow the hint to the end of the round."""
    while advice := hint(position):
        position = position.play(advice.move)
    return position
