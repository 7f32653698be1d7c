"""What sets the last table apart: each row's multiplier, and a flag on each of the top cards."""

from tripeaks.modes.ascent.effects.points import ByRow
from tripeaks.modes.ascent.gear import Storm
from tripeaks.rules.shape import slots_in
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.modes.ascent.pack import TIMES, described
from tripeaks.ui.table.marks import pill
from tripeaks.ui.table.view import TableView
from tripeaks.words import figure

ROW_COLOURS = ("#c9c6d8", style.GOLD, style.EMBER, TIMES)


class Ridge(Widget):
    """The signs of the summit ridge. A flag comes down with its card."""

    feature: Storm
    view: TableView
    restless = True

    @property
    def words(self) -> str:
        return described(self.feature)

    def draw(self, canvas: Canvas, look: Look) -> None:
        position, slots = self.view.position, self.view.layout.slots
        rows = position.shape.rows
        times = next(
            (it.times for it in self.feature.effects if isinstance(it, ByRow)), (1,) * len(rows)
        )
        for row in range(max(rows) + 1):
            cards = [rect for rect, at in zip(slots, rows, strict=True) if at == row]
            card, colour = min(cards, key=lambda rect: rect.x), ROW_COLOURS[row % len(ROW_COLOURS)]
            sign = pill(f"×{figure(times[row])}", max(style.SMALL, card.w * 3 // 10), colour)
            at = sign.get_rect(
                topright=(card.left + card.w // 12, card.top + (0 if row else card.h // 2))
            )
            canvas.add(sign, at.clamp(self.view.room.layout.screen).topleft)
        for slot in slots_in(position.tableau):
            if rows[slot] == max(rows):
                flag = art.picture("scenery/flag", (slots[slot].w * 3 // 5,) * 2, style.RED)
                corner = slots[slot].move(-flag.width // 3, flag.height * 2 // 3).topright
                canvas.add(flag, flag.get_rect(bottomleft=corner).topleft)
