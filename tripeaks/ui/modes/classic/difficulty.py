"""The page on which a new deal's difficulty is chosen."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from tripeaks.rules.deals import Difficulty
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.ui.scenes.settings.options import DEALS
from tripeaks.words import N_, listed, tr


class DifficultyPage(Page[Game]):
    """A button for each difficulty, beside what it means. A press keeps it, and calls `deal`."""

    title, dialog = N_("New deal"), (260, 380)

    def __init__(self, game: Game, deal: Callable[[], object]) -> None:
        super().__init__(game)
        self.deal, self.focus = deal, game.settings.difficulty

    def choose(self, difficulty: Difficulty) -> None:
        self.game.choose(difficulty=difficulty)
        self.deal()

    def fill(self, body: Rect) -> Iterator[Widget]:
        gap = self.layout.gap
        for row, (difficulty, option) in zip(
            rows(body, len(DEALS), gap), DEALS.items(), strict=True
        ):
            cell, caption = columns(row, (2, 3) if self.layout.tall else (1, 2), 2 * gap)
            label, about = tr(option.label), tr(option.about)
            chosen, press = (
                difficulty is self.game.settings.difficulty,
                partial(self.choose, difficulty),
            )
            yield Button(
                cell, difficulty, press, label, primary=chosen, name=listed([label, about])
            )
            yield Label(caption, about, colour=style.MIST, align="left", name="")
