"""Short messages over any scene, one at a time. They cover the top of the screen, never a card."""

from typing import NamedTuple

from pygame import Rect

from tripeaks.storage.saver import Saver
from tripeaks.ui import art, text, theme
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.layout import Layout, inset
from tripeaks.ui.tween import Clock

READING_SECONDS, GLANCE_SECONDS = 9.0, 1.2


class Notice(NamedTuple):
    message: str
    end: float
    brief: bool = False


class Notices:
    def __init__(self, clock: Clock, saver: Saver) -> None:
        self.clock, self.saver = clock, saver
        self.queue: list[Notice] = []
        self._failing = False
        if saver.notice:
            self.tell(saver.notice)

    @property
    def to_read(self) -> list[Notice]:
        return [notice for notice in self.queue if not notice.brief]

    def tell(self, message: str) -> None:
        start = self.queue[-1].end if self.queue else self.clock.now
        self.queue.append(Notice(message, start + READING_SECONDS))
        self.clock.change()

    def flash(self, message: str) -> None:
        """Show a few words at once, in place of any that were flashed just before."""
        flash = Notice(message, self.clock.now + GLANCE_SECONDS, brief=True)
        self.queue = [flash, *self.to_read]
        self.clock.change()

    def update(self) -> None:
        if self.queue and self.queue[0].end <= self.clock.now:
            del self.queue[0]
            self.clock.change()
        trouble = self.saver.trouble
        if trouble and not self._failing:
            self.tell(f"Cannot save: {trouble.lower()}. Play on: saving resumes when it can.")
        elif self._failing and not trouble:
            self.flash("Saved")
        self._failing = bool(trouble)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if not self.queue:
            return
        px, room = layout.px, inset(layout.hud, layout.px(2)).inflate(-2 * layout.gap, 0)
        words = text.block(self.queue[0].message, px(theme.BODY), theme.INK, room.size)
        box = Rect((0, 0), words.size).inflate(4 * layout.gap, 2 * layout.gap)
        box = box.move_to(center=layout.hud.center).clip(layout.hud)
        canvas.add(art.plate(box.size, px(theme.CORNER), theme.CREAM), box.topleft)
        canvas.centre(words, box.center)
