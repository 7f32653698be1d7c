"""The streak: the counter that shows how long the chain is."""

from pygame import Rect

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.tween import hump
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.layout import centred, rows
from tripeaks.ui.kit.widgets import Label, Look, Widget
from tripeaks.words import listed, tr, trn

WARM_CHAIN, HOT_CHAIN = 6, 10  # the chains at which the colour changes
FULL_BLAZE = 12  # the chain at which the fire stops growing


def chain_colour(chain: int) -> str:
    """Return the colour of a chain, which warms as it grows."""
    if chain >= HOT_CHAIN:
        return style.FIRE
    return style.EMBER if chain >= WARM_CHAIN else style.GOLD


class Streak(Widget):
    """A figure over a campfire. Both grow and warm with the chain, and leap at each move."""

    chain: int
    clock: Clock
    beat: Motion
    pips: int  # how many there are: they count to the next wild
    restless = True

    @property
    def words(self) -> str:
        chain = tr("{title}: {effect}", title=tr("Chain"), effect=self.chain)
        if not self.pips:
            return chain
        more = self.pips - self.chain % self.pips
        wild = trn("{n} more card earns a wild", "{n} more cards earn a wild", more)
        return listed([chain, wild])

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect = centred(self.rect.inflate(-look.px(6), 0), self.rect.h * 0.95, self.rect.h)
        title, middle, foot = rows(rect, (4, 10, 2.2))
        canvas.add(
            art.veil(rect.size, look.px(style.CORNER), look.colour(style.WELL)), rect.topleft
        )
        colour = chain_colour(self.chain) if self.chain else look.colour(style.MIST)
        beat, blaze = hump(self.clock.progress(self.beat)), min(self.chain / FULL_BLAZE, 1)
        hearth = Rect(0, 0, rect.w * 0.56, rect.h * 0.17).move_to(midbottom=middle.midbottom)
        if not self.pips:
            hearth.y += foot.h * 2 // 3
        if self.chain:
            flame = art.picture(
                "scenery/flame", (rect.w * 7 // 8, hearth.centery - title.centery), colour
            )
            flame = art.scaled(flame, 0.4 + 0.52 * blaze + 0.08 * beat)
            canvas.add(flame, flame.get_rect(midbottom=hearth.center).topleft)
        canvas.add(art.picture("scenery/logs", hearth.size), hearth.topleft)
        title.inflate_ip(look.px(4), 0)
        Label(title, tr("Chain"), style.BODY, style.MIST).draw(canvas, look)
        figure = text.outlined(
            str(self.chain), middle.h * 3 // 4, style.CREAM if self.chain else colour
        )
        grown = (0.72 + 0.28 * blaze) * (1 + 0.3 * beat)
        canvas.centre(art.scaled(figure, grown), (middle.centerx, middle.centery - middle.h // 12))
        if self.pips:
            self.draw_pips(canvas, look, foot, colour)

    def draw_pips(self, canvas: Canvas, look: Look, foot: Rect, colour: str) -> None:
        """Draw the row of pips that counts towards the next wild."""
        pitch = min(foot.w // (self.pips + 1), foot.h * 2)
        lit = self.chain % self.pips
        for pip in range(self.pips):
            fill = colour if pip < lit else look.colour(style.HOVER)
            image = art.plate((pitch * 4 // 5, foot.h * (3 if pip < lit else 2) // 5), foot.h, fill)
            canvas.centre(image, (foot.centerx + (pip - (self.pips - 1) / 2) * pitch, foot.centery))
