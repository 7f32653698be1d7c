"""Every tableau that a shape can have, and the plays that lead from one to another.

A shape of one card on top of another has three: both cards, the lower one, and none.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator

from tripeaks.rules.shape import Shape, Tableau, without
from tripeaks.solver.steps import STEPS_PER_YIELD, Search


class Graph:
    """A shape's tableaus, numbered as nodes. The empty one is 0, and a play leads to a lower node.

    The plays of all nodes lie end to end in flat arrays, at a thirteenth of the memory of dicts.
    """

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.tableaus = array("Q")
        self.starts, self.slots, self.rests = array("I", [0]), array("B"), array("I")

    def __len__(self) -> int:
        return len(self.tableaus)

    def node(self, tableau: Tableau) -> int:
        return bisect_left(self.tableaus, tableau)

    def plays(self, node: int) -> range:
        """Return a node's plays, as indices into `slots` and `rests`.

        For each play, `slots` has the card that is played, and `rests` the node that it leads to.
        """
        return range(self.starts[node], self.starts[node + 1])

    def plays_up_to(self, last: int) -> Iterator[range]:
        """Yield `plays` for each node from 1 to `last`. This spares the chart a call for each."""
        return map(range, self.starts[1 : last + 1], self.starts[2:])

    def link(self) -> Search[None]:
        """Fill the arrays with the shape's tableaus and their plays."""
        self.tableaus.extend((yield from all_tableaus(self.shape)))
        for node, tableau in enumerate(self.tableaus):
            for slot in self.shape.open_slots(tableau):
                self.slots.append(slot)
                self.rests.append(self.node(without(tableau, slot)))
            self.starts.append(len(self.slots))
            if node % STEPS_PER_YIELD == 0:
                yield


_latest: Graph | None = None  # it serves every deal of its shape


def build_graph(shape: Shape) -> Search[Graph]:
    """Build a shape's graph, or reuse the last one if it is of the same slots."""
    global _latest
    if _latest is None or _latest.shape.slots != shape.slots:
        graph = Graph(shape)
        yield from graph.link()
        _latest = graph
    return _latest


def all_tableaus(shape: Shape) -> Search[list[Tableau]]:
    """List every tableau of a shape, in rising order.

    A slot may always be full, and may be empty only if the slots that cover it are.
    """
    found = [0]
    for slot in reversed(shape.bottom_up):
        covers, card = shape.covers[slot], 1 << slot
        empty = [tableau for tableau in found if not tableau & covers]
        found = empty + [tableau | card for tableau in found]
        yield
    return sorted(found)
