"""The Arcade run on the table: a countdown in place of the classic round's help."""

import math
from collections.abc import Callable, Iterator

from pygame import Rect

from tripeaks.modes.arcade import START_SECONDS, Run
from tripeaks.player.resuming import to_resume
from tripeaks.player.round import Mover
from tripeaks.player.stats import clock_text
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import Move, Position
from tripeaks.rules.rules import CLASSIC
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import overshoot
from tripeaks.ui.game.scenery import mountain_themes
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, inset, rows
from tripeaks.ui.kit.widgets import Banner, Gauge, Panel, Picture, Readout, Ticker, Widget
from tripeaks.ui.modes.arcade.board import household_board
from tripeaks.ui.modes.arcade.summary import Summary
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.scenes.play import Play, TableMode
from tripeaks.ui.table import bars
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import Layer
from tripeaks.words import figure, tr, trn

LAST_SECONDS = 10
WARNINGS = (60, 30, 20, 10)  # the seconds that a player who listens is told of
MUSIC = ASSETS / "sounds" / "arcade.ogg"


class Countdown(Picture):
    """The time that is left."""

    restless = True


class ArcadeTable(TableMode):
    """The `TableMode` of a run. `then` is called after it, with whether its score needs initials,
    and whether the player wants another.
    """

    focus_on_piles = False

    def __init__(self, play: Play, run: Run, then: Callable[[bool, bool], object]) -> None:
        super().__init__(play)
        self.run, self.then = run, then
        self.gained = 0.0  # the seconds that the last move earned
        self.news = self.throb = self.banner = Motion()
        play.music = MUSIC

    @property
    def position(self) -> Position:
        return self.run.position

    @property
    def multiplier(self) -> int:
        return self.run.multiplier

    @property
    def points(self) -> int:
        return self.run.score

    @property
    def theme(self) -> str | None:
        """Each table after the first is a landscape further up the mountain."""
        themes = mountain_themes()
        return themes[(self.run.table - 2) % len(themes)] if self.run.table > 1 else None

    @property
    def overtaken(self) -> bool:
        kept = any(self.run is run for run in to_resume(self.game.profile.runs))
        return not kept and not self.run.over

    @property
    def can_hurry(self) -> bool:
        return False  # seeing what fits is the game here

    @property
    def seconds(self) -> int:
        return math.ceil(self.run.seconds_left)

    def commit(self, move: Move | None, mover: Mover = Mover.PLAYER) -> None:
        before = self.run.seconds_left
        self.game.profile.play_in_run(self.run, move)
        self.gained, self.news = self.run.seconds_left - before, Motion(self.game.clock.now, 1)
        if not self.position.legal_moves:
            self.game.audio.play("win" if self.position.won else "refuse")
            self.banner = self.play.animate(0.3)
            if self.position.won:
                self.game.backdrop.stir()

    def reach(self, way: int) -> None:
        """Play an open card one rank lower (0) or higher (1), with no need to move the focus."""
        rank = CLASSIC.fits[self.position.top.rank][way]
        if card := self.play.nearest(tuple(c for c in self.position.fitting if c.rank == rank)):
            self.play.focus = card
            self.play.move(card)
        elif self.position.legal_moves:
            self.commit(None)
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
                self.throb = self.play.animate(0.5)
                self.game.audio.play("tick")
            self.end_if_over()

    def look_away(self) -> None:
        self.pause()

    def pause(self) -> None:
        def ask() -> None:
            question = tr("The run stops here, and its score counts.")
            self.game.stack.push(
                Ask(self.game, tr("End the run?"), question, tr("End it"), self.end)
            )

        self.game.stack.push(
            Pause(self.game, lambda _: [Choice("end", ask, tr("End the run"), "cross")])
        )

    def end_if_over(self) -> None:
        if self.run.over:
            self.end()

    def end(self) -> None:
        # The score is on the board before its initials are, so that quitting here loses nothing.
        game, place = self.game, self.game.profile.end_run(self.run)
        unsigned = place is not None and not game.is_shared  # a shared board has names instead
        onward = tr("Enter initials") if unsigned else tr("High scores")
        choices = [
            Choice("onward", lambda: self.then(unsigned, False), onward),
            Choice(
                "again", lambda: self.then(unsigned, True), tr("Play again"), "retry", Action.NEW
            ),
            Choice("menu", game.stack.home, tr("Menu"), "home", Action.MENU),
        ]
        self.play.catch_up()
        game.stack.push(Summary(game, self.play.view, choices, self.run))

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
            Choice("menu", self.pause, tr("Menu"), "menu", Action.MENU),
        ]
        for cell, choice in zip(
            layout.cells(layout.bar, (6, 6, 5, 5), layout.gap), choices, strict=True
        ):
            yield choice.at(cell, focusable=choice.id not in ("lower", "higher"))

    def verdict(self) -> Iterator[Widget]:
        """A banner over the table that has just ended."""
        if not self.position.legal_moves:
            won, grown = self.position.won, overshoot(self.game.clock.progress(self.banner))
            words = (
                tr("Cleared! ×{multiplier}", multiplier=self.multiplier) if won else tr("Stuck!")
            )
            yield Banner(
                self.play.view.layout.peaks, words, 64, style.GOLD if won else style.FIRE, grown
            )

    def figures(self) -> Iterator[Widget]:
        layout, run = self.game.layout, self.run
        table, score, multiplier, rival = layout.cells(layout.hud, (4, 6, 5, 6))
        lines = household_board(self.game.household.players, run.slow, run.id)
        ahead = [line.entry.score for line in lines if line.entry.score >= run.score]
        size = bars.figure_size(layout)
        return bars.on_a_panel(
            [
                Readout(table, tr("Table"), str(run.table), size),
                self.play.score_meter(score),
                Readout(multiplier, tr("Multiplier"), f"×{run.multiplier}", size),
                Readout(rival, tr("Score to beat"), str(min(ahead)) if ahead else "–", size),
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
            gain = tr(
                "{seconds} s", seconds="+" * (self.gained > 0) + figure(round(self.gained, 1))
            )
            yield Ticker(news, gain, style.LARGE, style.GOLD if self.gained > 0 else style.FIRE)

    @property
    def alarm(self) -> float:
        """Jumps to 1 at each of the last seconds, and dies away."""
        return 1 - self.game.clock.progress(self.throb)

    def draw_alarm(self, canvas: Canvas) -> None:
        screen, width = self.game.layout.screen, self.game.layout.px(2 + 2 * self.alarm)
        for size in ((screen.w, width), (width, screen.h)):
            edge = art.plate(size, 1, style.FIRE)
            canvas.add(edge, (0, 0))
            canvas.add(edge, edge.get_rect(bottomright=screen.bottomright).topleft)

    def marks(self) -> Iterator[Mark]:
        return iter(())
