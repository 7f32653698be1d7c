"""A simulated player's practice deals, which have nothing to do with those of any climb.

To play deals with each pack that it might buy would be slow. So it plays them once with no gear,
and scores those cards again with any pack and any deck.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from math import fsum, sqrt
from operator import add, mul
from typing import NamedTuple

from tripeaks.modes.ascent.dealing import Pitch
from tripeaks.modes.ascent.effects.points import MultiplyPer
from tripeaks.modes.ascent.mountain import Route, mountain
from tripeaks.modes.ascent.table import Table
from tripeaks.modes.ascent.tactics import Tactician
from tripeaks.rules.cards import LAST_DEAL, RANKS, Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.landing import Landing
from tripeaks.rules.position import Position
from tripeaks.rules.rules import Rules
from tripeaks.rules.scoring import Bonus, Change, Scorer

OUT_OF_REACH = 400  # a target, so that a deal is played to the end and yet each point matters
DEALS, FORESIGHT = 2, 3  # of each shape, and how far a planner looks ahead in them
NO_CHANGE = Change()
FOR_BRIDGES = (Bonus("", MultiplyPer(200, "bridge")),)


class PracticeDeals(NamedTuple):
    """What came of playing the practice deals."""

    tables: list[list[Landing]]  # the cards that were played at each
    end: Position  # of one of them, for what depends on how a table ends


@cache
def played_through(plans: bool, bridge_reach: int, keen: bool) -> PracticeDeals:
    """Play the practice deals, with bridges that reach so far. A `keen` player seeks them out."""
    dice, data, tables = Dice("practice"), mountain(), []
    for name, terrain in list(data.shapes.items()) * DEALS:
        route = Route(data.easy[0], name, terrain.stock, OUT_OF_REACH, ice=0)
        table, landings = Table.deal(Pitch(route, 1 + dice.below(LAST_DEAL)), ()), []
        rules = replace(
            table.position.rules, bridge_reach=bridge_reach, bonuses=FOR_BRIDGES if keen else ()
        )
        table = table._replace(position=replace(table.position, rules=rules))
        for move, after in Tactician(FORESIGHT if plans else 0, Dice(name)).play(table):
            if isinstance(move, Card) and move in table.position.fitting:
                landings.append(table.position.landing(move))
            table = after
        tables.append(landings)
    return PracticeDeals(tables, table.position)


class Columns(NamedTuple):
    """The fields of a `Change`, for each card in turn. One that changes nothing is left empty."""

    adds: Sequence[int]
    times: Sequence[float]
    lengthens: Sequence[int]
    pays: Sequence[int]


class Practice:
    """The cards of the practice deals, as they would have landed with some deck."""

    def __init__(self, plans: bool, keen: bool, rules: Rules) -> None:
        tables, self.end = played_through(plans, rules.bridge_reach, keen)
        self.printed = [landing.card for table in tables for landing in table]
        self.landings = [with_deck(landing, rules) for table in tables for landing in table]
        self.plain_numbers = [landing.number for landing in self.landings]
        self.bounds = list(pairwise(accumulate(map(len, tables), initial=0)))
        self._columns: dict[Scorer, Columns] = {}

    def columns(self, scorer: Scorer) -> Columns:
        """Return what a scorer does to each card. None is taken to look at the running score."""
        if scorer not in self._columns:
            changes = [scorer.score(1, it) or NO_CHANGE for it in self.landings]
            pairs = zip(zip(*changes, strict=True), NO_CHANGE, strict=True)
            self._columns[scorer] = Columns(
                *(() if set(it) == {none} else it for it, none in pairs)
            )
        return self._columns[scorer]

    def scores(self, rules: Rules, bonuses: Sequence[Bonus]) -> list[float]:
        """Return what each card scores, under some rules and bonuses."""
        steps = [self.columns(bonus.scorer) for bonus in bonuses]
        values: Iterable[float] = self.numbers(
            rules, [it.lengthens for it in steps if it.lengthens]
        )
        for step in steps:
            values = map(add, values, step.adds) if step.adds else values
            values = map(mul, values, step.times) if step.times else values
        return list(values)

    def numbers(self, rules: Rules, stretches: list[Sequence[int]]) -> list[int]:
        """Return each card's number in its chain, with all that would have made that longer."""
        if not (stretches or rules.chain_start or rules.bridge_length):
            return self.plain_numbers
        numbers, longer = [], 0
        for landing, *lengths in zip(self.landings, *stretches, strict=True):
            longer = rules.chain_start if landing.number == 1 else longer
            numbers.append(landing.number + longer + landing.bridges * rules.bridge_length)
            longer += sum(lengths)
        return numbers

    def typical_score(self, rules: Rules, bonuses: Sequence[Bonus]) -> float:
        """Average the tables' scores by their square roots, since steady gear beats lucky gear."""
        scores = self.scores(rules, bonuses)
        return (fsum(sqrt(fsum(scores[a:b])) for a, b in self.bounds) / len(self.bounds)) ** 2

    def typical_pay(self, bonuses: Sequence[Bonus]) -> float:
        """Return what the cards of a table pay."""
        return sum(sum(self.columns(bonus.scorer).pays) for bonus in bonuses) / len(self.bounds)


def with_deck(landing: Landing, rules: Rules) -> Landing:
    """Give a landing's cards their faces. The others keep their distance in rank from its own."""
    mark = rules.mark_of.get(landing.card)
    landing = landing._replace(mark=mark.name if mark else "", deck=rules.census)
    if not (rules.altered or rules.every_suit):
        return landing
    shift = rules.face(landing.card).rank - landing.card.rank
    printed = landing.card, *landing.trail, *landing.held
    faces = zip(printed, rules.scored_as(printed), strict=True)
    card, *others = (Card((it.rank + shift) % len(RANKS), face.suit) for it, face in faces)
    trail, held = others[: len(landing.trail)], others[len(landing.trail) :]
    return landing._replace(card=card, trail=tuple(trail), held=tuple(held))


def practice_for(plans: bool, keen: bool, rules: Rules) -> Practice:
    """Return the practice deals with the deck and the bridges that some rules have."""
    reach = max(0, min(rules.bridge_reach, 2))
    deck = Rules(altered=rules.altered, marks=rules.marks, every_suit=rules.every_suit)
    return remembered(plans, keen, replace(deck, bridge_reach=reach))


remembered = lru_cache(24)(Practice)
