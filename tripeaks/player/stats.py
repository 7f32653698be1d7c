"""The classic game's counts and records."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tripeaks.modes.round import Round
from tripeaks.rules.deals import Deal
from tripeaks.words import N_

RECENT_SCORES = 30

RecordName = Literal["best_time", "fewest_moves", "best_score", "longest_chain"]
RECORD_TITLES: dict[RecordName, str] = {
    "best_time": N_("Best time"),
    "fewest_moves": N_("Fewest moves"),
    "best_score": N_("Best score"),
    "longest_chain": N_("Longest chain"),
}
LOWER_IS_BETTER = ("best_time", "fewest_moves")


class Outcome(NamedTuple):
    """How one round ended."""

    score: int
    won: bool


@dataclass(frozen=True)
class Tally:
    """How all rounds have ended."""

    won: int = 0
    lost: int = 0
    abandoned: int = 0
    win_run: int = 0
    best_win_run: int = 0
    recent: tuple[Outcome, ...] = ()

    @property
    def results(self) -> int:
        return self.won + self.lost + self.abandoned

    @property
    def win_rate(self) -> float | None:
        return self.won / self.results if self.results else None

    def counting(self, round: Round) -> Tally:
        """The tally if this round were over as it stands."""
        if not round.started or round.counted:
            return self
        # A loss that Undo could still take back ends the run where it fell, before any later wins.
        if not round.won:
            win_run = min(self.win_run, round.wins_since)
        else:
            win_run = self.win_run if round.helped else self.win_run + 1
        recent = list(self.recent)
        recent.insert(
            max(0, len(recent) - round.wins_since), Outcome(round.position.score, round.won)
        )
        return replace(
            self,
            won=self.won + round.won,
            lost=self.lost + (not round.won and not round.under_way),
            abandoned=self.abandoned + round.under_way,
            win_run=win_run,
            recent=tuple(recent[-RECENT_SCORES:]),
        )


class Record(NamedTuple):
    """A best figure, and the deal that it was made on."""

    value: float
    deal: Deal


Records = dict[RecordName, Record]


Figures = dict[RecordName, float]


class ShapeStats(NamedTuple):
    """How Free play has gone on one shape."""

    won: int
    best: Figures


def records_broken(best: Figures, round: Round) -> Figures:
    """The records that a round sets as it gets its result."""
    end = round.position
    if not round.unaided or not round.started or end.rules.face_up:
        return {}
    values: Figures = {}
    if end.score:
        values |= {"best_score": end.score, "longest_chain": end.longest_chain}
    if end.won:
        values |= {"fewest_moves": end.moves, "best_time": round.seconds}

    def beats(name: RecordName, value: float) -> bool:
        return value < best[name] if name in LOWER_IS_BETTER else value > best[name]

    return {name: value for name, value in values.items() if name not in best or beats(name, value)}


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def record_text(records: Records, name: RecordName) -> str:
    if name not in records:
        return "-"
    value = records[name].value
    return clock_text(value) if name == "best_time" else str(int(value))
