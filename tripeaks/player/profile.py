"""All that is kept for a player, and the only code that changes it. It is what a save holds.

A result can be taken back: Undo revives a stuck round, or brings back a replaced one. So a round
gets its result in the ledger only once it is out of reach, and until then `tally` counts it as it
stands.
"""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct, field, structs

from tripeaks.merging.ledger import Ledger, result, words_in
from tripeaks.merging.rules import LARGER, Count, Moment, Ordinal, Rule, each, merge
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.daily.calendar import Calendar, Unjudged
from tripeaks.modes.daily.starts import Start
from tripeaks.modes.expedition import Stars, is_open, level_numbered
from tripeaks.modes.puzzles import HINT_LASTS, puzzle_id, puzzle_medal
from tripeaks.player import days
from tripeaks.player.badges import (
    Back,
    Feats,
    earned_by,
    feats_of_a_move,
    feats_on_record,
)
from tripeaks.player.days import FIRST_DAY
from tripeaks.player.identity import Identity
from tripeaks.player.journey import Journey, LevelWin
from tripeaks.player.lessons import lessons_in
from tripeaks.player.medals import Perfect, medal_by_figures
from tripeaks.player.ratings import RATED_ROUNDS, Rating
from tripeaks.player.round import Mover, Round
from tripeaks.player.rounds import FINISHED, Rounds
from tripeaks.player.seat import Seat
from tripeaks.player.sections import Section, merge_sections
from tripeaks.player.settings import Settings, later_choices
from tripeaks.player.stats import (
    RANKS,
    Figures,
    Records,
    Scorebook,
    ShapeStats,
    Tally,
    better_figures,
    figures_of,
)
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.goals import Goal
from tripeaks.rules.position import Line, Move
from tripeaks.words import percent, tr

REMEMBERED_DEALS = 100
TALLIED = (Kind.CLASSIC, Kind.DAILY)  # the kinds of round that the classic statistics count

Reset = Literal["classic", "choices", "expedition"]


class Profile(Struct, dict=True):
    """Each field is a section of the save. A new one is a line here: see `merging/rules.py`."""

    player: Identity = field(default_factory=Identity)
    settings: Annotated[Settings, Rule(later_choices)] = Settings()
    rounds: Rounds = field(default_factory=Rounds)
    classic: Scorebook = field(default_factory=Scorebook)
    choices: Stamped[Rating] = Stamped()
    revealed: Stamped[str] = Stamped()  # the last deals whose every card was shown, by fingerprint
    tried: Stamped[str] = Stamped()  # and the last that were played at all
    calendar: Calendar = field(default_factory=Calendar)
    free_play: Annotated[dict[str, Figures], each(Rule(better_figures))] = {}  # by shape
    journey: Journey = field(default_factory=Journey)
    puzzles: Annotated[dict[Ordinal, Annotated[int, Meta(ge=1, le=3)]], each(LARGER)] = {}  # medals
    hints: Annotated[dict[str, date], each(LARGER)] = {}  # the day of each puzzle's last hint
    badges: set[str] = set()
    lessons: set[str] = set()
    # The most stars ever held in the Expedition. What they unlock stays, whatever is reset.
    stars_earned: Annotated[Count, LARGER] = 0
    # The last date that was plausible, which stands in for today while the clock is wrong.
    last_date: Annotated[tuple[Moment, date], LARGER] = (0, FIRST_DAY)
    # Each mode's section, by its id. `merged` sees to these.
    modes: Annotated[dict[str, Section], Rule(lambda ours, theirs: {})] = {}
    ledger: Ledger = field(default_factory=Ledger)

    @cached_property
    def new_badges(self) -> list[str]:
        """Those that have yet to be announced."""
        return []

    def merged(self, other: Profile) -> Profile:
        """The best of both. It shares its games in progress with them."""
        false_starts = self.calendar.false_starts | other.calendar.false_starts
        ours, theirs = (
            structs.replace(it, calendar=it.calendar.without(false_starts)) for it in (self, other)
        )
        ledgers = self.ledger, other.ledger
        both: Profile = merge(ours, theirs, ledgers)
        both.modes = merge_sections(self.modes, other.modes, ledgers)
        return both

    def catch_up(self) -> None:
        """Work out what follows from a merge or an upgrade, such as the badges that it proves."""
        self.ledger.tidy()
        self._mark_helped()
        unannounced = self.new_badges[:]
        self.award()
        self.new_badges[:] = unannounced

    # Figures.

    @property
    def last_played(self) -> list[Kind]:
        return self.rounds.last_played

    @property
    def seats(self) -> dict[Kind, Seat]:
        """For each kind, the seat that the menu would resume."""
        seats = reversed(self.rounds.in_progress(self.ledger))
        return {kind: Seat() for kind in Kind} | {s.round.deal.kind: s for s in seats if s.round}

    @property
    def rounds_in_progress(self) -> list[Round]:
        return [seat.round for seat in self.rounds.in_progress(self.ledger) if seat.round]

    @property
    def round(self) -> Round | None:
        """The classic or daily round last played."""
        return next(self.seats[kind].round for kind in self.last_played if kind in TALLIED)

    @property
    def tally(self) -> Tally:
        return self.classic.tally(self.ledger, self._open_results())

    @property
    def closed(self) -> Tally:
        """The tally of the results that Undo can no longer take back."""
        return self.classic.tally(self.ledger)

    @property
    def played(self) -> int:
        rounds = self.rounds_in_progress
        under_way = [it for it in rounds if it.deal.kind in TALLIED and it.under_way]
        # Another device may have given one up, and so counted it already.
        counted = [it for it in under_way if it.counted or words_in(self.ledger.result_of(it.id))]
        return self.tally.results + len(under_way) - len(counted)

    @property
    def records(self) -> Records:
        return self.classic.records

    @property
    def ratings(self) -> list[Rating]:
        """The ratings of the last deals, oldest first. Two devices may each have rated one."""
        firsts: dict[str, Rating] = {}
        for rating in self.choices:
            firsts.setdefault(rating.deal.fingerprint, rating)
        return list(firsts.values())[-RATED_ROUNDS:]

    @property
    def stars(self) -> Stars:
        return self.journey.stars

    @property
    def total_stars(self) -> int:
        return sum(self.stars.values())

    def today(self) -> date:
        """Return the date, or the last plausible one if the device's clock has been reset."""
        return days.local_date() or max(self.last_date[1], FIRST_DAY)

    @property
    def shapes(self) -> dict[str, ShapeStats]:
        return {name: self.stats_on(name) for name in self.free_play}

    def stats_on(self, shape: str) -> ShapeStats:
        return ShapeStats(self.ledger.count(f"shape/{shape}"), self.free_play.get(shape, {}))

    def counts(self) -> dict[str, str]:
        """The tally in words, for the statistics screen and the command line alike."""
        tally = self.tally
        return {
            tr("Played"): str(self.played),
            tr("Won"): str(tally.won),
            tr("Lost"): str(tally.lost),
            tr("Abandoned"): str(tally.abandoned),
            tr("Win rate"): "-" if tally.win_rate is None else percent(tally.win_rate),
            tr("Win streak"): str(tally.win_run),
            tr("Best streak"): str(tally.best_win_run),
        }

    def has_met(self, level: int, goal: Goal) -> bool:
        """An older save knows which goals were met only where it has all three stars."""
        return self.stars.get(level) == 3 or goal.kind in self.journey.goals(level)

    def seat_of(self, round: Round) -> Seat:
        """An empty one, if the round has been won or a merge has overtaken it."""
        seats = self.rounds.in_progress(self.ledger)
        return next((seat for seat in seats if seat.round is round), Seat())

    def in_the_way_of(self, deal: Deal) -> Round | None:
        """The round that beginning a deal would replace."""
        seat = self.rounds.last_opened(self.ledger, deal.kind)
        return seat.round if seat else None

    def seated(self, deal: Deal) -> Deal:
        """A level that is not yet open has a seat apart, so that it ends no level in progress."""
        if not deal.level:
            return deal
        return replace(
            deal, kind=Kind.EXPEDITION if is_open(deal.level, self.stars) else Kind.SCOUTING
        )

    def saved(self, deal: Deal) -> Round | None:
        """The round that opening a deal would resume. A late daily round is never today's."""
        for round in self.rounds_in_progress:
            if round.deal.same_as(deal) and (round.deal.kind is deal.kind or deal.level):
                late = deal.on_time and round.started and not round.deal.on_time
                if not late:
                    return round
        return None

    def deal_of_level(self, number: int) -> Deal:
        """A round that is under way keeps its deal, even if a release has dealt the level anew."""
        round = self.seats[Kind.EXPEDITION].round
        resumed = round and round.under_way and round.deal.level == number
        return round.deal if round and resumed else level_numbered(number).deal

    def todays_deal(self) -> Deal:
        return Deal.daily(self.today(), on_time=True)

    # Rounds.

    def begin(self, deal: Deal, after: Round | None = None) -> Round:
        """Start a deal, in place of the round that it comes `after` or the last of its kind."""
        deal, ledger = self.seated(deal), self.ledger
        if after:
            self.rounds.open(ledger, after)
        seat = self.rounds.last_opened(ledger, deal.kind) or Seat()
        round = Round(deal, id=ledger.new_game())
        if seat.round:
            self._keep(seat, seat.round)
            self._set_records(seat.round)
        if gone := seat.begin(round):
            self._close(gone)
        self._keep(seat, round)
        if deal.day:
            self.calendar.note_start(deal.day, self.today())
        if deal.rules.face_up:
            self.reveal(round)
        self._mark_helped()
        return round

    def open(self, deal: Deal) -> Round:
        """Resume the saved round if it is this deal, and otherwise start the deal."""
        if not (round := self.saved(deal)):
            return self.begin(deal)
        self.rounds.open(self.ledger, round)
        return round

    def play(self, round: Round, move: Move, mover: Mover = Mover.PLAYER) -> Figures:
        """Make a move in a saved round, and return the records that it sets."""
        seat = self.seat_of(round)
        if mover is Mover.PLAYER:
            self.lessons |= lessons_in(round.position, move)
        if not round.started and not round.position.moves:
            self._set_out(round)
        round.play(move, mover)
        if mover is not Mover.REDO:
            seat.undone = None
        out_of_reach = seat.settle()
        self._keep(seat, round)
        for gone in out_of_reach:
            self._close(gone)
        records = {} if round.under_way else self._set_records(round)
        self.award(feats_of_a_move(round))
        if not round.under_way:
            self.award()
        return records

    def undo(self, round: Round) -> Round:
        """Take back a move, or the deal itself. Returns the round to play on."""
        seat = self._seat_to_turn(round)
        round.stepped_back |= bool(round.position.moves)
        seat.undo()
        self._keep(seat, round)
        return seat.round or round

    def redo_deal(self, round: Round) -> Round:
        """Go on again to the new deal that Undo left, and return its round."""
        seat = self._seat_to_turn(round)
        if seat.undone:
            seat.redo_deal()
        self._keep(seat, round)
        return seat.round or round

    def rewind(self, round: Round, moves: int) -> Round:
        """Returns the round to play on. A win stands, so its copy counts for no other."""
        if round.position.won:
            won, round = round, self.begin(round.deal, after=round)
            round.history, round.seconds = won.history.copy(), won.seconds
            round.counted, round.first_go = True, False
        seat = self.seat_of(round)
        round.rewind(moves)
        round.stepped_back = True
        self._keep(seat, round)
        return round

    def try_again(self, deal: Deal, line: Line) -> None:
        """Set up a position from an old round. It has had its result, and counts for no other."""
        round = self.begin(deal)
        round.counted, round.helped, round.first_go = True, True, False
        for move in line:
            round.play(move)

    def rate(self, rating: Rating) -> None:
        """Only the first go at a deal counts: after that, the player knows its cards."""
        if rating.choices and not any(old.deal.same_as(rating.deal) for old in self.choices):
            self.choices = self.choices.plus(self.ledger.stamp(), rating).last(RATED_ROUNDS)
            self.award()

    def reveal(self, round: Round) -> None:
        """Note that the player has been shown this round's hidden cards."""
        if not round.deal.fixed:
            self.revealed = self._remembering(self.revealed, round.deal)
            self._mark_helped()

    def note_a_hint(self, round: Round) -> None:
        """Note a hint in a puzzle. For a while, every try at that puzzle then counts as helped."""
        self.hints[puzzle_id(round.deal)] = self.today()
        self._mark_helped()
        self._keep(self.seat_of(round), round)

    def judge(self, win: Unjudged, best: Perfect) -> None:
        """Give a daily win its medal, now that the solver has said what was possible."""
        if win in self.calendar.unjudged:
            self.calendar.award(win.day, medal_by_figures(win.moves, win.score, best))
            self.calendar.unjudged.remove(win)
            self.award()

    def _keep(self, seat: Seat, round: Round) -> None:
        for gone in self.rounds.keep(self.ledger, seat, round):
            self._close(gone)

    def _seat_to_turn(self, round: Round) -> Seat:
        """A round's seat, without any way to a round that another device has taken further."""
        seat = self.seat_of(round)
        if seat.replaced and self.rounds.lives_on(self.ledger, seat.replaced):
            seat.replaced = None
        if seat.undone and self.rounds.lives_on(self.ledger, seat.undone):
            seat.undone = None
        return seat

    def _mark_helped(self) -> None:
        for round in (round for seat in self.rounds.seats for round in seat.rounds):
            round.helped |= self._had_help_with(round.deal)

    def _had_help_with(self, deal: Deal) -> bool:
        """Has the player lately had a hint for this puzzle, or been shown this deal's cards?"""
        if deal.is_puzzle:
            hinted = self.hints.get(puzzle_id(deal))
            return hinted is not None and self.today() - hinted < HINT_LASTS
        return not deal.rules.face_up and deal.is_among(self.revealed)

    def _remembering(self, deals: Stamped[str], deal: Deal) -> Stamped[str]:
        others = deals.without(lambda old: old == deal.fingerprint)
        return others.plus(self.ledger.stamp(), deal.fingerprint).last(REMEMBERED_DEALS)

    def _set_out(self, round: Round) -> None:
        """Settle what depends on the first move, and not on opening a deal."""
        deal = round.deal
        if deal.kind is Kind.DAILY:
            round.deal = replace(deal, on_time=deal.day == self.today())
        if not deal.fixed:
            on_record = (record.deal.fingerprint for record in self.records.values())
            round.first_go = not deal.is_among([*self.tried, *on_record])
            self.tried = self._remembering(self.tried, deal)

    def _set_records(self, round: Round) -> Figures:
        """Returns those worth announcing: until there has been a win, any loss would set some."""
        deal, figures = round.deal, figures_of(round)
        if deal.fixed or not figures:
            return {}
        if deal.kind is Kind.FREE:
            best = self.free_play.get(deal.shape.name, {})
            self.free_play[deal.shape.name] = better_figures(best, figures)
        else:
            best = {name: record.value for name, record in self.records.items()}
            self.classic.note_figures(self.ledger, round)
        broken = {n: v for n, v in better_figures(best, figures).items() if v != best.get(n)}
        return broken if round.won or "fewest_moves" in best else {}

    def _open_results(self) -> list[Round]:
        return [it for it in self.rounds.open_results(self.ledger) if it.deal.kind in TALLIED]

    def _close(self, round: Round) -> None:
        """Count a round that is out of Undo's reach."""
        deal, end = round.deal, round.position
        if not end.won and self.rounds.lives_on(self.ledger, round):
            return
        if deal.kind in TALLIED:
            self.classic.close(self.ledger, round, self._open_results())
        elif end.won:
            self.ledger.record(round.id, FINISHED)
        if deal.day and self.calendar.is_too_early_for(deal.day, self.today()):
            return
        if deal.kind is Kind.DAILY and deal.day and round.won:
            self.calendar.mark(deal.day, on_time=deal.on_time)
            if round.unaided:
                self.calendar.keep(deal.day, end)
                self.calendar.unjudged.add(Unjudged(deal.day, end.moves, end.score))
        elif deal.kind is Kind.FREE and round.won and not round.counted:
            self.ledger.record(round.id, result(RANKS["won"], f"shape/{deal.shape.name}"))
            self.free_play.setdefault(deal.shape.name, {})
        elif deal.puzzle and round.won:
            medal = int(puzzle_medal(round))
            self.puzzles[deal.puzzle] = max(medal, self.puzzles.get(deal.puzzle, 0))
        elif deal.day and round.won:
            self.calendar.puzzles.raise_to(deal.day, puzzle_medal(round))
        # A level that was open at its deal counts, though another device's reset may have shut it.
        elif deal.level and end.won and Kind.EXPEDITION in (deal.kind, self.seated(deal).kind):
            level = level_numbered(deal.level)
            win = LevelWin(deal.level, level.stars(round), frozenset(level.met(round)))
            self.journey.add(self.ledger, win)

    # The rest.

    def award(self, feats: Feats | None = None) -> None:
        """Give the badges for some feats, or else all that the profile itself proves."""
        earned = earned_by(feats_on_record(self) if feats is None else feats)
        self.new_badges.extend(name for name in earned if name not in self.badges)
        self.badges.update(earned)
        self.stars_earned = max(self.stars_earned, self.total_stars)

    def opens(self, back: Back) -> bool:
        return self.stars_earned >= back.stars and (not back.badge or back.badge in self.badges)

    def learn(self, lesson: str) -> None:
        self.lessons.add(lesson)

    def choose(self, **settings: object) -> None:
        old = self.settings
        if changed := [name for name, value in settings.items() if value != getattr(old, name)]:
            chosen = old.chosen | dict.fromkeys(changed, self.ledger.stamp())
            self.settings = structs.replace(old, **settings, chosen=chosen)

    def change_player(self, name: str = "", picture: str = "", removed: bool | None = None) -> None:
        """Change whichever of these are given."""
        player, now = self.player, self.ledger.tick()
        self.player = structs.replace(
            player,
            named=(now, name) if name else player.named,
            pictured=(now, picture) if picture else player.pictured,
            hidden=player.hidden if removed is None else (now, removed),
        )

    def note_the_date(self) -> bool:
        """Remember the day, against a reset of the device's clock. True if the calendar changed."""
        if new := self.last_date[1] != (today := self.today()):
            self.last_date = self.ledger.tick(), today
        if false_starts := self.calendar.new_false_starts(today):
            self._take_back(false_starts)
        return new or bool(false_starts)

    def _take_back(self, false_starts: set[Start]) -> None:
        """Clear the days that were played under a wrong date, to be played when they come."""
        wrong = {start.day for start in false_starts}
        self.calendar = self.calendar.without(false_starts)
        if book := self.modes.get("ascent"):
            book.outings = book.outings.without(lambda it: it.climb.day in wrong)  # type: ignore[attr-defined]
        for round in (round for seat in self.rounds.seats for round in seat.rounds):
            if round.deal.day in wrong:
                round.deal = replace(round.deal, on_time=False)

    def reset(self, what: Reset) -> None:
        """Erase one tab of the statistics, as far as this device knows of it."""
        match what:
            case "classic":
                self.classic = Scorebook()
                self.rounds.forget_results(self.ledger, self._open_results())
                self.ledger.erase(RANKS)
            case "choices":
                self.choices = Stamped()
            case "expedition":
                self.journey = Journey()
                self.rounds.clear(Kind.EXPEDITION)
