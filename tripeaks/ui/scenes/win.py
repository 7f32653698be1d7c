"""A win: fireworks, and then the player's figures beside the best possible."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import Rect

from tripeaks import solver
from tripeaks.solver.graph import Search
from tripeaks.stats import clock_text
from tripeaks.ui import theme
from tripeaks.ui.actions import Action, Command, is_press
from tripeaks.ui.layout import centred, grid, inset, rows
from tripeaks.ui.rewards import fireworks
from tripeaks.ui.scenes.result import Result
from tripeaks.ui.tween import overshoot
from tripeaks.ui.widgets import Button, Label, Panel, Readout, Widget

if TYPE_CHECKING:
    from tripeaks.ui.scenes.classic import Classic

CELEBRATION_SECONDS = 1.0
DROP_SECONDS = 0.4


class Win(Result):
    def __init__(self, play: Classic) -> None:
        super().__init__(play, "win")
        self.play = play
        self.best: dict[str, int] = {}
        self.work_out(self.perfect_play(), self.best.update)
        self.board_time = self.opened + CELEBRATION_SECONDS
        fireworks(self.table)

    def perfect_play(self) -> Search[dict[str, int]]:
        start = self.play.round.history[0]
        shortest = yield from solver.search(start, "fewest-moves")
        richest = yield from solver.search(start, "best-score")
        assert shortest and richest  # the player has just shown that there is a win
        return {"fewest_moves": len(shortest), "best_score": start.follow(richest).score}

    def handle(self, command: Command) -> None:
        if is_press(command):
            self.board_time = min(self.board_time, self.app.clock.now - DROP_SECONDS)
            self.table.effects.clear()
        super().handle(command)

    def arrange(self) -> Iterator[Widget]:
        dropped = self.app.clock.progress(self.board_time, DROP_SECONDS)
        yield from self.scoreboard(overshoot(dropped)) if dropped else self.play.figures()
        new, retry, menu = self.bar(1, 1, 1)
        yield Button(new, "New deal", self.play.new_deal, "new", action=Action.NEW, primary=True)
        yield Button(retry, "Retry", self.play.retry, "retry", action=Action.RETRY)
        yield self.menu_button(menu)

    def scoreboard(self, dropped: float) -> Iterator[Widget]:
        layout, round, end = self.app.layout, self.play.round, self.play.position
        sky = Rect(layout.safe.topleft, (layout.safe.w, layout.table.waste.top - layout.safe.top))
        board = centred(
            inset(sky, layout.gap), layout.px(450), layout.px(284 if layout.tall else 184)
        )
        board.y -= int((1 - dropped) * board.bottom)
        title, figures, foot = rows(inset(board, layout.gap), (5, 18 if layout.tall else 9, 3.4))
        yield Panel(board, theme.SHEET, theme.GOLD)
        yield Label(title, "Peaks cleared!", 34, theme.GOLD)
        shown = {
            "best_time": ("Time", clock_text(round.seconds)),
            "fewest_moves": ("Moves", str(end.moves)),
            "best_score": ("Score", str(end.score)),
            "longest_chain": ("Longest chain", str(end.longest_chain)),
        }
        cells = grid(figures, 2, 2, layout.gap) if layout.tall else grid(figures, 4, 1)
        for cell, (name, (heading, value)) in zip(cells, shown.items(), strict=True):
            figure, first, second = rows(cell, (5.6, 2, 2))
            new = name in self.play.new_records
            yield Readout(figure, heading, value, 28, theme.GOLD if new else theme.CREAM)
            if new:
                yield Label(first, "New record!", theme.SMALL, theme.GOLD)
            if name in self.best:
                perfect = f"Perfect: {self.best[name]}"
                yield Label(second if new else first, perfect, theme.SMALL, theme.MIST)
        yield Label(foot, self.remark(), theme.SMALL, theme.MIST)

    def remark(self) -> str:
        round, profile = self.play.round, self.app.profile
        if round.helped:
            return "The solver helped, so this win sets no record."
        if round.mostly_auto:
            return "Auto move made most moves, so this sets no best time."
        if round.deal.day:
            return f"Daily deal won. Run of days: {profile.calendar.run()}"
        return f"{round.deal.title} won. Run of wins: {profile.tally.win_run}"
