"""Arcade's page of high scores."""

from collections.abc import Iterator

from tripeaks.modes.arcade.mode import SLOW_BOARD
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.modes.arcade.table import ArcadeTable
from tripeaks.ui.scenes.run.high_scores import HighScores
from tripeaks.words import N_


class ArcadePage(HighScores):
    """The high scores of the usual countdown, or of the slow one."""

    table, icon = ArcadeTable, "arcade"
    rules = {
        "arcade": N_("Clear deal after deal before time runs out"),
        "plus": N_("Chains and peaks add time"),
        "star": N_("A cleared table raises the multiplier"),
    }

    def arrange(self) -> Iterator[Widget]:
        self.title = N_("Slow Arcade") if self.board == SLOW_BOARD else N_("Arcade")
        return super().arrange()
