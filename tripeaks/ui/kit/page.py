"""A scene on a sheet, with a title and a way back."""

from collections.abc import Iterator

from pygame import Rect

from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import ease_out
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_top, inset
from tripeaks.ui.kit.scene import G, Scene
from tripeaks.ui.kit.widgets import Banner, Cover, Panel, Widget
from tripeaks.words import tr

SHEET = (560, 380, 560)  # width, height, and height on a tall screen
DIALOG_WIDTH = 420


class Page(Scene[G]):
    """A menu screen: a panel with a title and a Back button. A subclass supplies `fill`.

    All pages are of one size, so that nothing jumps from one to the next. Only a dialog is smaller.
    """

    title = ""
    face = ""  # the picture across its head, from assets/pages. With none, that is plain.
    dialog: tuple[int, int] | None = None  # a dialog's height, and its height on a tall screen
    has_back = True  # false where the way back is one of the page's own choices
    arrival = Motion()

    def fill(self, body: Rect) -> Iterator[Widget]:
        """Yield the page's own widgets, inside the area under the title."""
        raise NotImplementedError

    def corner(self, rect: Rect) -> Iterator[Widget]:
        """Yield the widgets that stand to the right of the title, if there are any."""
        return iter(())

    def enter(self) -> None:
        self.arrival = self.game.clock.start(0.16)

    def leave(self) -> None:
        self.game.stack.pop()

    def arrange(self) -> Iterator[Widget]:
        layout = self.game.layout
        sheet = layout.sheet(DIALOG_WIDTH, *self.dialog) if self.dialog else layout.sheet(*SHEET)
        head, body = cut_top(inset(sheet, layout.px(9)), layout.px(30), layout.px(8))
        side = layout.px(76 if layout.tall else 90)
        left, middle, right = columns(head, (side, max(side, head.w - 2 * side), side), layout.gap)
        band = inset(sheet, layout.px(1))
        band.h = head.bottom + layout.px(4) - band.y
        yield Panel(sheet)
        yield Cover(band, self.face and f"pages/{self.face}", layout.px(style.CORNER + 1))
        yield Banner(middle.inflate(0, layout.px(6)), tr(self.title), style.TITLE, style.CREAM)
        yield from self.fill(body)
        if self.has_back:
            yield Button(left, "back", self.leave, tr("Back"), "back", action=Action.BACK)
        yield from self.corner(right)

    def draw(self, canvas: Canvas) -> None:
        first = len(canvas.items)
        super().draw(canvas)
        arrived = ease_out(self.game.clock.progress(self.arrival))
        canvas.shift(first, round((1 - arrived) * self.game.layout.px(10)))
