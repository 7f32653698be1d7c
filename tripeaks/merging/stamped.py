"""A list whose entries can be removed for good, and yet merged without loss.

Each entry has a *stamp*, which names the change that made it. If one save has an entry and the
other does not, the other's ledger tells why. If it has seen the stamp, it has removed the entry.
If it has not, the entry is news. So a reset erases only what its device knew of, whatever the
clocks say. The literature calls this an observed-remove set.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any, Generic, Protocol, TypeVar

from msgspec import Meta

# The ledger's clock, the sitting that made the change, and which of its changes it was.
Stamp = Annotated[str, Meta(pattern=r"^-?\d{1,15}\.[0-9a-f]+\.\d{1,15}\Z")]


class Witness(Protocol):
    """What merging asks of a ledger."""

    def has_seen(self, stamp: Stamp) -> bool: ...


class Version(Protocol):
    """One device's version of a game, which another device may have played differently."""

    @property
    def id(self) -> str: ...
    @property
    def progress(self) -> tuple[Any, ...]: ...


T = TypeVar("T")
V = TypeVar("V", bound=Version)


def clock_of(stamp: Stamp) -> int:
    """Return the reading of the ledger's clock at which a stamp was made."""
    return int(stamp.partition(".")[0])


def in_order(stamp: Stamp) -> tuple[int, str]:
    """Return a key that sorts stamps from the oldest to the newest."""
    return clock_of(stamp), stamp


def furthest(versions: Iterable[V]) -> list[V]:
    """Return the version of each game that got furthest. The furthest game comes first."""
    best: dict[str, V] = {}
    for version in sorted(versions, key=lambda version: version.progress, reverse=True):
        best.setdefault(version.id, version)
    return list(best.values())


class Stamped(Generic[T]):
    """A list of stamped entries, oldest first. It never changes: each method makes another."""

    def __init__(self, entries: Mapping[Stamp, T] | None = None) -> None:
        entries = entries or {}
        self.entries = {stamp: entries[stamp] for stamp in sorted(entries, key=in_order)}

    def __iter__(self) -> Iterator[T]:
        return iter(self.entries.values())

    def __len__(self) -> int:
        return len(self.entries)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Stamped) and self.entries == other.entries

    def __hash__(self) -> int:
        return hash(tuple(self.entries))

    def __repr__(self) -> str:
        return f"Stamped({self.entries})"

    def plus(self, stamp: Stamp, entry: T) -> Stamped[T]:
        return Stamped(self.entries | {stamp: entry})

    def without(self, unwanted: Callable[[T], object]) -> Stamped[T]:
        return Stamped({stamp: it for stamp, it in self.entries.items() if not unwanted(it)})

    def last(self, count: int) -> Stamped[T]:
        return Stamped(dict(list(self.entries.items())[-count:]))

    def merged(self, other: Stamped[T], ours: Witness, theirs: Witness) -> Stamped[T]:
        """Return the entries of both lists, less those that either side has seen and removed.

        `ours` and `theirs` are the ledgers of this list's save and of the other's.
        """
        kept = {stamp: it for stamp, it in self.entries.items() if not theirs.has_seen(stamp)}
        kept |= {stamp: it for stamp, it in other.entries.items() if not ours.has_seen(stamp)}
        for stamp in self.entries.keys() & other.entries.keys():
            # A game's clock runs on under the same stamp, since waiting is not play.
            both = self.entries[stamp], other.entries[stamp]
            kept[stamp] = max(both, key=lambda entry: getattr(entry, "progress", ()))
        return Stamped(kept)
