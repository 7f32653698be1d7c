"""The part of a profile that belongs to one mode."""

from typing import Self

from msgspec import Struct

from tripeaks.merging.rules import merge
from tripeaks.merging.stamped import Witness


class Section(Struct):
    """A mode's section of the save. Each field needs a default, and a rule for merging."""

    def corrected_by(self, other: Self) -> Self:
        """Return this section without what another device's has taken back, before they merge."""
        return self


def merge_sections(
    ours: dict[str, Section], theirs: dict[str, Section], ledgers: tuple[Witness, Witness]
) -> dict[str, Section]:
    """Merge two profiles' sections, by their modes' ids. One that only one has is kept whole."""
    both = ours | theirs
    for id in ours.keys() & theirs.keys():
        one, other = ours[id], theirs[id]
        both[id] = merge(one.corrected_by(other), other.corrected_by(one), ledgers)
    return both
