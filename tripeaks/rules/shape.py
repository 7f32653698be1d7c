"""The shape of a table: where its slots lie, and which cover which. Each is one JSON file.

These are the slots of three peaks. Slot 0 is covered by 3 and 4, and it is a summit, because it
covers nothing itself.

           0           1           2
         3   4       5   6       7   8
       9  10  11  12  13  14  15  16  17
    18  19  20  21  22  23  24  25  26  27

A *tableau* says which slots still hold a card. It is a set of slots kept as the bits of an integer,
because the solver keeps tens of thousands: 0b1001 holds slots 0 and 3.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property
from graphlib import TopologicalSorter

import msgspec

from tripeaks.rules.paths import ASSETS

SHAPES = ASSETS / "shapes"
ACROSS, DOWN = 10, 4  # every shape fits this many cards and rows, so cards have one size
LEAST_STEP, MOST_STEP = 0.45, 0.72  # from row to row, in card heights, as the screen has room

Tableau = int


def tableau_of(slots: Iterable[int]) -> Tableau:
    return sum(1 << slot for slot in slots)


def slots_in(tableau: Tableau) -> list[int]:
    return [slot for slot in range(tableau.bit_length()) if tableau >> slot & 1]


def without(tableau: Tableau, slot: int) -> Tableau:
    return tableau & ~(1 << slot)


@dataclass(frozen=True)
class Slot:
    """A place for a card."""

    x: float  # in card widths
    y: float  # in rows, from the top
    covers: tuple[int, ...] = ()  # the slots that lie on it

    def next_to(self, other: Slot) -> bool:
        return abs(self.x - other.x) <= 1 and abs(self.y - other.y) <= 1


@dataclass(frozen=True)
class Shape:
    """A table before any card is dealt."""

    name: str
    title: str
    stock: int
    slots: tuple[Slot, ...] = field(hash=False, repr=False)  # in the order that a deck fills them

    @cached_property
    def full(self) -> Tableau:
        return tableau_of(range(len(self.slots)))

    @cached_property
    def covers(self) -> tuple[Tableau, ...]:
        """For each slot, those that lie on it."""
        return tuple(tableau_of(slot.covers) for slot in self.slots)

    @cached_property
    def beneath(self) -> list[list[int]]:
        """For each slot, those that it lies on."""
        numbered = list(enumerate(self.slots))
        return [[n for n, other in numbered if slot in other.covers] for slot, _ in numbered]

    @cached_property
    def bottom_up(self) -> list[int]:
        """The slots in an order in which the cards could be laid: each after all beneath it."""
        return list(TopologicalSorter(dict(enumerate(self.beneath))).static_order())

    @cached_property
    def buried(self) -> dict[int, set[int]]:
        """For each slot, all that cannot be reached while it holds a card."""
        buried: dict[int, set[int]] = {}
        for slot in self.bottom_up:
            buried[slot] = set(self.beneath[slot]).union(*(buried[n] for n in self.beneath[slot]))
        return buried

    @cached_property
    def layers(self) -> dict[int, int]:
        """For each slot, how many layers of cards lie beneath it. A summit has none."""
        layers: dict[int, int] = {}
        for slot in self.bottom_up:
            layers[slot] = max((layers[n] + 1 for n in self.beneath[slot]), default=0)
        return layers

    @cached_property
    def summits(self) -> list[int]:
        return [slot for slot, beneath in enumerate(self.beneath) if not beneath]

    @cached_property
    def peaks(self) -> list[Tableau]:
        """The parts whose clearing is rewarded: each summit, with any that stand next to it."""
        groups: list[list[int]] = []
        for summit in sorted(self.summits, key=lambda number: self.slots[number].x):
            beside = (g for g in groups if self.slots[summit].next_to(self.slots[g[-1]]))
            if group := next(beside, None):
                group.append(summit)
            else:
                groups.append([summit])
        peaks: list[Tableau] = []
        for group in groups:
            third = len(group) // 3  # a long crest counts as three
            parts = [group[:third], group[third:-third], group[-third:]] if third > 1 else [group]
            peaks += map(tableau_of, parts)
        return peaks

    def depths(self, tableau: Tableau) -> dict[int, int]:
        """For each slot that holds a card, how many layers of cards lie on it."""
        depths: dict[int, int] = {}
        for slot in reversed(self.bottom_up):
            if tableau >> slot & 1:
                on_it = [depths[cover] for cover in self.slots[slot].covers if cover in depths]
                depths[slot] = max(on_it, default=-1) + 1
        return depths

    def open_slots(self, tableau: Tableau) -> tuple[int, ...]:
        """The slots whose card has nothing on top of it."""
        covers = enumerate(self.covers)
        return tuple([slot for slot, on in covers if not tableau & on and tableau >> slot & 1])

    def uncovered(self, slot: int, rest: Tableau) -> list[int]:
        """The slots that open when the card in `slot` is played, which leaves `rest`."""
        return [other for other in self.beneath[slot] if not rest & self.covers[other]]


@cache
def shape_names() -> list[str]:
    return sorted(path.stem for path in SHAPES.glob("*.json"))


@cache
def shape_named(name: str) -> Shape:
    if name not in shape_names():
        raise ValueError(f"there is no shape called {name[:40]!r}")
    return msgspec.json.decode((SHAPES / f"{name}.json").read_bytes(), type=Shape)


THREE_PEAKS = shape_named("three-peaks")
