"""Where a lost round went wrong, shown on the table."""

from collections.abc import Callable, Iterator

from tripeaks.coach.review import TurningPoint, review
from tripeaks.modes.round import Round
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


class Review(Scene[Game]):
    """The solver's view of a round. `rewind` is given the number of moves to keep."""

    def __init__(
        self,
        game: Game,
        view: TableView,
        round: Round,
        rewind: Callable[[int], None],
        onward: Choice,
    ) -> None:
        super().__init__(game)
        self.view, self.round, self.rewind, self.onward = view, round, rewind, onward
        self.turn: TurningPoint | None = None

    def enter(self) -> None:
        self.work_out(review(self.round.history), self.answer)

    def answer(self, turn: TurningPoint | None) -> None:
        self.game.profile.reveal(self.round)
        self.turn = turn
        if turn:
            self.view.show(turn.position)

    def go_back(self) -> None:
        if self.turn:
            self.rewind(self.turn.position.moves)

    def leave(self) -> None:
        self.view.show(self.round.position)
        self.game.stack.pop()

    def arrange(self) -> Iterator[Widget]:
        return self.view.around(self.widgets(), list(self.marks()))

    def widgets(self) -> Iterator[Widget]:
        layout = self.game.layout
        hopeless = "This deal could not be won, however it was played."
        story = "Thinking…" if self.chore else str(self.turn or hopeless)
        yield Panel(layout.hud, style.SHEET, style.GOLD)
        yield Label(inset(layout.hud, layout.px(2)).inflate(-layout.gap, 0), story)
        # While the search runs this keeps the focus, so that Enter cannot start a new deal.
        possible = bool(self.turn or self.chore)
        rewind = Choice("rewind", self.go_back, "Rewind", "undo", enabled=possible)
        back = Choice("back", self.leave, "Back", "back", Action.BACK)
        yield from bars.in_a_row(layout, [rewind, self.onward, back])

    def marks(self) -> Iterator[Mark]:
        if self.turn:
            signs = (self.turn.played, "cross", style.FIRE), (self.turn.better, "check", style.GOLD)
            for move, sign, colour in signs:
                yield Mark(control_of(move), sign, colour, ringed=True)
