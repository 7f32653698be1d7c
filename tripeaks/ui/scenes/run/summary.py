"""What a run, or one of its tables, came to."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pygame import Rect

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, cut_bottom, inset
from tripeaks.ui.kit.widgets import Label, Readout, Widget
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.table.view import TableView

AWARD_AT = 1.9


class Totals(NamedTuple):
    """What a summary shows."""

    heading: str
    figures: Mapping[str, int]  # by their titles. Four fit a handheld.
    remark: str  # the line under them
    festive: bool
    award: str = ""  # a picture in assets/awards


class Summary(Celebration):
    """Figures that count up, over the table that has just ended."""

    board_height = (84, 150)

    def __init__(
        self, game: Game, view: TableView, choices: Sequence[Choice], totals: Totals
    ) -> None:
        super().__init__(game, view, choices)
        self.heading, self.figures, self.remark, self.festive, self.award = totals

    def enter(self) -> None:
        super().enter()
        self.cues = [(AWARD_AT + 0.15, "star-3")] if self.award else []

    def piles_in_use(self) -> list[Rect]:
        stock = [] if self.view.position.won else [self.view.layout.stock]
        return super().piles_in_use() + stock  # time can run out amid quick draws

    def fill(self, board: Rect) -> Iterator[Widget]:
        layout = self.layout
        body, foot = cut_bottom(inset(board, layout.px(5)), layout.px(20))
        if self.award:
            award, body = columns(body, (3, 7) if layout.tall else (1, 5.5))
        cells = self.cells(body, len(self.figures))
        for cell, (title, figure) in zip(cells, self.figures.items(), strict=True):
            colour = style.GOLD if cell is cells[0] else style.CREAM
            yield Readout(cell, title, str(self.counted(figure)), style.TITLE, colour)
        yield Label(foot, self.remark, colour=style.GOLD if self.festive else style.MIST)
        if self.award and (landed := self.progress(AWARD_AT)):
            yield self.stamp(award, f"awards/{self.award}", landed)
