"""The choice between two routes."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.actions import (
    TakeRoute,
)
from tripeaks.modes.ascent.mountain import Route
from tripeaks.rules.shape import shape_named
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_in_out
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, inset, rows
from tripeaks.ui.kit.widgets import Label, Look, Widget
from tripeaks.ui.modes.ascent.party import ClimbScene, Frame
from tripeaks.ui.modes.ascent.slope import Slope
from tripeaks.ui.table.thumbnail import thumbnail
from tripeaks.words import listed, tr, trn


def reward_of(route: Route) -> str:
    """Say what a route gives on top of the usual pay."""
    way = route.way
    if way.reward:
        return tr("Reward: free gear") if way.reward == "pick" else tr("Reward: one rope back")
    if way.provisions:
        change = f"{way.provisions:+}".replace("-", "−")
        return tr("Provisions: {change}", change=change)
    return tr("No extra reward")


def specials_of(route: Route) -> str:
    """Name a route's special cards."""
    way, counts = route.way, []
    if route.ice:
        counts.append(trn("{n} iced card", "{n} iced cards", route.ice))
    if way.locks:
        counts.append(trn("{n} lock", "{n} locks", way.locks))
    if way.supplies:
        counts.append(trn("{n} supply", "{n} supplies", way.supplies))
    return listed(counts) or tr("No special cards")


@dataclass
class RouteButton(Button):
    """A route's shape, special cards, target and reward."""

    _: KW_ONLY
    route: Route

    @property
    def lines(self) -> list[tuple[str, str]]:
        route = self.route
        return [
            (tr("Reach {target} points", target=route.target), style.CREAM),
            (specials_of(route), style.MIST),
            (reward_of(route), style.GOLD),
        ]

    @property
    def words(self) -> str:
        shape = tr(shape_named(self.route.shape).title)
        return listed([self.label, shape, *(words for words, _ in self.lines)])

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        picture, words = cut_bottom(inset(room, look.px(3)), look.px(69))
        canvas.centre(thumbnail(shape_named(self.route.shape), picture.size), picture.center)
        title, *lines = rows(words, (20, 17, 16, 16))
        Label(title, self.label, style.LARGE).draw(canvas, look)
        for line, (sentence, colour) in zip(lines, self.lines, strict=True):
            Label(line, sentence, style.BODY, colour).draw(canvas, look)


class Fork(ClimbScene):
    """The mountain, and the two ways on."""

    walk = Motion()

    def enter(self) -> None:
        if not self.climb.misses:
            self.walk = self.animate(0.7)

    def arrange(self) -> Iterator[Widget]:
        layout, climb, px = self.layout, self.climb, self.layout.px
        frame = Frame(layout)
        area = frame.middle.union(frame.dock).inflate(0, -px(8))
        # No route lies under a button that leads here: those in the dock, or the camp's question's.
        side, slope = rows(area, 2, px(4)) if layout.tall else columns(area, (5, 6), px(4))
        side = side.clip(frame.middle)
        height = climb.passed - 1 + ease_in_out(self.game.clock.progress(self.walk))
        yield Slope(slope, climb, height)
        cells = rows(centred(side, px(280), px(320)), len(climb.routes), px(6))
        for number, (cell, route) in enumerate(zip(cells, climb.routes, strict=True)):
            take = TakeRoute(number)
            yield RouteButton(
                cell, str(take), partial(self.party.act, take), tr(route.way.title), route=route
            )
        yield from self.party.heading(frame, tr("Table {number}", number=climb.passed + 1))
        yield Label(frame.news, self.party.forecast(), style.BODY, style.GOLD)
        yield self.party.menu_button().at(frame.menu)
