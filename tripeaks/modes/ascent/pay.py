"""What a table earns."""

from typing import NamedTuple

from tripeaks.modes.ascent.gear import MOST_TOOLS, DeckChange, Tool
from tripeaks.modes.ascent.mountain import Way
from tripeaks.modes.ascent.table import Table
from tripeaks.rules.cards import Card

PAY_FOR_A_CARD = 2  # in provisions, for each that is left in the hand and the stock
PAID_CARDS = 4  # at most, or a strong pack would be paid best for not playing
PAY_FOR_A_PASS = 2
SPARE_ROPE = 8  # the provisions that stand in for a rope, when none has been lost


class Pay(NamedTuple):
    """The provisions that a table has earned, by their source, and its other rewards."""

    passing: int = 0  # with what the route adds or takes
    stock: int = 0
    prizes: int = 0
    gear: int = 0
    tools: tuple[Tool, ...] = ()
    ropes: int = 0
    picks: int = 0  # pieces of gear that the next camp gives away
    rare: bool = False  # one that it offers is rare
    marks: tuple[tuple[Card, DeckChange], ...] = ()

    @property
    def provisions(self) -> int:
        return self.passing + self.stock + self.prizes + self.gear


def as_rewarded(way: Way, ropes_lost: int) -> tuple[str, int]:
    """Return a way's reward and its provisions. A rope that is not needed is paid out."""
    if way.reward == "rope" and not ropes_lost:
        return "", way.provisions + SPARE_ROPE
    return way.reward, way.provisions


def pay_for(table: Table, ropes_lost: int) -> Pay:
    """Return what a table earns if it ends now. A short clear earns only prizes and free gear."""
    if table.missed:
        return Pay()
    won = [prize.tool for prize in table.prizes_won if prize.tool]
    room = MOST_TOOLS - len(table.tools)
    prizes = sum(prize.provisions for prize in table.prizes_won)
    prizes += sum(tool.price for tool in won[room:])
    picks = int(table.position.won and not table.pitch.carried)  # once at each try
    marks = tuple((table.position.deck[it.slot], it.mark) for it in table.prizes_won if it.mark)
    pay = Pay(prizes=prizes, tools=tuple(won[:room]), picks=picks, rare=bool(picks), marks=marks)
    if not table.reached:
        return pay
    reward, provisions = as_rewarded(table.pitch.route.way, ropes_lost)
    passing, stock = (
        max(0, PAY_FOR_A_PASS + provisions),
        PAY_FOR_A_CARD * min(len(table.position.stock), PAID_CARDS),
    )
    return pay._replace(
        passing=passing,
        stock=stock,
        gear=max(-passing - stock - prizes, table.gear_pays()),  # a toll takes only from the pay
        ropes=int(reward == "rope"),
        picks=picks + (reward == "pick"),
    )
