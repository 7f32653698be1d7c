"""Solve and grade the first 20,000 deals, and write assets/deal-grades.txt."""

import random
import textwrap

from tools.harness.players import plain, wins
from tripeaks import Position, shuffled, solve
from tripeaks.rules.deals import GRADES_FILE

DEALS = 20_000
GAMES = 60
EASY_LOSSES = 6  # of those games, an easy deal loses this many at most
HARD_WINS = 3  # and a hard one wins this many at most


def grade(number: int) -> str:
    start, rng = Position.deal(shuffled(number)), random.Random(number)
    won = lost = 0
    while won + lost < GAMES:
        result = wins(plain, start, rng)
        won, lost = won + result, lost + (not result)
        if won > HARD_WINS and lost > EASY_LOSSES:
            return "w"
    if lost <= EASY_LOSSES:
        return "e"
    return "h" if won or solve(start) else "x"


def main() -> None:
    grades = "".join(map(grade, range(1, DEALS + 1)))
    GRADES_FILE.write_text("\n".join(textwrap.wrap(grades, 100)) + "\n")
    print({letter: grades.count(letter) for letter in "ewhx"})


if __name__ == "__main__":
    main()
