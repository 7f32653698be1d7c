"""From a profile to the format's types."""

import msgspec

from tripeaks.modes.arcade import Run
from tripeaks.modes.daily import Calendar
from tripeaks.modes.round import Mover, Round
from tripeaks.player.profile import Profile
from tripeaks.player.stats import Records, ShapeStats, Tally
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import spell
from tripeaks.storage import format as stored


def encode(profile: Profile) -> bytes:
    return msgspec.json.format(msgspec.json.encode(pack(profile)), indent=1) + b"\n"


def pack(profile: Profile) -> stored.Save:
    seats = [(kind, profile.seats[kind]) for kind in profile.last_played]
    return stored.Save(
        closed=pack_tally(profile.closed),
        records=pack_records(profile.records),
        seats=tuple(stored.Seat(k, pack_round(s.round), pack_round(s.replaced)) for k, s in seats),
        revealed=tuple(map(pack_deal, profile.revealed)),
        calendar=pack_calendar(profile.calendar),
        run=pack_run(profile.run) if profile.run else None,
        high_scores=tuple(stored.HighScore(*entry) for entry in profile.high_scores),
        shapes=tuple(pack_shape(name, stats) for name, stats in profile.shapes.items()),
        levels=tuple(stored.Level(*result) for result in profile.stars.items()),
        ratings=tuple(stored.Rating(pack_deal(r.deal), *r[1:]) for r in profile.ratings),
        settings=profile.settings,
        lessons=tuple(sorted(profile.lessons)),
    )


def pack_tally(tally: Tally) -> stored.Tally:
    recent = tuple(stored.Outcome(*outcome) for outcome in tally.recent)
    counts = tally.won, tally.lost, tally.abandoned, tally.win_run, tally.best_win_run
    return stored.Tally(*counts, recent)


def pack_records(records: Records) -> tuple[stored.Record, ...]:
    return tuple(stored.Record(name, r.value, pack_deal(r.deal)) for name, r in records.items())


def pack_deal(deal: Deal) -> stored.Deal:
    cards, shape = deal.number or spell(deal.deck), deal.shape.name if deal.free else None
    return stored.Deal(cards, deal.day, deal.on_time, shape, deal.specials.face_up, deal.level)


def pack_shape(name: str, stats: ShapeStats) -> stored.Shape:
    return stored.Shape(name, stats.won, tuple(stored.Best(*best) for best in stats.best.items()))


def pack_round(round: Round | None) -> stored.Round | None:
    if round is None:
        return None
    auto, shown = (
        tuple(number for number, mover in enumerate(round.movers, start=1) if mover is helper)
        for helper in (Mover.AUTO, Mover.SOLVER)
    )
    deal, moves = pack_deal(round.deal), spell(round.position.line)
    return stored.Round(deal, moves, round.seconds, round.started, round.helped, auto, shown)


def pack_calendar(calendar: Calendar) -> stored.Calendar:
    marks = calendar.won, calendar.on_time, calendar.silver, calendar.gold
    years = tuple(
        stored.Year(year, *(f"{days.years.get(year, 0):x}" for days in marks))
        for year in calendar.won.years
    )
    return stored.Calendar(years, calendar.last_seen)


def pack_run(run: Run) -> stored.Run:
    position = run.position
    figures = run.seconds_left, run.score, run.multiplier, run.table, run.longest_chain
    return stored.Run(spell(position.deck), spell(position.line), *figures, position.shape.name)
