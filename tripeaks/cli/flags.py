"""The flags for playing. Every start imports this, so it imports no mode."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from tripeaks import __version__
from tripeaks.cli.playing import play
from tripeaks.cli.terminal import say
from tripeaks.languages import codes, matching
from tripeaks.modes.commands import Flag, deal_number
from tripeaks.player.device import LARGEST_WINDOW

Flags = argparse._ActionsContainer  # a parser, or a group of its flags


class Parser(argparse.ArgumentParser):
    """Says what is wrong in one line."""

    def error(self, message: str) -> NoReturn:
        say(message)
        sys.exit(2)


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


def add_flag(parser: Flags, flag: Flag, **options: Any) -> None:
    if flag.read:
        options |= {"type": flag.read, "metavar": flag.metavar}
    else:
        options["action"] = "store_true"
    parser.add_argument(f"--{flag.name}", help=flag.help, **options)


def playing_parser(mode_flags: Sequence[Flag] = (), **options: Any) -> Parser:
    """Build the parser of the flags for playing."""
    about = "Clear three peaks, one rank up or down."
    parser = Parser(prog="tripeaks", description=about, **options)
    parser.set_defaults(run=play, command=None)
    parser.add_argument("--version", action="version", version=f"TriPeaks {__version__}")
    deal = parser.add_mutually_exclusive_group()
    deal.add_argument("--deal", type=deal_number, metavar="N", help="play deal number N")
    deal.add_argument("--deck", metavar="FILE", help="play the deck in a file")
    for flag in mode_flags:
        add_flag(deal, flag, **({} if flag.bare is None else {"nargs": "?", "const": flag.bare}))
    parser.add_argument("--shape", metavar="NAME", help="play on a shape, in Free play")
    parser.add_argument("--faces", metavar="NAME", help="bold, traditional, or a folder in themes/")
    parser.add_argument("--size", type=window_size, metavar="WxH", help="the window's size")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--language", type=language, metavar="CODE", help="such as de or pt_BR")
    parser.add_argument("--speak", action="store_true", help="play by ear, through a screen reader")
    parser.add_argument("--swap-ab", action="store_true", help="swap A and B on a new device")
    parser.add_argument("--data-dir", type=folder, metavar="DIR", help="where saves are kept")
    parser.add_argument("--profile", type=player_name, metavar="NAME", help="play as that player")
    return parser
