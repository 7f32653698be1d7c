"""Where the cards of a shape lie on screen."""

from pygame import Rect

from tripeaks.rules.rules import FULL_HAND
from tripeaks.rules.shape import ACROSS, DOWN, LEAST_STEP, MOST_STEP, Shape
from tripeaks.ui.kit.layout import Layout, centred, columns, cut_bottom

CARD_SHAPE = 1.4  # height over width
CARD_SHARE = 0.955  # of the distance from one card to the next
WILD_SHARE, HAND_SHARE, STOCK_SHARE = 0.76, 0.82, 0.68  # of the waste's width, the last by a hand
TABLE_DEPTH = 3.85  # the least height of a shape's rows and the piles together, in cards


def card_rect(width: float) -> Rect:
    """Return a rectangle of a card's proportions, at (0, 0)."""
    return Rect(0, 0, max(4, round(width)), max(6, round(width * CARD_SHAPE)))


def slot_rects(shape: Shape, card: Rect, pitch: float, step: float, area: Rect) -> list[Rect]:
    """Return a rectangle for each slot, with the whole shape in the middle of an area.

    `pitch` is the distance in pixels from one card to the next, and `step` from one row to the
    next.
    """
    xs, ys = [slot.x for slot in shape.slots], [slot.y for slot in shape.slots]
    left = area.centerx - (min(xs) + max(xs)) / 2 * pitch
    top = area.y + (area.h - card.h - (min(ys) + max(ys)) * step) / 2
    return [card.move_to(centerx=left + s.x * pitch, top=top + s.y * step) for s in shape.slots]


class TableLayout:
    """The rectangles of one table.

    The shape is at the top. Under it are the streak, the fan of the chain's cards, the waste, the
    stock and a note.
    """

    streak: Rect
    fan: Rect
    note: Rect
    hand: tuple[Rect, ...] = ()

    def __init__(
        self, shape: Shape, layout: Layout, area: Rect, *, wilds: bool = False, stock: bool = True
    ) -> None:
        self.has_stock = stock
        self.has_wilds = wilds
        self.gap = layout.gap
        below = None
        if area != layout.demo and layout.screen.h > 0.9 * layout.screen.w:
            # On a square or tall screen, the streak and the note have a row to themselves.
            area, below = cut_bottom(area, min(layout.px(78), area.h // 5))
        pitch = int(min(area.w / ACROSS, area.h / TABLE_DEPTH / CARD_SHAPE / CARD_SHARE))
        card = card_rect(pitch * CARD_SHARE)
        # Spare height spreads the rows out and enlarges the piles.
        spare = max(0.0, area.h / card.h - TABLE_DEPTH)
        self.step = round(card.h * min(LEAST_STEP + 0.12 * spare, MOST_STEP))
        wanted = card.w * min(1.15 + 0.3 * spare, 1.9)
        waste = card_rect(min(wanted, self._widest_waste(area, below)))
        self.peaks = Rect(0, 0, card.w + (ACROSS - 1) * pitch, card.h + (DOWN - 1) * self.step)
        air = area.h - self.peaks.h - waste.h
        self.peaks.x = int(area.centerx - (ACROSS - 1) / 2 * pitch) - card.w // 2
        self.peaks.y = area.y + round(air * 0.33)
        room = Rect(area.x, self.peaks.y, area.w, self.peaks.h)
        self.slots = slot_rects(shape, card, pitch, self.step, room)
        self.waste = waste.move_to(centerx=area.centerx, bottom=area.bottom - round(air * 0.27))
        self._place_piles(area, below)
        self.wilds = card_rect(self.waste.w * WILD_SHARE).move_to(midleft=self.fan.midleft)
        if wilds:
            taken = self.wilds.w * 5 // 4
            self.fan = Rect(self.fan.x + taken, self.fan.y, max(1, self.fan.w - taken), self.fan.h)
        self.fan_direction = 1 if layout.left_handed else -1
        if layout.left_handed:
            for rect in (self.waste, self.stock, self.fan, self.streak, self.note, self.wilds):
                rect.x = area.left + area.right - rect.right
            mirrored = (rect.move_to(x=area.left + area.right - rect.right) for rect in self.hand)
            self.hand = tuple(mirrored)[::-1]  # its keys still run from left to right
        beside = self.stock if stock else self.waste, self.wilds if wilds else self.fan
        piles = self.waste.unionall([self.fan, *beside])
        self.ledge = Rect(0, 0, piles.w + self.waste.w // 3, self.waste.h * 0.34)
        self.ledge.midbottom = piles.centerx, min(area.bottom, piles.bottom + self.waste.h // 7)
        self.ledge = self.ledge.clamp(layout.screen).clip(layout.screen)
        sign = below.inflate(0, -2 * self.gap) if below else self.note
        self.sign = centred(sign, layout.px(210), layout.px(80))  # for a verdict: it hides no card

    def _widest_waste(self, area: Rect, strip: Rect | None) -> float:
        return area.w

    def _place_piles(self, area: Rect, strip: Rect | None) -> None:
        row = Rect(self.peaks.x, self.waste.y, self.peaks.w, self.waste.h)
        if strip:
            self.waste.x += self.waste.w // 2
        self.stock = card_rect(self.waste.w * 0.88)
        self.stock.midleft = self.waste.right + self.waste.w * 0.3, row.centery
        before = Rect(row.x, row.y, self.waste.left - row.x, row.h)
        if strip:
            self.fan = before
            self.streak, self.note = columns(strip.inflate(0, -self.gap), (1, 2), self.gap)
        else:
            self.streak, self.fan = columns(before, (2, 3))
            start = (self.stock if self.has_stock else self.waste).right + self.waste.w // 4
            self.note = Rect(start, row.y, max(1, row.right - start), row.h)

    @property
    def tray(self) -> Rect:
        """The plate under a hand and its stock, which sets them apart from the waste."""
        margin = self.waste.w // 7
        return self.stock.unionall(self.hand).inflate(margin, margin)

    def in_fan(self, depth: int) -> Rect:
        """Return the rectangle of the card `depth` under the top one. The last holds the rest."""
        card = card_rect(self.waste.w * 0.8).move_to(centery=self.waste.centery)
        step = round(card.w * 0.4)
        reach = min(depth, self.fan.w // step) * step + (self.waste.w - card.w) // 2
        return card.move_to(centerx=self.waste.centerx + self.fan_direction * reach)

    def fanned(self, cards: int) -> Rect:
        """Return the part of the fan that so many cards under the top one take up."""
        last, waste = self.in_fan(cards), self.waste
        left, right = (
            (waste.right, last.right) if self.fan_direction > 0 else (last.left, waste.left)
        )
        return Rect(left, last.y, right - left, last.h)

    def in_wilds(self, number: int) -> Rect:
        """Return the rectangle of a wild in hand. The second peeps out from behind the first."""
        peep = number * self.wilds.w // 6
        return self.wilds.move(-self.fan_direction * peep, -peep)

    def in_stock(self, height: int) -> Rect:
        """Return the rectangle of a stock card with `height` others on top of it."""
        edge = max(1, self.stock.w // 30) * ((height + 4) // 5)
        return self.stock.move(-self.fan_direction * edge, 0)


class HandLayout(TableLayout):
    """The rectangles of a table with a hand, which lies between the waste and the stock.

    That side is then full, so the note goes next to the streak.
    """

    def _widest_waste(self, area: Rect, strip: Rect | None) -> float:
        return area.w / (6 if strip else 9.1)

    def _place_piles(self, area: Rect, strip: Rect | None) -> None:
        unit, middle = self.waste.w, self.waste.centery
        row = centred(area, unit * (7 if strip else 11), area.h).inflate(-unit // 6, 0)
        row.y, row.h = self.waste.y, self.waste.h
        self.stock = card_rect(unit * STOCK_SHARE).move_to(midright=row.midright)
        card, pitch = card_rect(unit * HAND_SHARE), round(unit * (HAND_SHARE + 0.04))
        left = self.stock.x - unit // 7 - FULL_HAND * pitch
        self.hand = tuple(
            card.move_to(midleft=(left + place * pitch, middle)) for place in range(FULL_HAND)
        )
        self.waste.right = left - unit // 4
        self.fan = Rect(row.x, row.y, self.waste.left - row.x, row.h)
        if strip:
            self.streak, self.note = columns(strip.inflate(0, -self.gap), (2, 7), self.gap)
        else:
            streak, fan = unit * 1.42, unit * (1.3 if self.has_wilds else 0.55)
            shares = streak, self.fan.w - streak - fan, fan
            self.streak, self.note, self.fan = columns(self.fan, shares)
