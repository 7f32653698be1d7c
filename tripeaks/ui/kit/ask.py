"""A question that must be answered before something is done."""

from collections.abc import Callable, Iterator

from pygame import Rect

from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.scene import Surroundings
from tripeaks.ui.kit.widgets import Label, Widget
from tripeaks.words import tr


class Ask(Page[Surroundings]):
    """A page that asks a question, and calls `then` if the player agrees.

    The focus starts on Cancel, unless `focus` is set to "yes".
    """

    dialog = (170, 190)
    has_back = False
    label = Label  # the kind of widget that shows the question

    def __init__(
        self, game: Surroundings, title: str, question: str, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__(game)
        self.title, self.question, self.yes, self.then = title, question, yes, then

    def agree(self) -> None:
        self.leave()
        self.then()

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout = self.game.layout
        words, answers = cut_bottom(body, layout.px(36), layout.gap)
        no, yes = columns(answers, 2, layout.px(8))
        yield self.label(words, self.question)
        yield Button(no, "no", self.leave, tr("Cancel"), action=Action.BACK)
        yield Button(yes, "yes", self.agree, self.yes, primary=True)
