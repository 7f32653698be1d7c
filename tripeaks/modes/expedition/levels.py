"""The Expedition: its levels, their goals, and which are open. All are data, in assets/."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache

import msgspec

from tripeaks.player.round import Mover, Round
from tripeaks.rules.cards import Card
from tripeaks.rules.content import ContentError, load, reading
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.goals import Goal, GoalName
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Position
from tripeaks.rules.rules import WILD_CHAIN, Rules
from tripeaks.rules.shape import shape_named
from tripeaks.words import N_

LEVELS_FILE = ASSETS / "levels.json"
REGIONS_FILE = ASSETS / "regions.json"
OPEN_AHEAD = 2  # so that one hard level never ends the journey

RETIRED_FILE = ASSETS / "retired-levels.json"
MOST_STARS = 3  # on a level: one for the win, and one for each goal

OPEN_LEVEL = Kind("expedition", N_("Level {number}"), "expedition", named_by="level", fixed=True)
# A level that is not yet open has a seat apart, so that it ends no level in progress.
LOCKED_LEVEL = OPEN_LEVEL._replace(id="scouting")

Stars = Mapping[int, int]  # for each level that has been cleared, from none to three


class Region(msgspec.Struct, frozen=True):
    """A stretch of the mountain."""

    title: str
    theme: str
    promise: str  # what is said of it beforehand
    memory: str  # and afterwards


def by_hand(round: Round) -> bool:
    """Did the player make this win? One that the game played for them earns no star."""
    return not round.mostly_auto and round.movers[-1] is not Mover.SOLVER


def stars_for(met: Collection[str]) -> int:
    """Return the fewest stars that a level has if these goals were met, each in some win."""
    return min(MOST_STARS, 1 + len(met)) if met else 0


class Level(msgspec.Struct, frozen=True):
    """One fixed deal. `levels --json` prints these fields."""

    level: int
    region: str
    name: str
    idea: str  # in a few words, for the table
    shape: str
    cards: tuple[str, ...]
    stock: int
    ice: tuple[int, ...]
    supplies: tuple[int, ...]
    locks: tuple[tuple[int, int], ...]
    face_up: bool
    goals: dict[GoalName, int]
    line: tuple[str, ...]  # a win that meets both
    feats: tuple[Goal, ...] = ()  # goals of the other kinds. A level has two in all.

    @property
    def deal(self) -> Deal:
        rules = Rules(stock=self.stock, wild_chain=WILD_CHAIN, face_up=self.face_up)
        rules = replace(rules, ice=self.ice, supplies=self.supplies, locks=self.locks)
        with reading(LEVELS_FILE, f"level {self.level}"):
            rules.check(shape := shape_named(self.shape))
            deck = Position.deal(map(Card.parse, self.cards)).deck
        return Deal(deck, shape=shape, rules=rules, kind=OPEN_LEVEL, level=self.level)

    @property
    def aims(self) -> tuple[Goal, ...]:
        """The level's two goals, from `goals` and `feats` together."""
        return *(Goal(*goal) for goal in self.goals.items()), *self.feats

    def met(self, round: Round) -> set[str]:
        """Return the kinds of the goals that a won round has met."""
        if not by_hand(round):
            return set()
        return {goal.kind for goal in self.aims if goal.standing(round.position)}

    def stars(self, round: Round) -> int:
        """Count the stars that a won round earns."""
        return 1 + len(self.met(round)) if by_hand(round) else 0


@cache
def regions() -> list[Region]:
    return load(REGIONS_FILE, list[Region])


@cache
def levels() -> list[Level]:
    """Load all the levels, and check that they are numbered in order and have known regions."""
    found = load(LEVELS_FILE, list[Level])
    titles = [region.title for region in regions()]
    for number, level in enumerate(found, start=1):
        if level.level != number:
            raise ContentError(LEVELS_FILE, f"entry {number} has `level` {level.level}")
        if level.region not in titles:
            raise ContentError(LEVELS_FILE, f"level {number} has a `region` that is not listed")
    return found


def last_level() -> int:
    """Return the number of the last level, which is also how many there are."""
    return len(levels())


def level_numbered(number: int) -> Level:
    if not 1 <= number <= last_level():
        raise ValueError(f"levels run from 1 to {last_level()}")
    return levels()[number - 1]


def as_in_version_2(number: int) -> Deal:
    """Return the deal that a level had in format version 2, which did not save a level's rules."""
    retired = (level for level in load(RETIRED_FILE, list[Level]) if level.level == number)
    return next(retired, level_numbered(number)).deal


def region_of(level: int) -> Region:
    return next(region for region in regions() if region.title == level_numbered(level).region)


def levels_in(region: Region) -> list[int]:
    return [level.level for level in levels() if level.region == region.title]


def ahead(stars: Stars) -> list[int]:
    """Return the open levels that have yet to be cleared."""
    return [level for level in range(1, last_level() + 1) if level not in stars][:OPEN_AHEAD]


def is_open(level: int, stars: Stars) -> bool:
    return level in stars or level in ahead(stars)


def level_after(level: int, stars: Stars) -> int | None:
    """Return the level to play next: the following one if it is open, or else the first gap."""
    return level + 1 if is_open(level + 1, stars) else next(iter(ahead(stars)), None)
