"""Where a lost round went wrong, shown on the table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from tripeaks.cards import Card
from tripeaks.review import TurningPoint, review
from tripeaks.ui import marks, theme
from tripeaks.ui.actions import Action
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.layout import inset
from tripeaks.ui.scenes.table_scene import TableScene
from tripeaks.ui.widgets import Button, Label, Panel, Widget

if TYPE_CHECKING:
    from tripeaks.ui.scenes.classic import Classic


class Review(TableScene):
    def __init__(self, play: Classic) -> None:
        super().__init__(play.app, play.table)
        self.play = play
        self.turn: TurningPoint | None = None
        self.work_out(review(play.round.history), self.answer)

    def answer(self, turn: TurningPoint | None) -> None:
        self.app.profile.reveal(self.play.round)
        self.app.save()
        self.turn = turn
        if turn:
            self.table.show(turn.position)

    def rewind(self) -> None:
        if self.turn:
            self.play.round.rewind(self.turn.position.moves)
            self.play.changed()

    def leave(self) -> None:
        self.table.show(self.play.position)
        self.app.pop()

    def arrange(self) -> Iterator[Widget]:
        layout = self.app.layout
        hopeless = "This deal could not be won, however it was played."
        story = "Thinking…" if self.search else str(self.turn or hopeless)
        yield Panel(layout.hud, theme.SHEET, theme.GOLD)
        yield Label(inset(layout.hud, layout.px(2)).inflate(-layout.gap, 0), story)
        rewind, new, back = layout.cells(layout.bar, (1, 1, 1), layout.gap)
        # While the search runs this keeps the focus, so that Enter cannot start a new deal.
        possible = bool(self.turn or self.search)
        yield Button(rewind, "Rewind", self.rewind, "undo", primary=True, enabled=possible)
        yield Button(new, "New deal", self.play.new_deal, "new", action=Action.NEW)
        yield Button(back, "Back", self.leave, "back", action=Action.BACK)

    def draw_marks(self, canvas: Canvas, cards: dict[Card, Rect]) -> None:
        if self.turn:
            signs = (self.turn.played, "cross", theme.FIRE), (self.turn.better, "check", theme.GOLD)
            for move, sign, colour in signs:
                if rect := cards.get(move) if isinstance(move, Card) else self.table.layout.stock:
                    marks.ring(canvas, rect, colour)
                    marks.badge(canvas, rect, sign, colour)
