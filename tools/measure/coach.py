"""Measure the coach, for the figures in docs/coach.md."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, count, islice, takewhile
from multiprocessing import Pool
from typing import NamedTuple

from tools.generate.levels import hint_stars
from tools.generate.network.playouts import playouts
from tools.harness.outlook import chances
from tools.harness.players import casual, plain, play_out
from tripeaks import Position, hint, shuffled
from tripeaks.coach.chances import options
from tripeaks.coach.exact import Endgame
from tripeaks.coach.hint import autoplay
from tripeaks.coach.judge import counted
from tripeaks.coach.review import EXACT_STOPS, Step, costly, review
from tripeaks.coach.sight import Sight
from tripeaks.modes.expedition.levels import Level, levels
from tripeaks.solver.steps import finish

BLAMED = 200
PLAYOUTS, MOST_ROUNDS = (
    1000,
    16,
)  # pairs in each round of playouts, and how many rounds there may be
SURE = 3  # standard errors


def classic(number: int) -> Position:
    return Position.deal(shuffled(number))


def level_for(number: int) -> Level:
    return levels()[number % len(levels())]


def fresh_level(number: int) -> Position:
    """Return a level's shape and rules, on other cards."""
    deal = level_for(number).deal
    return Position.deal(shuffled(number), deal.shape, deal.rules)


def positions(start: Position, end: Position) -> list[Position]:
    return list(accumulate(end.line, Position.play, initial=start))


def follow_hint(position: Position) -> tuple[bool, list[float]]:
    """Return whether the hint wins, and the time that each hint took."""
    times = []
    while position.legal_moves:
        start = time.process_time()
        advice = hint(position)
        times.append(time.process_time() - start)
        assert advice
        position = position.play(advice.move)
    return position.won, times


def print_hints(name: str, starts: Iterable[Position]) -> None:
    with Pool() as pool:
        games = pool.map(follow_hint, starts, chunksize=50)
    times = [1000 * each for _, times in games for each in times]
    wins, slow = statistics.mean(won for won, _ in games), statistics.quantiles(times, n=100)[-1]
    print(
        f"{name}: won {wins:.2%}; {slow:.1f} ms at the 99th percentile, {max(times):.0f} at worst"
    )


def hints() -> None:
    """The hint's wins and times."""
    print_hints("deals 1 to 20,000", map(classic, range(1, 20_001)))


def fresh_stars(number: int) -> int:
    return hint_stars(fresh_level(number), level_for(number).aims)


def level_hints() -> None:
    """The same on the levels' tables, and the stars that it earns there."""
    print_hints("720 fresh deals", map(fresh_level, range(1, 721)))
    with Pool() as pool:
        own = pool.starmap(hint_stars, [(it.deal.start, it.aims) for it in levels()])
        fresh = pool.map(fresh_stars, range(1, 721))
    print(f"for the goals: {statistics.mean(fresh):.2f} stars on those, ", end="")
    print(f"{statistics.mean(own):.2f} on the levels' own deals, of which it loses {own.count(0)}")


def outlook(start: Position) -> list[tuple[float, bool]]:
    """Return the chance before each of the hint's moves, with whether it went on to win."""
    end = autoplay(start)
    return [(max(chances(position).values()), end.won) for position in positions(start, end)[:-1]]


def accuracy() -> None:
    """The network's chance against how often the hint then wins, in each fifth of its range."""
    for deal in (classic, fresh_level):
        with Pool() as pool:
            moves = [move for it in pool.map(outlook, map(deal, range(1, 3601))) for move in it]
        for fifth in range(5):
            near = [move for move in moves if min(int(5 * move[0]), 4) == fifth]
            estimate, rate = map(statistics.fmean, zip(*near, strict=True))
            print(f"{deal.__name__}: said {estimate:.1%}, won {rate:.1%}, over {len(near)} moves")


def blamed_steps(deal: Callable[[int], Position]) -> Iterator[Step]:
    """Yield the choices that the review blames, as the casual and plain players take turns."""
    for number in count(1):
        start = deal(number)
        player = casual if number % 2 and not start.rules.has_wilds else plain
        end = play_out(player, start, random.Random(number))
        yield from costly(finish(review(positions(start, end))))


class Trial(NamedTuple):
    """What the playouts say that a move cost, and the standard error of that."""

    cost: float
    error: float


def trial(step: Step) -> Trial:
    """Play out both moves on the same decks, until the difference is sure."""
    gains: list[int] = []
    for seed in range(MOST_ROUNDS):
        played, better = (playouts(step.position, it[0], PLAYOUTS, seed) for it in step.lines)
        gains += (better.astype(int) - played).tolist()
        found = Trial(statistics.fmean(gains), statistics.stdev(gains) / len(gains) ** 0.5)
        if abs(found.cost) > SURE * found.error:
            break
    return found


def blame() -> None:
    """Whether the moves that the review blames do worse in paired playouts."""
    for deal in (classic, fresh_level):
        steps = list(islice(blamed_steps(deal), BLAMED))
        with Pool() as pool:
            trials = pool.map(trial, steps, chunksize=5)
        worse, surely = (sum(it.cost > n * it.error for it in trials) for n in (0, SURE))
        claimed, found = (statistics.fmean(it.cost for it in each) for each in (steps, trials))
        print(f"{deal.__name__}: {worse} of {BLAMED} did worse, {surely} of them surely; ", end="")
        print(f"claimed {100 * claimed:.1f} points, found {100 * found:.1f}")
        print(Counter(step.reason.kind for step in steps).most_common())


def reviews() -> None:
    """How long the review of a casual round takes, and for how many last moves it is exact."""
    times, exact = [], []
    for number in range(1, 101):
        start = classic(number)
        history = positions(start, play_out(casual, start, random.Random(number)))
        began = time.process_time()
        finish(review(history))
        times.append(1000 * (time.process_time() - began))
        endgame = Endgame(EXACT_STOPS)
        counts = (finish(counted(options(Sight.of(it)), endgame)) for it in history[-2::-1])
        exact.append(len(list(takewhile(lambda found: found is not None, counts))))
    for name, figures in (("milliseconds", times), ("exact moves", exact)):
        spread = f"from {min(figures):.0f} to {max(figures):.0f}"
        print(f"{name}: median {statistics.median(figures):.0f}, {spread}")


def main() -> None:
    subjects = {work.__name__: work for work in (hints, level_hints, accuracy, blame, reviews)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=subjects)
    subjects[parser.parse_args().subject]()


if __name__ == "__main__":
    main()
