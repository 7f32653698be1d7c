"""A table with no moves left: the table stays in view, with a verdict and new buttons."""

from collections.abc import Callable, Hashable, Iterator

from tripeaks.ui.engine.actions import Action, Command
from tripeaks.ui.engine.bindings import AT_THE_TABLE, PadMap
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import style
from tripeaks.ui.kit.layout import centred, inset, rows
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.kit.widgets import Label, Panel, Widget
from tripeaks.ui.table import telling
from tripeaks.ui.table.view import TableView
from tripeaks.words import tr


class Lose(Scene[Game]):
    """The "No moves left" sign, over the table. The mode gives its detail, figures and buttons."""

    def __init__(
        self, game: Game, view: TableView, detail: str, widgets: Callable[[], Iterator[Widget]]
    ) -> None:
        super().__init__(game)
        self.view, self.detail, self.widgets = view, detail, widgets

    @property
    def pad_map(self) -> PadMap:
        return AT_THE_TABLE

    def enter(self) -> None:
        self.game.audio.play("loss")

    def meaning(self, command: Command) -> Hashable:
        """Count Undo and Redo here as the same presses that they are on the table."""
        meaning = super().meaning(command)
        return (meaning, self.view.deals) if meaning in (Action.UNDO, Action.REDO) else meaning

    def lines(self) -> list[str]:
        return super().lines() + telling.of_the_table(self.view.position)

    def arrange(self) -> Iterator[Widget]:
        return self.view.with_layers(self.verdict())

    def verdict(self) -> Iterator[Widget]:
        """Yield the sign, and then the mode's own widgets."""
        layout = self.game.layout
        sign = centred(self.view.layout.note, *self.view.layout.sign.size)
        top, bottom = rows(inset(sign, layout.gap), (3, 2))
        yield Panel(sign, style.SHEET, style.GOLD)
        yield Label(
            centred(top, top.w, layout.px(30)), tr("No moves left"), style.TITLE, style.GOLD
        )
        yield Label(bottom, self.detail)
        yield from self.widgets()
