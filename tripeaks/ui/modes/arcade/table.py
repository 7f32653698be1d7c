"""The Arcade run on the table: a countdown in place of the classic round's help."""

import math
from collections.abc import Iterator

from pygame import Rect

from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.arcade.run import START_SECONDS, ArcadeRun
from tripeaks.player.records import clock_text
from tripeaks.player.round import Mover
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Move
from tripeaks.rules.rules import CLASSIC
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import overshoot
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, inset, rows
from tripeaks.ui.kit.widgets import Banner, Gauge, Layer, Panel, Picture, Readout, Ticker, Widget
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.run.table import Finish, RunTable
from tripeaks.ui.table import bars
from tripeaks.ui.table.marks import Mark
from tripeaks.words import N_, figure, tr, trn

LAST_SECONDS = 10
WARNINGS = (60, 30, 20, 10)  # the seconds that a player who listens is told of
MUSIC = ASSETS / "sounds" / "arcade.ogg"


class Countdown(Picture):
    """The time that is left."""

    restless = True


class ArcadeTable(RunTable[ArcadeRun]):
    """A run with its countdown, and two buttons that play a card with no need to aim."""

    mode_type, ending = Arcade, N_("Time is up")
    waste_opens = False  # a stray click must not stop a race
    focus_on_piles, has_a_timer, music = False, True, MUSIC

    def __init__(self, play: Play, run: ArcadeRun, finish: Finish) -> None:
        super().__init__(play, run, finish)
        self.gained = 0.0  # the seconds that the last move earned
        self.news = self.throb = self.banner = Motion()

    @property
    def multiplier(self) -> int:
        return self.run.multiplier

    @property
    def can_hurry(self) -> bool:
        return False  # seeing what fits is the game here

    @property
    def seconds(self) -> int:
        return math.ceil(self.run.seconds_left)

    def commit(self, move: Move, mover: Mover) -> None:
        before = self.run.seconds_left
        super().commit(move, mover)
        self.show_gain(before)
        if not self.position.legal_moves:
            self.game.audio.play("win" if self.position.won else "refuse")
            self.banner = self.game.clock.start(0.3)
            if self.position.won:
                self.game.backdrop.start_motes()

    def show_gain(self, before: float) -> None:
        """Show for a second what has been added to the countdown, or taken off it."""
        self.gained, self.news = self.run.seconds_left - before, Motion(self.game.clock.now, 1)

    def reach(self, way: int) -> None:
        """Play an open card one rank lower (0) or higher (1), with no need to move the focus."""
        rank = CLASSIC.fits[self.position.top.rank][way]
        if card := self.play.nearest(tuple(c for c in self.position.fitting if c.rank == rank)):
            self.play.point_at(card)
            self.play.move(card)
        elif self.position.legal_moves:
            before = self.run.seconds_left
            Arcade(self.game.profile).miss(self.run)
            self.show_gain(before)
            self.play.refuse(tr("No such card is open."))
            self.end_if_over()

    def update(self, seconds: float) -> None:
        table, shown = self.run.table, self.seconds
        self.run.tick(seconds)
        if self.gained and self.position.legal_moves and self.game.clock.now > self.news.end:
            self.gained = 0
            self.game.clock.change()
        if self.run.table != table:
            self.play.deal()
        elif self.seconds != shown:
            self.game.clock.change()
            if self.seconds in WARNINGS:
                left = trn("{n} second left.", "{n} seconds left.", self.seconds)
                self.game.narrator.mention(left)
            if 0 < self.seconds <= LAST_SECONDS:
                self.throb = self.game.clock.start(0.5)
                self.game.audio.play("tick")
            self.end_if_over()

    def look_away(self) -> None:
        self.pause()

    def final_figures(self) -> dict[str, int]:
        return {
            tr("Score"): self.run.score,
            tr("Tables"): self.run.table,
            tr("Cleared"): self.run.multiplier - 1,
            tr("Longest chain"): self.run.longest_chain,
        }

    def widgets(self) -> Iterator[Widget]:
        layout = self.game.layout
        if self.seconds <= LAST_SECONDS:
            yield Layer(layout.screen, self.draw_alarm)
        yield from self.figures()
        yield from self.countdown(self.play.view.layout.note)
        choices = [
            Choice("lower", lambda: self.reach(0), tr("One lower"), "minus", Action.JUMP_BACK),
            Choice("higher", lambda: self.reach(1), tr("One higher"), "plus", Action.JUMP_ON),
            self.play.drawing(),
            self.pausing(),
        ]
        for button in bars.buttons(layout, choices):
            button.focusable = button.id not in ("lower", "higher")
            yield button

    def verdict(self) -> Iterator[Widget]:
        """Yield a banner over the table that has just ended."""
        if not self.position.legal_moves:
            won, grown = self.position.won, overshoot(self.game.clock.progress(self.banner))
            words = (
                tr("Cleared! ×{multiplier}", multiplier=self.multiplier) if won else tr("Stuck!")
            )
            yield Banner(
                self.play.view.layout.peaks,
                words,
                style.BANNER,
                style.GOLD if won else style.FIRE,
                grown,
            )

    def figures(self) -> Iterator[Widget]:
        layout, run = self.game.layout, self.run
        table, score, multiplier, rival = layout.cells(layout.hud, (4, 6, 5, 6))
        size = bars.figure_size(layout)
        return bars.on_a_panel(
            [
                Readout(table, tr("Table"), str(run.table), size),
                self.play.score_meter(score),
                Readout(multiplier, tr("Multiplier"), f"×{run.multiplier}", size),
                Readout(rival, tr("Score to beat"), self.score_to_beat(), size),
            ]
        )

    def countdown(self, rect: Rect) -> Iterator[Widget]:
        px = self.game.layout.px
        yield Panel(rect := centred(rect, px(170), px(92)), style.WELL, "none")
        clock, gauge, news = rows(inset(rect, px(4)), (22, 3, 11))
        late = self.seconds <= LAST_SECONDS
        colour, throb = (style.FIRE, 0.85 + 0.15 * self.alarm) if late else (style.CREAM, 1)
        figures = text.figures(clock_text(self.seconds), round(clock.h * 0.82), colour, rect.w)
        left = tr("{title}: {effect}", title=tr("Time"), effect=clock_text(self.seconds))
        yield Countdown(clock, art.scaled(figures, throb), left)
        yield Gauge(gauge, self.seconds / START_SECONDS, style.FIRE if late else style.GOLD)
        if self.gained:
            sign = "+" if self.gained > 0 else ""
            gain = tr("{seconds} s", seconds=sign + figure(round(self.gained, 1)))
            yield Ticker(news, gain, style.LARGE, style.GOLD if self.gained > 0 else style.FIRE)

    @property
    def alarm(self) -> float:
        """The strength of the red edge: 1 at each of the last seconds, and then dying away."""
        return 1 - self.game.clock.progress(self.throb)

    def draw_alarm(self, canvas: Canvas) -> None:
        screen, width = self.game.layout.screen, self.game.layout.px(2 + 2 * self.alarm)
        for size in ((screen.w, width), (width, screen.h)):
            edge = art.plate(size, 1, style.FIRE)
            canvas.add(edge, (0, 0))
            canvas.add(edge, edge.get_rect(bottomright=screen.bottomright).topleft)

    def marks(self) -> Iterator[Mark]:
        return iter(())
