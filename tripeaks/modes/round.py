"""A round: a deal, the positions that it has been through, and its clock."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Move, Position


class Mover(Enum):
    """Who made a move."""

    PLAYER = auto()
    AUTO = auto()  # Auto move, which plays the hint
    SOLVER = auto()  # Show me


class Kind(StrEnum):
    """The kinds of round. A player may have one of each in progress."""

    CLASSIC = "classic"
    DAILY = "daily"
    FREE = "free"
    EXPEDITION = "expedition"


def kind_of(deal: Deal) -> Kind:
    if deal.level:
        return Kind.EXPEDITION
    return Kind.FREE if deal.free else Kind.DAILY if deal.day else Kind.CLASSIC


@dataclass
class Round:
    """One go at a deal."""

    deal: Deal
    seconds: float = 0.0
    started: bool = False  # true from the first move on, even if that move is undone
    helped: bool = False  # the solver has shown the player what lies face down
    movers: list[Mover] = field(default_factory=list)  # one for each move
    history: list[Position] = field(init=False)

    def __post_init__(self) -> None:
        self.history = [self.deal.start]

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def under_way(self) -> bool:
        return self.started and bool(self.position.legal_moves)

    @property
    def mostly_auto(self) -> bool:
        return 2 * self.movers.count(Mover.PLAYER) < len(self.movers)

    @property
    def mostly_shown(self) -> bool:
        return 2 * self.movers.count(Mover.SOLVER) > len(self.movers)

    @property
    def won(self) -> bool:
        """Does it count as a win? One that the player only watched does not."""
        return self.position.won and not self.mostly_shown

    def copy(self) -> "Round":
        other = replace(self, movers=self.movers[:])
        other.history = self.history[:]
        return other

    def play(self, move: Move, mover: Mover = Mover.PLAYER) -> None:
        self.history.append(self.position.play(move))
        self.movers.append(mover)
        self.started = True

    def rewind(self, moves: int) -> None:
        """Take back all but the first `moves` moves."""
        del self.history[moves + 1 :], self.movers[moves:]
        self.started = True

    def tick(self, seconds: float) -> None:
        if self.under_way:
            self.seconds += seconds
