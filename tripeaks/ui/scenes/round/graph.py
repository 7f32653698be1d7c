"""The chance of winning over a round, as a picture."""

from pygame import Rect, Surface

from tripeaks.coach.chances import COSTLY
from tripeaks.coach.review import Step
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.words import N_, percent, tr

BAD_LUCK = 0.05  # a card that takes this much off the chance is marked


def path(data: str, stroke: str, width: float, fill: str = "none") -> str:
    """Return an SVG path element."""
    return (
        f'<path d="{data}" fill="{fill}" fill-opacity="0.5" stroke="{stroke}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


class Graph(Widget):
    """The graph of the chance of winning, move by move.

    A choice drops the line straight down, in a thick bar. The luck of the cards moves it at a
    slant.
    """

    steps: list[Step]
    numbered: list[Step]

    @property
    def words(self) -> str:
        """The chance at the start, and each move that changed it much."""
        words = [tr("Your chance to win began at {chance}.", chance=percent(self.steps[0].best))]
        for number, step in enumerate(self.steps, start=1):
            best, chosen, after = map(percent, (step.best, step.chosen, step.after))
            if step.cost >= COSTLY:
                sentence = N_("Your choice at move {number} lowered it from {before} to {after}.")
                if step in self.numbered:
                    words.append(f"{self.numbered.index(step) + 1}.")
                words.append(tr(sentence, number=number, before=best, after=chosen))
            if step.luck <= -BAD_LUCK:
                sentence = N_("Bad luck at move {number} lowered it from {before} to {after}.")
                words.append(tr(sentence, number=number, before=chosen, after=after))
        return " ".join(words)

    def spot(self, moves: float, chance: float, margin: int) -> tuple[float, float]:
        """Return the point for a move and a chance, from the graph's top left corner."""
        width, height = self.rect.w - 2 * margin, self.rect.h - 2 * margin
        return margin + width * moves / len(self.steps), margin + height * (1 - chance)

    def draw(self, canvas: Canvas, look: Look) -> None:
        margin, unit = look.px(9), look.px(10) / 10

        def at(moves: int, chance: float) -> str:
            return "{:.1f} {:.1f}".format(*self.spot(moves, chance, margin))

        steps, last = list(enumerate(self.steps)), len(self.steps)
        line = "L".join(f"{at(n, s.best)}L{at(n, s.chosen)}L{at(n + 1, s.after)}" for n, s in steps)
        rules = "".join(f"M{at(0, level)}L{at(last, level)}" for level in (0, 0.5, 1))
        choices = [f"M{at(n, s.best)}L{at(n, s.chosen)}" for n, s in steps if s.cost >= COSTLY]
        falls = [f"M{at(n, s.chosen)}L{at(n + 1, s.after)}" for n, s in steps if s.luck < -0.001]
        paths = (
            path(f"M{at(0, 0)}L{line}L{at(last, 0)}", "none", 0, look.colour(style.RAISED)),
            path(rules, look.colour(style.HOVER), unit),
            path(f"M{line}", style.GOLD, 2 * unit),
            path("".join(falls), style.FOCUS, 2 * unit),
            path("".join(choices), style.FIRE, 5 * unit),
        )
        canvas.add(art.drawing("".join(paths), self.rect.size), self.rect.topleft)
        for n, step in steps:
            if step.luck <= -BAD_LUCK:
                x, y = self.spot(n + 0.5, step.chosen + step.luck / 2, margin)
                canvas.centre(luck_mark(look), (self.rect.x + x, self.rect.y + y))
        for number, badge in enumerate(self.badges(margin, look.px(17)), start=1):
            canvas.add(art.plate(badge.size, margin, style.FIRE, style.NIGHT, 1), badge.topleft)
            canvas.centre(text.line(str(number), look.px(style.SMALL), style.INK), badge.center)

    def badges(self, margin: int, side: int) -> list[Rect]:
        """Return where the choices' numbers go: each over its drop, or else near by."""
        placed: list[Rect] = []
        for step in self.numbered:
            x, y = self.spot(step.position.moves, step.best, margin)
            over = Rect(self.rect.x + x - side / 2, self.rect.y + y - side * 1.1, side, side)
            spots = [over.move(0, rows * side).clamp(self.rect) for rows in (0, -1, -2, 2, 3, -3)]
            placed.append(next((it for it in spots if it.collidelist(placed) < 0), spots[0]))
        return placed


def luck_mark(look: Look) -> Surface:
    """Paint the small card that marks a stroke of bad luck."""
    return art.plate((look.px(8), look.px(11)), look.px(2), style.FOCUS, style.NIGHT, look.px(1))


class Legend(Widget):
    """The key to the graph: what its line and its two marks mean."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        bar = art.plate((look.px(5), look.px(13)), look.px(3), style.FIRE)
        size, colour, x = look.px(style.SMALL), look.colour(style.MIST), self.rect.right
        line = art.plate((look.px(13), look.px(3)), look.px(1), style.GOLD)
        legend = (
            (luck_mark(look), tr("Bad luck")),
            (bar, tr("Your choice")),
            (line, tr("Chance to win")),
        )
        for mark, words in legend:
            for image, gap in (
                (text.block(words, size, colour, (self.rect.w * 2 // 5, self.rect.h)), 6),
                (mark, 2),
            ):
                x -= image.width + look.px(gap)
                canvas.add(image, (x, self.rect.centery - image.height // 2))
