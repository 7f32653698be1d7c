"""What the searches share: the graph of all tableaus, and trails through it."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from tripeaks.rules import DRAW, Line, Move, Position
from tripeaks.tableau import FULL, open_slots

T = TypeVar("T")
Search = Generator[None, None, T]

STEPS_PER_YIELD = 64

# The plays so far, last first: the cards drawn by then, the slot played, and the plays before it.
Trail = tuple[int, int, "Trail | None"]


class Graph(NamedTuple):
    """Every tableau, as a node numbered so that a play always leads to a higher one."""

    nodes: dict[int, int]  # tableau -> node
    plays: list[dict[int, int]]  # node -> open slot -> the node that playing it leads to


_graph: Graph | None = None  # the same for every deck, so it is built once


def graph() -> Search[Graph]:
    global _graph
    if _graph is None:
        nodes, plays, queue = {FULL: 0}, [], [FULL]
        for node, tableau in enumerate(queue):
            onward = {}
            for slot in open_slots(tableau):
                if (rest := tableau ^ 1 << slot) not in nodes:
                    nodes[rest] = len(queue)
                    queue.append(rest)
                onward[slot] = nodes[rest]
            plays.append(onward)
            if node % STEPS_PER_YIELD == 0:
                yield
        _graph = Graph(nodes, plays)
    return _graph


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
