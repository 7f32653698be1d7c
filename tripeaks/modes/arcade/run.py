"""The rules of an Arcade run: what scores, and what earns and costs time."""

from __future__ import annotations

import random
from dataclasses import dataclass, field

from tripeaks.rules.events import PeakCleared, Played, Stuck, Won, events
from tripeaks.rules.position import Move, Position
from tripeaks.rules.shape import THREE_PEAKS, Shape, shape_named, shape_names
from tripeaks.solver.winnable import winnable_table

START_SECONDS = 100.0
CHAIN_SECONDS = 3.0  # for each card of a chain from the third on
FIRST_PAYING_CARD = 3
PEAK_SECONDS = 8.0  # for a peak of three peaks. On another shape, by its share of as many cards.
STUCK_SECONDS = 5.0
MISS_SECONDS = 2.0  # for asking for a card one lower or higher when none is open
FADE = 0.93  # each deal pays this share of what the one before paid, so every run ends
INTERLUDE = 1.0  # a finished table stays this long, with the countdown stopped
SLOW_PACE = 1 / 3


def cards_a_peak(shape: Shape) -> float:
    return len(shape.slots) / len(shape.peaks)


def next_shape(last: Shape) -> Shape:
    """Pick the shape of the next table, which is never the same twice running."""
    others = [name for name in shape_names() if name not in (last.name, THREE_PEAKS.name)]
    return shape_named(random.choice(others))


@dataclass
class ArcadeRun:
    """An Arcade game in progress."""

    position: Position = field(default_factory=winnable_table)
    seconds_left: float = START_SECONDS
    score: int = 0
    multiplier: int = 1
    table: int = 1
    longest_chain: int = 0
    slow: bool = False  # its countdown runs at `SLOW_PACE`, and it has high scores of its own
    id: str = ""  # in the ledger
    waited: float = field(default=0.0, compare=False)  # seconds since the table was finished

    @property
    def started(self) -> bool:
        return self.table > 1 or bool(self.position.moves)

    @property
    def progress(self) -> tuple[float, ...]:
        return self.table, self.score, self.position.moves, -self.seconds_left

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    def play(self, move: Move) -> None:
        before, self.position = self.position, self.position.play(move)
        size = cards_a_peak(before.shape) / cards_a_peak(THREE_PEAKS)
        fade = FADE ** (self.table - 1)
        for event in events(before, self.position):
            match event:
                case Played(worth=worth):
                    self.score += worth.points * self.multiplier
                    self.longest_chain = max(self.longest_chain, worth.number)
                    if worth.number >= FIRST_PAYING_CARD:
                        self.seconds_left += CHAIN_SECONDS * fade
                case PeakCleared():
                    self.seconds_left += PEAK_SECONDS * size * fade
                case Won():
                    self.multiplier += 1
                case Stuck():
                    self.seconds_left = max(0.0, self.seconds_left - STUCK_SECONDS)

    def miss(self) -> None:
        """Take the time that it costs to reach for a card which is not open."""
        self.seconds_left = max(0.0, self.seconds_left - MISS_SECONDS)

    def tick(self, seconds: float) -> None:
        """Let time pass. Once a finished table has been on show for a moment, deal the next."""
        if self.position.legal_moves:
            pace = SLOW_PACE if self.slow else 1
            self.seconds_left = max(0.0, self.seconds_left - seconds * pace)
        elif self.waited < INTERLUDE:
            self.waited += seconds
        else:
            self.position = winnable_table(next_shape(self.position.shape))
            self.table, self.waited = self.table + 1, 0.0
