"""The flags and subcommands, and which go together.

The modes are imported only where a flag needs them, so that a plain start opens its window sooner.
"""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NoReturn

from tripeaks import __version__
from tripeaks.cli.playing import play
from tripeaks.cli.terminal import is_terminal, say
from tripeaks.languages import codes, matching
from tripeaks.player.device import LARGEST_WINDOW
from tripeaks.rules.cards import LAST_DEAL
from tripeaks.rules.content import ContentError
from tripeaks.storage.places import default_folder

PLAY_FLAGS = ("deck", "daily", "puzzle", "size", "fullscreen", "swap_ab", "language", "speak")
CLIMB_FLAGS = ("count", "player", "grade")  # these go with `autoplay --ascent`
ANY_CLIMB = -1  # what --ascent means with no seed
DEAL_FLAGS = ("deal", "shape", "level")  # these also go with the commands that play a deal


class Parser(argparse.ArgumentParser):
    """Says what is wrong in one line."""

    def error(self, message: str) -> NoReturn:
        say(message)
        sys.exit(2)


def counted(text: str, what: str, last: int) -> int:
    if not re.fullmatch("[0-9]{1,10}", text) or not 1 <= int(text) <= last:
        raise argparse.ArgumentTypeError(f"{text!r} is not a {what} from 1 to {last}")
    return int(text)


def deal_number(text: str) -> int:
    return counted(text, "number", LAST_DEAL)


def level(text: str) -> object:
    from tripeaks.modes.expedition.levels import last_level, level_numbered

    return level_numbered(counted(text, "level", last_level()))


def grade(text: str) -> int:
    from tripeaks.modes.ascent.gear import grades

    return counted(text, "grade", len(grades()))


def puzzle_number(text: str) -> int:
    from tripeaks.modes.puzzles.puzzle import puzzles

    return counted(text, "puzzle", len(puzzles()))


def day(text: str) -> date:
    from tripeaks.player.days import FIRST_DAY

    with suppress(ValueError):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text) and date.fromisoformat(text) >= FIRST_DAY:
            return date.fromisoformat(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a date as YYYY-MM-DD, from {FIRST_DAY} on")


def window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch("([0-9]{1,5})x([0-9]{1,5})", text.lower())
    if not match or not all(1 <= int(side) <= LARGEST_WINDOW for side in match.groups()):
        limit = f"each side from 1 to {LARGEST_WINDOW}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 640x480, {limit}")
    return int(match[1]), int(match[2])


def language(text: str) -> str:
    if not (code := matching(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(codes())}")
    return code


def folder(text: str) -> Path:
    if not text or (os.path.exists(text) and not os.path.isdir(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return Path(os.path.expanduser(text))


def player_name(text: str) -> str:
    from tripeaks.player.identity import tidy_name

    try:
        return tidy_name(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def run_subcommand(args: argparse.Namespace) -> int:
    from tripeaks.cli.subcommands import COMMANDS

    return COMMANDS[args.command](args)


def build_parser() -> Parser:
    parser = Parser(prog="tripeaks", description="Clear three peaks, one rank up or down.")
    parser.set_defaults(run=play)
    parser.add_argument("--version", action="version", version=f"TriPeaks {__version__}")
    deal = parser.add_mutually_exclusive_group()
    deal.add_argument("--deal", type=deal_number, metavar="N", help="play deal number N")
    deal.add_argument("--deck", metavar="FILE", help="play the deck in a file")
    deal.add_argument("--daily", action="store_true", help="play today's daily deal")
    deal.add_argument("--level", type=level, metavar="N", help="play a level of the Expedition")
    deal.add_argument(
        "--ascent", nargs="?", type=deal_number, const=ANY_CLIMB, metavar="SEED", help="climb"
    )
    deal.add_argument("--puzzle", type=puzzle_number, metavar="N", help="play a one-chain puzzle")
    parser.add_argument("--shape", metavar="NAME", help="play on a shape, in Free play")
    parser.add_argument("--size", type=window_size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--language", type=language, metavar="CODE", help="such as de or pt_BR")
    parser.add_argument("--speak", action="store_true", help="play by ear, through a screen reader")
    parser.add_argument("--swap-ab", action="store_true", help="swap A and B on a new device")
    parser.add_argument("--data-dir", type=folder, metavar="DIR", help="where saves are kept")
    parser.add_argument("--profile", type=player_name, metavar="NAME", help="play as that player")

    subparsers = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    stats = subparsers.add_parser("stats", help="print the statistics and the saved round")
    profiles = subparsers.add_parser("profiles", help="list the players")
    solve = subparsers.add_parser("solve", help="find a winning line, with every card in view")
    autoplay = subparsers.add_parser("autoplay", help="play decks to their end with the hint")
    shapes = subparsers.add_parser("shapes", help="list the shapes")
    levels = subparsers.add_parser("levels", help="list the Expedition's levels")
    gear = subparsers.add_parser("gear", help="list the Ascent's gear")
    listing = subparsers.add_parser("puzzles", help="list the puzzles, or give a day's")
    listing.add_argument("--day", type=day, metavar="YYYY-MM-DD", help="that day's puzzle")
    # A flag given before the command must not be wiped by the command's own default.
    unset = argparse.SUPPRESS
    stats.add_argument("--profile", type=player_name, default=unset, metavar="NAME", help="whose")
    for command in (stats, profiles, solve, autoplay, shapes):
        command.add_argument(
            "--data-dir", type=folder, default=unset, metavar="DIR", help="as above"
        )
    for command in (solve, autoplay):
        source = command.add_mutually_exclusive_group()
        source.add_argument("--deal", type=deal_number, default=unset, metavar="N", help="one deal")
        source.add_argument("--level", type=level, default=unset, metavar="N", help="one level")
        command.add_argument("--shape", default=unset, metavar="NAME", help="the table")
        source.add_argument("file", nargs="?", metavar="FILE", help="decks; - is standard input")
    autoplay.add_argument("--ascent", type=deal_number, default=unset, metavar="SEED", help="climb")
    autoplay.add_argument("--count", type=deal_number, metavar="N", help="N seeds in a row")
    autoplay.add_argument("--player", metavar="NAME", help="random, picker, planner or careful")
    autoplay.add_argument("--grade", type=grade, metavar="N", help="the climb's grade")
    goal = solve.add_mutually_exclusive_group()
    for name, about in (
        ("fewest-moves", "the shortest win"),
        ("best-score", "the top-scoring win"),
    ):
        goal.add_argument(f"--{name}", dest="goal", action="store_const", const=name, help=about)
    for command in (stats, profiles, shapes, levels, gear, listing, solve, autoplay):
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.set_defaults(run=run_subcommand)
    return parser


def check_climb(parser: Parser, args: argparse.Namespace) -> None:
    if args.command != "autoplay":
        if args.command and args.ascent:
            parser.error(f"--ascent does not go with {args.command}")
    elif args.ascent:
        from tripeaks.modes.ascent.players import PLAYERS

        if args.player not in (None, *PLAYERS):
            parser.error(f"argument --player: {args.player!r} is not one of {', '.join(PLAYERS)}")
        if not 1 <= args.ascent <= LAST_DEAL + 1 - (args.count or 1):
            parser.error(f"argument --ascent: the seeds must run from 1 to {LAST_DEAL}")
    elif stray := [flag for flag in CLIMB_FLAGS if getattr(args, flag) is not None]:
        parser.error(f"--{stray[0]} needs --ascent")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = build_parser()
    args = parser.parse_args(argv)
    for flag in PLAY_FLAGS + (DEAL_FLAGS if args.command not in ("solve", "autoplay") else ()):
        if args.command and getattr(args, flag):
            name = flag.replace("_", "-")
            parser.error(f"--{name} is for playing, and does not go with {args.command}")
    if args.profile and args.command not in (None, "stats"):
        parser.error(f"--profile does not go with {args.command}")
    if args.shape and (args.level or args.daily or args.ascent or args.puzzle):
        parser.error("--shape does not go with a level, day, climb or puzzle, which has its own")
    check_climb(parser, args)
    if args.command in ("solve", "autoplay"):
        given = args.deal, args.level, args.ascent, args.file
        sources = sum(source is not None for source in given)
        if sources > 1:
            parser.error(f"{args.command} takes one of --deal, --level, --ascent and a file")
        if not sources and is_terminal(sys.stdin):
            parser.error(f"{args.command} needs --deal N, --level N, a deck file or -")
        if args.level and getattr(args, "goal", None):
            parser.error(f"--{args.goal} does not go with --level, which has special cards")
    args.own_folder, args.data_dir = bool(args.data_dir), args.data_dir or default_folder()
    if args.shape is not None:
        from tripeaks.storage.own_files import find_shape

        try:
            args.shape = find_shape(args.shape, args.data_dir)
        except ContentError as error:
            parser.error(str(error))
        except ValueError as error:
            parser.error(f"argument --shape: {error}: `tripeaks shapes` lists them")
    return args
