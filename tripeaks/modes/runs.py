"""What the modes that play runs share. A run goes from table to table, and has one score."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Any, Generic, Protocol, TypeVar

from msgspec import Struct, structs

from tripeaks.merging.ledger import GameId
from tripeaks.merging.rules import Count, Moment, each, top
from tripeaks.merging.stamped import Stamped, furthest
from tripeaks.modes.commands import Report
from tripeaks.modes.mode import Mode
from tripeaks.player import days
from tripeaks.player.badges import feats_of_a_chain
from tripeaks.player.records import rounded
from tripeaks.player.resuming import ResumableVersion, to_resume
from tripeaks.player.sections import Section
from tripeaks.player.settings import Initials
from tripeaks.rules.position import Move, Position
from tripeaks.words import tr

HIGH_SCORES = 10  # on a board
MAIN_BOARD = "main"


class Run(ResumableVersion, Protocol):
    """What a mode's run must have, besides an `id`, `started` and `progress`."""

    @property
    def position(self) -> Position:
        """The table that is being played."""

    @property
    def table(self) -> int:
        """The number of that table, from 1."""

    @property
    def score(self) -> int: ...

    @property
    def over(self) -> bool: ...

    def play(self, move: Move) -> None:
        """Make a legal move."""


class HighScore(Struct, frozen=True):
    """A line on a board of the best runs."""

    id: GameId  # the run's
    score: Count
    initials: Initials = "YOU"
    day: date | None = None  # None if the clock was wrong
    ended: Moment = 0
    signed: Moment = 0  # the initials are entered after the score is saved

    @property
    def progress(self) -> tuple[int, int, int, str, str, str]:
        """The key that orders a board, the highest first. A tie goes to the earlier run."""
        return self.score, -self.ended, self.signed, self.id, self.initials, str(self.day)


class Runs(Section):
    """The section of a mode that plays runs. A subclass must give `runs` the type of its own."""

    runs: Stamped[Any] = Stamped()  # in progress
    boards: Annotated[dict[str, list[HighScore]], each(top(HIGH_SCORES))] = {}  # by name


S = TypeVar("S", bound=Runs)
R = TypeVar("R", bound=Run)


class RunMode(Mode[S], Generic[S, R]):
    """A mode that saves its runs and keeps the best ten. It must have `new_run`."""

    def new_run(self, id: GameId) -> R:
        raise NotImplementedError

    def board_for(self, run: R | None) -> str:
        """Name the board of high scores that a run goes on, or with None, that the next would."""
        return MAIN_BOARD

    def games(self) -> list[R]:
        return to_resume(self.saved.runs)

    @property
    def run(self) -> R | None:
        """The run that the menu would resume."""
        return next(iter(self.games()), None)

    def open(self) -> R:
        """Return the run in progress, or else start one."""
        if not (run := self.run):
            run = self.new_run(self.ledger.new_game())
            self.keep(run)
        return run

    def play(self, run: R, move: Move) -> None:
        """Make a move in a run, and give the badges that its chain earns."""
        before = run.position
        run.play(move)
        self.profile.award(feats_of_a_chain(before, run.position))
        self.keep(run)

    def keep(self, run: R) -> None:
        """Note that a run has changed, so that a merge prefers it to its older versions."""
        others = self.saved.runs.without(lambda other: other.id == run.id or not other.started)
        self.saved.runs = others.plus(self.ledger.stamp(), run)

    def end(self, run: R) -> bool:
        """End a run wherever it stands. Return whether it is among the high scores."""
        self.saved.runs = self.saved.runs.without(lambda other: other.id == run.id)
        name, initials = self.board_for(run), self.profile.settings.initials
        entry = HighScore(run.id, run.score, initials, days.local_date(), self.ledger.tick())
        if run.score:
            self.saved.boards[name] = furthest([*self.high_scores(name), entry])[:HIGH_SCORES]
        if run.started:
            self.add(f"{name}/score", run.score)
            self.add(f"{name}/tables", run.table)
        self.award()
        return entry in self.high_scores(name)

    def sign(self, run: R, initials: str) -> None:
        """Put initials to a run's high score, and keep them for the next."""
        board, now = self.high_scores(self.board_for(run)), self.ledger.tick()
        for index, entry in enumerate(board):
            if entry.id == run.id:
                board[index] = structs.replace(entry, initials=initials, signed=now)
        self.profile.choose(initials=initials)

    def high_scores(self, board: str = MAIN_BOARD) -> list[HighScore]:
        """Return the best runs of a board, the highest first."""
        return self.saved.boards.get(board, [])

    def figures(self) -> dict[str, str]:
        board = self.board_for(None)
        scores, runs = (
            self.high_scores(board),
            self.profile.totals.count(f"{self.id}/{board}/score"),
        )
        return {
            # A run from an older save has its high score, but is in no total.
            tr("Runs"): str(max(runs, len(scores))),
            tr("Best score"): rounded(scores[0].score if scores else None),
            tr("Average score"): rounded(self.average(f"{board}/score")),
            tr("Average tables"): rounded(self.average(f"{board}/tables"), 1),
        }

    def reported_scores(self) -> list[Report]:
        return [
            {"score": it.score, "initials": it.initials, "date": it.day and it.day.isoformat()}
            for it in self.high_scores()
        ]

    def report(self) -> Report:
        run = self.run
        standing = {"table": run.table, "score": run.score} if run else None
        return {self.id: {"high_scores": self.reported_scores(), "run": standing}}

    def statistics(self) -> Iterator[tuple[str, object]]:
        name = self.id.replace("_", " ").capitalize()
        for rank, it in enumerate(self.high_scores(), start=1):
            yield f"{name} {rank}", f"{it.score} {it.initials} {it.day or ''}"
