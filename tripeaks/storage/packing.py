"""From a profile to the format's types."""

from dataclasses import replace
from datetime import date
from functools import cache, lru_cache
from typing import Any

import msgspec

from tripeaks.modes.arcade import HighScore, Run
from tripeaks.modes.ascent.logbook import Logbook
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily import Calendar
from tripeaks.modes.round import Mover, Round
from tripeaks.player.profile import ASIDE, DAILY, OWN, PRACTICE, TALLIED, Profile
from tripeaks.player.ratings import Rating
from tripeaks.player.seat import Seat
from tripeaks.player.stats import Records, ShapeStats, Tally
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.position import spell
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Shape, shape_names
from tripeaks.storage import format as stored

PLACES = sorted((OWN, DAILY, PRACTICE, ASIDE))


def encode(save: stored.Save) -> bytes:
    return msgspec.json.format(msgspec.json.encode(save), indent=1) + b"\n"


def pack(profile: Profile) -> stored.Save:
    return stored.Save(
        resets=dict(profile.resets),
        closed=pack_tally(profile.closed),
        records=pack_records(profile.records),
        seats=tuple(pack_seat(kind, seat) for kind, seat in sorted(profile.seats.items())),
        last_played=tuple(map(str, profile.last_played)),
        revealed=tuple(map(pack_deal, profile.revealed)),
        tried=tuple(map(pack_deal, profile.tried)),
        calendar=pack_calendar(profile.calendar),
        run=pack_run(profile.run) if profile.run else None,
        outings=tuple(pack_outing(place, profile.outings.get(place)) for place in PLACES),
        logbook=pack_logbook(profile.logbook),
        high_scores=pack_high_scores(profile.high_scores),
        slow_scores=pack_high_scores(profile.slow_scores),
        shapes=tuple(pack_shape(name, stats) for name, stats in profile.shapes.items()),
        levels=tuple(
            stored.Level(n, stars, tuple(sorted(profile.goals.get(n, ()))))
            for n, stars in profile.stars.items()
        ),
        most_stars=profile.most_stars,
        puzzles=tuple(stored.Puzzle(n, int(medal)) for n, medal in profile.puzzles.items()),
        badges=tuple(sorted(profile.badges)),
        ratings=tuple(map(pack_rating, profile.ratings)),
        settings=as_json(profile.settings),
        lessons=tuple(sorted(profile.lessons)),
    )


def pack_tally(tally: Tally) -> stored.Tally:
    recent = tuple(stored.Outcome(*outcome) for outcome in tally.recent)
    counts = tally.won, tally.lost, tally.abandoned, tally.win_run, tally.best_win_run
    return stored.Tally(*counts, recent)


def pack_records(records: Records) -> tuple[stored.Record, ...]:
    return tuple(stored.Record(name, r.value, pack_deal(r.deal)) for name, r in records.items())


def pack_rating(it: Rating) -> stored.Rating:
    slips = tuple((slip.kind, slip.moves) for slip in it.slips)
    return stored.Rating(pack_deal(it.deal), it.choices, it.sound, it.cost, slips, spell(it.line))


@lru_cache(512)  # a save remembers hundreds, and is packed at every move
def pack_deal(deal: Deal) -> stored.Deal:
    shape = deal.shape
    return stored.Deal(
        deal.number or spell(deal.deck),
        deal.day,
        deal.on_time,
        None if deal.kind in TALLIED else shape.name,
        deal.rules.face_up,
        deal.level,
        deal.puzzle,
        pack_rules(replace(deal.rules, face_up=False)) or None,
        None if shape.name in shape_names() else pack_own_shape(shape),
    )


def as_json(value: object) -> Any:
    """With lists for tuples, so that it equals what is read back."""
    return msgspec.json.decode(msgspec.json.encode(value))


def pack_rules(rules: Rules) -> dict[str, Any]:
    return dict(as_json(rules.changes))


@cache
def pack_own_shape(shape: Shape) -> str:
    slots = [(float(slot.x), float(slot.y), slot.covers) for slot in shape.slots]
    return msgspec.json.encode((shape.title, shape.stock, slots)).decode()


def pack_shape(name: str, stats: ShapeStats) -> stored.Shape:
    return stored.Shape(name, stats.won, tuple(stored.Best(*best) for best in stats.best.items()))


def pack_high_scores(board: list[HighScore]) -> tuple[stored.HighScore, ...]:
    runs = [(entry.score, entry.day) for entry in board]
    return tuple(stored.HighScore(*entry, runs[:n].count(runs[n])) for n, entry in enumerate(board))


def pack_seat(kind: Kind, seat: Seat) -> stored.Seat:
    return stored.Seat(str(kind), *map(pack_round, (seat.round, seat.replaced, seat.undone)))


def pack_round(round: Round | None) -> stored.Round | None:
    if round is None:
        return None
    movers = list(enumerate([*round.movers, *(mover for _, mover in round.undone)], start=1))
    return stored.Round(
        pack_deal(round.deal),
        spell(round.position.line),
        round.seconds,
        round.started,
        round.helped,
        auto=tuple(number for number, mover in movers if mover is Mover.AUTO),
        shown=tuple(number for number, mover in movers if mover is Mover.SOLVER),
        undone=spell(move for move, _ in round.undone),
        first_go=round.first_go,
        counted=round.counted,
        wins_since=round.wins_since,
        stepped_back=round.stepped_back,
    )


def pack_calendar(calendar: Calendar) -> stored.Calendar:
    marks = calendar.won, calendar.on_time, calendar.silver, calendar.gold
    figures = calendar.puzzles, calendar.climbs
    years = tuple(
        stored.Year(
            year,
            *(f"{days.years.get(year, 0):x}" for days in marks),
            *(pack_figures(year, each) for each in figures),
        )
        for year in sorted({*calendar.won.years, *(day.year for each in figures for day in each)})
    )
    unjudged = tuple(stored.Unjudged(*win) for win in sorted(calendar.unjudged))
    results = (
        stored.Result(day, *it) for day, it in sorted(calendar.results.items(), reverse=True)
    )
    return stored.Calendar(years, calendar.last_seen, unjudged, tuple(results))


def pack_run(run: Run) -> stored.Run:
    position = run.position
    figures = run.seconds_left, run.score, run.multiplier, run.table, run.longest_chain
    return stored.Run(
        spell(position.deck), spell(position.line), *figures, position.shape.name, run.slow
    )


def pack_figures(year: int, figures: dict[date, int]) -> str:
    digits = ["0"] * 366
    for day in (day for day in figures if day.year == year):
        digits[(day - date(year, 1, 1)).days] = f"{figures[day] + 1:x}"
    return "".join(digits).rstrip("0")


def pack_outing(place: Any, outing: Outing | None) -> stored.Outing:
    if not outing:
        return stored.Outing(place)
    actions, undone = " ".join(outing.actions), " ".join(outing.undone)
    return stored.Outing(place, as_json(outing.anchor), outing.counted, actions, undone)


def pack_logbook(book: Logbook) -> stored.Logbook:
    figures = book.climbs, book.summits, book.grade, book.passed, book.chain
    best = tuple(stored.Entry(*entry) for entry in book.best)
    return stored.Logbook(*figures, tuple(sorted(book.found)), dict(book.summits_with), best)
