"""A scene with cards in it."""

from pygame import Rect

from tripeaks.cards import Card
from tripeaks.ui.app import App
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.layout import TableLayout
from tripeaks.ui.scenes.scene import Scene
from tripeaks.ui.table import Table


class TableScene(Scene):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table

    def table_layout(self) -> TableLayout:
        return self.app.layout.table

    def lifts(self) -> dict[Card, int]:
        """How far above their places some cards are drawn."""
        return {}

    def draw_marks(self, canvas: Canvas, cards: dict[Card, Rect]) -> None:
        """Mark some of the open cards. Those still in the air are left out."""

    def draw(self, canvas: Canvas) -> None:
        table, lifts = self.table, self.lifts()
        table.fit(self.table_layout())
        table.effects.draw(canvas)  # first, so that they never hide a card or a word
        super().draw(canvas)
        table.draw(canvas, lifts)
        lying = {card: rect for card in table.position.open_cards if (rect := table.rect_of(card))}
        self.draw_marks(canvas, {c: rect.move(0, -lifts.get(c, 0)) for c, rect in lying.items()})
