"""How a mode adds to the command line. `cli/all_arguments.py` builds the parser from these.

A plain start imports this module, and no mode. So it must import little.
"""

import re
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from tripeaks.rules.cards import LAST_DEAL

Report = dict[str, Any]  # plain values, to be printed as JSON


class UsageError(Exception):
    """Flags that do not go together. The game prints the message, and exits with status 2."""


class Output(NamedTuple):
    """One thing that a subcommand prints."""

    report: Report  # with --json
    words: str  # and without


class Flag(NamedTuple):
    """A flag such as `--level N`. Its value is `args.level`, with `_` for any `-` in the name."""

    name: str
    help: str
    read: Callable[[str], object] | None = None  # checks its value. A switch has none.
    metavar: str = "N"
    bare: object = None  # its value when none is given, if that may be left out


class Subcommand(NamedTuple):
    """A subcommand of a mode.

    One named `solve`, `autoplay` or `review` takes over from the usual one when the mode's flag is
    given.
    """

    name: str
    run: Callable[[Namespace], Iterable[Output]]
    help: str = ""
    flags: tuple[Flag, ...] = ()


def attribute_for(flag: str) -> str:
    """Return the name under which argparse keeps a flag's value."""
    return flag.replace("-", "_")


def counted(text: str, what: str, last: int) -> int:
    """Read a whole number from 1 to `last`, or refuse it as not being a `what`."""
    if not re.fullmatch("[0-9]{1,10}", text) or not 1 <= int(text) <= last:
        raise ArgumentTypeError(f"{text!r} is not a {what} from 1 to {last}")
    return int(text)


def deal_number(text: str) -> int:
    return counted(text, "number", LAST_DEAL)
