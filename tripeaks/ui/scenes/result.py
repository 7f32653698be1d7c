"""The end of a round. The table stays in view, and new buttons take the bar."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from tripeaks import solver
from tripeaks.cards import SUIT_NAMES
from tripeaks.solver.graph import Search
from tripeaks.stats import clock_text
from tripeaks.ui import theme
from tripeaks.ui.actions import Action, Command, Pointer
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.effects import Effects
from tripeaks.ui.layout import centred, columns, inset, rows
from tripeaks.ui.rewards import sparks
from tripeaks.ui.scenes.ask import ask_for_help
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.review import Review
from tripeaks.ui.scenes.scene import Scene
from tripeaks.ui.tween import overshoot
from tripeaks.ui.widgets import Button, Label, Panel, Readout, Widget

if TYPE_CHECKING:
    from tripeaks.ui.scenes.classic import Classic

GUARD_SECONDS = 0.4  # so that a fast player does not press a button unseen


class Result(Scene):
    def __init__(self, play: Play, sound: str) -> None:
        super().__init__(play.app)
        self.table = play.table
        self.app.audio.play(sound)

    def handle(self, command: Command) -> None:
        early = self.app.clock.now < self.opened + GUARD_SECONDS
        if not (early and (isinstance(command, Pointer) or command is Action.CONFIRM)):
            super().handle(command)

    def draw(self, canvas: Canvas) -> None:
        self.table.fit(self.app.layout.table)
        self.table.draw(canvas)
        super().draw(canvas)

    def verdict(self, heading: str, detail: str) -> Iterator[Widget]:
        """A sign beside the piles, where it hides no card."""
        layout = self.app.layout
        sign = centred(layout.table.note, layout.px(210), layout.px(80))
        top, bottom = rows(inset(sign, layout.gap), (3, 2))
        yield Panel(sign, theme.SHEET, theme.GOLD)
        yield Label(top, heading, theme.TITLE, theme.GOLD)
        yield Label(bottom, detail)

    def bar(self, *weights: float) -> list[Rect]:
        return self.app.layout.cells(self.app.layout.bar, weights, self.app.layout.gap)

    def menu_button(self, rect: Rect) -> Button:
        return Button(rect, "Menu", self.app.home, "home", action=Action.MENU)


class Lose(Result):
    on_table = True

    def __init__(self, play: Classic) -> None:
        super().__init__(play, "loss")
        self.play = play

    def review(self) -> None:
        ask_for_help(self.app, self.play.round, lambda: self.app.push(Review(self.play)))

    def arrange(self) -> Iterator[Widget]:
        play, left = self.play, self.play.position.tableau.bit_count()
        detail = "But a new record!" if play.new_records else f"{left} card{'s' * (left > 1)} to go"
        yield from play.figures()
        yield from self.verdict("No moves left", detail)
        undo, retry, new, review, menu = self.bar(8, 8, 10, 9, 10)
        yield Button(undo, "Undo", play.undo, "undo", action=Action.UNDO, primary=True)
        yield Button(retry, "Retry", play.retry, "retry", action=Action.RETRY)
        yield Button(new, "New deal", play.new_deal, "new", action=Action.NEW)
        yield Button(review, "Review", self.review, "review")
        yield self.menu_button(menu)


class Win(Result):
    def __init__(self, play: Classic) -> None:
        super().__init__(play, "win")
        self.play = play
        self.best: dict[str, int] = {}
        self.work_out(self.perfect_play(), self.best.update)
        self.fireworks = Effects(self.app.clock)
        layout = self.app.layout.table
        suits = [
            (f"cards/{suit}", colour) for suit, colour in zip(SUIT_NAMES, theme.PARTY, strict=True)
        ]
        for turn, summit in enumerate((1, 0, 2)):
            at, reach = layout.slots[summit].center, layout.peaks.w * 0.24
            shapes = suits + sparks(theme.GOLD)
            self.fireworks.burst(at, reach, 28, shapes, delay=0.1 + 0.25 * turn, seconds=1.1)

    def perfect_play(self) -> Search[dict[str, int]]:
        start = self.play.round.history[0]
        shortest = yield from solver.search(start, "fewest-moves")
        richest = yield from solver.search(start, "best-score")
        assert shortest and richest  # the player has just shown that there is a win
        return {"fewest_moves": len(shortest), "best_score": start.follow(richest).score}

    def handle(self, command: Command) -> None:
        if not (isinstance(command, Pointer) and command.phase != "down"):
            self.fireworks.clear()
        super().handle(command)

    def arrange(self) -> Iterator[Widget]:
        yield from self.scoreboard()
        new, retry, menu = self.bar(1, 1, 1)
        yield Button(new, "New deal", self.play.new_deal, "new", action=Action.NEW, primary=True)
        yield Button(retry, "Retry", self.play.retry, "retry", action=Action.RETRY)
        yield self.menu_button(menu)

    def scoreboard(self) -> Iterator[Widget]:
        layout, round, end = self.app.layout, self.play.round, self.play.position
        sky = Rect(layout.safe.topleft, (layout.safe.w, layout.table.waste.top - layout.safe.top))
        board = centred(inset(sky, layout.gap), layout.px(450), layout.px(184))
        dropped = overshoot(self.app.clock.progress(self.opened, GUARD_SECONDS))
        board.y -= int((1 - dropped) * board.bottom)
        title, figures, foot = rows(inset(board, layout.gap), (5, 9, 3.4))
        yield Panel(board, theme.SHEET, theme.GOLD)
        yield Label(title, "Peaks cleared!", 34, theme.GOLD)
        shown = {
            "best_time": ("Time", clock_text(round.seconds)),
            "fewest_moves": ("Moves", str(end.moves)),
            "best_score": ("Score", str(end.score)),
            "longest_chain": ("Longest chain", str(end.longest_chain)),
        }
        for cell, (name, (heading, value)) in zip(columns(figures, 4), shown.items(), strict=True):
            figure, record, best = rows(cell, (5.6, 2, 2))
            new = name in self.play.new_records
            yield Readout(figure, heading, value, 28, theme.GOLD if new else theme.CREAM)
            if name in self.best:
                yield Label(record, f"Perfect: {self.best[name]}", theme.SMALL, theme.MIST)
            if new:
                yield Label(best, "New record!", theme.SMALL, theme.GOLD)
        yield Label(foot, self.remark(), theme.SMALL, theme.MIST)

    def remark(self) -> str:
        round, profile = self.play.round, self.app.profile
        if round.helped:
            return "The solver helped, so this win sets no record."
        if round.mostly_auto:
            return "Auto move made most of the moves, so this sets no best time."
        if round.deal.day:
            return f"Daily deal won. Run of days: {profile.calendar.run()}"
        return f"{round.deal.title} won. Run of wins: {profile.tally.win_run}"

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.fireworks.draw(canvas)
