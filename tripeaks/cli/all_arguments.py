"""The whole command line: the flags for playing, the subcommands, and what each mode adds."""

import argparse
import sys
from argparse import Namespace
from collections.abc import Sequence

from tripeaks.cli import subcommands
from tripeaks.cli.deckfile import moves_in
from tripeaks.cli.flags import Parser, add_flag, folder, player_name, playing_parser
from tripeaks.cli.terminal import is_terminal
from tripeaks.modes.commands import Flag, Subcommand, UsageError, attribute_for, deal_number
from tripeaks.modes.listed import MODES

# These go with no subcommand.
PLAY_FLAGS = ("deck", "size", "fullscreen", "swap-ab", "language", "speak", "faces")
TABLE_FLAGS = ("deal", "shape")  # these also go with the subcommands that play a table
TABLE_COMMANDS = ("solve", "autoplay", "review")
UNSET = argparse.SUPPRESS  # so that a subcommand's default does not wipe a flag given before it
COMMANDS = {
    "stats": "print the statistics and the saved round",
    "profiles": "list the players",
    "solve": "find a winning line, with every card in view",
    "autoplay": "play decks to their end with the hint",
    "review": "list the costly choices in a finished round",
    "shapes": "list the shapes",
}
GOALS = {"fewest-moves": "the shortest win", "best-score": "the top-scoring win"}


def parse_all(argv: Sequence[str] | None) -> Namespace:
    args = whole_parser().parse_args(argv)
    check_flags(args)
    if args.command in TABLE_COMMANDS:
        choose_source(args)
    return args


def whole_parser() -> Parser:
    """Build the parser of every flag and subcommand."""
    parser = playing_parser([mode.flag for mode in MODES if mode.flag])
    subparsers = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    commands = {name: subparsers.add_parser(name, help=about) for name, about in COMMANDS.items()}
    for command in commands.values():
        command.add_argument(
            "--data-dir", type=folder, default=UNSET, metavar="DIR", help="as above"
        )
    commands["stats"].add_argument(
        "--profile", type=player_name, default=UNSET, metavar="NAME", help="whose"
    )
    for name in TABLE_COMMANDS:
        command = commands[name]
        command.add_argument("--shape", default=UNSET, metavar="NAME", help="the table")
        source = command.add_mutually_exclusive_group()
        source.add_argument("--deal", type=deal_number, default=UNSET, metavar="N", help="one deal")
        for flag, _ in takeovers(name):
            add_flag(source, flag, default=UNSET)
        source.add_argument("file", nargs="?", metavar="FILE", help="decks; - is standard input")
    commands["review"].add_argument(
        "--moves", required=True, type=moves_in, help='the whole round, as in "7C draw TS"'
    )
    goal = commands["solve"].add_mutually_exclusive_group()
    for name, about in GOALS.items():
        goal.add_argument(f"--{name}", dest="goal", action="store_const", const=name, help=about)
    for own in (own for mode in MODES for own in mode.subcommands):
        if own.name not in commands:
            commands[own.name] = subparsers.add_parser(own.name, help=own.help)
            commands[own.name].set_defaults(subcommand=own)
        for flag in own.flags:
            add_flag(commands[own.name], flag)
    for command in commands.values():
        command.add_argument("--json", action="store_true", help="print one JSON object a line")
        command.set_defaults(run=subcommands.run)
    return parser


def takeovers(command: str) -> list[tuple[Flag, Subcommand]]:
    """Return the flags that have one of `TABLE_COMMANDS` run a mode's own, each with that."""
    pairs = ((mode.flag, own) for mode in MODES for own in mode.subcommands)
    return [(flag, own) for flag, own in pairs if flag and own.name == command in TABLE_COMMANDS]


def value_of(args: Namespace, flag: str) -> object:
    return getattr(args, attribute_for(flag))


def check_flags(args: Namespace) -> None:
    """Raise a UsageError for a flag that does not go with the subcommand, or with another."""
    of_modes = [mode.flag.name for mode in MODES if mode.flag]
    if args.shape and (chosen := [name for name in of_modes if value_of(args, name)]):
        raise UsageError(f"--shape does not go with --{chosen[0]}, which has its own")
    if not args.command:
        return
    allowed = [flag.name for flag, _ in takeovers(args.command)]
    allowed += TABLE_FLAGS if args.command in TABLE_COMMANDS else ()
    for name in (*PLAY_FLAGS, *TABLE_FLAGS, *of_modes):
        if value_of(args, name) and name not in allowed:
            raise UsageError(f"--{name} is for playing, and does not go with {args.command}")
    if args.profile and args.command != "stats":
        raise UsageError(f"--profile does not go with {args.command}")


def choose_source(args: Namespace) -> None:
    """Settle which table a subcommand is to play, which may hand it over to a mode."""
    own = takeovers(args.command)
    names = ["deal", *(flag.name for flag, _ in own)]
    flags = ", ".join(f"--{name}" for name in names)
    given = [name for name in (*names, "file") if value_of(args, name) is not None]
    if len(given) > 1:
        raise UsageError(f"{args.command} takes one of {flags} and a file")
    for flag, subcommand in own:
        if flag.name in given:
            args.subcommand = subcommand
        elif stray := [it.name for it in subcommand.flags if value_of(args, it.name)]:
            raise UsageError(f"--{stray[0]} needs --{flag.name}")
    if not given and is_terminal(sys.stdin):
        raise UsageError(f"{args.command} needs {flags}, a deck file or -")
