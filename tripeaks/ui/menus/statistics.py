"""The statistics page. The modes supply its tabs."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.tabs import TabbedPage
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.modes.door import PlayDeal, Reset
from tripeaks.ui.modes.listed import doors_of
from tripeaks.words import N_, tr


class Statistics(TabbedPage[Game]):
    """The page of statistics, on which each tab has its own Reset.

    `play` goes to the table with a deal that a tab offers.
    """

    title, face = N_("Statistics"), "statistics"

    def __init__(self, game: Game, play: PlayDeal) -> None:
        self.by_id = {tab.id: tab for door in doors_of(game) for tab in door.statistics(play)}
        self.tabs = {id: tab.title for id, tab in self.by_id.items()}
        super().__init__(game)

    def ask(self, reset: Reset) -> None:
        title, question = tr(reset.title), tr(reset.question)
        self.game.stack.push(Ask(self.game, title, question, tr("Reset"), reset.erase))

    def corner(self, rect: Rect) -> Iterator[Widget]:
        if reset := self.by_id[self.tab].reset:
            yield Button(rect, "reset", partial(self.ask, reset), tr("Reset"), "erase")

    def fill_tab(self, body: Rect) -> Iterator[Widget]:
        return self.by_id[self.tab].fill(body)
