"""The button that ends a climb's table."""

from collections.abc import Callable
from dataclasses import KW_ONLY

from pygame import Rect

from tripeaks.modes.ascent.climb import Climb
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button, glyph, side_by_side
from tripeaks.ui.kit.layout import rows
from tripeaks.ui.kit.widgets import Label, Look
from tripeaks.words import tr


class CampButton(Button):
    """Make camp, over what that would pay now. The player weighs this against pushing on."""

    _: KW_ONLY
    provisions: int

    @property
    def words(self) -> str:
        return tr("{label}. Provisions: +{count}", label=self.label, count=self.provisions)

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        above, below = rows(room.inflate(0, -look.px(2)), 2)
        ink, size, gap = self.ink(look), look.px(style.BODY), look.px(3)
        Label(above, self.label, style.BODY, ink).draw(canvas, look)
        loaf = art.picture("ascent/provisions", (below.h, below.h))
        parts = [text.line(f"+{self.provisions}", size, ink), loaf]
        if prompt := look.prompt(self.action):
            parts.insert(0, glyph(prompt, look.px(style.SMALL), look.device, ink, slim=True))
        side_by_side(canvas, parts, below.center, gap)


def way_out(rect: Rect, climb: Climb, press: Callable[[], object]) -> Button:
    """Return Concede while a table is short of its target, and after that the way on."""
    if not climb.table.reached:
        return Button(rect, "end", press, tr("Concede"), action=Action.CAMP)
    if climb.at_the_last_step:
        return Button(rect, "end", press, tr("To the summit"), action=Action.CAMP, primary=True)
    label, pay = tr("Make camp"), climb.pay.provisions
    return CampButton(rect, "end", press, label, action=Action.CAMP, primary=True, provisions=pay)
