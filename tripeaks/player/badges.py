"""Badges, and the card backs that they and the Expedition's stars open. Both are data.

A badge names a feat and a figure to reach. The feats are measured in three places: on a move, on a
climb, and on the profile itself.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import Protocol

import msgspec

from tripeaks.modes.daily.calendar import Calendar
from tripeaks.modes.expedition import Stars, last_level, levels_in, regions
from tripeaks.modes.puzzles import WEEKDAY_GRADES, puzzles
from tripeaks.player.medals import Medal
from tripeaks.player.ratings import Rating
from tripeaks.player.round import Mover, Round
from tripeaks.player.stats import Records, ShapeStats
from tripeaks.rules.content import load
from tripeaks.rules.deals import Deal, Difficulty, Kind, graded
from tripeaks.rules.events import PeakCleared, Played, events
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Position
from tripeaks.rules.shape import THREE_PEAKS, shape_names, slots_in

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
    puzzles: dict[int, int]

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


def is_the_games_own(deal: Deal) -> bool:
    """Did the game supply both the cards and the shape? A player's own could make any feat easy."""
    return bool(deal.number or deal.level) and deal.shape.name in shape_names()


def feats_of_a_move(round: Round) -> Feats:
    """Return the feats of a round's last move, as far as they are the player's own work."""
    (before, after), deal, feats = round.positions[-2:], round.deal, Feats()
    if round.helped or deal.rules.face_up or not is_the_games_own(deal):
        return feats
    chain_length = len(after.trail) - 1
    if chain_length and set(round.movers[-chain_length:]) == {Mover.PLAYER}:
        feats |= feats_of_a_chain(before, after)
    if deal.kind in (Kind.CLASSIC, Kind.DAILY) and round.unaided:
        feats["score"] = after.score
        if after.won:
            feats |= {"win": True, "stock-left": len(after.stock), "last-card": not after.stock}
            feats["hard-deal"] = deal.number in graded(Difficulty.HARD)
    return feats


def feats_of_a_chain(before: Position, after: Position) -> Feats:
    """Return the feats of the chain that a move has lengthened."""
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
    return feats


def feats_of_old_records(records: Records) -> Feats:
    """Return what the records of a save from before there were badges prove."""
    best = {name: record.value for name, record in records.items() if record.deal.number}
    feats = {"chain": best.get("longest_chain", 0), "score": best.get("best_score", 0)}
    if "fewest_moves" in best:
        draws = best["fewest_moves"] - len(THREE_PEAKS.slots)
        feats |= {"win": True, "stock-left": THREE_PEAKS.stock - draws}
    return feats


def feats_on_record(profile: Career) -> Feats:
    """Return the feats that take more than one game, or that follow from a medal or a star."""
    calendar, stars = profile.calendar, profile.stars
    ratings = (rating for rating in profile.ratings if is_the_games_own(rating.deal))
    sound = [it.choices for it in ratings if it.sound == it.choices]
    won_on = {name for name, shape in profile.shapes.items() if "fewest_moves" in shape.best}
    days = (day for day, _ in calendar.puzzles.items() if day in calendar.climbs)
    return {
        "faultless": max(sound, default=0) >= LEAST_CHOICES,
        "gold-day": len(calendar.gold),
        "whole-day": any(day in calendar.unaided for day in days),
        "sunday": any(d.weekday() == 6 and m > Medal.BRONZE for d, m in calendar.puzzles.items()),
        "last-level": bool(stars) and stars.get(last_level(), 0),
        "whole-region": bool(stars)
        and any(all(stars.get(n) == 3 for n in levels_in(region)) for region in regions()),
        "shapes": len(won_on.intersection(shape_names())),
        "gold-puzzle": max(grades_of_gold_puzzles(profile), default=0),
    }


def grades_of_gold_puzzles(profile: Career) -> Iterator[int]:
    for number, puzzle in enumerate(puzzles(), start=1):
        if profile.puzzles.get(number) == Medal.GOLD:
            yield puzzle.grade
    for day, medal in profile.calendar.puzzles.items():
        if medal == Medal.GOLD:
            yield WEEKDAY_GRADES[day.weekday()]
