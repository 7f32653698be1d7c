"""What the searches share: the graph of all tableaus, and trails through it."""

from array import array
from bisect import bisect_left
from collections.abc import Generator, Iterator
from typing import TypeVar

from tripeaks.rules import DRAW, Line, Move, Position
from tripeaks.tableau import COVERS, SLOTS, open_slots

T = TypeVar("T")
Search = Generator[None, None, T]

STEPS_PER_YIELD = 64

# The plays so far, last first: the cards drawn by then, the slot played, and the plays before it.
Trail = tuple[int, int, "Trail | None"]


class Graph:
    """Every tableau, as a node. The cleared one is node 0, and a play leads to a lower node.

    The plays of all nodes lie end to end in flat arrays, at a tenth of the memory of a dict each.
    """

    def __init__(self) -> None:
        self.tableaus = array("I")
        self.starts, self.slots, self.rests = array("I", [0]), array("B"), array("H")

    def __len__(self) -> int:
        return len(self.tableaus)

    def node(self, tableau: int) -> int:
        return bisect_left(self.tableaus, tableau)

    def plays(self, node: int) -> range:
        """Indices into `slots`, for the card played, and `rests`, for the node that it leads to."""
        return range(self.starts[node], self.starts[node + 1])

    def add(self, tableau: int) -> None:
        for slot in open_slots(tableau):
            self.slots.append(slot)
            self.rests.append(self.node(tableau ^ 1 << slot))
        self.starts.append(len(self.slots))
        self.tableaus.append(tableau)


_graph: Graph | None = None  # the same for every deck, so it is built once


def graph() -> Search[Graph]:
    global _graph
    if _graph is None:
        peaks = Graph()
        for tableau in tableaus():
            peaks.add(tableau)
            if len(peaks) % STEPS_PER_YIELD == 0:
                yield
        _graph = peaks
    return _graph


def tableaus(slot: int = 0) -> Iterator[int]:
    """In rising order, each way to fill the slots from this one on."""
    for later in tableaus(slot + 1) if slot < SLOTS[-1] else [0]:
        if not later & COVERS[slot]:
            yield later
        yield later | 1 << slot


def trailhead(start: Position) -> Trail:
    return start.drawn, -1, None


def spell_out(start: Position, trail: Trail) -> Line:
    drawn, slot, before = trail
    if before is None:
        return ()
    draws: list[Move] = [DRAW for _ in range(drawn - before[0])]
    return (*spell_out(start, before), *draws, start.deck[slot])


def finish(search: Search[T]) -> T:
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: T = end.value
        return answer
