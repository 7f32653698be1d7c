"""The Arcade run: deal after deal against a countdown, and its high scores."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from tripeaks.rules.deals import Deal, Difficulty
from tripeaks.rules.position import Move, Position

START_SECONDS = 100.0
CHAIN_SECONDS = 3.0  # for each card of a chain from the third on
FIRST_PAYING_CARD = 3
PEAK_SECONDS = 8.0
STUCK_SECONDS = 5.0
MISS_SECONDS = 2.0  # for asking for a card one lower or higher when none is open
FADE = 0.92  # each deal pays this share of what the one before paid, so every run ends
INTERLUDE = 1.0  # a finished table stays this long, with the countdown stopped
HIGH_SCORES = 10


def fresh_table() -> Position:
    return Deal.random(Difficulty.WINNABLE).start


@dataclass
class Run:
    """An Arcade game in progress."""

    position: Position = field(default_factory=fresh_table)
    seconds_left: float = START_SECONDS
    score: int = 0
    multiplier: int = 1
    table: int = 1
    waited: float = field(default=0.0, compare=False)

    @property
    def over(self) -> bool:
        return self.seconds_left <= 0

    def play(self, move: Move) -> None:
        before, after = self.position, self.position.play(move)
        self.position = after
        self.score += (after.score - before.score) * self.multiplier
        self.multiplier += after.won
        earned = CHAIN_SECONDS * (after.chain >= FIRST_PAYING_CARD)
        earned += PEAK_SECONDS * (after.peaks_cleared - before.peaks_cleared)
        change = earned * FADE ** (self.table - 1) - STUCK_SECONDS * after.lost
        self.seconds_left = max(0.0, self.seconds_left + change)

    def miss(self) -> None:
        self.seconds_left = max(0.0, self.seconds_left - MISS_SECONDS)

    def tick(self, seconds: float) -> None:
        if self.position.legal_moves:
            self.seconds_left = max(0.0, self.seconds_left - seconds)
        elif self.waited < INTERLUDE:
            self.waited += seconds
        else:
            self.position, self.table, self.waited = fresh_table(), self.table + 1, 0.0


class HighScore(NamedTuple):
    """A line on the board of best runs."""

    score: int
    initials: str
    day: date | None  # None if the clock was wrong


def place_among(high_scores: list[HighScore], score: int) -> int | None:
    """The index that a score earns, if any. A tie goes to the earlier run."""
    place = sum(entry.score >= score for entry in high_scores)
    return place if score and place < HIGH_SCORES else None
