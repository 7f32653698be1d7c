"""Gear, tools, storms, grades and kits. Each is an entry in a file in assets/ascent.

A climb holds whole entries and not their names, so a saved one outlasts any change to the files.
"""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from tripeaks.rules.content import checked, load
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.rules import Rules
from tripeaks.rules.scoring import Bonus
from tripeaks.words import figure, tr

FOLDER = ASSETS / "ascent"


@dataclass(frozen=True, kw_only=True)
class Effect:
    """What gear and storms have in common: a bonus for some cards, and changes to the rules."""

    name: str
    title: str
    text: str  # one sentence, in which {adds} and the like stand for the numbers below
    when: str = "always"  # one of `scoring.CONDITIONS`
    adds: int = 0
    times: float = 1
    rules: dict[str, Any] = field(default_factory=dict, hash=False)
    stock: int = 0  # cards more, or fewer

    def __post_init__(self) -> None:
        Bonus(self.name, self.when)
        if self.rules:
            checked(self.rules, Rules)
        if unknown := set(re.findall("{(.*?)}", self.text)) - vars(self).keys():
            raise ValueError(f"`text` names {unknown.pop()!r}, which is not a field")

    @property
    def bonuses(self) -> tuple[Bonus, ...]:
        scores = self.adds or self.times != 1
        return (Bonus(self.name, self.when, self.adds, self.times),) if scores else ()

    @property
    def sentence(self) -> str:
        return tr(todays_text(self), **vars(self) | {"times": figure(self.times)})


@dataclass(frozen=True, kw_only=True)
class Gear(Effect):
    """A piece that is carried."""

    kind: Literal["adds", "multiplies", "rule", "grows", "pays", "bargain"]
    price: int
    grows: Literal["", "peak", "chain", "patience", "table"] = ""  # what raises `adds` by one
    pays: int = 0  # provisions, after a table that is passed
    pays_for: Literal["table", "wild", "chain"] = "table"
    discount: int = 0


@dataclass(frozen=True, kw_only=True)
class Storm(Effect):
    """What makes every fourth table hard."""

    ease: int  # the target, in percent, so that storms are about as hard as each other
    freezes: bool = False  # the first piece of gear


@dataclass(frozen=True)
class Tool:
    """Something that is used once. `table.USES` has what each can do."""

    name: str
    title: str
    price: int
    text: str
    does: Literal[
        "face-up", "remove", "hold", "shift", "peek", "wild", "lengthen", "double", "paint"
    ]

    @property
    def sentence(self) -> str:
        return tr(self.text)


@dataclass(frozen=True)
class Grade:
    """A handicap. A grade has its own, and those of all the grades below it."""

    text: str
    targets: int = 0  # in percent
    storms: int = 0  # their targets, likewise
    prices: int = 0
    stock: int = 0
    ropes: int = 0
    ice: int = 0


@dataclass(frozen=True)
class Kit:
    """What a climb starts with, and what opens that."""

    name: str
    title: str
    text: str
    gear: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    provisions: int = 0
    ropes: int = 0
    stars: int = 0  # it takes this many of the Expedition's,
    passed: int = 0  # this many tables in one climb,
    chain: int = 0  # and a chain this long in the Ascent


@cache
def all_gear() -> dict[str, Gear]:
    return {piece.name: piece for piece in load(FOLDER / "gear.json", list[Gear])}


@cache
def all_tools() -> dict[str, Tool]:
    return {tool.name: tool for tool in load(FOLDER / "tools.json", list[Tool])}


@cache
def storms() -> list[Storm]:
    return load(FOLDER / "storms.json", list[Storm])


@cache
def todays_text(effect: Effect) -> str:
    """Return an effect's text. One from a saved climb takes today's, if it still acts alike."""
    for today in (*all_gear().values(), *storms()):
        if today.name == effect.name and replace(effect, text=today.text, adds=today.adds) == today:
            return today.text
    return effect.text


@cache
def grades() -> list[Grade]:
    return load(FOLDER / "grades.json", list[Grade])


@cache
def kits() -> list[Kit]:
    return load(FOLDER / "kits.json", list[Kit])


def handicap(grade: int, name: str) -> int:
    """The sum of one field of `Grade`, up to a grade."""
    return sum(getattr(each, name) for each in grades()[:grade])
