"""All that is kept for a player, and the only code that changes it.

A result can be taken back: Undo revives a stuck round, or brings back a replaced one. So a round
joins `closed` only once it is out of reach, and until then `tally` counts it as it stands.
"""

from __future__ import annotations

import time
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Literal

from msgspec import structs

from tripeaks.modes import daily
from tripeaks.modes.arcade import HIGH_SCORES, HighScore, Run, place_among
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.logbook import Logbook
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily import Calendar, Unjudged
from tripeaks.modes.expedition import is_open, level_numbered, stars_for
from tripeaks.modes.medals import Perfect, medal_by_figures
from tripeaks.modes.puzzles import puzzle_medal
from tripeaks.modes.round import Mover, Round
from tripeaks.player.badges import (
    Back,
    Feats,
    earned_by,
    feats_of_a_climb,
    feats_of_a_move,
    feats_on_record,
)
from tripeaks.player.lessons import lessons_in
from tripeaks.player.ratings import RATED_ROUNDS, Rating
from tripeaks.player.seat import Seat
from tripeaks.player.settings import Settings
from tripeaks.player.stats import Figures, Record, Records, ShapeStats, Tally, records_broken
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import Line, Move, parse_move
from tripeaks.words import percent, tr

REMEMBERED_DEALS = 100
CHECKPOINT_SECONDS = 5.0  # between moves, a running clock counts as a change this often
TALLIED = (Kind.CLASSIC, Kind.DAILY)  # the kinds of round that the classic statistics count

# Where a climb is kept. One that a seed on the command line has pushed ASIDE comes back later.
OWN, DAILY, PRACTICE, ASIDE = "own", "daily", "practice", "aside"

Reset = Literal["classic", "choices", "expedition"]


@dataclass
class Profile:
    """Whoever saves it watches `changes`, which every method that changes it raises."""

    closed: Tally = field(default_factory=Tally)
    records: Records = field(default_factory=dict)
    seats: dict[Kind, Seat] = field(default_factory=lambda: {kind: Seat() for kind in Kind})
    last_played: list[Kind] = field(default_factory=lambda: list(Kind))  # the latest first
    revealed: list[Deal] = field(default_factory=list)  # the last whose every card was shown
    tried: list[Deal] = field(default_factory=list)  # and the last that were played at all
    calendar: Calendar = field(default_factory=Calendar)
    run: Run | None = None
    outings: dict[str, Outing] = field(default_factory=dict)  # OWN, DAILY, PRACTICE or ASIDE
    logbook: Logbook = field(default_factory=Logbook)
    high_scores: list[HighScore] = field(default_factory=list)
    slow_scores: list[HighScore] = field(default_factory=list)
    shapes: dict[str, ShapeStats] = field(default_factory=dict)  # by name
    stars: dict[int, int] = field(default_factory=dict)  # by level, for those cleared
    goals: dict[int, set[str]] = field(default_factory=dict)  # by level, the kinds that were met
    most_stars: int = 0  # those held before a reset, so that what they unlocked stays
    puzzles: dict[int, int] = field(default_factory=dict)  # the medal of each that is solved
    badges: set[str] = field(default_factory=set)
    resets: dict[str, int] = field(default_factory=dict)  # when each was last made, in ms
    ratings: list[Rating] = field(default_factory=list)  # of the last rounds, oldest first
    settings: Settings = field(default_factory=Settings)
    lessons: set[str] = field(default_factory=set)
    changes: int = field(default=0, compare=False)
    new_badges: list[str] = field(default_factory=list, compare=False)  # not yet announced
    _unsaved_seconds: float = field(default=0.0, compare=False)

    # Figures.

    @property
    def round(self) -> Round | None:
        """The classic or daily round last played."""
        return next(self.seats[kind].round for kind in self.last_played if kind in TALLIED)

    @property
    def tally(self) -> Tally:
        tally = reduce(Tally.counting, self._open_results(), self.closed)
        return replace(tally, best_win_run=max(tally.best_win_run, tally.win_run))

    @property
    def played(self) -> int:
        rounds = (self.seats[kind].round for kind in TALLIED)
        return self.tally.results + sum(r.under_way and not r.counted for r in rounds if r)

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    @property
    def stars_earned(self) -> int:
        """What rewards are unlocked by."""
        return max(self.most_stars, self.total_stars)

    def stats_on(self, shape: str) -> ShapeStats:
        return self.shapes.get(shape, ShapeStats(0, {}))

    def counts(self) -> dict[str, str]:
        """The tally in words, for the statistics screen and the command line alike."""
        tally = self.tally
        return {
            tr("Played"): str(self.played),
            tr("Won"): str(tally.won),
            tr("Lost"): str(tally.lost),
            tr("Abandoned"): str(tally.abandoned),
            tr("Win rate"): "-" if tally.win_rate is None else percent(tally.win_rate),
            tr("Run of wins"): str(tally.win_run),
            tr("Best run"): str(tally.best_win_run),
        }

    def has_met(self, level: int, goal: Goal) -> bool:
        """An older save knows which goals were met only where it has all three stars."""
        return self.stars.get(level) == 3 or goal.kind in self.goals.get(level, ())

    def seat_of(self, deal: Deal) -> Seat:
        return self.seats[deal.kind]

    def seated(self, deal: Deal) -> Deal:
        """A level that is not yet open has a seat apart, so that it ends no level in progress."""
        if not deal.level:
            return deal
        return replace(
            deal, kind=Kind.EXPEDITION if is_open(deal.level, self.stars) else Kind.SCOUTING
        )

    def saved(self, deal: Deal) -> Round | None:
        """The round that opening a deal would resume. A late daily round is never today's."""
        for round in (seat.round for seat in self.seats.values()):
            if round and round.deal.same_as(deal) and (round.deal.kind is deal.kind or deal.level):
                late = deal.on_time and round.started and not round.deal.on_time
                return None if late else round
        return None

    def deal_of_level(self, number: int) -> Deal:
        """A round that is under way keeps its deal, even if a release has dealt the level anew."""
        round = self.seats[Kind.EXPEDITION].round
        resumed = round and round.under_way and round.deal.level == number
        return round.deal if round and resumed else level_numbered(number).deal

    def todays_deal(self) -> Deal:
        return Deal.daily(self.calendar.today(), on_time=True)

    # Rounds.

    def begin(self, deal: Deal) -> Round:
        """Start a deal from its first card, in place of the saved round of its kind."""
        deal = self.seated(deal)
        helped = not deal.rules.face_up and any(old.gives_away(deal) for old in self.revealed)
        seat, round = self.seat_of(deal), Round(deal, helped=helped)
        if deal.rules.face_up:
            self.reveal(round)
        if seat.round:
            self._set_records(seat.round)
        if gone := seat.begin(round):
            self._close(gone)
        self._touch(round)
        return round

    def open(self, deal: Deal) -> Round:
        """Resume the saved round if it is this deal, and otherwise start the deal."""
        if not (round := self.saved(deal)):
            return self.begin(deal)
        self._touch(round)
        return round

    def play(self, round: Round, move: Move, mover: Mover = Mover.PLAYER) -> Figures:
        """Make a move in a saved round, and return the records that it sets."""
        if mover is Mover.PLAYER:
            self.lessons |= lessons_in(round.position, move)
        if not round.started and not round.position.moves:
            self._set_out(round)
        round.play(move, mover)
        seat = self.seat_of(round.deal)
        if mover is not Mover.REDO:
            seat.undone = None
        for gone in seat.settle():
            self._close(gone)
        self._touch(round)
        records = {} if round.under_way else self._set_records(round)
        self.award(feats_of_a_move(round))
        if not round.under_way:
            self.award()
        return records

    def undo(self, round: Round) -> Round:
        """Take back a move, or the deal itself. Returns the round to play on."""
        seat = self.seat_of(round.deal)
        round.stepped_back |= bool(round.position.moves)
        seat.undo()
        self._touch(round)
        return seat.round or round

    def redo_deal(self, round: Round) -> Round:
        """Go on again to the new deal that Undo left, and return its round."""
        seat = self.seat_of(round.deal)
        seat.redo_deal()
        self._touch(round)
        return seat.round or round

    def rewind(self, round: Round, moves: int) -> Round:
        """Returns the round to play on. A win stands, so its copy counts for no other."""
        if round.position.won:
            won, round = round, self.begin(round.deal)
            round.history, round.movers, round.seconds = won.history[:], won.movers[:], won.seconds
            round.counted, round.first_go = True, False
        round.rewind(moves)
        round.stepped_back = True
        self._touch(round)
        return round

    def try_again(self, deal: Deal, line: Line) -> None:
        """Set up a position from an old round. It has had its result, and counts for no other."""
        round = self.begin(deal)
        round.counted, round.helped, round.first_go = True, True, False
        for move in line:
            round.play(move)

    def rate(self, rating: Rating) -> None:
        """Only the first go at a deal counts: after that, the player knows its cards."""
        if rating.choices and not any(old.deal.same_as(rating.deal) for old in self.ratings):
            self.ratings = [*self.ratings, rating][-RATED_ROUNDS:]
            self.award()
            self.changes += 1

    def reveal(self, round: Round) -> None:
        """Note that the player has been shown this round's hidden cards."""
        if round.deal.fixed:
            return
        deal = round.deal.undated
        self.revealed = remembering(self.revealed, deal)
        for seat in self.seats.values():
            for other in filter(None, (seat.round, seat.replaced, seat.undone)):
                other.helped |= deal.gives_away(other.deal) and not other.deal.rules.face_up
        self.changes += 1

    def note_a_hint(self, round: Round) -> None:
        """In a puzzle, where it costs the better medals."""
        round.helped = True
        self.changes += 1

    def judge(self, win: Unjudged, best: Perfect) -> None:
        """Give a daily win its medal, now that the solver has said what was possible."""
        self.calendar.award(win.day, medal_by_figures(win.moves, win.score, best))
        self.calendar.unjudged.discard(win)
        self.award()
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
        self.last_played.sort(key=lambda kind: kind is not round.deal.kind)
        self.checkpoint()

    def _set_out(self, round: Round) -> None:
        """What is settled by the first move, and not by opening a deal."""
        deal = round.deal
        if deal.kind is Kind.DAILY:
            round.deal = replace(deal, on_time=deal.day == self.calendar.today())
        if not deal.fixed:
            known = (*self.tried, *(record.deal for record in self.records.values()))
            round.first_go = not any(old.gives_away(deal) for old in known)
            self.tried = remembering(self.tried, deal.undated)

    def _set_records(self, round: Round) -> Figures:
        """Returns those worth announcing: until there has been a win, any loss would set some."""
        deal = round.deal
        if deal.fixed:
            return {}
        if deal.kind is Kind.FREE:
            won, best = self.stats_on(deal.shape.name)
            if broken := records_broken(best, round):
                self.shapes[deal.shape.name] = ShapeStats(won, best | broken)
        else:
            best = {name: record.value for name, record in self.records.items()}
            broken = records_broken(best, round)
            self.records |= {name: Record(value, deal.undated) for name, value in broken.items()}
        return broken if round.won or "fewest_moves" in best else {}

    def _open_results(self) -> list[Round]:
        return [round for kind in TALLIED for round in self.seats[kind].open_results]

    def _close(self, round: Round) -> None:
        """Count a round that is out of Undo's reach."""
        deal = round.deal
        if deal.kind in TALLIED:
            self._add_to_tally(round)
        elif deal.kind is Kind.FREE and round.won and not round.counted:
            won, best = self.stats_on(deal.shape.name)
            self.shapes[deal.shape.name] = ShapeStats(won + 1, best)
        elif deal.puzzle and round.won:
            self.puzzles[deal.puzzle] = max(puzzle_medal(round), self.puzzles.get(deal.puzzle, 0))
        elif deal.day and round.won:
            days = self.calendar.puzzles
            days[deal.day] = max(puzzle_medal(round), days.get(deal.day, 0))
        elif deal.level and round.position.won and is_open(deal.level, self.stars):
            level = level_numbered(deal.level)
            if met := level.met(round) | self.goals.get(deal.level, set()):
                self.goals[deal.level] = met
            earned = level.stars(round), stars_for(met), self.stars.get(deal.level, 0)
            self.stars[deal.level] = max(earned)

    def _add_to_tally(self, round: Round) -> None:
        deal, end = round.deal, round.position
        self.closed = self.closed.counting(round)
        if round.won and not round.helped and not round.counted:
            for earlier in self._open_results():
                earlier.wins_since += 1
            self.closed = replace(self.closed, best_win_run=self.tally.best_win_run)
        if round.won and deal.day:
            self.calendar.mark(deal.day, on_time=deal.on_time)
            if round.unaided:
                self.calendar.keep(deal.day, end)
                self.calendar.unjudged.add(Unjudged(deal.day, end.moves, end.score))

    # Arcade.

    def board(self, slow: bool) -> list[HighScore]:
        return self.slow_scores if slow else self.high_scores

    def open_run(self) -> Run:
        self.run = self.run or Run(slow=self.settings.slow_arcade)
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
        place = place_among(board := self.board(run.slow), run.score)
        if place is not None:
            entry = HighScore(run.score, self.settings.initials, daily.today())
            board.insert(place, entry)
            del board[HIGH_SCORES:]
        self.award()
        self.changes += 1
        return place

    def sign(self, place: int, initials: str, *, slow: bool = False) -> None:
        self.board(slow)[place] = self.board(slow)[place]._replace(initials=initials)
        self.choose(initials=initials)

    # The Ascent.

    def set_out(self, climb: Climb) -> Outing:
        """Start a climb. Only the first try at a day's counts."""
        daily_place = PRACTICE if climb.day in self.calendar.climbs else DAILY
        place = daily_place if climb.day else OWN
        if (old := self.outings.get(place)) and old.counted:
            if place == OWN and ASIDE not in self.outings:
                self.outings[ASIDE] = old
            else:
                self.logbook.close(old.climb)
        self.outings[place] = Outing(climb)
        self.changes += 1
        return self.outings[place]

    def outing_on(self, seed: int) -> Outing:
        """That seed's saved climb, or else a new one."""
        saved = (each for each in self.outings.values() if each.climb.seed == seed)
        return next(saved, None) or self.set_out(Climb.start(seed))

    def climb(self, outing: Outing, action: str) -> None:
        before = outing.climb
        outing.act(action)
        if before.pitch and action in map(str, before.table.position.legal_moves):
            self.lessons |= lessons_in(before.table.position, parse_move(action))
        if not outing.counted:
            outing.counted, self.logbook.climbs = True, self.logbook.climbs + 1
        if (day := before.day) and outing is self.outings.get(DAILY):
            self.calendar.climbs[day] = max(self.calendar.climbs.get(day, 0), outing.climb.passed)
        self.logbook.note(outing.climb)
        if outing.climb.over:
            self.end_outing(outing)
        self.award(feats_of_a_climb(before, outing.climb))
        if action == "on":
            self.award()
        self.changes += 1

    def climb_back(self, outing: Outing) -> None:
        outing.undo()
        self.changes += 1

    def end_outing(self, outing: Outing) -> None:
        self.logbook.close(outing.climb)
        self.outings = {place: each for place, each in self.outings.items() if each is not outing}
        if OWN not in self.outings and ASIDE in self.outings:
            self.outings[OWN] = self.outings.pop(ASIDE)
        self.changes += 1

    # The rest.

    def award(self, feats: Feats | None = None) -> None:
        """Give the badges for some feats, or else those that the profile itself proves."""
        earned = earned_by(feats_on_record(self) if feats is None else feats)
        self.new_badges += [name for name in earned if name not in self.badges]
        self.badges.update(earned)

    def opens(self, back: Back) -> bool:
        return self.stars_earned >= back.stars and (not back.badge or back.badge in self.badges)

    def learn(self, lesson: str) -> None:
        self.lessons.add(lesson)
        self.changes += 1

    def choose(self, **settings: object) -> None:
        self.settings = structs.replace(self.settings, **settings)
        self.changes += 1

    def note_the_date(self) -> bool:
        """Remember the day, against a reset of the device's clock. True if it is a new one."""
        if new := self.calendar.last_seen != self.calendar.today():
            self.calendar.last_seen = self.calendar.today()
            self.changes += 1
        return new

    def reset(self, what: Reset) -> None:
        """Erase one tab of the statistics. Its time is kept, so that no older save undoes it."""
        match what:
            case "classic":
                self.closed, self.records = Tally(), {}
                for round in self._open_results():
                    round.started = False  # Undo still reaches it, and then it counts anew
            case "choices":
                self.ratings = []
            case "expedition":
                self.most_stars, self.stars, self.goals = self.stars_earned, {}, {}
                self.seats[Kind.EXPEDITION] = Seat()
        self.resets[what] = max(time.time_ns() // 10**6, self.resets.get(what, 0) + 1)
        self.changes += 1

    def take_in(self, merged: Profile) -> None:
        """Become the merge with another save. What is unchanged stays, for the table."""
        merged.seats |= {
            kind: seat for kind, seat in self.seats.items() if seat == merged.seats[kind]
        }
        merged.outings |= {n: it for n, it in self.outings.items() if it == merged.outings.get(n)}
        if self.run == merged.run:
            merged.run = self.run
        vars(self).update(vars(merged), changes=self.changes + 1)


def remembering(deals: list[Deal], deal: Deal) -> list[Deal]:
    return [*(old for old in deals if old != deal), deal][-REMEMBERED_DEALS:]
