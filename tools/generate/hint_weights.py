"""Tune the weighted sum by natural policy gradient, and write it to assets/hint-weights.json.

Each deal is played several times, picking chains at random in proportion to exp(worth). The weights
then move towards the choices of the games that beat the others on that deal.
"""

import argparse
import json
import random
from functools import partial
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tripeaks import Position, shuffled
from tripeaks.coach.features import WEIGHTS_FILE, features
from tripeaks.coach.sight import Chain, Sight, whole_chains

FIRST_DEAL = 1_000_001  # far from deals 1 to 20,000, on which the hint is judged
DEALS_PER_STEP, GAMES_PER_DEAL = 200, 4
RATE, DECAY, DAMPING = 7.0, 0.003, 1e-4
MARGIN = 0.1  # what a spare card adds to a win, so that near misses teach something too
NAMES = list(features(Sight.of(Position.deal(shuffled(FIRST_DEAL))), (27,)))

Vector = NDArray[np.float64]
Choices = tuple[list[Chain], Vector]  # the chains in sight, and a row of features for each


class Game(NamedTuple):
    """What one game has to teach."""

    won: bool
    reward: float
    slopes: Vector  # for each choice, the change of weights that would make it likelier


def choices(sight: Sight) -> Choices:
    options = whole_chains(sight)
    found = np.array([list(features(sight, chain).values()) for chain in options])
    return options, np.hstack([found, found * sight.stock / sight.shape.stock])


def play(
    position: Position, weights: Vector, rng: random.Random, known: dict[object, Choices]
) -> Game:
    slopes = []
    while moves := position.legal_moves:
        if len(position.fitting) < 2:
            position = position.play(moves[0])
            continue
        sight = Sight.of(position)
        if (key := (sight.tableau, sight.top, sight.stock)) not in known:
            known[key] = choices(sight)
        options, found = known[key]
        worths = found @ weights
        odds = np.exp(worths - worths.max())
        first = rng.choices(options, odds.tolist())[0][0]
        # Only the first card is played, so every chain that starts with it shares the credit.
        picked = odds * [chain[0] == first for chain in options]
        slopes.append((picked / picked.sum() - odds / odds.sum()) @ found)
        position = position.play(sight.faces[first])
    reward = position.won + MARGIN * (len(position.stock) - position.cards_left)
    return Game(position.won, reward, np.reshape(slopes, (-1, len(weights))))


def play_deal(weights: Vector, number: int) -> list[Game]:
    start, rng = Position.deal(shuffled(number)), random.Random(number)
    known: dict[object, Choices] = {}  # the games of one deal meet many of the same tables
    games = [play(start, weights, rng, known) for _ in range(GAMES_PER_DEAL)]
    usual = sum(game.reward for game in games) / GAMES_PER_DEAL
    return [game._replace(reward=game.reward - usual) for game in games]


def tune(steps: int) -> Vector:
    size = 2 * len(NAMES)
    weights, fisher, wins = np.zeros(size), np.zeros((size, size)), list[bool]()
    with Pool() as pool:
        for step in range(steps):
            first = FIRST_DEAL + step * DEALS_PER_STEP
            deals = pool.map(partial(play_deal, weights), range(first, first + DEALS_PER_STEP))
            games = [game for deal in deals for game in deal]
            slopes = np.vstack([game.slopes for game in games])
            gradient = np.sum([game.reward * game.slopes.sum(0) for game in games], 0) / len(slopes)
            fisher += (0.1 if step else 1) * (slopes.T @ slopes / len(slopes) - fisher)
            natural = np.linalg.solve(fisher + DAMPING * np.eye(size), gradient)
            weights = weights + (1 - step / steps) * (RATE * natural - DECAY * weights)
            wins += [game.won for game in games]
            if step % 50 == 49:
                print(f"step {step + 1}: won {np.mean(wins):.1%} while exploring", flush=True)
                wins.clear()
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2400)
    pairs = tune(parser.parse_args().steps).reshape(2, -1).T.round(2).tolist()
    rows = [f"  {json.dumps(name)}: {pair}" for name, pair in zip(NAMES, pairs, strict=True)]
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
