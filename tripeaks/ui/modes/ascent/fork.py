"""The choice between two routes."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.actions import (
    TakeRoute,
)
from tripeaks.modes.ascent.belongings import ROPES
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mountain import Route
from tripeaks.modes.ascent.pay import as_rewarded
from tripeaks.modes.ascent.table import rules_for
from tripeaks.rules.shape import shape_named
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_in_out
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, inset, rows
from tripeaks.ui.kit.widgets import Label, Look, Panel, Widget
from tripeaks.ui.modes.ascent.frame import Frame
from tripeaks.ui.modes.ascent.scene import ClimbScene
from tripeaks.ui.modes.ascent.slope import Slope
from tripeaks.ui.table.layout import CARD_SHAPE, card_rect
from tripeaks.ui.table.thumbnail import thumbnail
from tripeaks.words import listed, tr, trn


def reward_of(route: Route, climb: Climb) -> str:
    """Say what a route gives on top of the usual pay."""
    if climb.at_the_last_step:
        return tr("The summit is just ahead")
    reward, provisions = as_rewarded(route.way, ROPES - climb.ropes)
    if reward:
        return tr("Reward: free gear") if reward == "pick" else tr("Reward: one rope back")
    if provisions:
        change = f"{provisions:+}".replace("-", "−")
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
    """A route's shape, stock, special cards, target and reward."""

    _: KW_ONLY
    route: Route
    climb: Climb

    @property
    def stock(self) -> int:
        """How many cards it has for the hand and the stock, with the gear that is carried."""
        return rules_for(self.route, self.climb.gear, self.climb.baggage).stock or 0

    @property
    def lines(self) -> list[tuple[str, str]]:
        route = self.route
        return [
            (tr("Reach {target} points", target=route.target), style.CREAM),
            (specials_of(route), style.MIST),
            (reward_of(route, self.climb), style.GOLD),
        ]

    @property
    def words(self) -> str:
        shape = tr(shape_named(self.route.shape).title)
        stock = trn("Stock: {n} card", "Stock: {n} cards", self.stock)
        return listed([self.label, shape, stock, *(words for words, _ in self.lines)])

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        picture, words = cut_bottom(inset(room, look.px(3)), look.px(69))
        picture, pile = columns(picture, (picture.w - look.px(44), look.px(44)))
        canvas.centre(thumbnail(shape_named(self.route.shape), picture.size), picture.center)
        size = card_rect(min(look.px(30), pile.h / CARD_SHAPE - 2)).size
        back = art.plate(size, look.px(4), style.NIGHT, style.CREAM, look.px(1))
        for offset in (look.px(3), 0):
            canvas.centre(back, (pile.centerx + offset, pile.centery))
        canvas.centre(text.line(str(self.stock), look.px(style.BODY), style.CREAM), pile.center)
        title, *lines = rows(words, (20, 17, 16, 16))
        Label(title, self.label, style.LARGE).draw(canvas, look)
        for line, (sentence, colour) in zip(lines, self.lines, strict=True):
            Label(line, sentence, style.BODY, colour).draw(canvas, look)


class Fork(ClimbScene):
    """The mountain, the two ways on, and the gear to choose by."""

    walk = Motion()

    def enter(self) -> None:
        if not self.climb.misses:
            self.walk = self.animate(0.7)

    def arrange(self) -> Iterator[Widget]:
        layout, climb, px = self.layout, self.climb, self.layout.px
        frame = Frame(layout)
        area = frame.middle.inflate(0, -px(8))
        # No route lies under a button that leads here: those in the dock, or the camp's question's.
        if layout.tall:
            side, slope = cut_top(area, max(px(228), area.h * 3 // 5), px(4))
        else:
            side, slope = columns(area, (5, 6), px(4))
        height = max(0, climb.passed - 1 + ease_in_out(self.game.clock.progress(self.walk)))
        yield Slope(slope, climb, self.game.theme.sky, height)
        cells = rows(centred(side, px(280), px(320)), len(climb.routes), px(6))
        for number, (cell, route) in enumerate(zip(cells, climb.routes, strict=True)):
            take = TakeRoute(number)
            yield RouteButton(
                cell,
                str(take),
                partial(self.party.act, take),
                tr(route.way.title),
                route=route,
                climb=climb,
            )
        yield from self.party.heading(frame, tr("Table {number}", number=climb.passed + 1))
        yield Label(frame.news, self.party.forecast(), style.BODY, style.GOLD)
        yield Panel(frame.dock, style.WELL)
        yield self.party.menu_button(frame)
        yield from self.pack(frame)
