"""A round: a deal, the positions that it has been through, and its clock."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from tripeaks.rules.cards import Card
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Move, Position


class Mover(Enum):
    """Who made a move."""

    PLAYER = auto()
    AUTO = auto()  # Auto move, which plays the hint
    SOLVER = auto()  # Show me
    REDO = auto()  # which gives the move back to whoever first made it


@dataclass
class Round:
    """One go at a deal."""

    deal: Deal
    seconds: float = 0.0
    started: bool = False  # true from the first move on, even if that move is undone
    helped: bool = False  # the player has been shown the hidden cards, or in a puzzle a hint
    first_go: bool = True  # the player has not lately played these cards
    counted: bool = False  # it is a win that was rewound, and has had its result
    stepped_back: bool = False  # a move has been undone
    id: str = ""  # in the ledger
    ended: int | None = None  # the ledger's clock when it was stuck or replaced, while it is
    movers: list[Mover] = field(default_factory=list)  # one for each move
    undone: list[tuple[Move, Mover]] = field(default_factory=list)  # for Redo, the next first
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
        """Did the game make most of the moves, or play most of the cards?"""
        moves = zip(self.position.line, self.movers, strict=True)
        cards = [mover for move, mover in moves if isinstance(move, Card)]
        return any(2 * made.count(Mover.PLAYER) < len(made) for made in (self.movers, cards))

    @property
    def unaided(self) -> bool:
        """Is it the player's own work, and so fit for records and the better medals?"""
        return not self.helped and not self.mostly_auto

    @property
    def mostly_shown(self) -> bool:
        return 2 * self.movers.count(Mover.SOLVER) > len(self.movers)

    @property
    def won(self) -> bool:
        """Does it count as a win? One that the player only watched does not."""
        return self.position.won and not self.mostly_shown

    def copy(self) -> "Round":
        other = replace(self, movers=self.movers[:], undone=self.undone[:])
        other.history = self.history[:]
        return other

    def play(self, move: Move, mover: Mover = Mover.PLAYER) -> None:
        self.history.append(self.position.play(move))
        if mover is Mover.REDO:
            _, mover = self.undone.pop(0)
        else:
            self.undone = []
        self.movers.append(mover)
        self.started = True

    def rewind(self, moves: int) -> None:
        """Take back all but the first `moves` moves."""
        self.undone[:0] = zip(self.position.line[moves:], self.movers[moves:], strict=True)
        del self.history[moves + 1 :], self.movers[moves:]
        self.started = True

    def tick(self, seconds: float) -> None:
        if self.under_way:
            self.seconds += seconds
