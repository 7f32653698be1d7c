"""The end of a run: what it came to, and a cup if it was the best."""

from collections.abc import Iterator, Mapping, Sequence

from pygame import Rect

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, inset
from tripeaks.ui.kit.widgets import Label, Readout, Widget
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.table.view import TableView
from tripeaks.words import tr

PODIUM: dict[int | None, str] = {1: "cup", 2: "silver", 3: "bronze"}  # the award for a rank
AWARD_AT = 1.9


class Summary(Celebration):
    """A run's four figures. It celebrates only a run that is among the high scores."""

    board_height = (84, 150)

    def __init__(
        self,
        game: Game,
        view: TableView,
        choices: Sequence[Choice],
        heading: str,
        figures: Mapping[str, int],
        rank: int | None,
    ) -> None:
        super().__init__(game, view, choices)
        self.heading, self.figures, self.rank = heading, figures, rank
        self.festive, self.award = rank is not None, PODIUM.get(rank, "")

    def enter(self) -> None:
        super().enter()
        self.cues = [(AWARD_AT + 0.15, "star-3")] if self.award else []

    def piles_in_use(self) -> list[Rect]:
        return [*super().piles_in_use(), self.view.layout.stock]  # a run can end amid quick draws

    def fill(self, board: Rect) -> Iterator[Widget]:
        layout = self.layout
        body, foot = cut_bottom(inset(board, layout.px(5)), layout.px(20))
        if self.award:
            award, body = columns(body, (3, 7) if layout.tall else (1, 5.5))
        cells = self.cells(body)
        for cell, (title, figure) in zip(cells, self.figures.items(), strict=True):
            colour = style.GOLD if cell is cells[0] else style.CREAM
            yield Readout(cell, title, str(self.counted(figure)), style.TITLE, colour)
        standing = (
            tr("High score no. {place}", place=self.rank) if self.rank else tr("No high score")
        )
        yield Label(foot, standing, colour=style.GOLD if self.festive else style.MIST)
        if self.award and (landed := self.progress(AWARD_AT)):
            yield self.stamp(award, f"awards/{self.award}", landed)
