"""The classic game's counts and records."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from tripeaks.merging.ledger import GameId, Ledger, result
from tripeaks.merging.rules import Count, Moment, Ordinal
from tripeaks.merging.stamped import Stamped, clock_of
from tripeaks.player.records import RECORD_TITLES, Figure, RecordName, beats, clock_text, figures_of
from tripeaks.player.results import RANKS, ending
from tripeaks.player.round import Round
from tripeaks.player.sections import Section
from tripeaks.rules.deals import Deal

RECENT_SCORES = 30


def result_of(round: Round) -> str:
    """Return the ledger's result for a round, which adds one to the count of its ending."""
    return result(RANKS[ending(round)], ending(round))


class RecentScore(NamedTuple):
    """How one of the last rounds ended."""

    ended: Moment
    won: bool
    score: Count
    id: GameId


class Win(NamedTuple):
    """A win in the current streak. Only one from an older format stands for several wins."""

    id: GameId
    wins: Ordinal = 1


class Record(Struct, frozen=True):
    """A best figure, and the deal that it was made on."""

    name: RecordName
    value: Figure
    cards: int | str

    def __post_init__(self) -> None:
        Deal.of_cards(self.cards)  # raises if a save's are not a deck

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


class Scorebook(Section):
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
        """Work out the tally, with any results that Undo could still take back."""
        rounds = [round for round in open_results if round.started and not round.counted]
        counts = ledger.counts(dict(sorted((round.id, result_of(round)) for round in rounds)))
        outcomes = [*self.recent, *(recent_score(round, round.ended or 0) for round in rounds)]
        # A round that has two results, from two devices, is listed once with the better one.
        by_rank = sorted(outcomes, key=lambda outcome: (outcome.won, outcome.score))
        recent = sorted({outcome.id: outcome for outcome in by_rank}.values())
        # A loss that is still open ends the run where it fell, before any later wins.
        wins = self._wins_since(max(round.ended or 0 for round in rounds)) if rounds else self.wins
        run = sum(dict(sorted(wins)).values())
        # Another device's reset may have erased the first wins of the best run.
        best_run = max([run, *(min(length, counts["won"]) for length in self.runs)])
        return Tally(
            won=counts["won"],
            lost=counts["lost"],
            abandoned=counts["abandoned"],
            win_run=run,
            best_win_run=best_run,
            recent=tuple(recent[-RECENT_SCORES:]),
        )

    def close(self, ledger: Ledger, round: Round, open_results: list[Round]) -> None:
        """Count a round that is out of Undo's reach."""
        if not round.started or round.counted:
            return
        stamp = ledger.stamp()
        ended = clock_of(stamp) if round.ended is None else round.ended
        ledger.record(round.id, result_of(round))
        self.recent = self.recent.plus(stamp, recent_score(round, ended)).last(RECENT_SCORES)
        if not round.won:
            self.wins = self._wins_since(ended)
        elif not round.helped:
            self.wins = self.wins.plus(stamp, Win(round.id))
            self.note_run(ledger, self.tally(ledger, open_results).win_run)

    def note_run(self, ledger: Ledger, run: int) -> None:
        """Keep the length of a win streak, in place of the shorter ones."""
        self.runs = self.runs.without(lambda old: old <= run).plus(ledger.stamp(), run)

    def note_figures(self, ledger: Ledger, round: Round) -> None:
        """Keep each of a round's figures that is, or could become, a record."""
        for name, value in figures_of(round).items():
            self.note_record(ledger, Record(name, value, round.deal.cards))

    def note_record(self, ledger: Ledger, new: Record) -> None:
        """Keep a figure, in place of those that it beats. In a tie, the first stays the record."""
        standing = self.records.get(new.name)

        def outdone(old: Record) -> bool:
            tied = old.value == new.value and old is not standing
            return old.name == new.name and (tied or beats(new.name, new.value, old.value))

        self.figures = self.figures.without(outdone).plus(ledger.stamp(), new)

    def _wins_since(self, moment: int) -> Stamped[Win]:
        return Stamped({at: win for at, win in self.wins.entries.items() if clock_of(at) >= moment})


def recent_score(round: Round, ended: int) -> RecentScore:
    return RecentScore(ended, round.won, round.position.score, round.id)


def record_text(records: Records, name: RecordName) -> str:
    """Write a record's value for the player, or a dash if it has not been set."""
    if name not in records:
        return "-"
    value = records[name].value
    return clock_text(value) if name == "best_time" else str(int(value))
