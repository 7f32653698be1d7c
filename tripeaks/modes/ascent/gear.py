"""Gear, tools, marks, storms, grades and kits. Each is an entry in a file in assets/ascent.

A climb holds whole entries and not their names, so a saved one outlasts any change to the files.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Annotated, Literal, Self

from msgspec import Meta, structs

from tripeaks.modes.ascent.effects import AnyEffect
from tripeaks.modes.ascent.effects.base import ClimbEvent, name_in_the_data
from tripeaks.rules.cards import PACK
from tripeaks.rules.content import load
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Position
from tripeaks.words import figure, tr

FOLDER = ASSETS / "ascent"

MOST_GEAR, MOST_TOOLS = 5, 2  # that can be carried
MOST_UPGRADES, UPGRADE_RISE = 2, 5  # for one piece, and what each adds to its price

Price = Annotated[int, Meta(ge=1, le=1000)]
Rarity = Literal["common", "uncommon", "rare"]


def check_sentence(text: str, parameters: dict[str, object]) -> None:
    """Raise a ValueError unless each placeholder of a sentence is one of some parameters."""
    if unknown := set(re.findall("{(.*?)}", text)) - parameters.keys():
        raise ValueError(f"`text` names {min(unknown)!r}, which none of its effects has")
    if re.search("[{}]", re.sub("{.*?}", "", text)):
        raise ValueError("`text` has a stray brace")


@dataclass(frozen=True, kw_only=True)
class Thing:
    """What gear, storms and tools have in common: a name, a sentence and some effects."""

    name: str
    title: str
    text: str  # one sentence, in which {adds} and the like stand for its effects' parameters
    effects: Annotated[tuple[AnyEffect, ...], Meta(min_length=1)]

    def __post_init__(self) -> None:
        check_sentence(self.text, self.parameters)
        for effect in self.effects:
            if not any(map(effect.has_hook, self.hooks)):
                kind = name_in_the_data(type(effect).__name__)
                raise ValueError(f"`effects` has {kind!r}, which would do nothing here")

    @property
    def hooks(self) -> tuple[str, ...]:
        """The hooks of its effects that the game will call."""
        raise NotImplementedError

    @property
    def parameters(self) -> dict[str, object]:
        """Its effects' parameters by name, as the sentence shows them. Of two, the first counts."""
        return {
            name: figure(value) if isinstance(value, float) else value
            for effect in reversed(self.effects)
            for name, value in structs.asdict(effect).items()
        }

    def is_of_use(self, carried: Sequence["Thing"], tables: int) -> bool:
        """Could it do any good beside the things that are carried, with some tables to come?"""
        effects = [effect for thing in carried for effect in thing.effects]
        return any(effect.is_of_use(effects, tables) for effect in self.effects)

    @property
    def multiplies(self) -> bool:
        """Can it multiply a card's score?"""
        return any(effect.multiplies for effect in self.effects)

    @property
    def shown_title(self) -> str:
        """Its title in the player's language, with any upgrades."""
        return tr(self.title)

    @property
    def sentence(self) -> str:
        """What it does, in the player's language."""
        return tr(self.text, **self.parameters)


@dataclass(frozen=True, kw_only=True)
class Gear(Thing):
    """A piece that is carried, and works at every table."""

    # The kind sets its colour.
    kind: Literal["adds", "multiplies", "rule", "grows", "repeats", "pays", "bargain"]
    price: Price
    rarity: Rarity = "common"
    build: str = ""  # the way of playing that it belongs to, if any
    upgrade: tuple[str, int | float] | None = None  # a parameter, and what each upgrade adds to it
    upgrades: Annotated[int, Meta(ge=0, le=MOST_UPGRADES)] = 0  # how many it has had

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.upgrade and not hasattr(self.effects[0], self.upgrade[0]):
            raise ValueError(f"`upgrade` names {self.upgrade[0]!r}, which its first effect lacks")

    @property
    def shown_title(self) -> str:
        title = tr(self.title)
        return f"{title} +{self.upgrades}" if self.upgrades else title

    @property
    def can_be_upgraded(self) -> bool:
        return bool(self.upgrade) and self.upgrades < MOST_UPGRADES

    def upgraded(self) -> Self:
        """Return this piece after one more upgrade. It keeps whatever it has grown by."""
        assert self.upgrade
        (name, step), (first, *others) = self.upgrade, self.effects
        first = structs.replace(first, **{name: round(getattr(first, name) + step, 2)})
        price, upgrades = self.price + UPGRADE_RISE, self.upgrades + 1
        return replace(self, effects=(first, *others), price=price, upgrades=upgrades)

    @property
    def hooks(self) -> tuple[str, ...]:
        return "rules", "score", "bonuses", "after_move", "on_event", "pay", "price"

    @property
    def only_adds(self) -> bool:
        """Does it add to a card's score, and not multiply it?"""
        return any(effect.only_adds for effect in self.effects) and not self.multiplies

    @property
    def repeats(self) -> bool:
        return any(effect.repeats for effect in self.effects)

    @cached_property
    def listens(self) -> bool:
        """Can an event change it?"""
        return any(effect.has_hook("on_event") for effect in self.effects)

    def on_event(self, event: ClimbEvent) -> Self:
        """Return what this piece becomes once something has happened."""
        effects = tuple(effect.on_event(event) for effect in self.effects)
        return self if effects == self.effects else replace(self, effects=effects)

    def expected_after(self, tables: int) -> Self:
        """Guess what this piece will have become after some more tables."""
        return replace(self, effects=tuple(each.expected_after(tables) for each in self.effects))


@dataclass(frozen=True, kw_only=True)
class Storm(Thing):
    """What makes every fourth table hard."""

    # The target, in percent, so that storms are about as hard as each other.
    ease: Annotated[int, Meta(ge=1, le=1000)]

    @property
    def hooks(self) -> tuple[str, ...]:
        return "rules", "score", "after_move", "freezes", "pay"


@dataclass(frozen=True, kw_only=True)
class Tool(Thing):
    """Something that is used once."""

    price: Price
    lasts: bool = False  # once used, it works like gear for as long as its effects say

    @property
    def hooks(self) -> tuple[str, ...]:
        return ("score", "after_move", "lasts") if self.lasts else ("use", "rules")

    def lasts_through(self, position: Position, before: Position) -> bool:
        """Is it still at work, once a move has led from `before` to a position?"""
        return any(effect.lasts(position, before) for effect in self.effects)

    @property
    def aimed(self) -> bool:
        """Does it need a card to act on?"""
        return any(effect.aimed for effect in self.effects)

    @property
    def rescues(self) -> bool:
        """Could it give a move to a table that has none?"""
        return any(effect.rescues for effect in self.effects)


@dataclass(frozen=True, kw_only=True)
class DeckChange(Thing):
    """Something that is done to cards which the player chooses: a mark, or a change of faces."""

    price: Price
    cards: Annotated[int, Meta(ge=1, le=len(PACK))]  # the most that can be chosen

    @property
    def hooks(self) -> tuple[str, ...]:
        return ("score", "marked", "breaks") if self.is_mark else ("alter",)

    @property
    def is_mark(self) -> bool:
        return not any(effect.has_hook("alter") for effect in self.effects)


@dataclass(frozen=True)
class Grade:
    """A handicap. A grade has its own, and those of all the grades below it."""

    text: str
    targets: int = 0  # in percent
    steeper: int = 0  # likewise, for each table that has been passed
    storms: int = 0  # their targets, likewise
    prices: int = 0
    stock: int = 0
    ropes: int = 0
    ice: int = 0


@dataclass(frozen=True, kw_only=True)
class Kit(Thing):
    """What a climb sets out with, and its own rules for every table. A challenge is a kit too."""

    effects: tuple[AnyEffect, ...] = ()
    picture: str = ""  # the name of another thing's, if it has none of its own
    gear: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    marks: tuple[tuple[str, str], ...] = ()  # a mark, and the ranks or suits that get it: "AH"
    provisions: int = 0
    ropes: int = 0
    targets: Annotated[int, Meta(ge=-90, le=1000)] = 0  # what it adds to them, in percent
    stars: int = 0  # to open it takes this many of the Expedition's stars,
    passed: int = 0  # this many tables in one climb,
    chain: int = 0  # and a chain this long in the Ascent

    @property
    def hooks(self) -> tuple[str, ...]:
        return "rules", "score", "after_move", "pay", "price"

    @property
    def parameters(self) -> dict[str, object]:
        return super().parameters | {"provisions": self.provisions, "targets": abs(self.targets)}


@cache
def all_gear() -> dict[str, Gear]:
    """Return every piece by its name, in the order of the file."""
    return {piece.name: piece for piece in load(FOLDER / "gear.json", list[Gear])}


@cache
def all_tools() -> dict[str, Tool]:
    """Return every tool by its name, in the order of the file."""
    return {tool.name: tool for tool in load(FOLDER / "tools.json", list[Tool])}


@cache
def deck_changes() -> dict[str, DeckChange]:
    """Return every mark and change of faces by its name, in the order of the file."""
    return {change.name: change for change in load(FOLDER / "changes.json", list[DeckChange])}


def marks() -> list[DeckChange]:
    return [change for change in deck_changes().values() if change.is_mark]


def new_faces() -> list[DeckChange]:
    return [change for change in deck_changes().values() if not change.is_mark]


@cache
def storms() -> list[Storm]:
    return load(FOLDER / "storms.json", list[Storm])


@cache
def grades() -> list[Grade]:
    return load(FOLDER / "grades.json", list[Grade])


@cache
def kits() -> list[Kit]:
    return load(FOLDER / "kits.json", list[Kit])


@cache
def challenges() -> list[Kit]:
    return load(FOLDER / "challenges.json", list[Kit])


def handicap(grade: int, name: str) -> int:
    """Add up one field of `Grade`, over a grade and those below it."""
    return sum(getattr(each, name) for each in grades()[:grade])
