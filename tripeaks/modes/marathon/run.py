"""The rules of a Marathon."""

from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.merging.ledger import GameId
from tripeaks.merging.rules import Count, Ordinal
from tripeaks.rules.deals import Deal, Difficulty, graded
from tripeaks.rules.dice import Dice
from tripeaks.rules.events import Drew, Event, Stuck, TurnedUp, Won, events
from tripeaks.rules.position import Move, Position, spell

PEAK_BONUS = 15
STOCK_BONUS = 10  # for each card that is left in the stock after a clear
MOST_STUCK = 3  # this many stuck tables end the run


@lru_cache(8)  # the screen asks many times a frame
def replay(deal: int, moves: str) -> Position:
    return Deal.numbered(deal).start.follow(moves.split())


class MarathonRun(Struct):
    """A Marathon in progress. These fields are saved as they stand."""

    id: GameId
    deal: int  # the number of the deal on the table
    moves: str = ""  # those that have been made on it
    table: Ordinal = 1
    # The rest are for the tables before this one.
    earlier_score: Count = 0
    earlier_stuck: Annotated[int, Meta(ge=0, lt=MOST_STUCK)] = 0
    earlier_chain: Count = 0  # the longest

    def __post_init__(self) -> None:
        replay(self.deal, self.moves)  # raises if a damaged save has a move that is not legal

    @property
    def position(self) -> Position:
        return replay(self.deal, self.moves)

    @property
    def peak_bonus(self) -> int:
        position = self.position
        return PEAK_BONUS * sum(not position.tableau & peak for peak in position.shape.peaks)

    @property
    def stock_bonus(self) -> int:
        return STOCK_BONUS * len(self.position.stock) if self.position.won else 0

    @property
    def table_score(self) -> int:
        return self.position.score + self.peak_bonus + self.stock_bonus

    @property
    def score(self) -> int:
        return self.earlier_score + self.table_score

    @property
    def stuck(self) -> int:
        """How many tables have been stuck, with this one."""
        return self.earlier_stuck + 1 if self.position.lost else self.earlier_stuck

    @property
    def cleared(self) -> int:
        finished = self.table - 1 if self.position.legal_moves else self.table
        return finished - self.stuck

    @property
    def longest_chain(self) -> int:
        return max(self.earlier_chain, self.position.longest_chain)

    @property
    def started(self) -> bool:
        return self.table > 1 or bool(self.moves)

    @property
    def over(self) -> bool:
        return self.stuck == MOST_STUCK

    @property
    def progress(self) -> tuple[int, ...]:
        """How far it has got. Of two devices' versions, the greater is resumed."""
        return self.table, self.position.moves, self.score

    @property
    def last_events(self) -> list[Event]:
        """What the last move on this table did, if there has been one."""
        if not self.moves:
            return []
        return events(replay(self.deal, spell(self.position.line[:-1])), self.position)

    @property
    def can_undo(self) -> bool:
        """May the last move be taken back? Not if it showed a new card or ended the table."""
        final = any(isinstance(it, Drew | TurnedUp | Won | Stuck) for it in self.last_events)
        return bool(self.moves) and not final

    def play(self, move: Move) -> None:
        self.moves = spell(self.position.play(move).line)

    def undo(self) -> None:
        self.moves = spell(self.position.line[:-1])

    def deal_next(self) -> None:
        """Bank the finished table, and deal a winnable one. Every device picks the same."""
        banked = self.score, self.stuck, self.longest_chain
        self.earlier_score, self.earlier_stuck, self.earlier_chain = banked
        self.deal = Dice("marathon", self.deal, self.table).pick(graded(Difficulty.WINNABLE))
        self.table, self.moves = self.table + 1, ""
