"""Badges, and the card backs that they and the Expedition's stars open. Both are data.

A badge names a feat and a figure to reach. The feats are measured in three places: on a move's
events, on a climb, and on the profile itself, which is how an older save proves some.
"""

from __future__ import annotations

from functools import cache
from itertools import takewhile
from typing import Protocol

import msgspec

from tripeaks.modes.arcade import HighScore
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.logbook import Logbook
from tripeaks.modes.daily import Calendar
from tripeaks.modes.expedition import Stars, last_level, levels_in, regions
from tripeaks.modes.medals import Medal
from tripeaks.modes.puzzles import puzzles
from tripeaks.modes.round import Mover, Round
from tripeaks.player.ratings import Rating
from tripeaks.player.stats import Records, ShapeStats
from tripeaks.rules.content import load
from tripeaks.rules.deals import Difficulty, Kind, graded
from tripeaks.rules.events import PeakCleared, Played, Won, events
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.shape import slots_in

Feats = dict[str, float]
LEAST_CHOICES = 10  # in a round with no costly one


class Badge(msgspec.Struct, frozen=True):
    """An entry of badges.json. Its picture is assets/badges/NAME.svg."""

    name: str
    title: str
    text: str
    feat: str
    least: int = 1


class Back(msgspec.Struct, frozen=True):
    """An entry of backs.json. Its picture is assets/backs/NAME.svg."""

    name: str
    title: str
    badge: str = ""
    stars: int = 0


class Career(Protocol):
    """The parts of a profile that can prove a feat."""

    calendar: Calendar
    logbook: Logbook
    puzzles: dict[int, int]
    high_scores: list[HighScore]

    @property
    def records(self) -> Records: ...
    @property
    def stars(self) -> Stars: ...
    @property
    def ratings(self) -> list[Rating]: ...
    @property
    def shapes(self) -> dict[str, ShapeStats]: ...


@cache
def all_badges() -> dict[str, Badge]:
    return {badge.name: badge for badge in load(ASSETS / "badges.json", list[Badge])}


@cache
def all_backs() -> dict[str, Back]:
    return {back.name: back for back in load(ASSETS / "backs.json", list[Back])}


def earned_by(feats: Feats) -> list[str]:
    return [name for name, it in all_badges().items() if feats.get(it.feat, 0) >= it.least]


def feats_of_a_move(round: Round) -> Feats:
    """Of the last one. A round that Auto move or the solver has had a hand in has none."""
    before, after = round.history[-2:]
    if round.helped or round.deal.rules.face_up or set(round.movers) != {Mover.PLAYER}:
        return {}
    chain, shape, feats = [card for card in after.trail[1:] if not card.wild], after.shape, Feats()
    slots = set(map(after.slot, chain))
    for event in events(before, after):
        match event:
            case Played(card=card):
                alike = takewhile(lambda other: other.red == card.red, reversed(chain))  # noqa: B023
                feats |= {"chain": after.chain, "ranks": len({card.rank for card in chain})}
                feats |= {
                    "one-colour": len(list(alike)),
                    "wilds": len(after.trail) - 1 - len(chain),
                }
                feats["one-rank"] = sum(other.rank == card.rank for other in chain)
                feats["ice"] = len(slots.intersection(after.rules.ice))
            case PeakCleared(peak):
                top = slots_in(shape.peaks[peak])
                second = {n for slot in top for n in shape.slots[slot].covers}
                whole = {*top, *second, *(n for slot in second for n in shape.slots[slot].covers)}
                feats["whole-peak"] = len(whole) if whole <= slots else 0
                feats["peaks"] = sum(slots >= set(slots_in(each)) for each in shape.peaks)
            case Won() if round.deal.kind in (Kind.CLASSIC, Kind.DAILY):
                feats |= {"stock-left": len(after.stock), "last-card": not after.stock}
                feats["hard-deal"] = round.deal.number in graded(Difficulty.HARD)
    return feats


def feats_of_a_climb(before: Climb, after: Climb) -> Feats:
    feats = Feats()
    if before.pitch and after.pitch:
        feats["card-worth"] = after.table.position.score - before.table.position.score
        feats["storm-cleared"] = bool(after.pitch.route.storm) and after.table.position.won
    if after.place == "summit":
        feats["no-multiplier"] = all(piece.times == 1 for piece in after.gear)
        feats |= {"no-fall": not after.falls, "last-rope": after.ropes == 1}
    return feats


def feats_on_record(profile: Career) -> Feats:
    records = {name: record.value for name, record in profile.records.items()}
    calendar, book, stars = profile.calendar, profile.logbook, profile.stars
    sound = [it.choices for it in profile.ratings if it.sound == it.choices]
    days = (day for day, _ in calendar.puzzles.items() if day in calendar.climbs)
    return {
        "chain": records.get("longest_chain", 0),
        "score": records.get("best_score", 0),
        # Each of the 28 cards is a move, and the others have drawn from a stock of 23.
        "stock-left": 28 + 23 - records.get("fewest_moves", 99),
        "win": "fewest_moves" in records,
        "faultless": max(sound, default=0) >= LEAST_CHOICES,
        "gold-day": len(calendar.gold),
        "whole-day": any(day in calendar.won for day in days),
        "sunday": any(d.weekday() == 6 and m > Medal.BRONZE for d, m in calendar.puzzles.items()),
        "last-level": bool(stars) and stars.get(last_level(), 0),
        "whole-region": bool(stars)
        and any(all(stars.get(n) == 3 for n in levels_in(region)) for region in regions()),
        "shapes": sum("fewest_moves" in shape.best for shape in profile.shapes.values()),
        "arcade": max((entry.score for entry in profile.high_scores), default=0),
        "summit": book.grade,
        "gold-puzzle": max(
            (
                puzzles()[n - 1].grade
                for n, medal in profile.puzzles.items()
                if medal == Medal.GOLD and n <= len(puzzles())
            ),
            default=0,
        ),
    }
