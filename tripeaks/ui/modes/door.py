"""What a mode is on the screen's side: its tile on the menu, and the way in from there.

Every door is imported before the menu shows. So a door imports its scenes inside its methods.
"""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeAlias

from pygame import Rect

from tripeaks.dates import short_date
from tripeaks.modes.mode import Mode
from tripeaks.modes.runs import Run, RunMode
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal, Kind
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.modes.figures import show_figures
from tripeaks.ui.table.names import cards_left
from tripeaks.words import tr

if TYPE_CHECKING:
    from tripeaks.ui.scenes.run.high_scores import HighScores

RunPage: TypeAlias = "HighScores"
PlayDeal = Callable[[Deal], object]  # goes to the table with a deal of any mode


class Description(NamedTuple):
    """A game in progress, as the page of those shows it."""

    title: str
    details: list[str]  # what tells it from others of its sort
    picture: str  # in assets/pages


class Reset(NamedTuple):
    """What a tab's Reset button asks, in words marked with `N_`, and what it then does."""

    title: str
    question: str
    erase: Callable[[], object]


class StatisticsTab(NamedTuple):
    """A tab of the statistics page."""

    id: str
    title: str  # marked with `N_`
    fill: Callable[[Rect], Iterator[Widget]]
    reset: Reset | None = None


class Door:
    """A mode's way in. Its tile has the mode's id, and the picture of that name in assets/pages.

    A door must have `mode_type`, `title`, `motto`, `standing` and `open`. If its mode has games in
    progress, it also needs `resume` and `describe`.
    """

    mode_type: ClassVar[type[Mode[Any]]]
    title: ClassVar[str]  # marked with `N_`
    motto: ClassVar[str]  # what the mode is, in two short lines on its tile, likewise
    on_the_menu: ClassVar[bool] = False  # and otherwise under More

    def __init__(self, game: Game) -> None:
        self.game, self.profile = game, game.profile

    def standing(self) -> str:
        """Say in a word or two where the player stands, if there is anything to say."""
        raise NotImplementedError

    def open(self) -> None:
        """Go where a press on the tile leads."""
        raise NotImplementedError

    def resume(self, saved: Any) -> None:
        """Go to one of the mode's `games`, by way of the page that it comes back to."""
        raise NotImplementedError

    def describe(self, saved: Any) -> Description:
        """Describe one of the mode's `games`."""
        raise NotImplementedError

    def statistics(self, play: PlayDeal) -> list[StatisticsTab]:
        """Return the mode's tabs of the statistics page. It starts with one, of its `figures`."""
        mode = self.mode_type(self.profile)

        def fill(body: Rect) -> Iterator[Widget]:
            return show_figures(self.game.layout, mode, body)

        return [StatisticsTab(mode.id, self.title, fill)]


class RoundDoor(Door):
    """The door of a `RoundMode`. It must have `play`, in place of `resume` and `describe`."""

    def play(self, deal: Deal) -> None:
        """Go to the table with a deal, by way of the page that its round comes back to."""
        raise NotImplementedError

    def resume(self, saved: Round) -> None:
        self.game.dealer.resume(saved)
        self.play(saved.deal)

    def describe(self, saved: Round) -> Description:
        deal, details = saved.deal, [cards_left(saved.position)]
        if deal.day:
            details.insert(0, short_date(deal.day))
        elif not deal.kind.fixed:
            details.insert(0, deal.title)
        return Description(deal.kind_title, details, deal.kind.picture)

    def to_go(self, kind: Kind) -> str:
        """Say how many cards are left in the round of a kind, if one is in progress."""
        round = self.profile.round_of(kind)
        return cards_left(round.position) if round else ""


class RunDoor(Door):
    """The door of a `RunMode`. It needs only `mode_type`, `title`, `page` and `motto`."""

    mode_type: ClassVar[type[RunMode[Any, Any]]]

    def page(self) -> RunPage:
        """Make the mode's page of high scores."""
        raise NotImplementedError

    def standing(self) -> str:
        mode = self.mode_type(self.profile)
        if run := mode.run:
            return tr("Table {number}", number=run.table)
        scores = mode.high_scores(mode.board_for(None))
        return tr("Best {score}", score=scores[0].score) if scores else ""

    def open(self) -> None:
        self.game.stack.push(self.page())

    def resume(self, saved: Run) -> None:
        self.game.stack.push(page := self.page())
        page.play(saved)

    def describe(self, saved: Run) -> Description:
        table = tr("Table {number}", number=saved.table)
        score = tr("{title}: {effect}", title=tr("Score"), effect=saved.score)
        return Description(tr(self.title), [table, score], self.mode_type.id)
