"""The chance of winning after each plan, where the table is one that the network knows.

A plan is judged at the moment before the next unseen card, be it one that the plan turns up or one
that is drawn. Playing on past a card that has just turned, without looking at it, gains nothing.
"""

from tripeaks.coach import network
from tripeaks.coach.describe import UNKNOWN
from tripeaks.coach.sight import Plan, Sight, plans
from tripeaks.rules.rules import Rules


def can_estimate(rules: Rules) -> bool:
    """The network has learnt the classic rules, with a stock of any size, and no others."""
    return rules.within({"stock"})


def candidates(sight: Sight) -> list[Plan]:
    """The plans that end in a card turning up, in a draw or in the win."""
    return [
        plan
        for plan in plans(sight)
        if not sight.turned_up(plan.chain[:-1])
        and (sight.stock or sight.turned_up(plan.chain) or not sight.without(plan.chain))
    ]


def chance_after(sight: Sight, plan: Plan) -> float:
    if not (rest := sight.without(plan.chain)):
        return 1.0
    known = dict(sight.left(plan.chain))
    ranks = tuple(known.get(slot, UNKNOWN) for slot in range(len(sight.shape.slots)))
    top = sight.faces[plan.chain[-1]].rank if sight.turned_up(plan.chain) else UNKNOWN
    return network.chance(sight.shape, rest, ranks, sight.unseen, top, sight.stock)
