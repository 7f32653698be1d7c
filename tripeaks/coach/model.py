"""A round as bare numbers, which is how the network and the exact count see it.

A round is a series of *stops*. At each, one unseen card comes to light: it turns up on the table,
or it is drawn. The player then picks a way through the known cards to the next stop. So the chance
of winning from a stop is an average over the ranks that may come, of the best stop after each.

The trainer compiles these very functions, so they keep to integers, tuples and lists.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tripeaks.rules.cards import WILD_RANK
from tripeaks.rules.rules import ICE_CHAIN, MOST_WILDS, SUPPLY_CARDS, WILD_CHAIN

UNKNOWN = -1  # the rank of a card that is face down, or that is about to be drawn
MOST_WAYS = 400  # that are followed from one stop. Only a full face-up table has more.
MOST_STOPS = 12  # that are weighed after a card: those that leave fewest on the table


class Board(NamedTuple):
    """What stays the same through a round. A set of slots is the bits of an integer."""

    covers: Sequence[int]  # for each slot, those that lie on it
    keys: Sequence[int]  # and those that lock it
    kinds: Sequence[int]  # and a number that tells the network where it lies
    ice: int
    supplies: int
    earns_wilds: bool
    classic: bool  # it is three peaks under the classic rules


class State(NamedTuple):
    """What the player's moves change."""

    tableau: int
    top: int  # the rank on the waste: `WILD_RANK` for a wild, and `UNKNOWN` if a draw comes next
    stock: int
    wilds: int
    chain: int  # see `chain_of`


class Stop(NamedTuple):
    """All that a player knows, at the moment before a card comes to light."""

    board: Board
    ranks: tuple[int, ...]  # by slot
    unseen: tuple[int, ...]  # how many of each rank
    state: State


def first_slot(slots: int) -> int:
    """Return the lowest slot of a set."""
    return (slots & -slots).bit_length() - 1


def open_slots(board: Board, tableau: int) -> int:
    """Return the set of slots whose card has nothing on it."""
    found, rest = 0, tableau
    while rest:
        slot = first_slot(rest)
        rest ^= 1 << slot
        if not tableau & board.covers[slot]:
            found |= 1 << slot
    return found


def turning_slot(ranks: Sequence[int], opened: int) -> int:
    """Return an open slot whose card has yet to be seen, or `UNKNOWN` if there is none."""
    while opened:
        slot = first_slot(opened)
        opened ^= 1 << slot
        if ranks[slot] == UNKNOWN:
            return slot
    return UNKNOWN


def distance(one: int, other: int) -> int:
    """Return how far apart two ranks are, going the shorter way round."""
    return min(abs(one - other), 13 - abs(one - other))


def chain_of(board: Board, length: int) -> int:
    """Return the shortest chain that does as much for ice and wilds as one of this length."""
    if not board.earns_wilds:
        return min(length, ICE_CHAIN) if board.ice else 0
    return length if length < WILD_CHAIN else WILD_CHAIN + length % WILD_CHAIN


def can_play(board: Board, state: State, slot: int, rank: int) -> bool:
    """Return whether an open card fits, and neither ice nor a lock holds it."""
    if state.top != WILD_RANK and distance(rank, state.top) != 1:
        return False
    frozen = board.ice >> slot & 1 == 1 and state.chain < ICE_CHAIN
    return not frozen and state.tableau & board.keys[slot] == 0


def after_playing(board: Board, state: State, slot: int, rank: int) -> State:
    """Return the state once a card has gone from the table to the waste."""
    stock = state.stock + SUPPLY_CARDS * (board.supplies >> slot & 1)
    earned = board.earns_wilds and (state.chain + 1) % WILD_CHAIN == 0
    wilds = min(state.wilds + 1, MOST_WILDS) if earned else state.wilds
    return State(state.tableau ^ 1 << slot, rank, stock, wilds, chain_of(board, state.chain + 1))


def before_a_draw(state: State) -> State:
    return State(state.tableau, UNKNOWN, state.stock, state.wilds, 0)


def after_a_wild(state: State) -> State:
    return State(state.tableau, WILD_RANK, state.stock, state.wilds - 1, state.chain)


def next_stops(board: Board, ranks: Sequence[int], start: State) -> list[State]:
    """Return the stops that the known cards lead to, or only the win if they lead to that.

    A wild counts as a stop too, or the ways on from it would multiply the list by ten.
    """
    ways, stops = [start], [start][:0]  # a slice, since a compiled list needs a type
    for state in ways:
        if not state.tableau:
            return [state]
        opened = open_slots(board, state.tableau)
        if turning_slot(ranks, opened) != UNKNOWN:
            stops.append(state)
            continue
        if state.top != WILD_RANK:
            if state.stock and before_a_draw(state) not in stops:
                stops.append(before_a_draw(state))
            if state.wilds and after_a_wild(state) not in stops:
                stops.append(after_a_wild(state))
        while opened:
            slot = first_slot(opened)
            opened ^= 1 << slot
            if can_play(board, state, slot, ranks[slot]):
                onward = after_playing(board, state, slot, ranks[slot])
                if len(ways) < MOST_WAYS and onward not in ways:
                    ways.append(onward)
    return stops
