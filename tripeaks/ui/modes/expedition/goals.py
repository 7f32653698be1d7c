"""A level's goals as widgets."""

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.words import N_, tr


class GoalLine(Widget):
    """A star and what earns it. The star is hollow until then, and a cross once it cannot be."""

    text: str
    met: bool = False
    missed: bool = False
    kept: bool = False  # it was met in an earlier win

    @property
    def words(self) -> str:
        state = N_("Goal met: {goal}") if self.met or self.kept else N_("Goal: {goal}")
        return tr(N_("Goal missed: {goal}") if self.missed else state, goal=self.text)

    def draw(self, canvas: Canvas, look: Look) -> None:
        colour = look.colour(style.MIST if self.missed else style.CREAM)
        if self.met:
            icon, colour = "star", style.GOLD
        elif self.kept:
            icon = "star"
        elif self.missed:
            icon = "cross"
        else:
            icon = "star-hollow"
        sign, gap = art.icon(icon, look.px(14), colour), look.px(3)
        words = text.block(
            self.text,
            look.px(14 * look.zoom),
            colour,
            (self.rect.w - sign.width - gap, self.rect.h),
        )
        canvas.add(sign, sign.get_rect(midleft=self.rect.midleft).topleft)
        canvas.add(
            words, words.get_rect(midleft=self.rect.move(sign.width + gap, 0).midleft).topleft
        )
