"""Plays a position out many times, with its unseen cards shuffled, to check the coach's claims."""

import zlib
from functools import cache
from typing import Any

import numpy as np

from tools.generate.network.layers import Array, Stops, compiled, forward, room_for, write
from tools.generate.network.selfplay import options, setup_of
from tripeaks.coach.model import MOST_STOPS, UNKNOWN, Board, State, chain_of, open_slots
from tripeaks.coach.network import NETWORKS, SCALE
from tripeaks.coach.packed import WIDTH
from tripeaks.coach.sight import Sight
from tripeaks.rules.position import DRAW, Move, Position


@cache
def weights_of(name: str) -> Array:
    whole_numbers = np.frombuffer(zlib.decompress((NETWORKS / f"{name}.bin").read_bytes()), "<i2")
    return (whole_numbers / SCALE).astype(np.float32).reshape(-1, WIDTH)


@compiled
def wins(weights: Array, spare: Stops, board: Board, known: Any, state: State, deck: Array) -> bool:
    """Play on by the network's choices. `deck` has the ranks of the slots, and then the stock's."""
    ranks, unseen, drawn = known[0].copy(), known[1].copy(), len(known[0])
    while state.tableau:
        opened = open_slots(board, state.tableau)
        for slot in range(len(ranks)):
            if ranks[slot] == UNKNOWN and opened >> slot & 1:
                ranks[slot] = deck[slot]
                unseen[deck[slot]] -= 1
        if state.top == UNKNOWN:
            state = State(state.tableau, deck[drawn], state.stock - 1, state.wilds, 0)
            unseen[deck[drawn]] -= 1
            drawn += 1
        stops = options(board, ranks, state, False)
        if len(stops) == 0:
            return False
        choice = 0
        if len(stops) > 1:
            for at in range(len(stops)):
                write(spare, at, board, ranks, unseen, stops[at])
            choice = int(np.argmax(forward(weights, spare, len(stops))[0]))
        state = stops[choice]
    return True


@compiled
def results(weights: Array, board: Board, known: Any, state: State, decks: Array) -> Array:
    spare = room_for(MOST_STOPS)
    return np.array([wins(weights, spare, board, known, state, deck) for deck in decks])


def playouts(position: Position, move: Move, count: int, seed: int) -> Array:
    """Return whether each of some playouts wins after a move. A seed gives the same decks."""
    sight, after = Sight.of(position), position.play(move)
    board, slots = setup_of(position.shape, position.rules).board, range(len(position.shape.slots))
    ranks = np.array([sight.faces[n].rank if n in sight.faces else UNKNOWN for n in slots])
    hidden = [n for n in slots if position.tableau >> n & 1 and n not in sight.faces]
    cards = np.tile(np.repeat(np.arange(13), sight.unseen), (count, 1))
    cards = np.random.default_rng(seed).permuted(cards, axis=1)
    decks = np.hstack([np.tile(ranks, (count, 1)), cards[:, len(hidden) :]])
    decks[:, hidden] = cards[:, : len(hidden)]
    if move == DRAW:
        state = State(position.tableau, UNKNOWN, sight.stock, sight.wilds, 0)
    else:
        chain = chain_of(board, after.chain)
        state = State(after.tableau, after.top.rank, len(after.stock), after.wilds, chain)
    weights = weights_of("classic" if board.classic else "general")
    return results(weights, board, (ranks, np.array(sight.unseen)), state, decks)
