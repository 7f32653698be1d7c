"""The game as a menu, Steam or a double click starts it: with no terminal to say what is wrong."""

import io
import sys
import traceback
from contextlib import redirect_stderr

from tripeaks import cli
from tripeaks.cli.terminal import is_terminal


def main() -> int:
    """Run `tripeaks.cli.main`. With no terminal, also show any failure in a message box."""
    if is_terminal(sys.stderr):
        return cli.main()
    with redirect_stderr(io.StringIO()) as said:
        try:
            status = cli.main()
        except SystemExit as end:
            status = int(end.code or 0)
        except Exception:
            status = 1
            traceback.print_exc(limit=-3)
    if sys.stderr:
        sys.stderr.write(said.getvalue())
    if status and said.getvalue():
        from tripeaks.ui.engine.window import alert

        alert(said.getvalue().removeprefix("tripeaks: "))
    return status


if __name__ == "__main__":
    sys.exit(main())
