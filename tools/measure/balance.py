"""How the Ascent's simulated players fare. Seeds below 2,000 were used for tuning."""

import argparse
import time
from collections import Counter
from functools import partial
from multiprocessing import Pool
from statistics import fmean

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.players import PLAYERS, simulate


def timed(player: str, grade: int, seed: int) -> tuple[Climb, float]:
    """Simulate a climb, and return its end and the seconds that it took."""
    start = time.process_time()
    return simulate(seed, player, grade)[-1], time.process_time() - start


def report(player: str, grade: int, seeds: range) -> None:
    """Print how one player fares at one grade."""
    with Pool() as pool:
        ends, times = zip(*pool.map(partial(timed, player, grade), seeds, 5), strict=True)
    summits = [end for end in ends if end.won]
    first = fmean(end.passed > 0 for end in ends)
    print(f"{player}, grade {grade}: {len(summits) / len(ends):.1%} summits,", end=" ")
    print(f"{first:.1%} pass table 1, {fmean(times):.2f} s a climb, {max(times):.2f} s at worst")
    misses = Counter(fall + 1 for end in ends for fall in end.falls)
    print("  misses by table:", dict(sorted(misses.items())))
    if (player, grade) == ("careful", 1):
        carried = Counter(piece.name for end in summits for piece in end.gear)
        shares = (f"{name} {count / len(summits):.0%}" for name, count in carried.most_common())
        print(f"  {len(carried)} pieces:", ", ".join(shares), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=2001)
    parser.add_argument("--count", type=int, default=400)
    rows = [*(f"{player}:1" for player in PLAYERS), "careful:8"]
    parser.add_argument("rows", nargs="*", default=rows, metavar="PLAYER:GRADE")
    args = parser.parse_args()
    for player, grade in (row.split(":") for row in args.rows):
        report(player, int(grade), range(args.first, args.first + args.count))


if __name__ == "__main__":
    main()
