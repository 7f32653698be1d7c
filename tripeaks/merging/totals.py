"""Sums of figures, such as seconds and scores, that add up across devices.

Each device adds only to its own sums. They never fall, so a merge takes the larger of each. Unlike
the ledger, this keeps nothing for each game, and so does not grow with the years.
"""

from typing import Annotated

from msgspec import Struct

from tripeaks.merging.rules import LARGER, Count, each

Sums = Annotated[dict[str, dict[str, Count]], each(each(LARGER))]  # by device, and then by name
TIMES = "#"  # after a name, for the number of figures that its sum is made of


class Totals(Struct):
    """What each device has added under each name, and how much of that resets have erased."""

    added: Sums = {}
    erased: Sums = {}

    def add(self, device: str, name: str, figure: float) -> None:
        sums = self.added.get(device, {})
        more = {name: round(figure), name + TIMES: 1}
        self.added[device] = sums | {key: sums.get(key, 0) + n for key, n in more.items()}

    def total(self, name: str) -> int:
        """Return the sum of the figures under a name."""
        return sum(
            max(0, sums.get(name, 0) - self.erased.get(device, {}).get(name, 0))
            for device, sums in self.added.items()
        )

    def count(self, name: str) -> int:
        """Return how many figures there are under a name."""
        return self.total(name + TIMES)

    def average(self, name: str, *more: float) -> float | None:
        """Return the mean of a name's figures and some `more`, or None if there are none."""
        count = self.count(name) + len(more)
        return (self.total(name) + sum(more)) / count if count else None

    def erase(self, prefix: str) -> None:
        """Take the sums whose names start so back to nothing, as far as this save knows of them."""
        for device, sums in self.added.items():
            gone = {name: n for name, n in sums.items() if name.startswith(prefix)}
            self.erased[device] = self.erased.get(device, {}) | gone
