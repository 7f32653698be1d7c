"""Tune the hint's weights by policy gradient, and write them to assets/hint-weights.json.

Each deal is played several times, picking chains at random in proportion to exp(worth). The weights
then move towards the choices of the games that beat the others on that deal.
"""

import argparse
import json
import math
import random
from collections import defaultdict
from itertools import count

from tripeaks import Position, coach, shuffled
from tripeaks.coach import View, Weights
from tripeaks.rules import STOCK_SIZE

FIRST_DEAL = 1_000_001  # far from deals 1 to 20,000, on which the hint is judged
DEALS_PER_STEP = 40
GAMES_PER_DEAL = 4

Slope = defaultdict[tuple[str, int], float]


def play(position: Position, weights: Weights, rng: random.Random) -> tuple[Position, Slope]:
    """One game: how it ended, and the change of weights that would make its choices likelier."""
    slope: Slope = defaultdict(float)
    while moves := position.legal_moves:
        if len(position.fitting) < 2:
            position = position.play(moves[0])
            continue
        view = View.of(position)
        chains = list(coach.chains(view))
        found = [coach.features(view, chain) for chain in chains]
        worths = [coach.worth(view, features, weights) for features in found]
        odds = [math.exp(worth - max(worths)) for worth in worths]
        first = rng.choices(chains, odds)[0][0]
        # Only the first card is played, so every chain that starts with it shares the credit.
        picked = [odd * (chain[0] == first) for odd, chain in zip(odds, chains, strict=True)]
        for features, odd, pick in zip(found, odds, picked, strict=True):
            share = pick / sum(picked) - odd / sum(odds)
            for name, value in features.items():
                slope[name, 0] += share * value
                slope[name, 1] += share * value * view.stock / STOCK_SIZE
        position = position.play(view.open_cards[first])
    return position, slope


def reward(end: Position) -> float:
    """A win is what counts. The margin adds a little, so that near misses teach something too."""
    return end.won + 0.03 * (len(end.stock) - end.tableau.bit_count())


def tune(steps: int) -> Weights:
    rng, deals = random.Random(1), count(FIRST_DEAL)
    names = coach.features(View.of(Position.deal(shuffled(FIRST_DEAL))), (27,))
    weights = {name: [0.0, 0.0] for name in names}
    mean: Slope = defaultdict(float)
    square: Slope = defaultdict(float)
    wins = []
    for step in range(1, steps + 1):
        total: Slope = defaultdict(float)
        for _ in range(DEALS_PER_STEP):
            start = Position.deal(shuffled(next(deals)))
            games = [play(start, weights, rng) for _ in range(GAMES_PER_DEAL)]
            usual = sum(reward(end) for end, _ in games) / GAMES_PER_DEAL
            for end, slope in games:
                wins.append(end.won)
                for key, value in slope.items():
                    total[key] += value * (reward(end) - usual)
        rate = 0.08 * (1 - step / steps) * math.sqrt(1 - 0.99**step)
        for (name, part), value in total.items():  # Adam
            key = name, part
            mean[key] += 0.1 * (value - mean[key])
            square[key] += 0.01 * (value * value - square[key])
            weights[name][part] += rate * mean[key] / (math.sqrt(square[key]) + 1e-9)
        if step % 100 == 0:
            print(f"step {step}: won {sum(wins) / len(wins):.1%} while exploring", flush=True)
            wins.clear()
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=2000)
    weights = tune(parser.parse_args().steps)
    rows = [
        f"  {json.dumps(name)}: {[round(w, 3) for w in pair]}" for name, pair in weights.items()
    ]
    coach.WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
