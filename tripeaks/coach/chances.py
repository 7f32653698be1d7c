"""The chance of winning after each plan, where the table is one that the network knows.

A plan is judged at its *stop*: the moment before the next unseen card, be it one that the plan
turns up or one that is drawn.
"""

from collections.abc import Iterator

from tripeaks.coach.features import WEIGHED
from tripeaks.coach.model import (
    UNKNOWN,
    State,
    Stop,
    after_a_wild,
    after_playing,
    before_a_draw,
    chain_of,
)
from tripeaks.coach.network import board_of, estimate
from tripeaks.coach.sight import Chain, Plan, Sight, plans
from tripeaks.rules.rules import Rules


def can_review(rules: Rules) -> bool:
    """Return whether the network has learnt these rules."""
    return rules.within(WEIGHED)


def can_estimate(rules: Rules) -> bool:
    """Return whether these are the classic rules, with any stock."""
    return rules.within({"stock"})


def stops_after(sight: Sight, chain: Chain) -> Iterator[Stop]:
    """Yield the stops that a chain may end at: a card turning up, or else a draw or a wild."""
    board, slots = board_of(sight.shape, sight.rules), range(len(sight.shape.slots))
    state = State(sight.tableau, sight.top, sight.stock, sight.wilds, chain_of(board, sight.chain))
    for slot in chain:
        state = after_playing(board, state, slot, sight.faces[slot].rank)
    known = {slot: card.rank for slot, card in sight.faces.items() if slot not in chain}
    ranks = tuple([known.get(slot, UNKNOWN) for slot in slots])
    here = Stop(board, ranks, sight.unknown, state)
    if not state.tableau or sight.shows_more(chain):
        yield here
        return
    if state.stock:
        yield here._replace(state=before_a_draw(state))
    if state.wilds and chain:
        yield here._replace(state=after_a_wild(state))


def candidates(sight: Sight) -> list[Plan]:
    """Return the plans that end at a stop, and do not play on past a card that turns up."""
    seeing = (plan for plan in plans(sight) if not sight.shows_more(plan.chain[:-1]))
    return [plan for plan in seeing if any(stops_after(sight, plan.chain))]


def chance_after(sight: Sight, plan: Plan) -> float:
    """Return the chance of winning, from 0 to 1, once a plan's cards have been played."""
    return max(map(estimate, stops_after(sight, plan.chain)))
