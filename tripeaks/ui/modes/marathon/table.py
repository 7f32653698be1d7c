"""A Marathon on the table."""

from collections.abc import Iterator

from tripeaks.modes.marathon.mode import Marathon
from tripeaks.modes.marathon.run import MOST_STUCK, PEAK_BONUS, STOCK_BONUS, MarathonRun
from tripeaks.rules.events import PeakCleared
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.widgets import Readout, Widget
from tripeaks.ui.scenes.lose import Lose
from tripeaks.ui.scenes.run.summary import Summary, Totals
from tripeaks.ui.scenes.run.table import RunTable
from tripeaks.ui.table import bars
from tripeaks.ui.table.names import cards_left
from tripeaks.words import N_, tr


class MarathonTable(RunTable[MarathonRun]):
    """The figures and buttons around the cards, and the summary after each table."""

    mode_type, ending = Marathon, N_("The run is over")

    def figures(self) -> Iterator[Widget]:
        layout, run = self.game.layout, self.run
        table, score, stuck, rival = layout.cells(layout.hud, (4, 5, 6, 6))
        size, colour = bars.figure_size(layout), style.FIRE if run.position.lost else style.CREAM
        figures = [
            Readout(table, tr("Table"), str(run.table), size),
            self.play.score_meter(score),
            Readout(stuck, tr("Stuck tables"), f"{run.stuck} / {MOST_STUCK}", size, colour),
            Readout(rival, tr("Score to beat"), self.score_to_beat(), size),
        ]
        return bars.on_a_panel(figures)

    def bar(self, menu: Choice) -> Iterator[Widget]:
        undo = Choice("undo", self.undo, tr("Undo"), "undo", Action.UNDO, self.run.can_undo)
        return bars.buttons(self.game.layout, [undo, self.play.drawing(), menu])

    def widgets(self) -> Iterator[Widget]:
        yield from self.figures()
        yield from self.play.note(self.news())
        yield from self.bar(self.pausing())

    def news(self) -> str:
        """Say what the last move earned, or at the deal what is at stake."""
        if any(isinstance(event, PeakCleared) for event in self.run.last_events):
            return tr("Peak bonus: +{points}", points=PEAK_BONUS)
        if self.position.moves:
            return ""
        if self.run.stuck == MOST_STUCK - 1:
            return tr("One more stuck table ends the run")
        words = N_("A peak scores {peak}, and a spare stock card {stock}")
        return tr(words, peak=PEAK_BONUS, stock=STOCK_BONUS)

    def undo(self) -> None:
        Marathon(self.game.profile).undo(self.run)
        self.game.audio.play("undo")
        self.play.show_undone()

    def deal_next(self) -> None:
        Marathon(self.game.profile).deal_next(self.run)
        self.play.deal()

    def end_if_over(self) -> None:
        game, view = self.game, self.play.view
        onward = Choice("next", self.deal_next, tr("Next deal"), "forward", Action.NEW)
        menu = Choice("menu", game.stack.home, tr("Menu"), "home", Action.MENU)
        detail = cards_left(self.position)
        if self.run.over:
            self.close()
            onward, detail = Choice("next", self.sum_up, tr("Go on"), "forward"), tr(self.ending)

        def after_a_loss() -> Iterator[Widget]:
            yield from self.figures()
            yield from bars.beside_the_waste(game.layout, view.layout.streak, [onward])
            yield from self.bar(menu)

        if self.position.lost:
            game.stack.push(Lose(game, view, detail, after_a_loss))
        elif self.position.won:
            game.stack.push(Summary(game, view, [onward, menu], self.table_totals()))

    def table_totals(self) -> Totals:
        run = self.run
        figures = {
            tr("This table"): run.table_score,
            tr("Chains"): run.position.score,
            tr("Peak bonus"): run.peak_bonus,
            tr("Stock bonus"): run.stock_bonus,
        }
        total = tr("Total for the run: {score}", score=run.score)
        return Totals(tr("Peaks cleared!"), figures, total, festive=True)

    def final_figures(self) -> dict[str, int]:
        return {
            tr("Score"): self.run.score,
            tr("Tables"): self.run.table,
            tr("Cleared"): self.run.cleared,
            tr("Longest chain"): self.run.longest_chain,
        }
