"""The puzzles on the command line."""

import re
from argparse import ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import suppress
from datetime import date

import msgspec

from tripeaks.modes.commands import Flag, Output, Subcommand, counted
from tripeaks.modes.puzzles.puzzle import Puzzle, puzzle_of, puzzles
from tripeaks.player.days import FIRST_DAY


def puzzle_number(text: str) -> int:
    return counted(text, "puzzle", len(puzzles()))


def day(text: str) -> date:
    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text) and date.fromisoformat(text) >= FIRST_DAY:
            return date.fromisoformat(text)
    raise ArgumentTypeError(f"{text!r} is not a date as YYYY-MM-DD, from {FIRST_DAY} on")


def list_puzzles(args: Namespace) -> Iterator[Output]:
    if args.day:
        yield described(puzzle_of(args.day), "day", str(args.day))
    else:
        for number, puzzle in enumerate(puzzles(), start=1):
            yield described(puzzle, "puzzle", number)


def described(puzzle: Puzzle, key: str, name: int | str) -> Output:
    report = {key: name, "grade": puzzle.grade, "slots": puzzle.deal.shape.slots}
    report |= {field: getattr(puzzle, field) for field in ("cards", "locks", "wilds", "line")}
    words = f"{name!s:<11}grade {puzzle.grade}, {len(puzzle.cards) - 1} cards"
    return Output(msgspec.to_builtins(report), words)


FLAG = Flag("puzzle", "play a one-chain puzzle", puzzle_number)
DAY_FLAG = Flag("day", "that day's puzzle", day, "YYYY-MM-DD")
SUBCOMMANDS = (
    Subcommand("puzzles", list_puzzles, "list the puzzles, or give a day's", (DAY_FLAG,)),
)
