"""The Expedition: its levels, their goals, and which are open. assets/levels.json is the data."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

import msgspec

from tripeaks.modes.round import Mover, Round
from tripeaks.rules.cards import Card
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Position
from tripeaks.rules.rules import WILD_CHAIN, Rules
from tripeaks.rules.shape import shape_named

LEVELS_FILE = ASSETS / "levels.json"
REGION_LEVELS = 12
OPEN_AHEAD = 2  # so that one hard level never ends the journey

GoalName = Literal["chain", "score", "stock"]
Stars = Mapping[int, int]  # for each level that has been cleared, from none to three


class Region(NamedTuple):
    """A stretch of the mountain."""

    title: str
    theme: str


REGIONS = (
    Region("Foothills", "foothills"),
    Region("Pine forest", "forest"),
    Region("Canyon", "canyon"),
    Region("Glacier", "glacier"),
    Region("Night plateau", "plateau"),
    Region("Summit", "summit"),
)
LAST_LEVEL = REGION_LEVELS * len(REGIONS)


def figure(position: Position, goal: GoalName) -> int:
    """What a goal is measured by."""
    figures = {
        "chain": position.longest_chain,
        "score": position.score,
        "stock": len(position.stock),
    }
    return figures[goal]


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

    @property
    def deal(self) -> Deal:
        rules = Rules(stock=self.stock, wild_chain=WILD_CHAIN, face_up=self.face_up)
        rules = replace(rules, ice=self.ice, supplies=self.supplies, locks=self.locks)
        deck, shape = tuple(map(Card.parse, self.cards)), shape_named(self.shape)
        return Deal(deck, shape=shape, rules=rules, kind=Kind.EXPEDITION, level=self.level)

    def meets(self, position: Position, goal: GoalName) -> bool:
        return figure(position, goal) >= self.goals[goal]

    def stars(self, round: Round) -> int:
        """For a won round. One that the game played for the player earns none."""
        if round.mostly_auto or round.movers[-1] is Mover.SOLVER:
            return 0
        return 1 + sum(self.meets(round.position, goal) for goal in self.goals)


@cache
def levels() -> list[Level]:
    return msgspec.json.decode(LEVELS_FILE.read_bytes(), type=list[Level])


def level_numbered(number: int) -> Level:
    if not 1 <= number <= LAST_LEVEL:
        raise ValueError(f"levels run from 1 to {LAST_LEVEL}")
    return levels()[number - 1]


def region_of(level: int) -> Region:
    return REGIONS[(level - 1) // REGION_LEVELS]


def levels_in(region: Region) -> range:
    first = REGIONS.index(region) * REGION_LEVELS + 1
    return range(first, first + REGION_LEVELS)


def ahead(stars: Stars) -> list[int]:
    """The open levels that have yet to be cleared."""
    return [level for level in range(1, LAST_LEVEL + 1) if level not in stars][:OPEN_AHEAD]


def is_open(level: int, stars: Stars) -> bool:
    return level in stars or level in ahead(stars)


def level_after(level: int, stars: Stars) -> int | None:
    """Where the trail leads from a level: on up if that is open, or else to the first gap."""
    return level + 1 if is_open(level + 1, stars) else next(iter(ahead(stars)), None)
