"""The fair hint, which sees only what the player has seen.

It lists the plans that are in sight, and makes the first move of the one that leaves the best
table. Say that a 7 is on the waste, and 6, 5 and 8 are open. The plans are 6 5, 6 alone, 8, and
to draw at once. On an ordinary table the network gives each its chance of winning. Where there
are special cards, or all lie face up, a weighted sum judges the plans that hold nothing back.
Under rules that neither has learnt, the plan that plays and uncovers most is taken. In a level,
the goals that are open bend the choice: see `aims`.
"""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from typing import NamedTuple

from tripeaks.coach import reasons
from tripeaks.coach.aims import GOAL_WORTH, Aims, goal_bonus, spoils, wants_a_wild
from tripeaks.coach.chances import can_estimate, candidates, chance_after
from tripeaks.coach.features import WEIGHED, worth
from tripeaks.coach.sight import Chain, Plan, Sight, whole_chains
from tripeaks.rules.cards import WILD_RANK, Card
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import DRAW, WILD, Move, Position
from tripeaks.words import tr

HOLDING_COST = 0.004  # holding a card back loses points, so it must add this much chance
MOST_CHAINS = 24  # a face-up table can show hundreds, and only the longest are weighed


class Hint(NamedTuple):
    """The move that the coach advises, and why."""

    move: Move
    chain: tuple[Card, ...]  # the cards that it has in mind, in the order of play
    reason: str


def best_by_chance(sight: Sight, options: list[Plan]) -> Chain:
    """Return the chain of the plan to which the network gives the best chance of winning."""

    def appeal(plan: Plan) -> tuple[float, int]:
        chance = chance_after(sight, plan)
        if plan.holds and not sight.turned_up(plan.chain):
            chance -= HOLDING_COST
        return chance, len(plan.chain)

    if len(options) == 1:  # there is no need to ask the network
        return options[0].chain
    return max(options, key=appeal).chain


def best_by_worth(sight: Sight, aims: Aims = ()) -> Chain:
    """Return the chain that the weighted sum and the goals rate highest, or () if none fits."""

    def appeal(chain: Chain) -> float:
        return worth(sight, chain) + sum(goal_bonus(goal, sight, chain) for goal in aims)

    options = nlargest(MOST_CHAINS, whole_chains(sight), key=len) or [()]
    if not sight.rules.within(WEIGHED):
        return max(options, key=lambda chain: len(chain) + sight.turned_up(chain))
    return max(options, key=appeal) if len(options) > 1 else options[0]


def advise(sight: Sight, aims: Aims = ()) -> Hint | None:
    """Return the best move for what is in sight, or None if there is no move."""
    # With no candidate the round is lost, and what is left is to score.
    options = candidates(sight) if can_estimate(sight.rules) else []
    best = best_by_chance(sight, options) if options else best_by_worth(sight, aims)
    if best:
        if goal := next((goal for goal in aims if spoils(goal, sight, best)), None):
            return Hint(DRAW, (), tr("Draw, to help this goal: {goal}", goal=goal.words))
        served = [goal for goal in aims if goal_bonus(goal, sight, best) >= GOAL_WORTH]
        why = reasons.for_a_chain(sight, best)
        if aims and (served or best != best_by_worth(sight)):
            why = reasons.for_a_goal((served or aims)[0])
        cards = tuple(sight.faces[slot] for slot in best)
        return Hint(cards[0], cards, why)
    if sight.wilds and (best := best_by_worth(sight._replace(top=WILD_RANK), aims)):
        served = [goal for goal in aims if wants_a_wild(goal, sight, best)]
        why = reasons.for_a_goal(served[0]) if served else reasons.for_a_wild(sight, best)
        if sight.stock and Goal("no-wild") in aims:
            return Hint(DRAW, (), tr("Draw, to help this goal: {goal}", goal=Goal("no-wild").words))
        if why:
            return Hint(WILD, tuple(sight.faces[slot] for slot in best), why)
        return Hint(DRAW, (), tr("No card fits. Keep the wild for later."))
    if not sight.stock or not sight.tableau:
        return None
    return Hint(DRAW, (), reasons.for_holding(sight) if sight.fitting(()) else tr("No card fits"))


def hint(position: Position) -> Hint | None:
    """Return a good move, judged only by what a player can see, or None if the round is over."""
    return advise(Sight.of(position))


def hint_for(position: Position, goals: Iterable[Goal]) -> Hint | None:
    """Return a hint that also plays for those of the goals that are still open."""
    aims = tuple(goal for goal in goals if goal.standing(position) is None)
    return advise(Sight.of(position), aims)


def autoplay(position: Position, goals: Sequence[Goal] = ()) -> Position:
    """Follow the hint to the end of the round."""
    while advice := hint_for(position, goals):
        position = position.play(advice.move)
    return position
