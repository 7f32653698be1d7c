"""All that is kept for a player, and the only code that changes it.

A result can be taken back: Undo revives a stuck round, or brings back a replaced one. So a round
joins `closed` only once it is out of reach, and until then `tally` counts it as it stands.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import reduce

from msgspec import structs

from tripeaks.modes import daily
from tripeaks.modes.arcade import HIGH_SCORES, HighScore, Run, place_among
from tripeaks.modes.daily import Calendar
from tripeaks.modes.expedition import is_open, level_numbered
from tripeaks.modes.medals import Medal
from tripeaks.modes.round import Kind, Mover, Round, kind_of
from tripeaks.player.lessons import lessons_in
from tripeaks.player.ratings import RATED_ROUNDS, Rating
from tripeaks.player.seat import Seat
from tripeaks.player.settings import Settings
from tripeaks.player.stats import Figures, Record, Records, ShapeStats, Tally, records_broken
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import Move

REVEALED_DEALS = 20
CHECKPOINT_SECONDS = 5.0  # between moves, a running clock counts as a change this often
TALLIED = (Kind.CLASSIC, Kind.DAILY)  # the kinds of round that the classic statistics count


@dataclass
class Profile:
    """Whoever saves it watches `changes`, which every method that changes it raises."""

    closed: Tally = field(default_factory=Tally)
    records: Records = field(default_factory=dict)
    seats: dict[Kind, Seat] = field(default_factory=lambda: {kind: Seat() for kind in Kind})
    last_played: list[Kind] = field(default_factory=lambda: list(Kind))  # the latest first
    revealed: list[Deal] = field(default_factory=list)  # the last deals that the solver showed
    calendar: Calendar = field(default_factory=Calendar)
    run: Run | None = None
    high_scores: list[HighScore] = field(default_factory=list)
    shapes: dict[str, ShapeStats] = field(default_factory=dict)  # by name
    stars: dict[int, int] = field(default_factory=dict)  # by level, for those cleared
    ratings: list[Rating] = field(default_factory=list)  # of the last rounds, oldest first
    settings: Settings = field(default_factory=Settings)
    lessons: set[str] = field(default_factory=set)
    changes: int = field(default=0, compare=False)
    _unsaved_seconds: float = field(default=0.0, compare=False)

    # Figures.

    @property
    def round(self) -> Round | None:
        """The classic or daily round last played."""
        return next(self.seats[kind].round for kind in self.last_played if kind in TALLIED)

    @property
    def tally(self) -> Tally:
        return reduce(Tally.counting, self._open_results(), self.closed)

    @property
    def played(self) -> int:
        rounds = (self.seats[kind].round for kind in TALLIED)
        return self.tally.results + sum(round.under_way for round in rounds if round)

    @property
    def progress(self) -> int:
        """Of two saves of one player, the later has as much of this or more."""
        free = sum(stats.won for stats in self.shapes.values())
        journey = len(self.stars) + self.total_stars
        return self.closed.results + len(self.calendar.won) + len(self.high_scores) + free + journey

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    def stats_on(self, shape: str) -> ShapeStats:
        return self.shapes.get(shape, ShapeStats(0, {}))

    def counts(self) -> dict[str, str]:
        """The tally in words, for the statistics screen and the command line alike."""
        tally = self.tally
        return {
            "Played": str(self.played),
            "Won": str(tally.won),
            "Lost": str(tally.lost),
            "Abandoned": str(tally.abandoned),
            "Win rate": "-" if tally.win_rate is None else f"{tally.win_rate:.0%}",
            "Run of wins": str(tally.win_run),
            "Best run": str(tally.best_win_run),
        }

    def seat_of(self, deal: Deal) -> Seat:
        return self.seats[kind_of(deal)]

    def todays_deal(self) -> Deal:
        return Deal.daily(self.calendar.today(), on_time=True)

    # Rounds.

    def begin(self, deal: Deal) -> Round:
        """Start a deal from its first card, in place of the saved round of its kind."""
        if deal.on_time and deal.day != self.calendar.today():
            deal = replace(deal, on_time=False)  # a Retry on a later day is a late round
        helped = any(
            (shown.deck, shown.shape) == (deal.deck, deal.shape) for shown in self.revealed
        )
        seat, round = self.seat_of(deal), Round(deal, helped=helped)
        if seat.round:
            self._set_records(seat.round)
        if gone := seat.begin(round):
            self._close(gone)
        self._touch(round)
        return round

    def open(self, deal: Deal) -> Round:
        """Resume the saved round if it is this deal, and otherwise start the deal."""
        round = self.seat_of(deal).round
        if round is None or not round.deal.same_as(deal):
            return self.begin(deal)
        self._touch(round)
        return round

    def play(self, round: Round, move: Move, mover: Mover = Mover.PLAYER) -> Figures:
        """Make a move in a saved round, and return the records that it sets."""
        if mover is Mover.PLAYER:
            self.lessons |= lessons_in(round.position, move)
        round.play(move, mover)
        for gone in self.seat_of(round.deal).settle():
            self._close(gone)
        self._touch(round)
        return {} if round.under_way else self._set_records(round)

    def undo(self, round: Round) -> Round:
        """Take back a move, or the deal itself. Returns the round to play on."""
        seat = self.seat_of(round.deal)
        seat.undo()
        self._touch(round)
        return seat.round or round

    def rewind(self, round: Round, moves: int) -> Round:
        """Returns the round to play on. A win stands, so its copy is a new round, clock and all."""
        if round.position.won:
            won, round = round, self.begin(round.deal)
            round.history, round.movers, round.seconds = won.history[:], won.movers[:], won.seconds
        round.rewind(moves)
        self._touch(round)
        return round

    def rate(self, rating: Rating) -> None:
        """Only the first go at a deal counts: after that, the player knows its cards."""
        if rating.choices and not any(old.deal.same_as(rating.deal) for old in self.ratings):
            self.ratings = [*self.ratings, rating][-RATED_ROUNDS:]
            self.changes += 1

    def reveal(self, round: Round) -> None:
        """Note that the solver has shown the player this round's hidden cards."""
        deal = round.deal.undated
        if deal.level:
            return  # a level is meant to be learnt
        if deal not in self.revealed:
            self.revealed = [*self.revealed, deal][-REVEALED_DEALS:]
        for seat in self.seats.values():
            for other in (seat.round, seat.replaced):
                if other and other.deal.deck == deal.deck:
                    other.helped = True
        self.changes += 1

    def award(self, round: Round, medal: Medal) -> None:
        if round.deal.day:
            self.calendar.award(round.deal.day, medal)
            self.changes += 1

    def tick(self, clocked: Round | Run, seconds: float) -> None:
        clocked.tick(seconds)
        self._unsaved_seconds += seconds
        if self._unsaved_seconds >= CHECKPOINT_SECONDS:
            self.checkpoint()

    def checkpoint(self) -> None:
        """Have the clocks saved as they stand."""
        self._unsaved_seconds = 0.0
        self.changes += 1

    def _touch(self, round: Round) -> None:
        self.last_played.sort(key=lambda kind: kind is not kind_of(round.deal))
        self.checkpoint()

    def _set_records(self, round: Round) -> Figures:
        deal = round.deal
        if deal.level:
            return {}
        if deal.free:
            won, best = self.stats_on(deal.shape.name)
            if broken := records_broken(best, round):
                self.shapes[deal.shape.name] = ShapeStats(won, best | broken)
        else:
            broken = records_broken({name: r.value for name, r in self.records.items()}, round)
            self.records |= {name: Record(value, deal.undated) for name, value in broken.items()}
        return broken

    def _open_results(self) -> list[Round]:
        return [round for kind in TALLIED for round in self.seats[kind].open_results]

    def _close(self, round: Round) -> None:
        """Count a round that is out of Undo's reach."""
        deal = round.deal
        if kind_of(deal) in TALLIED:
            self._add_to_tally(round)
        elif deal.free and round.won:
            won, best = self.stats_on(deal.shape.name)
            self.shapes[deal.shape.name] = ShapeStats(won + 1, best)
        elif deal.level and round.position.won and is_open(deal.level, self.stars):
            earned = level_numbered(deal.level).stars(round)
            self.stars[deal.level] = max(earned, self.stars.get(deal.level, 0))

    def _add_to_tally(self, round: Round) -> None:
        if round.won:
            # A run of wins depends on the order of results, so those before a win become final.
            self.closed = self.tally
            self._forget_open_results()
            if round.deal.day:
                self.calendar.mark(round.deal.day, on_time=round.deal.on_time)
        self.closed = self.closed.counting(round)

    def _forget_open_results(self) -> None:
        """The rounds stay within reach of Undo, and count anew if they are played on."""
        for round in self._open_results():
            round.started = False

    # Arcade.

    def open_run(self) -> Run:
        self.run = self.run or Run()
        self.checkpoint()
        return self.run

    def play_in_run(self, run: Run, move: Move | None) -> None:
        """None is a reach for a card that is not there."""
        if move:
            run.play(move)
        else:
            run.miss()
        self.checkpoint()

    def end_run(self, run: Run) -> int | None:
        """Close a run, and return its place in the high scores if it has one."""
        self.run, run.seconds_left = None, 0
        place = place_among(self.high_scores, run.score)
        if place is not None:
            entry = HighScore(run.score, self.settings.initials, daily.today())
            self.high_scores.insert(place, entry)
            del self.high_scores[HIGH_SCORES:]
        self.changes += 1
        return place

    def sign(self, place: int, initials: str) -> None:
        self.high_scores[place] = self.high_scores[place]._replace(initials=initials)
        self.choose(initials=initials)

    # The rest.

    def choose(self, **settings: object) -> None:
        self.settings = structs.replace(self.settings, **settings)
        self.changes += 1

    def note_the_date(self) -> bool:
        """Remember the day, against a reset of the device's clock. True if it is a new one."""
        if new := self.calendar.last_seen != self.calendar.today():
            self.calendar.last_seen = self.calendar.today()
            self.changes += 1
        return new

    def reset_statistics(self) -> None:
        self.closed, self.records, self.ratings = Tally(), {}, []
        self._forget_open_results()
        self.changes += 1
