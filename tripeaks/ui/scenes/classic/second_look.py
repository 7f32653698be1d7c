"""One moment of a round, shown again on the table with the move made and a better one."""

from collections.abc import Callable, Iterator

from tripeaks.coach.review import Moment
from tripeaks.solver.steps import Search
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.layout import inset
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Panel, Widget
from tripeaks.ui.scenes import bars
from tripeaks.ui.scenes.game import Game
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import TableView, control_of

HOPELESS = "This deal could not be won, however it was played."


class SecondLook(Scene[Game]):
    """Shows a moment, or searches for one. `rewind` is given the number of moves to keep."""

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
            self.work_out(self.source, self.show)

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

    def arrange(self) -> Iterator[Widget]:
        return self.view.around(self.widgets(), list(self.marks()))

    def widgets(self) -> Iterator[Widget]:
        layout = self.game.layout
        story = "Thinking…" if self.chore else self.moment.story if self.moment else HOPELESS
        yield Panel(layout.hud, style.SHEET, style.GOLD)
        yield Label(inset(layout.hud, layout.px(2)).inflate(-layout.gap, 0), story)
        # While the search runs this keeps the focus, so that Enter cannot start a new deal.
        possible = bool(self.moment or self.chore)
        rewind = Choice("rewind", self.go_back, "Rewind", "undo", enabled=possible)
        back = Choice("back", self.leave, "Back", "back", Action.BACK)
        yield from bars.in_a_row(layout, [rewind, self.onward, back])

    def marks(self) -> Iterator[Mark]:
        if self.moment:
            yield Mark(control_of(self.moment.played), "cross", style.FIRE, ringed=True)
            yield Mark(control_of(self.moment.better), "check", ringed=True)
