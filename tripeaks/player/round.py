"""A round: a deal, the positions that it has been through, and its clock."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from tripeaks.player.history import History
from tripeaks.rules.cards import Card
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Move, Position


class Mover(Enum):
    """Who made a move."""

    PLAYER = auto()
    AUTO = auto()  # Auto move, which plays the hint
    SOLVER = auto()  # Show me
    REDO = auto()  # which gives the move back to whoever first made it


class Turn(NamedTuple):
    """A move, and who made it."""

    move: Move
    mover: Mover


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
    ended: int | None = None  # while it is stuck or replaced: when, by the ledger's clock
    history: History[Position, Turn] = field(init=False)

    def __post_init__(self) -> None:
        self.history = History([self.deal.start])

    @property
    def position(self) -> Position:
        return self.history.now

    @property
    def positions(self) -> list[Position]:
        """The first position, and the one after each move."""
        return self.history.states

    @property
    def movers(self) -> list[Mover]:
        """Who made each move."""
        return [turn.mover for turn in self.history.actions]

    @property
    def under_way(self) -> bool:
        """Has it been started, and are there moves left to make?"""
        return self.started and bool(self.position.legal_moves)

    @property
    def mostly_auto(self) -> bool:
        """Did the game make most of the moves, or play most of the cards?"""
        cards = [mover for move, mover in self.history.actions if isinstance(move, Card)]
        return any(2 * made.count(Mover.PLAYER) < len(made) for made in (self.movers, cards))

    @property
    def unaided(self) -> bool:
        """Is it the player's own work, and so fit for records and the better medals?"""
        return not self.helped and not self.mostly_auto

    @property
    def mostly_shown(self) -> bool:
        """Did Show me make most of the moves?"""
        return 2 * self.movers.count(Mover.SOLVER) > len(self.movers)

    @property
    def won(self) -> bool:
        """Does it count as a win? One that the player only watched does not."""
        return self.position.won and not self.mostly_shown

    def copy(self) -> "Round":
        other = replace(self)
        other.history = self.history.copy()
        return other

    def play(self, move: Move, mover: Mover = Mover.PLAYER) -> None:
        after = self.position.play(move)
        if mover is Mover.REDO:
            self.history.redo(after)
        else:
            self.history.add(Turn(move, mover), after)
        self.started = True

    def rewind(self, moves: int) -> None:
        """Take back all but the first `moves` moves."""
        self.history.rewind(moves)
        self.started = True

    def tick(self, seconds: float) -> None:
        """Let time pass. The clock runs from the first move until none is left."""
        if self.under_way:
            self.seconds += seconds
