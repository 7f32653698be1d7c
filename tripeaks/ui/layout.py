"""Window size to rectangles. Drawing, hit tests and focus all read these."""

from collections.abc import Sequence
from itertools import accumulate

from pygame import Rect

from tripeaks.tableau import ROW, SLOTS, column
from tripeaks.ui.art import Size
from tripeaks.ui.theme import GAP

SMALLEST_SCREEN = (480, 320)  # where a unit is one pixel
CARD_SHAPE = 1.4  # height over width
CARD_SHARE = 0.955  # of the distance from one card to the next
TABLE_DEPTH = 3.85  # the least height of the peaks and the piles together, in cards

Weights = int | Sequence[float]  # a number of equal parts, or the share of each


def spans(start: int, length: int, weights: Weights, gap: int) -> list[tuple[int, int]]:
    shares = [1.0] * weights if isinstance(weights, int) else weights
    room = max(0, length - gap * (len(shares) - 1))
    edges = [round(room * edge / sum(shares)) for edge in accumulate(shares, initial=0.0)]
    return [(start + edges[n] + n * gap, edges[n + 1] - edges[n]) for n in range(len(shares))]


def columns(area: Rect, weights: Weights, gap: int = 0) -> list[Rect]:
    return [Rect(x, area.y, w, area.h) for x, w in spans(area.x, area.w, weights, gap)]


def rows(area: Rect, weights: Weights, gap: int = 0) -> list[Rect]:
    return [Rect(area.x, y, area.w, h) for y, h in spans(area.y, area.h, weights, gap)]


def grid(area: Rect, across: int, down: int, gap: int = 0) -> list[Rect]:
    return [cell for row in rows(area, down, gap) for cell in columns(row, across, gap)]


def cut_top(area: Rect, height: int, gap: int = 0) -> list[Rect]:
    return rows(area, (height, max(1, area.h - height - gap)), gap)


def cut_bottom(area: Rect, height: int, gap: int = 0) -> list[Rect]:
    return rows(area, (max(1, area.h - height - gap), height), gap)


def centred(area: Rect, width: float, height: float) -> Rect:
    """A rectangle in the middle of an area, no larger than it."""
    return Rect(0, 0, min(width, area.w), min(height, area.h)).move_to(center=area.center)


def inset(area: Rect, margin: int) -> Rect:
    return centred(area, max(1, area.w - 2 * margin), max(1, area.h - 2 * margin))


def card_rect(width: float) -> Rect:
    return Rect(0, 0, max(4, round(width)), max(6, round(width * CARD_SHAPE)))


class Layout:
    def __init__(self, size: Size, left_handed: bool = False) -> None:
        self.size, self.left_handed = size, left_handed
        self.tall = size[1] > 1.25 * size[0]
        across, down = sorted(SMALLEST_SCREEN, reverse=not self.tall)
        # A tiny window shows a corner of the smallest layout.
        self.screen = Rect(0, 0, max(size[0], across // 2), max(size[1], down // 2))
        scale = min(self.screen.w / across, self.screen.h / down)
        # A large screen is for large cards: the lettering grows more slowly.
        self.unit = min(scale, 1.5 + (scale - 1.5) * 0.55)
        self.gap = self.px(GAP)
        self.safe = inset(self.screen, self.px(4))

        # Very wide screens have the figures and the buttons at the sides.
        self.wings = self.screen.w > 2.2 * self.screen.h
        if self.wings:
            wing = self.px(104)
            sides = columns(self.safe, (wing, self.safe.w - 2 * wing, wing), self.gap)
            self.hud, area, self.bar = sides[::-1] if left_handed else sides
            area = area.inflate(0, -self.gap)
            self.hud, self.bar = (
                centred(side, wing, self.px(270)) for side in (self.hud, self.bar)
            )
        else:
            self.hud, rest = cut_top(self.safe, self.px(76 if self.tall else 37))
            area, self.bar = cut_bottom(rest, self.px(78 if self.tall else 29))
            self.hud, self.bar = (centred(r, self.px(640), r.h) for r in (self.hud, self.bar))
        self.table = TableLayout(area, self, strip=self.screen.h > 0.9 * self.screen.w)

        self.logo, rest = cut_top(self.safe, round(self.safe.h * (0.16 if self.tall else 0.2)))
        area, menu = cut_bottom(rest, self.px(176 if self.tall else 76))
        self.menu = centred(inset(menu, self.px(2)), self.px(520), menu.h)
        self.demo = TableLayout(area, self)

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    def cells(self, strip: Rect, weights: Sequence[float], gap: int = 0) -> list[Rect]:
        """Share out the HUD or the bar: in a column, in two rows or in one."""
        count = len(weights)
        if self.wings:
            return rows(centred(strip, strip.w, self.px(52 * count)), count, gap)
        if not self.tall or count <= 3:
            return columns(centred(strip, self.px(150 * count), self.px(48)), weights, gap)
        half = (count + 1) // 2
        upper, lower = rows(strip, 2, gap)
        return columns(upper, weights[:half], gap) + columns(lower, weights[half:], gap)

    def sheet(self, width: float, height: float, tall_height: float) -> Rect:
        """The panel of a menu page."""
        return centred(self.safe, self.px(width), self.px(tall_height if self.tall else height))


class TableLayout:
    """The peaks above, and below them: streak, fan, waste, stock and a note."""

    def __init__(self, area: Rect, layout: Layout, *, strip: bool = False) -> None:
        """With `strip`, the streak and the note have a row to themselves."""
        self.gap, below = layout.gap, None
        if strip:
            area, below = cut_bottom(area, min(layout.px(78), area.h // 5))
        pitch = int(min(area.w / 10, area.h / TABLE_DEPTH / CARD_SHAPE / CARD_SHARE))
        card = card_rect(pitch * CARD_SHARE)
        # Spare height spreads the rows out and enlarges the piles.
        spare = max(0.0, area.h / card.h - TABLE_DEPTH)
        self.step = round(card.h * min(0.45 + 0.12 * spare, 0.72))
        waste = card_rect(card.w * min(1.15 + 0.3 * spare, 1.9))
        air = area.h - card.h - 3 * self.step - waste.h
        left, top = area.centerx - 4.5 * pitch, area.y + round(air * 0.33)
        self.slots = [
            card.move_to(centerx=left + column(slot) * pitch, top=top + ROW[slot] * self.step)
            for slot in SLOTS
        ]
        self.peaks = self.slots[0].unionall(self.slots)
        self.waste = waste.move_to(centerx=area.centerx, bottom=area.bottom - round(air * 0.27))
        self.ground = (self.peaks.bottom + 3 * self.waste.top) // 4
        self._place_piles(below)
        self.fan_direction = 1 if layout.left_handed else -1
        if layout.left_handed:
            for rect in (self.waste, self.stock, self.fan, self.streak, self.note):
                rect.x = area.left + area.right - rect.right
        sign = below.inflate(0, -2 * self.gap) if below else self.note
        self.sign = centred(sign, layout.px(210), layout.px(80))  # for a verdict: it hides no card

    def _place_piles(self, strip: Rect | None) -> None:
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
            start = self.stock.right + self.waste.w // 4
            self.note = Rect(start, row.y, max(1, row.right - start), row.h)

    def in_fan(self, depth: int) -> Rect:
        """The place of the card `depth` under the top one. The last place holds the rest."""
        card = card_rect(self.waste.w * 0.8).move_to(centery=self.waste.centery)
        step = round(card.w * 0.4)
        reach = min(depth, self.fan.w // step) * step + (self.waste.w - card.w) // 2
        return card.move_to(centerx=self.waste.centerx + self.fan_direction * reach)

    def in_stock(self, height: int) -> Rect:
        """The place of a card with `height` others on top of it. The pile thins as it is drawn."""
        edge = max(1, self.stock.w // 30) * ((height + 4) // 5)
        return self.stock.move(-self.fan_direction * edge, 0)
