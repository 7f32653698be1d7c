"""The Expedition on the command line."""

from argparse import Namespace
from collections.abc import Iterator

import msgspec

from tripeaks.modes.commands import Flag, Output, Subcommand, UsageError, counted
from tripeaks.modes.expedition.levels import last_level, level_numbered, levels
from tripeaks.modes.lines import autoplayed, solved
from tripeaks.modes.reviewing import reviewed


def level_number(text: str) -> int:
    return counted(text, "level", last_level())


def list_levels(args: Namespace) -> Iterator[Output]:
    for level in levels():
        goals = ", ".join(goal.words for goal in level.aims)
        words = f"{level.level:<4}{level.region:<15}{level.name:<18}{level.shape:<13}{goals}"
        yield Output(msgspec.to_builtins(level), words)


def solve_level(args: Namespace) -> Iterator[Output]:
    if args.goal:
        raise UsageError(f"--{args.goal} does not go with --level, which has special cards")
    yield solved(f"Level {args.level}", level_numbered(args.level).deal.start)


def autoplay_level(args: Namespace) -> Iterator[Output]:
    level = level_numbered(args.level)
    yield autoplayed(f"Level {args.level}", level.deal.start, level.aims)


def review_level(args: Namespace) -> Iterator[Output]:
    level = level_numbered(args.level)
    return reviewed(level.deal.start, args, level.aims)


FLAG = Flag("level", "play a level of the Expedition", level_number)
SUBCOMMANDS = (
    Subcommand("levels", list_levels, "list the Expedition's levels"),
    Subcommand("solve", solve_level),
    Subcommand("autoplay", autoplay_level),
    Subcommand("review", review_level),
)
