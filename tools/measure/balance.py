"""How the Ascent's simulated players fare. Seeds below 2,000 were used for tuning."""

import argparse
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import accumulate
from multiprocessing import Pool
from statistics import fmean, median
from typing import NamedTuple

from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import Code
from tripeaks.modes.ascent.gear import all_gear
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.picking import A_BUILD
from tripeaks.modes.ascent.players import PLAYERS, simulate
from tripeaks.modes.ascent.table import Table
from tripeaks.modes.ascent.tactics import has_a_choice
from tripeaks.rules.cards import Card
from tripeaks.rules.position import WILD


class Try(NamedTuple):
    """One deal of a simulated climb."""

    step: int
    passed: bool
    cleared: bool
    choices: list[bool]  # for each move, whether it had one
    spare: int  # the cards left in the hand and the stock


def try_of(climb: Climb) -> Try:
    """Describe a table, from its last state."""
    end = climb.table
    start = replace(climb, actions=()).table
    tables = zip(accumulate(climb.actions, Table.act, initial=start), climb.actions, strict=False)
    moved = [table for table, action in tables if isinstance(action, Card) or action == WILD]
    choices = [has_a_choice(table.position) for table in moved]
    return Try(climb.passed + 1, end.reached, end.position.won, choices, len(end.position.stock))


def timed(player: str, grade: int, aim: str, seed: int) -> tuple[Climb, list[Try], float]:
    """Simulate a climb, and return its end, its tries and the seconds that it took."""
    start = time.process_time()
    states = simulate(Code(seed, grade), player, aim=aim)
    seconds = time.process_time() - start
    return states[-1], [try_of(it) for it in states if it.phase == "table"], seconds


def report(row: str, seeds: range) -> None:
    """Print how one player fares at one grade, perhaps with a build that it aims for."""
    player, grade, aim, *_ = *row.split(":"), ""
    with Pool() as pool:
        climbs = pool.map(partial(timed, player, int(grade), aim), seeds, 5)
    ends, tries_of_each, times = zip(*climbs, strict=True)
    summits = [end for end in ends if end.won]
    print(f"{row}: {len(summits) / len(ends):.1%} summits,", end=" ")
    print(f"{fmean(times):.2f} s a climb, {max(times):.2f} s at worst")
    if aim:
        built = [end for end in summits if sum(it.build == aim for it in end.gear) >= A_BUILD]
        print(f"  with {A_BUILD} or more of its pieces: {len(built) / len(ends):.1%}", flush=True)
        return
    report_tries([each for tries in tries_of_each for each in tries])
    print(f"  provisions at the end, median: {median(end.provisions for end in ends)}", flush=True)
    if row == "careful:1":
        carried = Counter(piece.name for end in summits for piece in end.gear)
        shares = (f"{name} {count / len(summits):.0%}" for name, count in carried.most_common())
        print(f"  {len(carried)} pieces:", ", ".join(shares), flush=True)


def report_tries(tries: list[Try]) -> None:
    passed = [it for it in tries if it.passed]
    by_step = ([it.passed for it in tries if it.step == step] for step in range(1, TABLES + 1))
    print("  tries passed, by table:", *(f"{fmean(each):.1%}" for each in by_step if each))
    print(f"  moves with a choice: {fmean(had for it in tries for had in it.choices):.1%}")
    print(f"  passed tables also cleared: {fmean(it.cleared for it in passed):.1%},", end=" ")
    print(
        f"left with cards to spare: {fmean(it.spare > 0 and not it.cleared for it in passed):.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=2001)
    parser.add_argument("--count", type=int, default=400)
    builds = sorted({piece.build for piece in all_gear().values() if piece.build})
    rows = [*(f"{it}:1" for it in PLAYERS), "careful:8", *(f"careful:1:{it}" for it in builds)]
    parser.add_argument("rows", nargs="*", default=rows, metavar="PLAYER:GRADE[:BUILD]")
    args = parser.parse_args()
    for row in args.rows:
        report(row, range(args.first, args.first + args.count))


if __name__ == "__main__":
    main()
