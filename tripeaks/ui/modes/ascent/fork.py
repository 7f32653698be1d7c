"""The choice of the next table, on the map of its stage."""

from collections.abc import Iterator
from dataclasses import KW_ONLY
from functools import partial

from pygame import Rect

from tripeaks.modes.ascent.actions import TakeRoute
from tripeaks.modes.ascent.belongings import ROPES
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mountain import Route
from tripeaks.modes.ascent.pay import as_rewarded
from tripeaks.modes.ascent.table import rules_for
from tripeaks.modes.ascent.trails import STAGE, stage_map
from tripeaks.rules.shape import shape_named
from tripeaks.ui.engine.actions import HAND_KEYS
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.worker import work_ahead
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, inset, rows
from tripeaks.ui.kit.scene import hit
from tripeaks.ui.kit.widgets import Control, Label, Look, Panel, Widget
from tripeaks.ui.modes.ascent.frame import frame_of
from tripeaks.ui.modes.ascent.pack import emblem, signed
from tripeaks.ui.modes.ascent.scene import ClimbScene
from tripeaks.ui.modes.ascent.stage_map import STOP_NAMES, StageMap, stop_sign
from tripeaks.ui.table.layout import CARD_SHAPE, card_rect
from tripeaks.ui.table.marks import pill
from tripeaks.ui.table.thumbnail import thumbnail
from tripeaks.words import listed, short_score, tr, trn


def reward_of(route: Route, climb: Climb) -> str:
    """Say what a route gives on top of the usual pay."""
    if route.feature:
        return route.feature.sentence
    reward, provisions = as_rewarded(route.way, ROPES - climb.ropes)
    if reward:
        return tr("Reward: free gear") if reward == "pick" else tr("Reward: one rope back")
    if provisions:
        return tr("Provisions: {change}", change=signed(provisions))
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


class RouteButton(Button):
    """A route's shape, stock, special cards, target, reward and stop."""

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
            (tr("Reach {target} points", target=short_score(route.target)), style.CREAM),
            (specials_of(route), style.MIST),
            (reward_of(route, self.climb), style.GOLD),
        ]

    @property
    def number(self) -> str:
        """The number that its key and the map have, or nothing if there is no other route."""
        routes = self.climb.routes
        return str(routes.index(self.route) + 1) if routes[1:] else ""

    @property
    def words(self) -> str:
        names = [self.number, self.label] if self.number else [self.label]
        shape = tr(shape_named(self.route.shape).title)
        stock = trn("Stock: {n} card", "Stock: {n} cards", self.stock)
        then = [] if self.route.feature else [self.then]
        return listed([*names, shape, stock, *(words for words, _ in self.lines), *then])

    @property
    def then(self) -> str:
        return tr("Then {stop}", stop=tr(STOP_NAMES[self.route.stop]))

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        px = look.px
        heights = (19, 16, 15, 34 if self.route.feature else 15)
        picture, words = cut_bottom(inset(room, px(2)), px(sum(heights)))
        pile, picture, stop = columns(picture, (px(56), picture.w - px(152), px(96)))
        if self.number:
            number = pill(self.number, px(style.SMALL), style.GOLD)
            canvas.add(number, (room.x, room.y + px(3)))
        self.draw_stop(canvas, look, stop)
        pile = pile.move(px(8), 0)
        canvas.centre(thumbnail(shape_named(self.route.shape), picture.size), picture.center)
        size = card_rect(min(look.px(30), pile.h / CARD_SHAPE - 2)).size
        back = art.plate(size, look.px(4), style.NIGHT, style.CREAM, look.px(1))
        for offset in (look.px(3), 0):
            canvas.centre(back, (pile.centerx + offset, pile.centery))
        canvas.centre(text.line(str(self.stock), look.px(style.BODY), style.CREAM), pile.center)
        title, *lines = rows(words, heights)
        Label(title, self.label, style.LARGE).draw(canvas, look)
        for line, (sentence, colour) in zip(lines, self.lines, strict=True):
            Label(line, sentence, style.BODY, colour).draw(canvas, look)

    def draw_stop(self, canvas: Canvas, look: Look, room: Rect) -> None:
        """Draw the sign that the map has for this route, with a word on it."""
        if self.route.feature:
            canvas.centre(emblem(self.route.feature, min(room.size)), room.center)
            return
        passed, side = self.climb.passed, min(room.h, look.px(28))
        node = stage_map(self.climb.seed, passed // STAGE)[passed % STAGE][self.route.lane]
        words, sign = columns(
            room.move_to(h=max(room.h, look.px(32))), (room.w - side, side), look.px(4)
        )
        Label(words, self.then, style.SMALL, style.CREAM, "right").draw(canvas, look)
        canvas.centre(stop_sign(node, side), sign.center)


class Fork(ClimbScene):
    """The stage's map, the ways on, and the gear to choose by."""

    def coming(self) -> Iterator[object]:
        for route in self.climb.routes:
            work_ahead(partial(self.climb.pitch_on, route))
        return super().coming()

    def arrange(self) -> Iterator[Widget]:
        layout, climb, px = self.layout, self.climb, self.layout.px
        frame, routes = frame_of(layout), climb.routes
        area = frame.middle.inflate(0, -px(8))
        # No route lies under a button that leads here: those in the dock, or the camp's question's.
        if layout.tall:
            side, map_area = cut_top(area, max(px(200), area.h * 11 // 20), px(4))
        else:
            side, map_area = columns(area, (5, 6), px(4))
        cells = rows(centred(side, px(300), px(160 * len(routes))), len(routes), px(6))
        buttons: list[Control] = []
        for number, (cell, route) in enumerate(zip(cells, routes, strict=True)):
            take = TakeRoute(number)
            press, title = partial(self.party.act, take), tr(route.way.title)
            buttons.append(
                RouteButton(
                    cell,
                    str(take),
                    press,
                    title,
                    route=route,
                    climb=climb,
                    action=HAND_KEYS[number],
                )
            )
        pointed = self.focused(buttons) if self.shows_focus else hit(buttons, self.game.input.hover)
        lane = pointed.route.lane if isinstance(pointed, RouteButton) else None
        yield StageMap(map_area, climb, self.game.theme.sky, lane)
        yield from buttons
        yield from self.party.heading(frame, tr("Table {number}", number=climb.passed + 1))
        yield Label(frame.news, self.party.forecast(), style.BODY, style.GOLD)
        yield Panel(frame.dock, style.WELL)
        yield self.party.menu_button(frame)
        yield from self.pack(frame)

    def opening_words(self) -> list[str]:
        return super().opening_words() + [
            it.words for it in self.controls() if isinstance(it, RouteButton)
        ]
