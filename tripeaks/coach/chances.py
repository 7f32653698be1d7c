"""The chance of winning after each plan, where the table is one that the network knows.

A plan is judged at the moment before the next unseen card, be it one that the plan turns up or one
that is drawn. Playing on past a card that has just turned, without looking at it, gains nothing.

The network knows no special cards. In a level they count as so many cards more or fewer in the
stock, which is rougher: docs/coach.md says how rough.
"""

from functools import reduce
from itertools import islice

from tripeaks.coach import network
from tripeaks.coach.describe import UNKNOWN
from tripeaks.coach.features import WEIGHED
from tripeaks.coach.sight import MOST_PLANS, Chain, Plan, Sight, plans
from tripeaks.rules.rules import Rules

# In cards of the stock, for each of these that a plan leaves. They are set by judgement.
WORTH = {"wild": 3.0, "supply": 2.0, "ice": -2.0, "lock": -0.5, "earning": 0.1, "face-up": 0.1}
LARGEST_STOCK = 51  # that the network has a row for


def can_review(rules: Rules) -> bool:
    """Return whether a round under these rules can be given chances, if only rough ones."""
    return rules.within(WEIGHED)


def can_estimate(rules: Rules) -> bool:
    """Return whether the network has learnt these rules: the classic ones, with any stock."""
    return rules.within({"stock"})


def candidates(sight: Sight) -> list[Plan]:
    """Return the plans that end in a card turning up, in a draw or in the win."""
    if sight.rules.face_up:
        return list(islice(plans(sight), MOST_PLANS))
    can_go_on = sight.stock or not can_estimate(sight.rules)
    return [
        plan
        for plan in plans(sight)
        if not sight.turned_up(plan.chain[:-1])
        and (can_go_on or sight.turned_up(plan.chain) or not sight.without(plan.chain))
    ]


def stock_after(sight: Sight, chain: Chain) -> int:
    """Return the size of the stock after a chain, with special cards counted as more or fewer.

    It is 0 only if the player can neither draw nor play a wild.
    """
    rules, rest = sight.rules, sight.without(chain)
    if can_estimate(rules):
        return sight.stock
    lengths = range(sight.chain + 1, sight.chain + len(chain) + 1)
    stock = sight.stock + rules.supplied(rest) - rules.supplied(sight.tableau)
    counts = {
        "wild": (wilds := reduce(rules.wilds_after, lengths, sight.wilds)),
        "supply": sum(rest >> slot & 1 for slot in rules.supplies),
        "ice": sum(rest >> slot & 1 for slot in rules.ice),
        "lock": sum(rest >> key & 1 for _, key in rules.locks),
        "earning": rest.bit_count() if rules.wild_chain else 0,
        "face-up": rest.bit_count() if rules.face_up else 0,
    }
    worth = round(stock + sum(WORTH[name] * count for name, count in counts.items()))
    return min(max(1, worth), LARGEST_STOCK) if stock or wilds else 0


def chance_after(sight: Sight, plan: Plan) -> float:
    """Return the chance of winning, from 0 to 1, once a plan's cards have been played."""
    if not (rest := sight.without(plan.chain)):
        return 1.0
    known, unseen = dict(sight.left(plan.chain)), list(sight.unseen)
    ranks = tuple(known.get(slot, UNKNOWN) for slot in range(len(sight.shape.slots)))
    for slot in {*known, *plan.chain}.difference(sight.shape.open_slots(sight.tableau)):
        unseen[sight.faces[slot].rank] -= 1  # it lay covered, on a face-up table
    turning = sight.turned_up(plan.chain) and not sight.rules.face_up
    stock = stock_after(sight, plan.chain)
    if not stock and not turning:
        return 0.0
    top = sight.faces[plan.chain[-1]].rank if turning else UNKNOWN
    return network.chance(sight.shape, rest, ranks, tuple(unseen), top, stock)
