"""The end of a round. The table stays in view, and new buttons take the bar."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from tripeaks.ui import theme
from tripeaks.ui.actions import Action, Command, Pointer
from tripeaks.ui.layout import centred, inset, rows
from tripeaks.ui.scenes.ask import ask_for_help
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.review import Review
from tripeaks.ui.scenes.table_scene import TableScene
from tripeaks.ui.widgets import Button, Label, Panel, Widget

if TYPE_CHECKING:
    from tripeaks.ui.scenes.classic import Classic

GUARD_SECONDS = 0.4  # so that a fast player does not press a button unseen


class Result(TableScene):
    def __init__(self, play: Play, sound: str) -> None:
        super().__init__(play.app, play.table)
        self.app.audio.play(sound)

    def handle(self, command: Command) -> None:
        early = self.app.clock.now < self.opened + GUARD_SECONDS
        if not (early and (isinstance(command, Pointer) or command is Action.CONFIRM)):
            super().handle(command)

    def verdict(self, heading: str, detail: str) -> Iterator[Widget]:
        sign = self.app.layout.table.sign
        top, bottom = rows(inset(sign, self.app.layout.gap), (3, 2))
        yield Panel(sign, theme.SHEET, theme.GOLD)
        top = centred(top, top.w, self.app.layout.px(30))  # one line
        yield Label(top, heading, theme.TITLE, theme.GOLD)
        yield Label(bottom, detail)

    def bar(self, *weights: float) -> list[Rect]:
        return self.app.layout.cells(self.app.layout.bar, weights, self.app.layout.gap)

    def menu_button(self, rect: Rect) -> Button:
        return Button(rect, "Menu", self.app.home, "home", action=Action.MENU)


class Lose(Result):
    on_table = True

    def __init__(self, play: Classic) -> None:
        super().__init__(play, "loss")
        self.play = play

    def review(self) -> None:
        ask_for_help(self.app, self.play.round, lambda: self.app.push(Review(self.play)))

    def arrange(self) -> Iterator[Widget]:
        play, left = self.play, self.play.position.tableau.bit_count()
        detail = "But a new record!" if play.new_records else f"{left} card{'s' * (left > 1)} to go"
        yield from play.figures()
        yield from self.verdict("No moves left", detail)
        undo, retry, new, review, menu = self.bar(8, 8, 10, 9, 10)
        yield Button(undo, "Undo", play.undo, "undo", action=Action.UNDO, primary=True)
        yield Button(retry, "Retry", play.retry, "retry", action=Action.RETRY)
        yield Button(new, "New deal", play.new_deal, "new", action=Action.NEW)
        yield Button(review, "Review", self.review, "review")
        yield self.menu_button(menu)
