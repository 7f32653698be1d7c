"""Pick the 120 puzzles, or with `days` the seeds of the daily ones, and write assets/puzzles.

A puzzle must be as hard as planned for the plain player. Of several such, the one is taken whose
traps can best be seen by reasoning. A trap is a move that fits and loses, beside the solution.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, count, cycle, islice
from multiprocessing import Pool

import msgspec

from tripeaks.modes.puzzles.puzzle import FOLDER, WEEKDAY_GRADES, Puzzle, lay
from tripeaks.rules.position import Position
from tripeaks.rules.rules import CLASSIC
from tripeaks.rules.shape import slots_in

# For each grade: its shapes, and the plain player's chance at its first puzzle and at its last.
PLAN = (
    ("pair knoll knoll knoll cairn cairn cairn tents tents tents", 0.45, 0.2),
    ("tents gate dome", 0.17, 0.1),
    ("dome saddle hills", 0.08, 0.04),
    ("hills horns saddle block", 0.03, 0.015),
    ("block massif castle horns", 0.012, 0.006),
    ("massif three-peaks mesa gorge", 0.005, 0.0015),
)
IN_A_GRADE, WEEKS, RIVALS, NEAR = 20, 104, 6, 3
IDEAS = {  # for the first puzzles: the kind of trap that each must have, and what it teaches
    1: ("near", "Clear the table in one chain. Look ahead before you play."),
    2: ("near", "Of two cards of one rank, take the one that frees the next step."),
    3: ("gap", "Leave no gap in the ranks, or you cannot come back."),
    4: ("count", "Count the ranks. Each card must follow one that is a rank above or below."),
    5: ("gap", "Find the card that must come last, and work back from it."),
}


def plain_chance() -> Callable[[Position], float]:
    """The exact chance of a player who takes any card that fits, or else a wild."""
    known: dict[object, float] = {}

    def chance(position: Position) -> float:
        if (key := (position.tableau, position.top.rank, position.wilds)) not in known:
            moves = position.fitting or position.legal_moves
            onward = [chance(position.play(move)) for move in moves]
            known[key] = sum(onward) / len(onward) if onward else float(position.won)
        return known[key]

    return chance


@lru_cache(2**18)
def in_one_chain(top: int, left: tuple[int, ...]) -> bool:
    """Could so many cards of each rank be played, if none lay on another?"""
    onward = (rank for rank in CLASSIC.fits[top] if left[rank])
    return not any(left) or any(
        in_one_chain(rank, (*left[:rank], left[rank] - 1, *left[rank + 1 :])) for rank in onward
    )


def sign_of(trap: Position) -> str:
    """How a player could tell that a position is lost, without trying it out."""
    left = Counter(trap.deck[slot].rank for slot in slots_in(trap.tableau))
    if not trap.wilds:
        if sum(rank in left and (rank + 1) % 13 not in left for rank in range(13)) > 1:
            return "gap"
        if not in_one_chain(trap.top.rank, tuple(left[rank] for rank in range(13))):
            return "count"

    def lasts(position: Position, moves: int) -> bool:
        return not moves or any(lasts(position.play(card), moves - 1) for card in position.fitting)

    return "" if lasts(trap, NEAR + 1) else "near"


def traps(puzzle: Puzzle, chance: Callable[[Position], float]) -> list[str]:
    path = accumulate(puzzle.line, Position.play, initial=puzzle.deal.start)
    tries = (position.play(card) for position in path for card in position.fitting)
    return [sign_of(trap) for trap in tries if not chance(trap)]


def pick(
    name: str, grade: int, target: float, first: int, rivals: int, sign: str = "", **more: int
) -> tuple[int, Puzzle]:
    found = []
    for seed in count(first):
        assert seed < first + 10**5, f"{name} has no puzzle with a chance of {target:.2%}"
        if puzzle := lay(name, seed, grade, **more):
            chance = plain_chance()
            if 0.75 < chance(puzzle.deal.start) / target < 1.3:
                signs = traps(puzzle, chance)
                if signs and (not sign or sign in signs):
                    found.append((1 - signs.count("") / len(signs), seed, puzzle))
        if len(found) == rivals:
            break
    return max(found, key=lambda each: each[0])[1:]


def numbered(number: int) -> Puzzle:
    grade, place = divmod(number - 1, IN_A_GRADE)
    names, first, last = PLAN[grade]
    shapes = names.split()  # the first grade has them from the smallest up, and the others in turn
    name = shapes[place % len(shapes) if grade else place * len(shapes) // IN_A_GRADE]
    target = first * (last / first) ** (place / (IN_A_GRADE - 1))
    locks = (1 if grade < 4 else 2) if grade >= 2 and place % 5 == 2 else 0
    wilds = 1 if grade >= 3 and place % 5 == 4 else 0
    sign, idea = IDEAS.get(number, ("", ""))
    _, puzzle = pick(
        name, grade + 1, target, number * 10**6, RIVALS, sign, locks=locks, wilds=wilds
    )
    return msgspec.structs.replace(puzzle, idea=idea)


def weekday(day: int) -> list[tuple[str, int]]:
    names, first, last = PLAN[WEEKDAY_GRADES[day] - 1]
    target = {0: last, 2: first, 3: last}.get(day, (first * last) ** 0.5)
    shapes = islice(cycle(names.split()[-6:]), WEEKS)
    starts = count(10**9 + day * 10**8, 10**5)
    return [(name, pick(name, 0, target, next(starts), 2)[0]) for name in shapes]


def main() -> None:
    with Pool() as pool:
        if sys.argv[1:] == ["days"]:
            name, lines = "days", [json.dumps(each) for each in pool.map(weekday, range(7), 1)]
        else:
            made = pool.map(numbered, range(1, len(PLAN) * IN_A_GRADE + 1), 1)
            name, lines = "puzzles", [msgspec.json.encode(puzzle).decode() for puzzle in made]
    (FOLDER / f"{name}.json").write_text("[\n" + ",\n".join(lines) + "\n]\n")


if __name__ == "__main__":
    main()
