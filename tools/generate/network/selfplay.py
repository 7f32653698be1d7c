"""Games that the network plays by itself. Its cards come at random, never from a numbered deal."""

from typing import Any, NamedTuple

import numpy as np

from tools.generate.network.layers import Array, Stops, compiled, forward, room_for, write
from tripeaks.coach.model import (
    MOST_STOPS,
    UNKNOWN,
    Board,
    State,
    next_stops,
    open_slots,
    turning_slot,
)
from tripeaks.coach.network import board_of
from tripeaks.rules.cards import WILD_RANK
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Shape

LONGEST_GAME = 80  # in stops


class Setup(NamedTuple):
    """A table before its deal."""

    board: Board
    start: State
    face_up: bool


def setup_of(shape: Shape, rules: Rules) -> Setup:
    board = board_of(shape, rules)
    arrays: Any = {name: np.array(getattr(board, name)) for name in ("covers", "keys", "kinds")}
    start = State(shape.full, UNKNOWN, rules.stock_on(shape) + 1, rules.wilds, 0)
    return Setup(board._replace(**arrays), start, rules.face_up)


@compiled
def any_unseen(unseen: Array) -> int:
    """Return the rank of an unseen card, picked at random."""
    card, rank = np.random.randint(unseen.sum()), 0
    while card >= unseen[rank]:
        card, rank = card - unseen[rank], rank + 1
    return rank


@compiled
def cards_on(tableau: int) -> int:
    count = 0
    while tableau:
        tableau, count = tableau & (tableau - 1), count + 1
    return count


@compiled
def options(board: Board, ranks: Array, state: State, eager: bool) -> list[State]:
    """Return the next stops that are worth weighing. An `eager` player draws only if it must."""
    stops = next_stops(board, ranks, state)
    while len(stops) > (MOST_STOPS if not eager else 1):
        stops.pop(np.argmax(np.array([cards_on(stop.tableau) for stop in stops])))
    return stops


@compiled
def step(
    weights: Array, spare: Stops, board: Board, ranks: Array, unseen: Array, stop: State, how: Any
) -> tuple[float, list[State], Array]:
    """Bring a card to light, and change `ranks` and `unseen` to suit.

    It returns the best chance after that, as an average over every rank that it could have been.
    With that come the next stops after the rank that did come, and the chance from each.
    """
    eager, averaged = how
    slot = turning_slot(ranks, open_slots(board, stop.tableau))
    certain = slot == UNKNOWN and stop.top == WILD_RANK  # no card comes to light
    came = 0 if certain else any_unseen(unseen)
    shares, ends, count, found = np.zeros(13), np.zeros(14, np.int64), 0, [stop]
    best = np.zeros(13)
    for rank in range(13):
        if rank == came or (averaged and not certain and unseen[rank]):
            shares[rank], state = max(unseen[rank], 1), stop
            if slot != UNKNOWN:
                ranks[slot] = rank
            elif not certain:
                state = State(stop.tableau, rank, stop.stock - 1, stop.wilds, 0)
            unseen[rank] -= not certain
            stops = options(board, ranks, state, eager)
            for onward in stops:
                if onward.tableau:
                    write(spare, count, board, ranks, unseen, onward)
                    count += 1
                else:
                    best[rank] = 1
            unseen[rank] += not certain
            found = stops if rank == came else found
        ends[rank + 1] = count
    unseen[came] -= not certain
    if slot != UNKNOWN:
        ranks[slot] = came
    chances = forward(weights, spare, count)[0] if count else np.zeros(0, np.float32)
    for rank in range(13):
        if ends[rank + 1] > ends[rank]:
            best[rank] = chances[ends[rank] : ends[rank + 1]].max()
    return (best * shares).sum() / shares.sum(), found, chances[ends[came] : ends[came + 1]]


@compiled
def play(
    weights: Array, setup: Setup, how: Any, wander: float, trace: float, kept: Any, at: int
) -> tuple[int, bool]:
    """Play a game, and write its stops and their targets into `kept`, from row `at` on.

    It returns the next free row, and whether the game was won.
    """
    board, stop, spare = setup.board, setup.start, room_for(13 * MOST_STOPS)
    ranks, unseen, (stops, targets) = np.full(len(board.covers), UNKNOWN), np.full(13, 4), kept
    for slot in range(len(ranks)):
        if setup.face_up or not board.covers[slot]:
            ranks[slot] = any_unseen(unseen)
            unseen[ranks[slot]] -= 1
    guesses, first = np.full(LONGEST_GAME, -1.0), at  # the chance that it gave each chosen stop
    while True:
        write(stops, at, board, ranks, unseen, stop)
        targets[at], found, chances = step(weights, spare, board, ranks, unseen, stop, how)
        at += 1
        if not len(chances):
            break
        choice = int(np.argmax(chances))
        if np.random.random() < wander:
            choice = np.random.randint(len(chances))
        stop = found[choice]
        if chances[choice] == chances.max():
            guesses[at - first] = chances[choice]
    for row in range(at - 1, first, -1):  # pass back how far each later guess was out
        if guesses[row - first] >= 0:
            surprise = targets[row] - guesses[row - first]
            targets[row - 1] += trace * surprise
    return at, len(found) > 0
