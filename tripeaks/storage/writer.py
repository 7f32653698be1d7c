"""The background thread that writes, so that no frame waits for the disk."""

import threading
from collections.abc import Callable

LULL_SECONDS = 1.0  # after this long with no change, it writes the backups and looks at the disk
QUIET_LULLS = 5  # and from then on it looks only once in so many, to spare a battery


def run_all(steps: list[Callable[[], None]]) -> None:
    """Run every step, so that one which fails stops no other. Then raise the first failure."""
    failures = []
    for step in steps:
        try:
            step()
        except Exception as failure:
            failures.append(failure)
    if failures:
        raise failures[0]


class Writer:
    """Calls `write` after each change, and at each lull. Its argument is true for a lull."""

    def __init__(self, write: Callable[[bool], None]) -> None:
        self.trouble = ""  # why writing is failing, while it is
        self._write = write
        self._wake, self._stopping = threading.Event(), False
        self._thread = threading.Thread(target=self._work, name="saver", daemon=True)

    @property
    def started(self) -> bool:
        return self._thread.ident is not None

    def wake(self) -> None:
        """Ask for a write soon, and start the thread if this is the first."""
        self._wake.set()
        if not self.started:
            self._thread.start()

    def stop(self) -> None:
        """Tell the thread to end, and wait until it has."""
        self._stopping = True
        self._wake.set()
        if self.started:
            self._thread.join()

    def attempt(self, *, lull: bool) -> None:
        """Write now. Whatever goes wrong is noted, and the next attempt starts afresh."""
        try:
            self._write(lull)
            self.trouble = ""
        except Exception as error:
            why = error.strerror if isinstance(error, OSError) else None
            self.trouble = (why or str(error) or type(error).__name__).lower()

    def _work(self) -> None:
        hurried = True
        while True:
            lulls = 1 if hurried or self.trouble else QUIET_LULLS
            hurried = self._wake.wait(lulls * LULL_SECONDS)
            self._wake.clear()
            if self._stopping:
                return
            self.attempt(lull=not hurried)
