"""The end of a climb's table."""

from collections.abc import Iterator
from functools import partial

from tripeaks.modes.ascent.actions import (
    GoOn,
)
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import overshoot
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Banner, Label, Panel, Widget
from tripeaks.ui.modes.ascent.dock import Hook
from tripeaks.ui.modes.ascent.frame import Frame
from tripeaks.ui.modes.ascent.table import ClimbTable
from tripeaks.ui.table import telling
from tripeaks.ui.table.rewards import fireworks
from tripeaks.words import tr


class TableEnd(Scene[Game]):
    """Shows what a table has paid or cost, with its cards still in view."""

    def __init__(self, mode: ClimbTable) -> None:
        super().__init__(mode.game)
        self.mode, self.view, self.arrival = mode, mode.play.view, Motion()

    def enter(self) -> None:
        table = self.mode.table
        self.game.audio.play("win" if table.position.won else "peak" if table.reached else "loss")
        self.arrival = self.animate(0.3, delay=0.1)
        if table.position.won:
            fireworks(self.view)

    def update(self, seconds: float) -> None:
        self.mode.update(seconds)

    def lines(self) -> list[str]:
        return super().lines() + telling.of_the_table(self.view.position)

    def arrange(self) -> Iterator[Widget]:
        mode, frame = self.mode, self.mode.frame
        yield from mode.behind()
        yield from self.view.with_layers(self.widgets(frame))
        yield mode.pack(frame)
        if mode.position.won:
            words = tr("Cleared! +{points}", points=mode.table.bonus)
            yield Banner(
                self.view.layout.peaks,
                words,
                style.BANNER,
                grown=overshoot(self.game.clock.progress(self.arrival)),
            )

    def widgets(self, frame: Frame) -> Iterator[Widget]:
        mode, climb, sign = self.mode, self.mode.party.climb, self.view.layout.sign
        if mode.table.missed:
            title, detail = tr("Too few points"), tr("You lose a rope")
        elif mode.number == TABLES:
            title, detail = tr("Passed!"), tr("The summit is just ahead")
        else:
            title, detail = tr("Passed!"), tr("Provisions: +{count}", count=climb.pay.provisions)
        go_on = partial(mode.party.act, GoOn())
        yield Panel(frame.dock, style.WELL)
        yield Choice("on", go_on, tr("Go on"), "forward").at(frame.onward, primary=True)
        figures = (
            w for w in mode.figures(frame) if not isinstance(w, Hook) and w.rect != frame.dock
        )
        yield from figures
        top, bottom = rows(inset(sign, frame.layout.px(3)), (4, 5))
        yield Panel(sign, style.SHEET, style.GOLD if mode.table.reached else style.FIRE)
        yield Label(top, title, style.TITLE, style.GOLD if mode.table.reached else style.FIRE)
        yield Label(bottom, detail)
        yield mode.party.menu_button(frame)
