"""One moment of a round, shown again on the table with the move made and a better one."""

from collections.abc import Callable, Iterator

from tripeaks.coach.review import Moment
from tripeaks.solver.steps import Search
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import inset
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Panel, Widget
from tripeaks.ui.scenes.round.comparison import Comparison
from tripeaks.ui.table import bars, telling
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import TableView, control_of
from tripeaks.words import N_, tr

HOPELESS = N_("This deal could not be won, however it was played.")


class SecondLook(Scene[Game]):
    """A scene that shows one moment of a round, which it may first have to search for.

    Play from here calls `rewind` with the number of moves to keep.
    """

    def __init__(
        self,
        game: Game,
        view: TableView,
        source: Moment | Search[Moment | None],
        rewind: Callable[[int], None],
        onward: Choice,
    ) -> None:
        super().__init__(game)
        self.view, self.source, self.rewind, self.onward = view, source, rewind, onward
        self.end = view.position
        self.moment: Moment | None = None

    def enter(self) -> None:
        if isinstance(self.source, Moment):
            self.show(self.source)
        else:
            self.run_between_frames(self.source, self.show)

    def show(self, moment: Moment | None) -> None:
        self.moment = moment
        if moment:
            self.view.clear_effects()
            self.view.show(moment.position)

    def go_back(self) -> None:
        if self.moment:
            self.rewind(self.moment.position.moves)

    def leave(self) -> None:
        self.view.show(self.end)
        self.game.stack.pop()

    def lines(self) -> list[str]:
        return super().lines() + telling.of_the_table(self.view.position)

    def arrange(self) -> Iterator[Widget]:
        return self.view.with_layers(self.widgets(), list(self.marks()))

    def widgets(self) -> Iterator[Widget]:
        layout = self.game.layout
        if self.chore:
            story = tr("Thinking…")
        elif self.moment:
            story = self.moment.story
        else:
            story = tr(HOPELESS)
        if self.moment:
            yield Comparison(self.view.layout.note, self.moment, self.game.settings.four_colours)
        yield Panel(layout.hud, style.SHEET, style.GOLD)
        yield Label(inset(layout.hud, layout.px(2)).inflate(-layout.gap, 0), story)
        # While the search runs this keeps the focus, so that Enter cannot start a new deal.
        possible = bool(self.moment or self.chore)
        rewind = Choice("rewind", self.go_back, tr("Play from here"), "undo", enabled=possible)
        back = Choice("back", self.leave, tr("Back"), "back", Action.BACK)
        yield from bars.buttons(layout, [rewind, self.onward, back], rewind.id)

    def marks(self) -> Iterator[Mark]:
        """Yield the marks on both lines: squares for the player's, and discs for the better one."""
        if not (moment := self.moment):
            return
        for line, colour, side, icon in (
            (moment.played, style.FIRE, -1, "cross"),
            (moment.better, style.GOLD, 1, "check"),
        ):
            for number, move in enumerate(line, start=1):
                sign = number if len(line) > 1 else icon
                yield Mark(control_of(move), sign, colour, ringed=number == 1, side=side)
