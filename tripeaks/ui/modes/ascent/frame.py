"""How the scenes of a climb share out the window."""

from functools import lru_cache

from pygame import Rect

from tripeaks.modes.ascent.gear import MOST_GEAR, MOST_TOOLS
from tripeaks.ui.kit.layout import Layout, centred, columns, cut_bottom, cut_top, inset, rows

DOCK_SHARE = 0.125  # of a window's height, so that gear grows as the cards do
LABELLED, ICON, ONWARD = 66, 28, 92  # the widths of the dock's buttons
HOOKS = [10] * MOST_GEAR + [1] + [8] * MOST_TOOLS  # the shares of the pack's cells, with a gap


class Frame:
    """A climb's figures along the top, the dock with its pack along the bottom, and the rest."""

    def __init__(self, layout: Layout) -> None:
        self.layout, px, tall = layout, layout.px, layout.tall
        height = px(86) if tall else max(px(42), round(layout.screen.h * DOCK_SHARE))
        head, rest = cut_top(layout.safe, px(68 if tall else 36))
        middle, dock = cut_bottom(rest, height)
        self.head, self.middle = (centred(each, px(680), each.h) for each in (head, middle))
        self.dock = centred(dock, height * sum(HOOKS) / 10 + px(6 * LABELLED + 30), dock.h)
        across = layout.safe if layout.wings else layout.field
        self.field = Rect(across.x, middle.y, across.w, middle.h)
        self._divide_head(self.head.inflate(-px(16), -px(2)))
        self._divide_dock(inset(self.dock, px(2)))

    def _divide_head(self, head: Rect) -> None:
        px = self.layout.px
        if self.layout.tall:
            top, self.news = rows(head, (8, 9))
            shares = top.w - px(146), px(60), px(46), px(28)
            self.title, self.ropes, self.provisions, deck = columns(top, shares, px(4))
        else:
            widths = px(68), head.w - px(212), px(54), px(46), px(28)
            self.title, self.news, self.ropes, self.provisions, deck = columns(head, widths, px(4))
        self.deck = centred(deck, px(28), px(30))
        sign, self.beside_storm = columns(
            self.news, (self.news.h, self.news.w - self.news.h), px(3)
        )
        self.storm = centred(sign, sign.w, sign.w)

    def _divide_dock(self, dock: Rect) -> None:
        px, gap, wanted = self.layout.px, self.layout.px(3), dock.h * sum(HOOKS) // 10
        if self.layout.tall:
            pack, buttons = rows(dock, (4, 3), px(2))
            tools, onward = columns(buttons, (3 * LABELLED, ONWARD + 20), gap)
        else:
            labelled = dock.w - wanted >= px(3 * LABELLED + ONWARD + 10)
            left = px(3 * (LABELLED if labelled else ICON) + 8)
            right = max(px(ONWARD), min(left, dock.w - wanted - left))
            shares = left, dock.w - left - right, right
            tools, pack, onward = columns(dock.inflate(-gap, 0), shares, gap)
        small = [centred(each, each.w, px(36)) for each in columns(tools, 3, gap)]
        if small[0].w < px(LABELLED - 10):  # too narrow for a label, so each is a square icon
            # They stand low, to leave room above for their keys.
            small = [Rect(each.x, dock.bottom - each.w, each.w, each.w) for each in small]
        self.menu, self.undo, self.redo = small
        self.onward = centred(onward, px(150), px(36))
        cells = columns(centred(pack, pack.h * sum(HOOKS) / 10, pack.h), HOOKS)
        hooks = [centred(cell, *(min(cell.size),) * 2) for cell in cells]
        self.gear, self.tools = hooks[:MOST_GEAR], hooks[-MOST_TOOLS:]


@lru_cache(1)
def frame_of(layout: Layout) -> Frame:
    """Return a layout's frame. Its rectangles are shared, so change only copies of them."""
    return Frame(layout)
