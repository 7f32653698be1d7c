"""Standard error, which may be a terminal, a pipe or nothing at all."""

import sys
from typing import TextIO


def say(message: str) -> None:
    """Print a message on standard error as one line, even if it holds line breaks."""
    try:
        if sys.stderr:
            print("tripeaks:", *message.splitlines(), file=sys.stderr)
    except OSError:
        sys.stderr = None  # there is nowhere left to say so, and Python must not try on exit


def is_terminal(stream: TextIO | None) -> bool:
    return bool(stream and stream.isatty())
