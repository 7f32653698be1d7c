"""Four simulated climbers. All are fair: none looks at a card that is face down.

One that *plans* plays the best-scoring chain in sight. One that *picks* chooses gear, tools and
routes by trying them on deals of its own. Otherwise it takes any, at random.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean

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
from tripeaks.modes.ascent.climb import MOST_GEAR, Climb, resale
from tripeaks.modes.ascent.gear import Gear, Tool
from tripeaks.modes.ascent.mountain import GEAR_ON_OFFER, TABLES, Pitch, Route
from tripeaks.modes.ascent.table import AIMED, Table
from tripeaks.rules.cards import LAST_DEAL, Card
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


def best_chain(start: Position) -> tuple[Card, ...]:
    """Of the cards that are open now, those that score most in a row.

    A card that is turned up counts as a point, which settles ties.
    """
    known, found = set(start.open_cards), dict[object, tuple[int, tuple[Card, ...]]]()

    def best(position: Position) -> tuple[int, tuple[Card, ...]]:
        """The score at the chain's end, less this position's, and the cards."""
        if (key := (position.tableau, position.waste[-2:], position.leapt)) not in found:
            found[key] = 0, ()
            for card in known.intersection(position.fitting):
                points, rest = best(after := position.play(card))
                turned = len(after.shape.uncovered(after.slot(card), after.tableau))
                points += after.score - position.score + turned
                found[key] = max(found[key], (points, (card, *rest)))
        return found[key]

    return best(start)[1] or start.fitting[:1]


def has_a_run(position: Position) -> bool:
    """Are there open cards of three ranks in a row?"""
    ranks = {card.rank for card in position.playable}
    return any({(rank + 1) % 13, (rank + 2) % 13} <= ranks for rank in ranks)


@dataclass
class Climber:
    """Chooses each action of a climb."""

    picks: bool
    plans: bool
    dice: Dice
    plan: tuple[Card, ...] = ()  # what is left of the chain that it has in mind

    def climb(self, climb: Climb) -> Iterator[Climb]:
        """Each table's last state, and then the climb's."""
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
        while not table.over:
            before, table = table.position, table.act(action := self.action(table))
            if self.plan and len(table.position.open_cards) >= len(before.open_cards):
                self.plan = ()  # a card has turned up
            yield action, table

    def action(self, table: Table) -> TableAction:
        position = table.position
        if fitting := position.fitting:
            if not self.plan and (tool := self.tool(table, ("double", "lengthen"))):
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
        return self.tool(table, ("wild", "hold", "shift", "remove")) or DRAW

    def wants_a_wild(self, position: Position) -> bool:
        if not self.plans:
            return not position.stock or bool(self.dice.below(2))
        keeps_a_chain, late = position.chain >= WORTH_A_WILD, len(position.stock) <= LOW_STOCK
        return keeps_a_chain or late or has_a_run(position)

    def tool(self, table: Table, useful: tuple[str, ...]) -> UseTool | None:
        """Tools are for a table that is about to be missed."""
        if not table.tools or len(table.position.stock) > LOW_STOCK or table.reached:
            return None
        for place, tool in enumerate(table.tools):
            cards = table.position.open_cards if tool.does in AIMED else (None,)
            for card in cards if tool.does in useful else ():
                try:
                    after = table.use(place, card)
                except IllegalMove:
                    continue
                if tool.does != "shift" or after.position.fitting:
                    return UseTool(place, card)
        return None

    # Between tables.

    def trial(
        self, climb: Climb, route: Route, gear: tuple[Gear, ...], tools: tuple[Tool, ...] = ()
    ) -> float:
        """The mean score of some gear. What grows is given half of the tables to come."""
        ahead = (TABLES - climb.passed) // 2
        gear = tuple(replace(p, adds=p.adds + ahead) if p.grows else p for p in gear)
        name = climb.seed, climb.passed
        return mean_score(self.plans, replace(route, target=OUT_OF_REACH), name, gear, tools)

    def route(self, climb: Climb) -> int:
        if not self.picks:
            return self.dice.below(2)
        easy, hard = (self.trial(climb, route, climb.gear) / route.target for route in climb.routes)
        return 1 if hard > min(easy, 1.6) else 0

    def shop(self, climb: Climb) -> Climb:
        if not self.picks:
            wishes: list[ClimbAction] = [*map(Buy, range(GEAR_ON_OFFER)), BuyTool(), Mend()]
            for action in self.dice.shuffled(wishes):
                climb = climb.act(action) if climb.allows(action) else climb
            return climb
        if climb.ropes == 1 and climb.allows(Mend()):
            climb = climb.act(Mend())
        climb = self.best_buy(climb)
        if climb.provisions >= 16 and climb.allows(Renew()):
            climb = self.best_buy(climb.act(Renew()))
        if climb.provisions >= 14 and climb.allows(Mend()):
            climb = climb.act(Mend())
        if climb.provisions >= 12 and climb.allows(BuyTool()):
            route, bought = climb.routes[0], climb.act(BuyTool())
            if self.trial(climb, route, climb.gear, bought.tools) > self.trial(
                climb, route, climb.gear, climb.tools
            ):
                climb = bought
        return climb

    def best_buy(self, climb: Climb) -> Climb:
        """With a full pack, the piece that would be missed least makes room."""
        assert climb.offers
        route, room = climb.routes[0], climb

        def worth(climb: Climb) -> float:
            return self.trial(climb, route, climb.gear)

        cheapest = min((climb.price(piece) for piece in climb.offers.gear if piece), default=99)
        if cheapest > climb.provisions + max(map(resale, climb.gear), default=0):
            return climb
        if len(climb.gear) == MOST_GEAR:
            room = max((climb.act(Sell(n)) for n in range(MOST_GEAR)), key=worth)
        buys = [Buy(n) for n in range(len(climb.offers.gear))]
        return max([climb, *(room.act(buy) for buy in buys if room.allows(buy))], key=worth)


@lru_cache(64)
def mean_score(
    plans: bool, route: Route, name: object, gear: tuple[Gear, ...], tools: tuple[Tool, ...]
) -> float:
    """Of the square roots, because steady gear beats lucky gear."""
    roots = []
    for number in range(TRIALS):
        table = Table.deal(practice(route, name, number), gear, tools)
        *_, (_, end) = Climber(False, plans, Dice(number)).play(table)
        income = end.gear_pays() + sum(piece.discount for piece in gear)
        roots.append(end.score**0.5 * (1 + income / 100))
    return fmean(roots) ** 2


@lru_cache(64)
def practice(route: Route, *name: object) -> Pitch:
    """A deal of the climber's own, which has nothing to do with those of the climb."""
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
    climber = Climber(*PLAYERS[player], Dice(seed, player))
    return list(climber.climb(Climb.start(seed, grade)))
