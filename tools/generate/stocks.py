"""Set the stock of each shape, or of those named, so that the plain player wins about 42%."""

import random
import re
import sys
from dataclasses import replace

from tools.harness.players import plain, play_out
from tripeaks.rules.cards import PACK
from tripeaks.rules.position import Position
from tripeaks.rules.rules import CLASSIC, Rules
from tripeaks.rules.shape import SHAPES, THREE_PEAKS, Shape, shape_named, shape_names
from tripeaks.solver.graph import all_tableaus
from tripeaks.solver.steps import finish

TARGET = 0.42


def win_rates(shape: Shape, games: int, rules: Rules = CLASSIC) -> list[float]:
    """For each size of stock. A game with the largest shows how much of it was needed."""
    rng = random.Random(shape.name)
    largest = len(PACK) - len(shape.slots) - 1 - rules.supplied(0)
    roomy = replace(rules, stock=largest)
    starts = (Position.deal(rng.sample(PACK, len(PACK)), shape, roomy) for _ in range(games))
    ends = [play_out(plain, start, rng) for start in starts]
    needed = [end.drawn - rules.supplied(0) for end in ends if end.won]
    return [sum(cards <= stock for cards in needed) / games for stock in range(largest + 1)]


def nearest(rates: list[float], target: float) -> int:
    return min(range(len(rates)), key=lambda stock: abs(rates[stock] - target))


def main() -> None:
    for name in sys.argv[1:] or shape_names():
        shape, path = shape_named(name), SHAPES / f"{name}.json"
        rates = win_rates(shape, games=2000)
        stock = shape.stock if shape == THREE_PEAKS else nearest(rates, TARGET)
        path.write_text(re.sub(r'"stock": \d+', f'"stock": {stock}', path.read_text()))
        size = f"{len(shape.slots)} cards, {len(finish(all_tableaus(shape)))} tableaus"
        print(f"{name}: {size}, stock {stock}, won {rates[stock]:.0%}", flush=True)


if __name__ == "__main__":
    main()
