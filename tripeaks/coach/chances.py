"""The chance of winning after each plan, where the table is one that the network knows.

A plan is judged at the moment before the next unseen card, be it one that the plan turns up or one
that is drawn. Playing on past a card that has just turned, without looking at it, gains nothing.
"""

from tripeaks.coach import network
from tripeaks.coach.describe import UNKNOWN
from tripeaks.coach.view import Plan, View, plans
from tripeaks.rules.specials import NO_SPECIALS, Specials


def can_estimate(specials: Specials) -> bool:
    return specials == NO_SPECIALS


def candidates(view: View) -> list[Plan]:
    """The plans that end in a card turning up, in a draw or in the win."""
    return [
        plan
        for plan in plans(view)
        if not view.turned_up(plan.chain[:-1])
        and (view.stock or view.turned_up(plan.chain) or not view.without(plan.chain))
    ]


def chance_after(view: View, plan: Plan) -> float:
    if not (rest := view.without(plan.chain)):
        return 1.0
    known = dict(view.left(plan.chain))
    ranks = tuple(known.get(slot, UNKNOWN) for slot in range(len(view.shape.slots)))
    top = view.faces[plan.chain[-1]].rank if view.turned_up(plan.chain) else UNKNOWN
    return network.chance(view.shape, rest, ranks, view.unseen, top, view.stock)
