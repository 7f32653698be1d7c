"""A thing for sale, as a card."""

from dataclasses import KW_ONLY

from pygame import Color, Rect, Surface

from tripeaks.modes.ascent.gear import Gear
from tripeaks.modes.ascent.offers import Ware
from tripeaks.ui.engine.canvas import Canvas, Size
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Button, side_by_side
from tripeaks.ui.kit.layout import centred, columns, cut_bottom, cut_top, rows
from tripeaks.ui.kit.widgets import Label, Look
from tripeaks.ui.modes.ascent.pack import emblem, ground_of, on_offer
from tripeaks.words import tr

SHORT = 88  # a card that is no higher than this needs its margins for words
DULL_PAPER, SOFT_INK = "#d3cfd6", "#45437a"


class Offer(Button):
    """Its picture on a band in the colour of its kind, with its sentence and its price."""

    _: KW_ONLY
    thing: Ware
    price: str = ""
    within_means: bool = True
    upgrade_of: Gear | None = None  # the piece that is carried, if this is its upgrade

    @property
    def sentence(self) -> str:
        """What the thing does. An upgrade shows the figure that it improves on, and the new one."""
        if not (old := self.upgrade_of) or not old.upgrade:
            return on_offer(self.thing)
        name, figures = old.upgrade[0], self.thing.parameters
        figures[name] = f"{old.parameters[name]}»{figures[name]}"
        return tr(self.thing.text, **figures)

    @property
    def words(self) -> str:
        if not self.upgrade_of:
            return self.name
        return tr("{offer} Until now: {effect}", offer=self.name, effect=self.upgrade_of.sentence)

    def draw(self, canvas: Canvas, look: Look) -> None:
        px, rect = look.px, self.rect
        if rect.h > rect.w:
            band, words, price = rows(rect, (px(76), rect.h - px(104), px(28)))
            sign, words = band.inflate(0, -px(10)), words.inflate(-px(14), -px(4))
        else:
            band, words = columns(rect, (px(56), rect.w - px(56)))
            sign, price = cut_bottom(band.inflate(-px(6), -px(6)), px(20))
            spare = rect.h - px(SHORT)
            margins = px(14 if spare > 0 else 6), min(max(px(4) + spare, px(2)), px(16))
            words = words.inflate(-margins[0], -margins[1])
        if look.focused or look.hovered:
            ring = rect.inflate(px(6), px(6))
            canvas.add(art.plate(ring.size, px(13), style.FOCUS, style.NIGHT, px(1)), ring.topleft)
        paper = style.CREAM if self.within_means else DULL_PAPER
        canvas.add(card(rect.size, band.size, px(10), paper, ground_of(self.thing)), rect.topleft)
        canvas.centre(emblem(self.thing, min(sign.size)), sign.center)
        title, sentence = cut_top(words, px(19))
        Label(title, self.thing.shown_title, style.LARGE, style.INK).draw(canvas, look)
        Label(sentence, self.sentence, style.BODY, SOFT_INK).draw(canvas, look)
        if self.upgrade_of:
            arrow = art.picture("ascent/upgrade", (px(22),) * 2)
            canvas.add(arrow, band.move(px(1), px(2)).topleft)
        if self.price:
            self.draw_price(canvas, look, price)

    def draw_price(self, canvas: Canvas, look: Look, room: Rect) -> None:
        px, colour = look.px, style.GOLD if self.within_means else style.FIRE
        parts = [text.line(self.price, px(style.SMALL), colour)]
        if self.price.lstrip("+").isdecimal():
            parts.insert(0, art.picture("ascent/provisions", (px(17),) * 2))
        across = sum(part.width for part in parts) + px(12)
        plate = centred(room.inflate(px(5), 0), across, px(19))
        canvas.add(art.plate(plate.size, plate.h, style.NIGHT), plate.topleft)
        side_by_side(canvas, parts, plate.center, px(1))


@art.cached(6)
def card(size: Size, band: Size, radius: int, paper: str, colour: str) -> Surface:
    """Draw an offer's card, with a band along its top or its left side, and a glow on that."""
    image, stroke = art.plate(size, radius, paper).copy(), max(1, radius // 9)
    dark = Color(colour).lerp(style.NIGHT, 0.45)
    image.blit(art.plate(size, radius, f"#{int(dark) >> 8:06x}"), (0, 0), Rect((0, 0), band))
    image.blit(art.faded(art.picture("scenery/halo", band, style.PALE_GOLD), 0.9))
    image.blit(art.plate(size, radius, "none", style.NIGHT, stroke))
    return image
