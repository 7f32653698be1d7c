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

import os
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import permutations
from pathlib import Path

from tripeaks.rules.cards import PACK
from tripeaks.rules.content import LONGEST_TITLE, checked, fields_in, reading, title_for
from tripeaks.rules.paths import ASSETS
from tripeaks.words import N_, tr

SHAPES = ASSETS / "shapes"
ACROSS, DOWN = 10, 4  # every shape fits this many cards and rows, so cards have one size
LEAST_STEP, MOST_STEP = 0.45, 0.72  # from row to row, in card heights, as the screen has room

CARD_WIDTH = 0.99  # a little under 1, so that cards which only touch do not overlap
RANK_ACROSS, RANK_DOWN = 0.74, 0.94  # a cover must lie this far aside or down for a rank to show
MOST_SLOTS = 44
MOST_TABLEAUS = 60_000  # they set the solver's time and memory

Tableau = int


def tableau_of(slots: Iterable[int]) -> Tableau:
    return sum(1 << slot for slot in slots)


def slots_in(tableau: Tableau) -> list[int]:
    return [slot for slot in range(tableau.bit_length()) if tableau >> slot & 1]


def without(tableau: Tableau, slot: int) -> Tableau:
    return tableau & ~(1 << slot)


@dataclass(frozen=True)
class Slot:
    """Where one card lies, and which others lie on it."""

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

    def __post_init__(self) -> None:
        check(self)

    @cached_property
    def full(self) -> Tableau:
        """The tableau in which every slot holds a card."""
        return tableau_of(range(len(self.slots)))

    @cached_property
    def fingerprint(self) -> str:
        """A short name that is the same for all shapes that have these slots."""
        slots = [(float(slot.x), float(slot.y), *slot.covers) for slot in self.slots]
        return f"{zlib.crc32(repr(slots).encode()):08x}"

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

    def in_the_way_of(self, slot: int) -> Tableau:
        """Return the slots that must all be empty before the card in one can be played."""
        return tableau_of(other for other, under in self.buried.items() if slot in under)

    @cached_property
    def layers(self) -> dict[int, int]:
        """For each slot, how many layers of cards lie beneath it. A summit has none."""
        layers: dict[int, int] = {}
        for slot in self.bottom_up:
            layers[slot] = max((layers[n] + 1 for n in self.beneath[slot]), default=0)
        return layers

    @cached_property
    def rows(self) -> list[int]:
        """For each slot, how many whole rows it lies above the lowest."""
        lowest = max(slot.y for slot in self.slots)
        return [int(lowest - slot.y) for slot in self.slots]

    @cached_property
    def summits(self) -> list[int]:
        """The slots that cover no other."""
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
        """Return, for each slot that holds a card, how many layers of cards lie on it."""
        depths: dict[int, int] = {}
        for slot in reversed(self.bottom_up):
            if tableau >> slot & 1:
                depth = 0
                for cover in self.slots[slot].covers:
                    if depths.get(cover, -1) >= depth:
                        depth = depths[cover] + 1
                depths[slot] = depth
        return depths

    @cached_property
    def open_slots(self) -> Callable[[Tableau], tuple[int, ...]]:
        """A function that returns the slots of a tableau whose card has nothing on top of it."""
        covers = list(enumerate(self.covers))

        @lru_cache(256)  # a round keeps asking about the same few
        def find(tableau: Tableau) -> tuple[int, ...]:
            return tuple([slot for slot, on in covers if not tableau & on and tableau >> slot & 1])

        return find

    def __reduce__(self) -> tuple[type[Shape], tuple[object, ...]]:
        """Pickle only the fields, so that a copy for another process leaves the caches behind."""
        return Shape, (self.name, self.title, self.stock, self.slots)

    def uncovered(self, slot: int, rest: Tableau) -> list[int]:
        """Return the slots that open when the card in `slot` is played, which leaves `rest`."""
        return [other for other in self.beneath[slot] if not rest & self.covers[other]]


def check(shape: Shape) -> None:
    """Raise a ValueError that says what is wrong with a shape, if anything is."""
    count = len(shape.slots)
    if not 1 <= count <= MOST_SLOTS:
        why = N_("`slots` has {count}, and must have from 1 to {most}.")
        raise ValueError(tr(why, count=count, most=MOST_SLOTS))
    if not 1 <= shape.stock < len(PACK) - count:
        why = N_("`stock` must be from 1 to {most}, to fit a deck.")
        raise ValueError(tr(why, most=len(PACK) - count - 1))
    if not shape.title.isprintable() or not 1 <= len(shape.title) <= LONGEST_TITLE:
        why = N_("`title` must be one line of up to {most} characters.")
        raise ValueError(tr(why, most=LONGEST_TITLE))
    for number, slot in enumerate(shape.slots):
        if missing := set(slot.covers) - set(range(count)):
            why = N_("slot {slot} has a cover that does not exist: {cover}.")
            raise ValueError(tr(why, slot=number, cover=missing.pop()))
        if len(set(slot.covers)) < len(slot.covers):
            raise ValueError(tr("slot {slot} has the same cover twice.", slot=number))
        if not (0 <= slot.x <= ACROSS - 1 and 0 <= slot.y <= DOWN - 1):
            why = N_("slot {slot} is outside {across} cards by {down} rows.")
            raise ValueError(tr(why, slot=number, across=ACROSS, down=DOWN))
    try:
        check_overlaps(shape)
    except CycleError as error:
        why = N_("slots {slots} cover each other in a circle.")
        raise ValueError(tr(why, slots=error.args[1])) from None
    if count_tableaus(shape) >= MOST_TABLEAUS:
        why = N_("too few slots cover others, so the cards could be left in {count} ways or more.")
        raise ValueError(tr(why, count=format(MOST_TABLEAUS, ",")))


def check_overlaps(shape: Shape) -> None:
    """Raise a ValueError if the way that cards overlap on screen disagrees with their covers."""
    buried = shape.buried
    for (one, under), (other, over) in permutations(enumerate(shape.slots), 2):
        across, down = abs(over.x - under.x), over.y - under.y
        overlap = across < CARD_WIDTH and abs(down) < 1 / LEAST_STEP
        if overlap and one not in buried[other] and other not in buried[one]:
            why = N_("slots {one} and {other} overlap, and can both be open.")
        elif other in under.covers and not (overlap and abs(down) < 1 / MOST_STEP):
            why = N_("slot {other} does not touch slot {one}, which it covers.")
        elif overlap and one in buried[other] and across < RANK_ACROSS and down < RANK_DOWN:
            why = N_("slot {other} would hide the rank in slot {one} on a face-up table.")
        else:
            continue
        raise ValueError(tr(why, one=one, other=other))


def count_tableaus(shape: Shape) -> int:
    """Count the tableaus that a shape can have. The count is exact below `MOST_TABLEAUS`.

    It goes from left to right, so that only a few cards at a time bear on what comes next.
    """
    order = sorted(range(len(shape.slots)), key=lambda slot: shape.slots[slot].x)
    ways = {0: 1}  # by which of the cards that still matter are on the table
    for turn, slot in enumerate(order):
        done, beneath = tableau_of(order[:turn]), tableau_of(shape.beneath[slot])
        ahead = order[turn + 1 :]
        matter = tableau_of({n for a in ahead for n in (*shape.beneath[a], *shape.slots[a].covers)})
        onward: Counter[Tableau] = Counter()
        for cards, count in ways.items():
            if not cards & shape.covers[slot]:  # it may be gone, if its covers are
                onward[cards & matter] += count
            if not beneath & done & ~cards:  # and there, if all beneath it are
                onward[(cards | 1 << slot) & matter] += count
        ways = onward
        if len(ways) >= MOST_TABLEAUS:
            break
    return sum(ways.values())


def name_for(text: str) -> str:
    """Turn a file's name, or one that was typed, into a shape's name."""
    return legible(text).strip().lower().replace(" ", "-")


def legible(file_name: str) -> str:
    """Spell out the bytes of a name that are not UTF-8, which could be neither shown nor saved."""
    return os.fsencode(file_name).decode(errors="backslashreplace")


def read_shape(path: Path) -> Shape:
    """Read a shape from a file. Its name comes from the file's, and so does a missing title."""
    with reading(path):
        title = title_for(legible(path.stem).replace("-", " ").lower()) or tr("My shape")
        fields = {"title": title} | fields_in(path) | {"name": name_for(path.stem)}
        return checked(fields, Shape)


@cache
def shape_names() -> list[str]:
    return sorted(path.stem for path in SHAPES.glob("*.json"))


@cache
def shape_named(name: str) -> Shape:
    """Return one of the game's own shapes, or raise a ValueError if there is none of that name."""
    if name not in shape_names():
        raise ValueError(f"there is no shape called {name[:40]!r}")
    return read_shape(SHAPES / f"{name}.json")


THREE_PEAKS = shape_named("three-peaks")
