"""From the format's types to a profile. What the rules refuse is left out, and named."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache, reduce
from typing import Any

import msgspec
from msgspec import structs

from tripeaks.modes.arcade import HighScore, Run, fresh_table
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.logbook import Entry, Logbook
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily import DAY, FIRST_DAY, Calendar, Result, Unjudged
from tripeaks.modes.expedition import as_in_version_2, level_numbered, stars_for
from tripeaks.modes.medals import Medal
from tripeaks.modes.puzzles import puzzle_deal
from tripeaks.modes.round import Mover, Round
from tripeaks.player.profile import Profile
from tripeaks.player.ratings import Rating, Slip
from tripeaks.player.seat import Seat
from tripeaks.player.settings import Settings
from tripeaks.player.stats import Outcome, Record, Records, ShapeStats, Tally
from tripeaks.rules.cards import parse_deck
from tripeaks.rules.content import checked
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.position import Position, parse_move
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import THREE_PEAKS, Shape, Slot, shape_named
from tripeaks.storage import format as stored


class Unpacker:
    """Makes a profile, and lists in `faults` what it could not use."""

    def __init__(self) -> None:
        self.faults: list[str] = []

    @contextmanager
    def trying(self, part: str) -> Iterator[None]:
        """A fault in the block costs the rest of the block, and no more."""
        try:
            yield
        except ValueError as error:
            self.faults.append(f"{part} ({error})")

    def profile(self, save: stored.Save) -> Profile:
        profile = Profile(
            resets=dict(save.resets),
            closed=unpack_tally(save.closed),
            records=self.records(save.records),
            calendar=unpack_calendar(save.calendar),
            run=self.run(save.run) if save.run else None,
            high_scores=[HighScore(s.score, s.initials, s.day) for s in save.high_scores],
            slow_scores=[HighScore(s.score, s.initials, s.day) for s in save.slow_scores],
            shapes={
                s.name: ShapeStats(s.won, {b.name: b.value for b in s.best}) for s in save.shapes
            },
            # Two saves may each have met another goal.
            stars={it.level: max(it.stars, stars_for(it.goals)) for it in save.levels},
            goals={it.level: set(it.goals) for it in save.levels if it.goals},
            most_stars=save.most_stars,
            puzzles={solved.puzzle: solved.medal for solved in save.puzzles},
            badges=set(save.badges),
            logbook=unpack_logbook(save.logbook),
            settings=msgspec.convert(save.settings, Settings),
            lessons=set(save.lessons),
        )
        for deals, saved in ((profile.revealed, save.revealed), (profile.tried, save.tried)):
            for deal in saved:
                with self.trying("a remembered deal"):
                    deals.append(unpack_deal(deal))
        for rated in save.ratings:
            with self.trying("a rated round"):
                figures = rated.choices, rated.sound, rated.cost
                cards, slips = unpack_deal(rated.deal), tuple(Slip(*slip) for slip in rated.slips)
                line = cards.start.follow(rated.moves.split()).line
                profile.ratings.append(Rating(cards, *figures, slips, line))
        for seat in save.seats:
            with self.trying("a round"):
                kind = Kind(seat.kind)
                now, old, undone = (self.round(r, kind) for r in structs.astuple(seat)[1:])
                profile.seats[kind] = Seat(now, old, undone) if now else Seat(old)
        for outing in (outing for outing in save.outings if outing.anchor):
            with self.trying("a climb"):
                anchor = msgspec.convert(outing.anchor, Climb)
                anchor.check()
                profile.outings[outing.place] = kept = Outing(anchor, outing.counted)
                for action in outing.actions.split():
                    kept.act(action)
                reduce(Climb.act, outing.undone.split(), kept.climb)
                kept.undone = outing.undone.split()
        for name in reversed(save.last_played):
            profile.last_played.sort(key=lambda kind: kind != name)
        return profile

    def records(self, saved: tuple[stored.Record, ...]) -> Records:
        records: Records = {}
        for record in saved:
            with self.trying("a record"):
                records[record.name] = Record(record.value, unpack_deal(record.deal))
        return records

    def round(self, saved: stored.Round | None, kind: Kind) -> Round | None:
        if saved is None:
            return None
        round = None
        movers = dict.fromkeys(saved.auto, Mover.AUTO) | dict.fromkeys(saved.shown, Mover.SOLVER)
        with self.trying(f"the {kind} round"):
            deal = unpack_deal(saved.deal)
            if kind is Kind.SCOUTING:
                deal = replace(deal, kind=kind)
            if deal.kind is not kind or (kind is Kind.SCOUTING and not deal.level):
                raise ValueError("its deal is of another kind")
            round = Round(deal, saved.seconds, helped=saved.helped, first_go=saved.first_go)
            round.counted, round.stepped_back = saved.counted, saved.stepped_back
            made, undone = saved.moves.split(), saved.undone.split()
            for number, word in enumerate(made + undone, start=1):
                if round.position.play(word).won and number <= len(made):
                    raise ValueError("a won round is never saved")
                round.play(parse_move(word), movers.get(number, Mover.PLAYER))
        if round:
            round.rewind(len(saved.moves.split()))
            round.started, round.wins_since = saved.started, saved.wins_since
        return round

    def run(self, saved: stored.Run) -> Run:
        position = None
        with self.trying("the Arcade table"):
            position = Position.deal(parse_deck(saved.cards), shape_named(saved.shape))
            position = position.follow(saved.moves.split())
        figures = (
            saved.seconds_left,
            saved.score,
            saved.multiplier,
            saved.table,
            saved.longest_chain,
        )
        return Run(position or fresh_table(), *figures, saved.slow)


def unpack_tally(saved: stored.Tally) -> Tally:
    recent = tuple(Outcome(outcome.score, outcome.won) for outcome in saved.recent)
    return Tally(saved.won, saved.lost, saved.abandoned, saved.win_run, saved.best_win_run, recent)


def unpack_deal(saved: stored.Deal) -> Deal:
    if saved.level is not None and saved.shape is None:  # as format version 2 has it
        return as_in_version_2(saved.level)
    if isinstance(saved.cards, int):
        deck, number = Deal.numbered(saved.cards).deck, saved.cards
    else:
        deck, number = Position.deal(parse_deck(saved.cards)).deck, None
    if saved.own_shape:
        shape = unpack_own_shape(str(saved.shape), saved.own_shape)
    else:
        shape = shape_named(saved.shape or THREE_PEAKS.name)
    rules = unpack_rules({"face_up": saved.face_up} | (saved.rules or {}), shape)
    level = None if saved.level is None else level_numbered(saved.level).level
    if saved.puzzle is not None:
        puzzle_deal(saved.puzzle)  # which must be one that the game has
    origin = kind_of(saved), level, saved.puzzle
    return Deal(deck, number, saved.day, saved.on_time, shape, rules, *origin)


def kind_of(saved: stored.Deal) -> Kind:
    if saved.level:
        return Kind.EXPEDITION
    if saved.puzzle:
        return Kind.PUZZLE
    if saved.shape:
        return Kind.DAILY_PUZZLE if saved.day else Kind.FREE
    return Kind.DAILY if saved.day else Kind.CLASSIC


def unpack_rules(saved: dict[str, Any], shape: Shape) -> Rules:
    rules = checked(saved, Rules)
    rules.check(shape)
    return rules


@cache
def unpack_own_shape(name: str, saved: str) -> Shape:
    form = tuple[str, int, list[tuple[float, float, tuple[int, ...]]]]
    title, stock, slots = msgspec.json.decode(saved, type=form)
    return Shape(name, title, stock, tuple(Slot(*slot) for slot in slots))


def unpack_calendar(saved: stored.Calendar) -> Calendar:
    calendar = Calendar(last_seen=max(saved.last_seen, FIRST_DAY))
    calendar.unjudged = {Unjudged(win.day, win.moves, win.score) for win in saved.unjudged}
    calendar.results = {it.day: Result(it.score, it.chains) for it in saved.results}
    for year in saved.years:
        if won := int(year.won, 16):
            calendar.won.years[year.year] = won
        calendar.puzzles |= unpack_figures(year.year, year.puzzles, Medal.GOLD)
        calendar.climbs |= unpack_figures(year.year, year.climbs, TABLES)
        marks = (
            (calendar.on_time, year.on_time),
            (calendar.silver, year.silver),
            (calendar.gold, year.gold),
        )
        for days, mask in marks:
            if marked := int(mask, 16) & won:
                days.years[year.year] = marked
    return calendar


def unpack_figures(year: int, digits: str, most: int) -> dict[date, int]:
    first, days = date(year, 1, 1), (date(year, 12, 31) - date(year, 1, 1)).days + 1
    figures = enumerate(int(digit, 16) - 1 for digit in digits[:days])
    return {first + n * DAY: min(figure, int(most)) for n, figure in figures if figure >= 0}


def unpack_logbook(saved: stored.Logbook) -> Logbook:
    figures = saved.climbs, saved.summits, saved.grade, saved.passed, saved.chain
    best = [Entry(*structs.astuple(entry)) for entry in saved.best]
    return Logbook(*figures, set(saved.found), Counter(saved.summits_with), best)
