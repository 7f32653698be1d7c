"""The big running figure beside the waste."""

from pygame import Rect, Surface

from tripeaks.rules.events import ChainEnded
from tripeaks.ui.engine.canvas import Canvas, Size
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.tween import hump, overshoot
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.layout import centred, cut_top, inset
from tripeaks.ui.kit.widgets import Label, Look, Widget
from tripeaks.ui.modes.ascent.counting import HEATS, Count, heat_of
from tripeaks.ui.modes.ascent.pack import colour_of
from tripeaks.words import short_score, tr

HEAT_COLOURS = (style.CREAM, style.GOLD, style.EMBER, style.FIRE, "#ff8df0")
LEAP_SECONDS = 0.16
WIDEST = 2.6  # times its height


class Tally(Widget):
    """A card's score as it builds, under its chain's so far, or else a chain's total."""

    clock: Clock
    count: Count | None
    chain_points: int
    ended: ChainEnded | None
    ending: Motion
    restless = True

    @property
    def words(self) -> str:
        if self.ended:
            return of_a_chain(self.ended)
        return (
            tr("This chain: {points}", points=short_score(self.chain_points))
            if self.chain_points
            else ""
        )

    def draw(self, canvas: Canvas, look: Look) -> None:
        if not (self.count or self.ended or self.chain_points):
            return
        panel = centred(self.rect.inflate(-look.px(2), 0), self.rect.h * WIDEST, self.rect.h)
        veil = art.veil(panel.size, look.px(style.CORNER), look.colour(style.WELL))
        canvas.add(veil, panel.topleft)
        head, room = cut_top(inset(panel, look.px(2)), look.px(18))
        if self.ended:
            title = tr("Chain of {length}", length=self.ended.length)
            Label(head, title, style.BODY, style.CREAM).draw(canvas, look)
            grown = 0.5 + 0.5 * overshoot(self.clock.progress(self.ending))
            draw_total(canvas, room, self.ended.points, grown)
        elif self.count:
            Label(head, self.words, style.SMALL, style.MIST).draw(canvas, look)
            self.draw_count(canvas, room, self.count)
        else:
            Label(panel, self.words, style.BODY, style.MIST).draw(canvas, look)

    def draw_count(self, canvas: Canvas, room: Rect, count: Count) -> None:
        """Draw the figure of the beat that has come, which leaps in the colour of its step."""
        beat, steps = count.beat_on(self.clock), count.worth.steps
        leap = hump(self.clock.progress(Motion(count.moment_of(beat), LEAP_SECONDS)))
        points = count.points_at(beat)
        if beat > len(steps):
            draw_total(canvas, room, points, 1 + leap * (0.15 + 0.1 * heat_of(points)))
            return
        colour = colour_of(steps[beat - 1]) if beat else style.CREAM
        image = figure(short_score(points), heat_of(points), room, colour)
        canvas.centre(art.scaled(image, 1 + leap / 4), room.center)


def figure(digits: str, heat: int, room: Rect, colour: str) -> Surface:
    """Draw a score. The greater its heat, the more of its room it fills."""
    size = round(room.h * (0.5 + 0.115 * heat))
    widest = size * room.w * 0.9 // text.width_of(digits, size)
    return text.outlined(digits, max(style.SMALL, min(size, int(widest))), colour)


def draw_total(canvas: Canvas, room: Rect, points: int, grown: float) -> None:
    """Draw a finished score, on a glow if it is high."""
    heat = heat_of(points)
    if heat > 1:
        glow = art.picture("scenery/halo", room.inflate(0, room.h // 4).size, HEAT_COLOURS[heat])
        canvas.centre(glow, room.center)
    image = figure(f"+{short_score(points)}", heat, room, HEAT_COLOURS[heat])
    canvas.centre(art.scaled(image, grown), room.center)


def of_a_chain(chain: ChainEnded) -> str:
    """Tell a chain's total."""
    return tr("Chain of {length}: {points} points.", length=chain.length, points=chain.points)


def huge_chain(chain: ChainEnded, table: Size) -> Surface:
    """Draw the sign of a huge chain, for a table of some size."""
    width, height = table[0] * 3 // 4, min(table[1], table[0] // 3)
    image = art.picture("scenery/halo", (width, height), style.FIRE).copy()
    title = tr("Chain of {length}", length=chain.length)
    size = min(height // 4, height // 4 * width // text.width_of(title, height // 4 + 2))
    art.stamp(image, text.outlined(title, size, style.CREAM), 0.5, 0.2)
    room = Rect(0, 0, width, height * 0.6)
    art.stamp(
        image, figure(f"+{short_score(chain.points)}", len(HEATS), room, style.GOLD), 0.5, 0.64
    )
    return image
