"""What a simulated player expects some gear to score, from practice deals of its own.

To play deals with each pack that it might buy would be slow. So it plays them once with no gear,
and scores those cards again with any pack. It plays them afresh only to judge a new rule.
"""

from dataclasses import replace
from functools import cache, lru_cache
from math import fsum, sqrt
from typing import NamedTuple

from tripeaks.modes.ascent.dealing import Pitch
from tripeaks.modes.ascent.effects.base import Effect
from tripeaks.modes.ascent.effects.points import Add
from tripeaks.modes.ascent.gear import Gear
from tripeaks.modes.ascent.mountain import Route, mountain
from tripeaks.modes.ascent.table import Table
from tripeaks.modes.ascent.tactics import Tactician
from tripeaks.rules.cards import LAST_DEAL, Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.landing import Landing
from tripeaks.rules.scoring import Bonus, worth_of

OUT_OF_REACH = 10**9  # a target, so that a deal is played to the end
USUAL_GEAR = (Add(4),)  # a change of the rules is judged beside this


class Drill(NamedTuple):
    """How much practice is done."""

    deals: int  # of each shape
    foresight: int  # if the player plans


FOR_SCORES = Drill(deals=2, foresight=3)
FOR_RULES = Drill(deals=1, foresight=1)  # this is done for a dozen pieces, so it must be quick

Practice = list[list[Landing]]  # the cards that were played at each table


@cache
def practice(plans: bool, drill: Drill, piece: Gear | None) -> Practice:
    """Play the practice deals, which have nothing to do with those of any climb."""
    dice, data, played = Dice("practice"), mountain(), []
    for name, terrain in list(data.shapes.items()) * drill.deals:
        route = Route(data.easy[0], name, terrain.stock, OUT_OF_REACH, ice=0)
        table = Table.deal(Pitch(route, 1 + dice.below(LAST_DEAL)), (piece,) if piece else ())
        landings = []
        for move, after in Tactician(drill.foresight if plans else 0, Dice(name)).play(table):
            if isinstance(move, Card) and move in table.position.fitting:
                landings.append(table.position.landing(move))
            table = after
        played.append(landings)
    return played


def typical_score(played: Practice, effects: tuple[Effect, ...]) -> float:
    """Average the tables' scores by their square roots, since steady gear beats lucky gear."""
    bonuses = [Bonus("", effect) for effect in effects]
    scores = (sum(worth_of(it, bonuses).points for it in landings) for landings in played)
    return (fsum(map(sqrt, scores)) / len(played)) ** 2


@cache
def gain_from_rules(plans: bool, piece: Gear) -> float:
    """Return what a piece's changes to the rules multiply a score by."""
    changed, plain = (practice(plans, FOR_RULES, each) for each in (piece, None))
    return typical_score(changed, USUAL_GEAR) / typical_score(plain, USUAL_GEAR)


@lru_cache(256)
def expected_score(plans: bool, gear: tuple[Gear, ...]) -> float:
    """Estimate what a table scores with some gear, in that order."""
    scoring = tuple(it for piece in gear for it in piece.effects if it.has_hook("score"))
    expected = typical_score(practice(plans, FOR_SCORES, None), scoring)
    for piece in gear:
        if rules := tuple(it for it in piece.effects if it.has_hook("rules")):
            expected *= gain_from_rules(plans, replace(piece, text="", effects=rules))
    return expected
