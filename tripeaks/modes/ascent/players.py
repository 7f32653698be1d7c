"""Four simulated climbers. All are fair: none looks at a card that is face down.

One that *plans* plays the best-scoring chain in sight. One that *picks* chooses gear, tools and
routes by trying them on deals of its own. Otherwise it takes any, at random.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from tripeaks.modes.ascent.actions import (
    Buy,
    BuyTool,
    ClimbAction,
    GoOn,
    Mend,
    Renew,
    Sell,
    TableAction,
    TakeRoute,
    UseTool,
)
from tripeaks.modes.ascent.climb import MOST_GEAR, Climb, price_with, resale
from tripeaks.modes.ascent.gear import Gear, Tool
from tripeaks.modes.ascent.mountain import GEAR_ON_OFFER, TABLES, Pitch, Route
from tripeaks.modes.ascent.table import Table
from tripeaks.rules.cards import LAST_DEAL, RANKS, Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import DRAW, WILD, IllegalMove, Position
from tripeaks.rules.shape import shape_named

PLAYERS = {  # whether each picks, and whether it plans
    "random": (False, False),
    "picker": (True, False),
    "planner": (False, True),
    "careful": (True, True),
}
TRIALS = 4  # deals, for each thing that is tried
OUT_OF_REACH = 10**9  # a target for them, so that they are played to the end
LOW_STOCK = 3  # from here on, tools and wilds are not worth keeping
WORTH_A_WILD = 3  # a chain this long is kept going
SAFE_MARGIN = 1.6  # the harder route is taken if it should score this many times its target
RENEW_FROM, MEND_FROM, TOOL_FROM = 16, 14, 12  # the provisions that a picker wants in hand first
USUAL_PRICE = 10  # of the offer by which a discount is judged
PROVISION_WORTH = 100  # each provision of income adds one part in this many to a trial's root


def best_chain(start: Position) -> tuple[Card, ...]:
    """Return the chain of cards that are open now which scores most.

    A card that is turned up counts as a point, which settles ties.
    """
    slots = {card: start.slot(card) for card in start.open_cards}
    found: dict[object, tuple[int, tuple[Card, ...]]] = {}

    def best(position: Position) -> tuple[int, tuple[Card, ...]]:
        """Return the most that a chain from here can add to the score, and its cards."""
        if (key := (position.tableau, position.waste[-2:], position.leapt)) not in found:
            found[key] = 0, ()
            for card in slots.keys() & position.fitting:
                points, rest = best(after := position.play(card))
                turned = len(after.shape.uncovered(slots[card], after.tableau))
                points += after.score - position.score + turned
                found[key] = max(found[key], (points, (card, *rest)))
        return found[key]

    return best(start)[1] or start.fitting[:1]


def has_a_run(position: Position) -> bool:
    """Are there open cards of three ranks in a row?"""
    ranks = {card.rank for card in position.playable}
    return any({(rank + step) % len(RANKS) for step in (1, 2)} <= ranks for rank in ranks)


@dataclass
class Climber:
    """Chooses each action of a climb."""

    picks: bool
    plans: bool
    dice: Dice
    plan: tuple[Card, ...] = ()  # what is left of the chain that it has in mind

    def climb(self, climb: Climb) -> Iterator[Climb]:
        """Play a climb to its end. Yield each table's last state, and then the climb's."""
        while not climb.over:
            if climb.phase == "fork":
                climb = climb.act(TakeRoute(self.route(climb)))
            elif climb.phase == "camp":
                climb = self.shop(climb).act(GoOn())
            else:
                actions = tuple(action for action, _ in self.play(climb.table))
                yield (climb := replace(climb, actions=actions))
                climb = climb.act(GoOn())
        yield climb

    # At the table.

    def play(self, table: Table) -> Iterator[tuple[TableAction, Table]]:
        """Play a table to its end. Yield each action, with the table that it leads to."""
        while not table.over:
            before, table = table.position, table.act(action := self.action(table))
            if self.plan and len(table.position.open_cards) >= len(before.open_cards):
                self.plan = ()  # a card has turned up
            yield action, table

    def action(self, table: Table) -> TableAction:
        """Choose the next action at a table."""
        position = table.position
        if fitting := position.fitting:
            if not self.plan and (tool := self.tool(table)):
                return tool
            if not self.plans:
                return self.dice.pick(fitting)
            card, *rest = self.plan or (best_chain(position) if fitting[1:] else fitting)
            self.plan = tuple(rest)
            return card
        if table.reached:
            return DRAW
        if WILD in position.legal_moves and self.wants_a_wild(position):
            return WILD
        return self.tool(table) or DRAW

    def wants_a_wild(self, position: Position) -> bool:
        """Decide whether to play a wild, now that no card fits."""
        if not self.plans:
            return not position.stock or bool(self.dice.below(2))
        keeps_a_chain, late = position.chain >= WORTH_A_WILD, len(position.stock) <= LOW_STOCK
        return keeps_a_chain or late or has_a_run(position)

    def tool(self, table: Table) -> UseTool | None:
        """Find a use of a tool that helps. Tools are kept for a table that is nearly lost."""
        before = table.position
        if not table.tools or len(before.stock) > LOW_STOCK or table.reached:
            return None
        for index, tool in enumerate(table.tools):
            for card in before.open_cards if tool.aimed else (None,):
                try:
                    after = table.use(index, card).position
                except IllegalMove:
                    continue
                if any(effect.helps(before, after) for effect in tool.effects):
                    return UseTool(index, card)
        return None

    # Between tables.

    def trial(
        self, climb: Climb, route: Route, gear: tuple[Gear, ...], tools: tuple[Tool, ...] = ()
    ) -> float:
        """Estimate what some gear scores. What grows is given half of the tables to come."""
        ahead = (TABLES - climb.passed) // 2
        gear = tuple(piece.expected_after(ahead) for piece in gear)
        name = climb.seed, climb.passed
        return mean_score(self.plans, replace(route, target=OUT_OF_REACH), name, gear, tools)

    def route(self, climb: Climb) -> int:
        """Choose a route at a fork, and return its index."""
        if not self.picks:
            return self.dice.below(2)
        easy, hard = (self.trial(climb, route, climb.gear) / route.target for route in climb.routes)
        return 1 if hard > min(easy, SAFE_MARGIN) else 0

    def shop(self, climb: Climb) -> Climb:
        """Spend provisions in a camp."""
        if not self.picks:
            wishes: list[ClimbAction] = [*map(Buy, range(GEAR_ON_OFFER)), BuyTool(), Mend()]
            for action in self.dice.shuffled(wishes):
                climb = climb.act(action) if climb.allows(action) else climb
            return climb
        if climb.ropes == 1 and climb.allows(Mend()):
            climb = climb.act(Mend())
        climb = self.best_buy(climb)
        if climb.provisions >= RENEW_FROM and climb.allows(Renew()):
            climb = self.best_buy(climb.act(Renew()))
        if climb.provisions >= MEND_FROM and climb.allows(Mend()):
            climb = climb.act(Mend())
        if climb.provisions >= TOOL_FROM and climb.allows(BuyTool()):
            route, bought = climb.routes[0], climb.act(BuyTool())
            with_it = self.trial(climb, route, climb.gear, bought.tools)
            if with_it > self.trial(climb, route, climb.gear, climb.tools):
                climb = bought
        return climb

    def best_buy(self, climb: Climb) -> Climb:
        """Buy the offer that helps most, if any does. The piece missed least makes room."""
        assert climb.offers
        route, room = climb.routes[0], climb

        def worth(climb: Climb) -> float:
            return self.trial(climb, route, climb.gear)

        means = climb.provisions + max(map(resale, climb.gear), default=0)
        if all(climb.price(piece) > means for piece in climb.offers.gear if piece):
            return climb
        if len(climb.gear) == MOST_GEAR:
            room = max((climb.act(Sell(n)) for n in range(MOST_GEAR)), key=worth)
        buys = [Buy(n) for n in range(len(climb.offers.gear))]
        return max([climb, *(room.act(buy) for buy in buys if room.allows(buy))], key=worth)


@lru_cache(64)
def mean_score(
    plans: bool, route: Route, name: object, gear: tuple[Gear, ...], tools: tuple[Tool, ...]
) -> float:
    """Average some practice deals by their square roots, since steady gear beats lucky gear."""
    roots, saving = [], USUAL_PRICE - price_with(gear, USUAL_PRICE)
    for number in range(TRIALS):
        table = Table.deal(practice(route, name, number), gear, tools)
        *_, (_, end) = Climber(False, plans, Dice(number)).play(table)
        income = end.gear_pays() + saving
        roots.append(end.score**0.5 * (1 + income / PROVISION_WORTH))
    return (math.fsum(roots) / len(roots)) ** 2


@lru_cache(64)
def practice(route: Route, *name: object) -> Pitch:
    """Make a deal of the climber's own, which has nothing to do with those of the climb."""
    dice, way = Dice("practice", *name), route.way
    number = 1 + dice.below(LAST_DEAL)
    shape = shape_named(route.shape)
    slots = dice.shuffled(range(len(shape.slots)))
    ice, supplies = slots[: route.ice], slots[route.ice :][: way.supplies]
    pairs = [
        sorted(slots[-2 * n - 2 :][:2], key=shape.layers.__getitem__) for n in range(way.locks)
    ]
    return Pitch(route, number, tuple(ice), tuple(supplies), tuple((a, b) for a, b in pairs))


def simulate(seed: int, player: str = "careful", grade: int = 1) -> list[Climb]:
    """Have one of `PLAYERS` climb a seed. Return each table's last state, and the climb's."""
    climber = Climber(*PLAYERS[player], Dice(seed, player))
    return list(climber.climb(Climb.start(seed, grade)))
