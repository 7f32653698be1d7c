"""Measure the solver, the shapes, the levels or the Arcade run, for the figures in the docs."""

import argparse
import random
import statistics
import time
from functools import partial
from itertools import accumulate, groupby
from multiprocessing import Pool
from timeit import timeit
from typing import get_args

from tools.generate.levels import hint_stars
from tools.generate.puzzles import plain_chance, traps
from tools.harness.players import casual, plain, play_out, wins
from tools.measure import peak_memory
from tripeaks import DRAW, Position, hint, shuffled, solve
from tripeaks.coach.hint import autoplay
from tripeaks.modes.arcade.run import ArcadeRun
from tripeaks.modes.expedition.levels import last_level, level_numbered, levels_in, regions
from tripeaks.modes.free.mode import new_deal
from tripeaks.modes.puzzles.puzzle import puzzles as all_puzzles
from tripeaks.rules.deals import Difficulty, graded
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import THREE_PEAKS, Shape, shape_named, shape_names
from tripeaks.solver.graph import all_tableaus
from tripeaks.solver.steps import Goal, finish

FACE_UP = Rules(face_up=True)


def largest() -> None:
    """The solver on the shape that has most cards and tableaus."""
    shapes = map(shape_named, shape_names())
    shape = max(shapes, key=lambda shape: (len(shape.slots), len(finish(all_tableaus(shape)))))
    print(shape.name)
    solver(shape, deals=100)


def solver(shape: Shape = THREE_PEAKS, deals: int = 500) -> None:
    tables = [Position.deal(shuffled(number), shape) for number in range(1, deals + 1)]
    for goal in get_args(Goal):
        start = time.process_time()
        winnable = sum(solve(table, goal) is not None for table in tables)
        mean = (time.process_time() - start) / len(tables)
        print(f"{goal}: {mean * 1000:.1f} ms a deal, {winnable} of {len(tables)} winnable")
    print(f"peak memory: {peak_memory():.0f} MiB")


def shapes() -> None:
    """For each shape: the plain player's wins, the hint's, and how long a new deal takes."""
    rng = random.Random(2)
    for shape in map(shape_named, shape_names()):
        tables = [Position.deal(shuffled(number), shape) for number in range(1, 1001)]
        base = statistics.mean(wins(plain, table, rng) for table in tables * 2)
        with Pool() as pool:
            hinted = statistics.mean(end.won for end in pool.map(autoplay, tables))
        times = [
            timeit(partial(new_deal, shape, Difficulty.WINNABLE), number=1) for _ in range(100)
        ]
        deal = f"deal in {1000 * statistics.mean(times):.1f} ms, worst {1000 * max(times):.0f}"
        print(f"{shape.name}: plain {base:.1%}, hint {hinted:.1%}, {deal}", flush=True)


def levels() -> None:
    """The plain player's wins, on other seeds than picked the deals, and the hint's."""
    rng = random.Random("measure")
    for region in regions():
        starts = [level_numbered(number).deal.start for number in levels_in(region)]
        rates = [statistics.mean(wins(plain, start, rng) for _ in range(400)) for start in starts]
        spread = f"mean {statistics.mean(rates):.1%}, from {min(rates):.0%} to {max(rates):.0%}"
        aims = [level_numbered(number).aims for number in levels_in(region)]
        hinted = list(map(hint_stars, starts, aims))
        slowest = max(timeit(partial(solve, start), number=1) for start in starts)
        print(f"{region.title}: {spread}; hint {hinted}; slowest solve {1000 * slowest:.0f} ms")


def worst() -> None:
    """The slowest hint, and "Can I still win?" after any number of draws and along a lost game."""
    by_rank = tuple(sorted(shuffled(1), key=lambda card: card.rank))
    tables = [Position.deal(by_rank, shape_named(name), FACE_UP) for name in shape_names()]
    took, name = max((timeit(partial(hint, it), number=1), it.shape.name) for it in tables)
    print(f"hint, face up with the deck in order: {1000 * took:.0f} ms, on {name}")
    times = []
    for number in range(1, last_level() + 1):
        start = level_numbered(number).deal.start
        lines = (DRAW,) * len(start.stock), play_out(plain, start, random.Random(number)).line
        for line in lines:
            for position in accumulate(line, Position.play, initial=start):
                times.append((timeit(partial(solve, position), number=1), number, position.moves))
    print("solve: {:.2f} s, on level {} after {} moves".format(*max(times)))


def puzzles() -> None:
    """The plain player's exact chance, and the share of traps that can be reasoned out."""
    for grade, group in groupby(all_puzzles(), lambda puzzle: puzzle.grade):
        odds, signs = [], []
        for puzzle in group:
            odds.append((chance := plain_chance())(puzzle.deal.start))
            signs += traps(puzzle, chance)
        seen = 1 - signs.count("") / len(signs)
        print(f"grade {grade}: median {statistics.median(odds):.2%}, {seen:.0%} of traps show")


def deals() -> None:
    rng = random.Random(1)
    for difficulty in (Difficulty.EASY, Difficulty.WINNABLE, Difficulty.HARD):
        numbers = graded(difficulty)
        tables = [Position.deal(shuffled(number)) for number in rng.choices(numbers, k=5000)]
        rate = sum(wins(casual, table, rng) for table in tables) / len(tables)
        print(f"{difficulty}: {len(numbers)} deals, and the casual player wins {rate:.1%}")


def run_length(pace: float, rng: random.Random) -> float:
    """How many seconds the casual player lasts, at `pace` seconds a move."""
    run, ticks, thought = ArcadeRun(), 0, 0
    while not run.over:
        if thought >= round(pace * 10):
            run.play(casual(run.position, rng))
            thought = 0
        else:
            thought += bool(run.position.legal_moves)
            run.tick(0.1)
            ticks += 1
    return ticks / 10


def arcade() -> None:
    random.seed(1)  # the run picks its own deals
    rng = random.Random(1)
    for pace in (2, 0.7, 0.2):
        lengths = sorted(run_length(pace, rng) for _ in range(400))
        low, *_, high = statistics.quantiles(lengths, n=20)
        middle = f"median {statistics.median(lengths):.0f} s, 90% from {low:.0f} to {high:.0f} s"
        print(f"{pace} s a move: {middle}, longest {lengths[-1]:.0f} s")


def main() -> None:
    works = solver, largest, shapes, levels, deals, arcade, puzzles, worst
    subjects = {work.__name__: work for work in works}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=subjects)
    subjects[parser.parse_args().subject]()


if __name__ == "__main__":
    main()
