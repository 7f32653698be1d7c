"""Four simulated climbers. All are fair: none looks at a card that is face down.

One that *plans* plays the best chain in sight, and pushes on when a clear is within reach. One that
*picks* chooses gear and routes by what it expects to score. Otherwise it takes any, at random.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce

from tripeaks.modes.ascent.actions import (
    Buy,
    BuyTool,
    ClimbAction,
    GoOn,
    Mend,
    MoveGear,
    Renew,
    Sell,
    TakeRoute,
)
from tripeaks.modes.ascent.appraisal import expected_score
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.codes import Code
from tripeaks.modes.ascent.gear import MOST_GEAR, Gear
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.offers import GEAR_ON_OFFER
from tripeaks.modes.ascent.table import adders_first, all_but, is_frozen
from tripeaks.modes.ascent.tactics import Tactician
from tripeaks.rules.dice import Dice

PLAYERS = {  # whether each picks, and whether it plans
    "random": (False, False),
    "picker": (True, False),
    "planner": (False, True),
    "careful": (True, True),
}
FORESIGHT = 8  # how many moves a planner looks ahead
SAFE_MARGIN = 1.5  # the harder route is taken if it should score this many times its target
WORTH_BUYING = 1.08  # a purchase must multiply the expected score by this
RENEW_FROM, TOOL_FROM = 14, 12  # the provisions that a picker wants in hand first


@dataclass
class Climber:
    """Chooses each action of a climb."""

    picks: bool
    plans: bool
    dice: Dice

    @property
    def tactician(self) -> Tactician:
        return Tactician(FORESIGHT if self.plans else 0, self.dice)

    def climb(self, climb: Climb, *, endless: bool = False) -> Iterator[Climb]:
        """Play a climb. Yield each table's last state, each state in a camp, and the end."""
        while not climb.over or (endless and climb.phase == "summit"):
            if climb.phase == "fork":
                climb = climb.act(TakeRoute(self.route(climb)))
                continue
            if climb.phase in ("event", "summit"):
                climb = climb.act(GoOn())
                continue
            if climb.phase == "camp":
                yield climb
                for action in self.shop(climb):
                    yield (climb := climb.act(action))
            else:
                actions = tuple(action for action, _ in self.tactician.play(climb.table))
                yield (climb := replace(climb, actions=actions))
            climb = climb.act(GoOn())
        yield climb

    def worth(self, climb: Climb) -> float:
        """Estimate what the gear scores at its best. What grows gets half the tables left."""
        ahead = (TABLES - climb.passed) // 2
        gear = adders_first(piece.expected_after(ahead) for piece in climb.gear)
        return expected_score(self.plans, gear)

    def route(self, climb: Climb) -> int:
        """Choose a route at a fork, and return its index."""
        if not self.picks:
            return self.dice.below(len(climb.routes))
        return min(range(len(climb.routes)), key=lambda index: climb.routes[index].way.target)

    def shop(self, climb: Climb) -> Iterator[ClimbAction]:
        """Yield what it does in a camp."""
        if not self.picks:
            wishes: list[ClimbAction] = [*map(Buy, range(GEAR_ON_OFFER)), BuyTool(), Mend()]
            for action in self.dice.shuffled(wishes):
                if climb.allows(action):
                    yield action
                    climb = climb.act(action)
            return
        while actions := self.next_in_camp(climb):
            for action in actions:
                yield action
                climb = climb.act(action)

    def next_in_camp(self, climb: Climb) -> list[ClimbAction]:
        """Choose what a picker does next in a camp, if anything."""
        if climb.ropes == 1 and climb.allows(Mend()):
            return [Mend()]
        if purchase := self.best_buy(climb):
            return purchase
        wishes: list[tuple[ClimbAction, int]] = [
            (Mend(), 0),
            (Renew(), 0 if climb.free_picks else RENEW_FROM + climb.renewal_price),
            (BuyTool(), TOOL_FROM),
        ]
        for action, from_provisions in wishes:
            if climb.provisions >= from_provisions and climb.allows(action):
                return [action]
        for place, piece in enumerate(self.best_order(climb)):
            if climb.gear[place] != piece:
                return [MoveGear(climb.gear.index(piece), place)]
        return []

    def missed_least(self, climb: Climb) -> int:
        """Return the index of the piece that the pack would do best without."""
        return max(range(len(climb.gear)), key=lambda index: self.worth(climb.act(Sell(index))))

    def best_order(self, climb: Climb) -> tuple[Gear, ...]:
        """Put what adds first, unless the next table's storm will freeze the first piece."""
        if climb.tables_to_the_storm or not climb.gear or not is_frozen(0, climb.storm):
            return adders_first(climb.gear)
        gear = tuple(sorted(climb.gear, key=lambda piece: piece.name))  # so that a tie is settled
        index = self.missed_least(replace(climb, gear=gear))
        return gear[index], *adders_first(all_but(gear, index))

    def best_buy(self, climb: Climb) -> list[ClimbAction]:
        """Return the purchase that helps most, if one helps enough. What is missed least goes."""
        sales = [Sell(self.missed_least(climb))] if len(climb.gear) == MOST_GEAR else []
        room = reduce(Climb.act, sales, climb)
        buys = filter(room.allows, map(Buy, range(GEAR_ON_OFFER)))
        buy = max(buys, key=lambda it: self.worth(room.act(it)), default=None)
        enough = self.worth(climb) * (1 if climb.free_picks else WORTH_BUYING)
        return [*sales, buy] if buy and self.worth(room.act(buy)) > enough else []


def simulate(code: Code, player: str = "careful", *, endless: bool = False) -> list[Climb]:
    """Have one of `PLAYERS` climb a seed, and return the states that `Climber.climb` yields."""
    climber = Climber(*PLAYERS[player], Dice(code.seed, player))
    return list(climber.climb(Climb.of(code), endless=endless))
