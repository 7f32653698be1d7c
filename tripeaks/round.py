"""One classic round: a deal, the positions it has been through, and its clock."""

from dataclasses import dataclass, field

from tripeaks.deals import Deal
from tripeaks.rules import Move, Position


@dataclass
class Round:
    deal: Deal
    seconds: float = 0.0
    started: bool = False  # true from the first move on, even if that move is undone
    helped: bool = False  # the solver has shown the player what lies face down
    auto: list[int] = field(default_factory=list)  # which moves Auto move made, counting from 1
    history: list[Position] = field(init=False)

    def __post_init__(self) -> None:
        self.history = [Position.deal(self.deal.deck)]

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def under_way(self) -> bool:
        return self.started and bool(self.position.legal_moves)

    @property
    def mostly_auto(self) -> bool:
        return 2 * len(self.auto) > self.position.moves

    def play(self, move: Move, *, auto: bool = False) -> None:
        self.history.append(self.position.play(move))
        self.started = True
        if auto:
            self.auto.append(self.position.moves)

    def rewind(self, moves: int) -> None:
        """Take back all but the first `moves` moves."""
        del self.history[moves + 1 :]
        self.auto = [number for number in self.auto if number <= moves]
        self.started = True

    def tick(self, seconds: float) -> None:
        if self.under_way:
            self.seconds += seconds
