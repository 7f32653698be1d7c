"""The fair hint, which sees only what the player has seen.

It lists the plans that are in sight, and makes the first move of the one that leaves the best
table. Say that a 7 is on the waste, and 6, 5 and 8 are open. The plans are 6 5, 6 alone, 8, and
to draw at once. On an ordinary table the network gives each its chance of winning. Where there
are special cards, or all lie face up, a weighted sum judges the plans that hold nothing back.
Under rules that neither has learnt, the plan that plays and uncovers most is taken.
"""

from heapq import nlargest
from typing import NamedTuple

from tripeaks.coach import reasons
from tripeaks.coach.chances import can_estimate, candidates, chance_after
from tripeaks.coach.features import WEIGHED, worth
from tripeaks.coach.sight import Chain, Plan, Sight, whole_chains
from tripeaks.rules.cards import WILD_RANK, Card
from tripeaks.rules.position import DRAW, WILD, Move, Position
from tripeaks.words import tr

CLEARLY = 0.004  # holding a card back must add this much to the chance, since it costs points
MOST_CHAINS = 24  # a face-up table can show hundreds, and only the longest are weighed


class Hint(NamedTuple):
    """A move, and why."""

    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, in the order of play
    reason: str


def likeliest(sight: Sight, options: list[Plan]) -> Chain:
    def appeal(plan: Plan) -> tuple[float, int]:
        held = plan.holds and not sight.turned_up(plan.chain)
        return chance_after(sight, plan) - CLEARLY * held, len(plan.chain)

    return (max(options, key=appeal) if options[1:] else options[0]).chain


def worthiest(sight: Sight) -> Chain:
    options = nlargest(MOST_CHAINS, whole_chains(sight), key=len) or [()]
    if not sight.rules.within(WEIGHED):
        return max(options, key=lambda chain: len(chain) + sight.turned_up(chain))
    return max(options, key=lambda chain: worth(sight, chain)) if options[1:] else options[0]


def advise(sight: Sight) -> Hint | None:
    # With no candidate the round is lost, and what is left is to score.
    options = candidates(sight) if can_estimate(sight.rules) else []
    if best := likeliest(sight, options) if options else worthiest(sight):
        cards = tuple(sight.faces[slot] for slot in best)
        return Hint(cards[0], cards, reasons.for_a_chain(sight, best))
    if sight.wilds and (best := worthiest(sight._replace(top=WILD_RANK))):
        if why := reasons.for_a_wild(sight, best):
            return Hint(WILD, tuple(sight.faces[slot] for slot in best), why)
        return Hint(DRAW, (), tr("No card fits. Keep the wild for later."))
    if not sight.stock or not sight.tableau:
        return None
    return Hint(DRAW, (), reasons.for_holding(sight) if sight.fitting(()) else tr("No card fits"))


def hint(position: Position) -> Hint | None:
    """One good move, judged only from what a player can see. None once the round is over."""
    return advise(Sight.of(position))


def autoplay(position: Position) -> Position:
    """Follow the hint to the end of the round."""
    while advice := hint(position):
        position = position.play(advice.move)
    return position
