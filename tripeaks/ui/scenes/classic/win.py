"""A win: fireworks, and then the player's figures beside the best possible."""

from collections.abc import Iterator, Sequence
from itertools import chain

from pygame import Rect

from tripeaks import solver
from tripeaks.modes.round import Round
from tripeaks.player.stats import Figures, RecordName, clock_text
from tripeaks.solver.steps import Search
from tripeaks.ui.engine.actions import Command, is_press
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import overshoot
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import centred, grid, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Panel, Readout, Widget
from tripeaks.ui.scenes import bars
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.scenes.result import Widgets
from tripeaks.ui.table.rewards import fireworks
from tripeaks.ui.table.view import TableView

CELEBRATION_SECONDS = 1.0
DROP_SECONDS = 0.4


class Win(Scene[Game]):
    """The mode's `figures` stay up until the scoreboard drops in."""

    def __init__(
        self,
        game: Game,
        view: TableView,
        round: Round,
        new_records: Figures,
        figures: Widgets,
        choices: Sequence[Choice],
    ) -> None:
        super().__init__(game)
        self.view, self.round, self.new_records = view, round, new_records
        self.figures, self.choices = figures, choices
        self.best: dict[RecordName, int] = {}
        self.drop = Motion()

    def enter(self) -> None:
        self.game.audio.play("win")
        self.work_out(self.perfect_play(), self.best.update)
        self.drop = self.animate(DROP_SECONDS, delay=CELEBRATION_SECONDS)
        fireworks(self.view)

    def perfect_play(self) -> Search[dict[RecordName, int]]:
        start = self.round.history[0]
        shortest = yield from solver.search(start, "fewest-moves")
        richest = yield from solver.search(start, "best-score")
        assert shortest and richest  # the player has just shown that there is a win
        return {"fewest_moves": len(shortest), "best_score": start.follow(richest).score}

    def handle(self, command: Command) -> None:
        if is_press(command):
            self.drop = Motion()
            self.view.effects.clear()
        super().handle(command)

    def arrange(self) -> Iterator[Widget]:
        dropped = self.game.clock.progress(self.drop)
        above = self.scoreboard(overshoot(dropped)) if dropped else self.figures()
        return self.view.around(chain(above, bars.in_a_row(self.game.layout, self.choices)))

    def scoreboard(self, dropped: float) -> Iterator[Widget]:
        layout, round, end = self.game.layout, self.round, self.round.position
        sky = Rect(layout.safe.topleft, (layout.safe.w, self.view.layout.waste.y - layout.safe.y))
        board = centred(
            inset(sky, layout.gap), layout.px(450), layout.px(284 if layout.tall else 184)
        )
        board.y -= int((1 - dropped) * board.bottom)
        title, figures, foot = rows(inset(board, layout.gap), (5, 18 if layout.tall else 9, 3.4))
        yield Panel(board, style.SHEET, style.GOLD)
        yield Label(
            title, "Table cleared!" if round.deal.free else "Peaks cleared!", 34, style.GOLD
        )
        shown: dict[RecordName, tuple[str, str]] = {
            "best_time": ("Time", clock_text(round.seconds)),
            "fewest_moves": ("Moves", str(end.moves)),
            "best_score": ("Score", str(end.score)),
            "longest_chain": ("Longest chain", str(end.longest_chain)),
        }
        cells = grid(figures, 2, 2, layout.gap) if layout.tall else grid(figures, 4, 1)
        for cell, (name, (heading, value)) in zip(cells, shown.items(), strict=True):
            figure, first, second = rows(cell, (5.6, 2, 2))
            new = name in self.new_records
            yield Readout(figure, heading, value, 28, style.GOLD if new else style.CREAM)
            if new:
                yield Label(first, "New record!", style.SMALL, style.GOLD)
            if name in self.best:
                perfect = f"Perfect: {self.best[name]}"
                yield Label(second if new else first, perfect, style.SMALL, style.MIST)
        yield Label(foot, self.remark(), style.SMALL, style.MIST)

    def remark(self) -> str:
        round, profile = self.round, self.game.profile
        if round.mostly_shown:
            return "Show me played most of this round, so it counts as lost."
        if round.deal.specials.face_up:
            return "A face-up round sets no record."
        if round.helped:
            return "The solver helped, so this win sets no record."
        if round.mostly_auto:
            return "Auto move made most moves, so this sets no best time."
        if round.deal.free:
            shape = round.deal.shape
            return (
                f"{round.deal.title} won. Wins on {shape.title}: {profile.stats_on(shape.name).won}"
            )
        if round.deal.day:
            return f"Daily deal won. Run of days: {profile.calendar.run_of_days()}"
        return f"{round.deal.title} won. Run of wins: {profile.tally.win_run}"
