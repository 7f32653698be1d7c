"""The classic game's counts and records."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from tripeaks.merging.ledger import GameId, Ledger, result
from tripeaks.merging.rules import Amount, Count, Moment, Ordinal
from tripeaks.merging.stamped import Stamped, clock_of
from tripeaks.player.round import Round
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
RANKS = {"abandoned": 1, "lost": 2, "won": 3}  # of a round's result in the ledger

Figure = Count | Amount  # a whole number stays one, for `stats --json`
Figures = dict[RecordName, Figure]


def beats(name: RecordName, value: float, other: float) -> bool:
    return value < other if name in LOWER_IS_BETTER else value > other


def better_figures(one: Figures, other: Figures) -> Figures:
    return one | {n: v for n, v in other.items() if n not in one or beats(n, v, one[n])}


def ending(round: Round) -> str:
    """How a round counts if it is over as it stands."""
    return "won" if round.won else "abandoned" if round.under_way else "lost"


def result_of(round: Round) -> str:
    return result(RANKS[ending(round)], ending(round))


class RecentScore(NamedTuple):
    """How one round ended."""

    ended: Moment
    won: bool
    score: Count
    id: GameId


class Win(NamedTuple):
    """A part of the run of wins. Only a run from an older format has several wins in one."""

    id: GameId
    wins: Ordinal = 1


class Record(Struct, frozen=True):
    """A best figure, and the deal that it was made on."""

    name: RecordName
    value: Figure
    cards: int | str

    def __post_init__(self) -> None:
        Deal.of_cards(self.cards)

    @property
    def deal(self) -> Deal:
        return Deal.of_cards(self.cards)


Records = dict[RecordName, Record]


class Tally(NamedTuple):
    """How all rounds have ended."""

    won: int
    lost: int
    abandoned: int
    win_run: int
    best_win_run: int
    recent: tuple[RecentScore, ...]

    @property
    def results(self) -> int:
        return self.won + self.lost + self.abandoned

    @property
    def win_rate(self) -> float | None:
        return self.won / self.results if self.results else None


class Scorebook(Struct):
    """The results of classic and daily rounds, apart from their counts, which are in the ledger.

    `figures` and `runs` keep each value until a later one beats it. So if another device's reset
    erases a record, the best that was made after it takes its place.
    """

    figures: Stamped[Record] = Stamped()
    runs: Stamped[Count] = Stamped()  # the lengths that runs of wins have reached
    wins: Stamped[Win] = Stamped()  # since the last loss
    recent: Stamped[RecentScore] = Stamped()

    @property
    def records(self) -> Records:
        best: Records = {}
        for record in self.figures:
            if record.name not in best or beats(record.name, record.value, best[record.name].value):
                best[record.name] = record
        return {name: best[name] for name in RECORD_TITLES if name in best}

    def tally(self, ledger: Ledger, open_results: Iterable[Round] = ()) -> Tally:
        """The tally as it stands, with the results that Undo could still take back."""
        rounds = [round for round in open_results if round.started and not round.counted]
        counts = ledger.counts(dict(sorted((round.id, result_of(round)) for round in rounds)))
        outcomes = [*self.recent, *(outcome_of(round, round.ended or 0) for round in rounds)]
        by_rank = sorted(outcomes, key=lambda outcome: (outcome.won, outcome.score))
        recent = sorted({outcome.id: outcome for outcome in by_rank}.values())
        # A loss that is still open ends the run where it fell, before any later wins.
        wins = self._wins_since(max(round.ended or 0 for round in rounds)) if rounds else self.wins
        run = sum(dict(sorted(wins)).values())
        # Another device's reset may have erased the first wins of the best run.
        best_run = max([run, *(min(length, counts["won"]) for length in self.runs)])
        figures = counts["won"], counts["lost"], counts["abandoned"], run, best_run
        return Tally(*figures, tuple(recent[-RECENT_SCORES:]))

    def close(self, ledger: Ledger, round: Round, open_results: list[Round]) -> None:
        """Count a round that is out of Undo's reach."""
        if not round.started or round.counted:
            return
        stamp = ledger.stamp()
        ended = clock_of(stamp) if round.ended is None else round.ended
        ledger.record(round.id, result_of(round))
        self.recent = self.recent.plus(stamp, outcome_of(round, ended)).last(RECENT_SCORES)
        if not round.won:
            self.wins = self._wins_since(ended)
        elif not round.helped:
            self.wins = self.wins.plus(stamp, Win(round.id))
            self.note_run(ledger, self.tally(ledger, open_results).win_run)

    def note_run(self, ledger: Ledger, run: int) -> None:
        self.runs = self.runs.without(lambda old: old <= run).plus(ledger.stamp(), run)

    def note_figures(self, ledger: Ledger, round: Round) -> None:
        for name, value in figures_of(round).items():
            self.note_record(ledger, Record(name, value, round.deal.cards))

    def note_record(self, ledger: Ledger, new: Record) -> None:
        standing = self.records.get(new.name)

        def outdone(old: Record) -> bool:
            tied = old.value == new.value and old is not standing
            return old.name == new.name and (tied or beats(new.name, new.value, old.value))

        self.figures = self.figures.without(outdone).plus(ledger.stamp(), new)

    def _wins_since(self, moment: int) -> Stamped[Win]:
        return Stamped({at: win for at, win in self.wins.entries.items() if clock_of(at) >= moment})


def outcome_of(round: Round, ended: int) -> RecentScore:
    return RecentScore(ended, round.won, round.position.score, round.id)


class ShapeStats(NamedTuple):
    """How Free play has gone on one shape."""

    won: int
    best: Figures


def figures_of(round: Round) -> Figures:
    """The figures with which a round may set records as it gets its result."""
    end, figures = round.position, Figures()
    if not round.unaided or not round.started or end.rules.face_up:
        return {}
    if end.score:
        figures |= {"best_score": end.score, "longest_chain": end.longest_chain}
    if end.won:
        figures |= {"fewest_moves": end.moves, "best_time": round.seconds}
    return figures


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def record_text(records: Records, name: RecordName) -> str:
    if name not in records:
        return "-"
    value = records[name].value
    return clock_text(value) if name == "best_time" else str(int(value))
