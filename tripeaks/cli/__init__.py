"""The command line. Only playing imports pygame."""

import errno
import io
import os
import sys
from collections.abc import Sequence

from tripeaks.cli.arguments import parse
from tripeaks.cli.deckfile import DeckError
from tripeaks.cli.terminal import say
from tripeaks.modes.commands import UsageError
from tripeaks.rules.content import ContentError


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status. A failure gets one line."""
    if sys.stdout is None:  # as after `>&-`
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows, a pipe has the system's code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        try:
            args = parse(argv)
            status: int = args.run(args)
        finally:
            sys.stdout.flush()  # here, where a failure can still be reported
    except (DeckError, UsageError) as error:
        say(str(error))
        return 2
    except ContentError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes standard output once more as it exits, which must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if isinstance(error, BrokenPipeError) or error.errno == errno.EINVAL:  # as on Windows
            return 141
        # pygame's own errors have no `strerror`, and name their file in the message.
        name = error.filename or "standard output"
        say(f"{name}: {error.strerror}" if error.strerror else str(error))
        return 1
    return status
