"""How a route is dealt. Nothing here is given the player's score, ropes or record."""

from dataclasses import dataclass, replace
from functools import lru_cache

from tripeaks.modes.ascent.gear import (
    DeckChange,
    Tool,
    all_tools,
    marks,
)
from tripeaks.modes.ascent.mountain import TABLES, Route, tables_ahead
from tripeaks.modes.ascent.standing import Standing
from tripeaks.rules.cards import LAST_DEAL, Card, shuffled
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import Position
from tripeaks.rules.rules import FULL_HAND, ICE_CHAIN, Rules
from tripeaks.rules.shape import Shape, shape_named, slots_in
from tripeaks.solver.steps import finish, spell_out
from tripeaks.solver.sweep import sweep
from tripeaks.solver.winnable import SWEEP_WIDTH

STOCK_LOST = 2  # each time that a route is dealt again after a clear
FINDABLE_STOCK = 9  # with fewer cards, a deal that can be cleared may take too long to find
STOCK_DEALT_AGAIN = 11  # a deal after a clear could be cleared with this many
PRIZE_PROVISIONS = (5, 6, 8)  # on up to three peaks, unless a tool or a mark is there


@dataclass(frozen=True)
class Prize:
    """What a peak's top card wins: provisions, a tool, or a mark for that card."""

    slot: int
    provisions: int = 0
    tool: Tool | None = None
    mark: DeckChange | None = None


@dataclass(frozen=True)
class Pitch:
    """A route that has been dealt."""

    route: Route
    number: int  # the deal's
    ice: tuple[int, ...] = ()
    supplies: tuple[int, ...] = ()
    locks: tuple[tuple[int, int], ...] = ()
    prizes: tuple[Prize, ...] = ()
    carried: int = 0  # the score of the deals before it, which were cleared short of the target
    standing: Standing | None = None  # where play starts, if that is not the deal

    def check(self) -> None:
        """Raise a ValueError if an edited save has given it a prize or a score that cannot be."""
        slots = range(len(shape_named(self.route.shape).slots))
        sound = all(prize.slot in slots and prize.provisions >= 0 for prize in self.prizes)
        if not sound or self.carried < 0 or self.route.target < 0:
            raise ValueError("its table's figures do not go together")


@lru_cache(64)
def dealt(route: Route, step: int, *name: object) -> Pitch:
    """Find a deal that has a win under the plain rules, and add special cards that it gets past.

    The win draws the stock in order, which a hand can always do. Gear, a storm, an event or
    a changed deck may take that win away.
    """
    dice, shape = Dice(step, *name), shape_named(route.shape)
    trail = None
    while not trail:
        number = 1 + dice.below(LAST_DEAL)
        start = Position.deal(
            shuffled(number), shape, Rules(stock=max(route.stock, FINDABLE_STOCK))
        )
        trail = finish(sweep(start, SWEEP_WIDTH, limit=len(start.talon)))
    order, late, position = [], [], start  # the slots as they go, and those that could be iced
    for move in spell_out(start, trail):
        if isinstance(move, Card):
            order.append(position.slot(move))
            if position.chain >= ICE_CHAIN:
                late.append(order[-1])
        position = position.play(move)
    ice = dice.shuffled(late)[: route.ice]
    free = dice.shuffled([slot for slot in order if slot not in ice])
    pairs = [sorted(free[2 * n : 2 * n + 2], key=order.index) for n in range(route.way.locks)]
    supplies = free[::-1][: route.way.supplies]
    locks = tuple((lock, key) for key, lock in pairs)  # the win takes each key before its lock
    prizes = prizes_on(shape, step, dice) if step != TABLES - 1 else ()
    return Pitch(route, number, tuple(ice), tuple(supplies), locks, prizes)


def dealt_again(cleared: Pitch, step: int, seed: int) -> Pitch:
    """Deal a route again, after a clear that fell short. It has no prizes, and a smaller stock.

    Without that, a pack that clears easily could reach any target, however little it scores.
    """
    route = cleared.route
    in_full = replace(route, stock=max(route.stock, STOCK_DEALT_AGAIN))
    shorter = replace(route, stock=max(FULL_HAND, route.stock - STOCK_LOST))
    return replace(dealt(in_full, step, seed, cleared.number), route=shorter, prizes=())


def prizes_on(shape: Shape, step: int, dice: Dice) -> tuple[Prize, ...]:
    """Put prizes on the highest peaks, each on the card that is hardest to get to."""

    def cards_over(slot: int) -> int:
        return shape.in_the_way_of(slot).bit_count()

    tops = dice.shuffled([max(slots_in(peak), key=cards_over) for peak in shape.peaks])
    highest = sorted(tops, key=cards_over)[-len(PRIZE_PROVISIONS) :]
    prizes = list(map(Prize, highest, PRIZE_PROVISIONS))
    if dice.below(2):
        tools = [tool for tool in all_tools().values() if tool.is_of_use((), 1)]
        prizes[0] = Prize(highest[0], tool=dice.pick(tools))
    if dice.below(2):
        useful = [mark for mark in marks() if mark.is_of_use((), tables_ahead(step))]
        prizes[-1] = Prize(highest[-1], mark=dice.pick(useful))
    return tuple(prizes)
