"""The chance of winning after each plan, where the table is one that the network knows.

A plan is judged at its *stop*: the moment before the next unseen card, be it one that the plan
turns up or one that is drawn.
"""

from collections.abc import Iterator, Mapping
from heapq import nlargest
from itertools import groupby, islice
from typing import NamedTuple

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
from tripeaks.coach.sense import eagerness, makes_sense
from tripeaks.coach.sight import Chain, Plan, Sight, plans, whole_chains
from tripeaks.rules.cards import WILD_RANK
from tripeaks.rules.position import DRAW, WILD, Line
from tripeaks.rules.rules import WILD_CHAIN, Rules

COSTLY = 0.03  # a choice that gives away less chance than this is not worth a word
LEARNT = {"stock", "wilds", "wild_chain", "face_up", "ice", "supplies", "locks"}  # of `Rules`
MANY_PLANS = 16  # no more chains through covered or turning cards are weighed


def can_estimate(rules: Rules) -> bool:
    """Return whether the network has learnt these rules."""
    return rules.within(LEARNT) and rules.wild_chain in (0, WILD_CHAIN)


def stops_after(sight: Sight, chain: Chain) -> Iterator[Stop]:
    """Yield the stops that a chain may end at: a card turning up, or else a draw or a wild."""
    board, slots = board_of(sight.shape, sight.rules), range(len(sight.shape.slots))
    state = State(sight.tableau, sight.top, sight.stock, sight.wilds, chain_of(board, sight.chain))
    for slot in chain:
        state = after_playing(board, state, slot, sight.faces[slot].rank)
    known = {slot: card.rank for slot, card in sight.faces.items() if slot not in chain}
    ranks = tuple([known.get(slot, UNKNOWN) for slot in slots])
    here = Stop(board, ranks, sight.unseen, state)
    if not state.tableau or sight.shows_more(chain):
        yield here
        return
    if state.stock:
        yield here._replace(state=before_a_draw(state))
    if state.wilds and chain:
        yield here._replace(state=after_a_wild(state))


class Option(NamedTuple):
    """A plan that the player could follow, and the stop that it ends at."""

    line: Line  # its known cards, after a wild if it starts with one. With no cards, a draw.
    chain: Chain  # the slots of those cards
    stop: Stop
    holds: bool  # it draws or plays a wild while a card still fits
    sensible: bool


def shortlist(sight: Sight) -> list[Plan]:
    """Return the plans. Of a face-up table's many, it keeps the longest few for each first card."""
    found = list(plans(sight))
    if not sight.rules.face_up or len(found) <= MANY_PLANS:
        return found
    firsts = [list(group) for _, group in groupby(found, lambda plan: plan.chain[:1])]
    kept: list[Plan] = []
    for group in firsts:
        group.sort(key=lambda plan: len(plan.chain), reverse=True)
        sensible = (plan for plan in group if makes_sense(sight, plan.chain))
        kept += list(islice(sensible, max(1, MANY_PLANS // len(firsts)))) or group[:1]
    return kept


def options_without_a_wild(sight: Sight) -> list[Option]:
    """Return the options that start with a card or a draw.

    A plan stops when a card turns up, since a player would look at it before going on. One that
    plays on without looking is listed too, if that brings it to the stop of another plan. The two
    are then the same cards in another order, and so they share one chance.
    """
    ends = [(plan, stop) for plan in shortlist(sight) for stop in stops_after(sight, plan.chain)]
    stops = {stop for plan, stop in ends if not sight.shows_more(plan.chain[:-1])}
    return [
        Option(
            sight.cards(chain) or (DRAW,),
            chain,
            stop,
            holds=holds and not sight.shows_more(chain),
            sensible=makes_sense(sight, chain),
        )
        for (chain, holds), stop in ends
        if stop in stops
    ]


def options(sight: Sight) -> list[Option]:
    """Return all the options. A wild makes sense only before a card that would not fit without."""
    found = options_without_a_wild(sight)
    if sight.wilds and sight.top != WILD_RANK and (wild := sight.with_a_wild()).fitting(()):
        fitting = {slot for slot, _ in sight.fitting(())}
        for option in options_without_a_wild(wild):
            needed = bool(option.chain) and option.chain[0] not in fitting
            found.append(
                option._replace(line=(WILD, *option.line), sensible=option.sensible and needed)
            )
    return found


def continued(sight: Sight, option: Option) -> Option:
    """Return an option with the known cards that would best follow it, after a card turns up."""
    start = sight.with_a_wild() if option.line[0] == WILD else sight
    if not start.shows_more(option.chain) or not start.fitting(option.chain):
        return option
    chances = {
        chain: estimate(stop)
        for chain in nlargest(MANY_PLANS, whole_chains(start, option.chain), key=len)
        if makes_sense(start, chain)
        for stop in stops_after(start, chain)
    }
    good = [chain for chain in chances if chances[chain] > estimate(option.stop) - COSTLY]
    chain = max(good, key=chances.__getitem__, default=option.chain)
    return option._replace(line=option.line + sight.cards(chain[len(option.chain) :]), chain=chain)


def best_of(sight: Sight, chances: Mapping[Option, float]) -> Option:
    """Return the option with the best chance. Of equals: the longest, then the most eager."""

    def appeal(option: Option) -> tuple[float, int, list[int]]:
        chance = round(chances[option], 9)  # equal sums may differ in their last bits
        return chance, len(option.chain), eagerness(sight, option.chain)

    return max(chances, key=appeal)
