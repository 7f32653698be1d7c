"""Short messages over any scene, one at a time. They cover the top of the screen, never a card."""

from typing import NamedTuple

from pygame import Rect

from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Clock
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.layout import Layout, inset

READING_SECONDS, GLANCE_SECONDS = 9.0, 1.2
LETTERS_A_SECOND = 16  # that a player reads


class Notice(NamedTuple):
    """A message, and when it goes."""

    message: str
    end: float
    brief: bool = False
    picture: str = ""


class Notices:
    """The messages that are waiting. The first is on screen."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.queue: list[Notice] = []

    @property
    def to_read(self) -> list[Notice]:
        """The waiting messages, apart from any that was only flashed."""
        return [notice for notice in self.queue if not notice.brief]

    def tell(self, message: str, seconds: float = READING_SECONDS, picture: str = "") -> None:
        """Queue a message, to be shown for some seconds after those that are waiting."""
        start = self.queue[-1].end if self.queue else self.clock.now
        self.queue.append(
            Notice(message, start + seconds * self.clock.message_slowness, picture=picture)
        )
        self.clock.change()

    def flash(self, message: str) -> None:
        """Show a few words at once, in place of any that were flashed just before."""
        seconds = max(GLANCE_SECONDS, len(message) / LETTERS_A_SECOND) * self.clock.message_slowness
        flash = Notice(message, self.clock.now + seconds, brief=True)
        self.queue = [flash, *self.to_read]
        self.clock.change()

    def update(self) -> None:
        if self.queue and self.queue[0].end <= self.clock.now:
            del self.queue[0]
            self.clock.change()

    def draw(self, canvas: Canvas, layout: Layout, zoom: float) -> None:
        if not self.queue:
            return
        self.clock.expect(self.queue[0].end + STEP)  # so that the game is awake when it goes
        notice, px, hud = self.queue[0], layout.px, layout.hud
        side = min(hud.h, px(36)) if notice.picture and not layout.wings else 0
        room = inset(hud, px(2)).inflate(-2 * layout.gap - side, 0)
        words = text.block(notice.message, px(style.BODY * zoom), style.INK, room.size)
        box = Rect((0, 0), words.size).inflate(4 * layout.gap + side, 2 * layout.gap)
        box = box.move_to(center=hud.center).clip(hud)
        canvas.add(art.plate(box.size, px(style.CORNER), style.CREAM), box.topleft)
        canvas.centre(words, (box.centerx + side // 2, box.centery))
        if side:
            canvas.add(art.picture(notice.picture, (side, side)), (box.x, box.centery - side // 2))
