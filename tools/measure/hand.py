"""A hand on a real window that fills its screen."""

from tools.harness.xvfb import Screen
from tripeaks.rules.cards import Card
from tripeaks.rules.position import WILD, Line, Position
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.table.layout import TableLayout


def click_through(screen: Screen, start: Position, line: Line, pace: float = 0.4) -> None:
    layout = Layout(screen.size)
    table = TableLayout(start.shape, layout, layout.field, wilds=start.rules.has_wilds)
    script: list[object] = []
    for move in line:
        pile = table.wilds if move == WILD else table.stock
        place = table.slots[start.slot(move)] if isinstance(move, Card) else pile
        for step in (["mousemove", *place.center], ["mousedown", 1], ["mouseup", 1]):
            script += [*step, "sleep", pace / 3]
    screen.xdotool(*script)
