"""A hand on a real window that fills its screen."""

from collections.abc import Iterable

from tools.harness.climbing import presses
from tools.harness.stage import fresh_stage
from tools.harness.xvfb import Screen
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.players import Climber
from tripeaks.rules.cards import Card
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import WILD, Line, Position
from tripeaks.ui.engine.canvas import Point
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.menus.entering import resume
from tripeaks.ui.table.layout import TableLayout

CLIMB_SEED = 11  # this hand takes it to the summit


def click(screen: Screen, points: Iterable[Point], pace: float) -> None:
    script: list[object] = []
    for point in points:
        for step in (["mousemove", *point], ["mousedown", 1], ["mouseup", 1]):
            script += [*step, "sleep", pace / 3]
    screen.xdotool(*script)


def click_through(screen: Screen, start: Position, line: Line, pace: float = 0.4) -> None:
    layout = Layout(screen.size)
    table = TableLayout(start.shape, layout, layout.field, wilds=start.rules.has_wilds)
    piles = [table.wilds if move == WILD else table.stock for move in line]
    places = (
        table.slots[start.slot(move)] if isinstance(move, Card) else pile
        for move, pile in zip(line, piles, strict=True)
    )
    click(screen, (place.center for place in places), pace)


def click_up(screen: Screen, tables: int = TABLES, pace: float = 0.4) -> Climb:
    """Play `--ascent CLIMB_SEED`, and return the climb as it should then stand.

    Each place is first played with no display, to find where its controls are.
    """
    with fresh_stage(screen.size) as stage:
        resume(stage.game, outing := Ascent(stage.profile).outing_on(CLIMB_SEED))
        places: list[list[Point]] = []
        while outing.climb.passed < tables and not outing.climb.over:
            places.append([])
            for press in presses(outing, Climber(False, True, Dice(1))):
                if press in ("on", "yes"):  # each follows a change of screen
                    places.append([])
                stage.frame(0.4)
                places[-1].append(stage.rect(press).center)
                stage.click(press)
    for points in filter(None, places):
        screen.xdotool("sleep", 3 * pace)
        click(screen, points, pace)
    return outing.climb
