"""The screen for a solved puzzle."""

from collections.abc import Iterator, Sequence

from pygame import Rect

from tripeaks.player.medals import MEDALS, Medal
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import columns, inset, rows
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.scenes.round.win import MEDAL_AT
from tripeaks.ui.table.view import TableView
from tripeaks.words import N_, tr

REASONS = {
    Medal.GOLD: N_("You solved it with no hint and no Undo."),
    Medal.SILVER: N_("You used Undo. For gold, press Retry and solve it with no Undo."),
    Medal.BRONZE: N_("You had a hint. A week after your last one, you can try for silver or gold."),
}


class Solved(Celebration):
    """The celebration of a puzzle: its medal, and how to earn a better one."""

    board_height, has_show = (84, 120), True

    def __init__(
        self, game: Game, view: TableView, choices: Sequence[Choice], medal: Medal
    ) -> None:
        super().__init__(game, view, choices)
        self.medal = medal
        self.heading = tr("Chain of {length}", length=view.position.chain)

    def enter(self) -> None:
        super().enter()
        self.make_grand(self.medal)
        self.cues = [(MEDAL_AT + 0.15, f"star-{self.medal}")]

    def fill(self, board: Rect) -> Iterator[Widget]:
        picture, words = columns(inset(board, self.layout.px(8)), (1, 3), self.layout.gap)
        title, reason = rows(words, (2, 3))
        yield Label(title, tr(MEDALS[self.medal]), style.TITLE, style.GOLD)
        yield Label(reason, tr(REASONS[self.medal]))
        landed = self.progress(MEDAL_AT)
        yield self.stamp(
            picture, f"awards/{self.medal.name.lower() if landed else 'none'}", landed or 1
        )
