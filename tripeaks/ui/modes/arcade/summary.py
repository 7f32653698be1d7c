"""The end of a run: what it came to, and a cup if it was the best."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from tripeaks.modes.arcade import Run
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, inset
from tripeaks.ui.kit.widgets import Label, Readout, Widget
from tripeaks.ui.modes.arcade.board import household_board
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.table.view import TableView
from tripeaks.words import tr

PODIUM = ("cup", "silver", "bronze")
AWARD_AT = 1.9


class Summary(Celebration):
    """Only a place among the high scores is celebrated."""

    board_height = (84, 150)

    def __init__(self, game: Game, view: TableView, choices: Sequence[Choice], run: Run) -> None:
        super().__init__(game, view, choices)
        lines = household_board(game.household.players, run.slow, run.id)
        place = next((line.place - 1 for line in lines if line.entry.id == run.id), None)
        self.run, self.place, self.festive = run, place, place is not None
        own_best = [entry.id for entry in game.profile.board(run.slow)[:1]]
        self.heading = tr("Your best run!") if run.id in own_best else tr("Time is up")
        self.award = PODIUM[place] if place is not None and place < len(PODIUM) else ""

    def enter(self) -> None:
        super().enter()
        self.cues = [(AWARD_AT + 0.15, "star-3")] if self.award else []

    def piles_in_use(self) -> list[Rect]:
        return [*super().piles_in_use(), self.view.layout.stock]  # time can run out at any moment

    def fill(self, board: Rect) -> Iterator[Widget]:
        layout, run = self.layout, self.run
        body, foot = cut_bottom(inset(board, layout.px(5)), layout.px(20))
        if self.award:
            award, body = columns(body, (3, 7) if layout.tall else (1, 5.5))
        figures = {
            tr("Score"): run.score,
            tr("Tables"): run.table,
            tr("Cleared"): run.multiplier - 1,
            tr("Longest chain"): run.longest_chain,
        }
        cells = self.cells(body)
        for cell, (title, figure) in zip(cells, figures.items(), strict=True):
            colour = style.GOLD if cell is cells[0] else style.CREAM
            yield Readout(cell, title, str(self.counted(figure)), style.TITLE, colour)
        standing = (
            tr("No high score")
            if self.place is None
            else tr("High score no. {place}", place=self.place + 1)
        )
        yield Label(foot, standing, colour=style.GOLD if self.festive else style.MIST)
        if self.award and (landed := self.progress(AWARD_AT)):
            yield self.stamp(award, f"awards/{self.award}", landed)
