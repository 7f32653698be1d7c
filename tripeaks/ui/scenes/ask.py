"""A question that must be answered before something is done."""

from collections.abc import Callable, Iterator

from pygame import Rect

from tripeaks.round import Round
from tripeaks.ui.actions import Action
from tripeaks.ui.app import App
from tripeaks.ui.layout import columns, cut_bottom
from tripeaks.ui.scenes.scene import Dialog
from tripeaks.ui.widgets import Button, Label, Widget


class Ask(Dialog):
    size = (400, 170, 190)

    def __init__(
        self, app: App, title: str, question: str, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self.title, self.question, self.yes, self.then = title, question, yes, then

    def agree(self) -> None:
        self.app.pop()
        self.then()

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout = self.app.layout
        words, answers = cut_bottom(body, layout.px(36), layout.gap)
        no, yes = columns(answers, 2, layout.px(8))
        yield Label(words, self.question)
        yield Button(no, "Cancel", self.leave, action=Action.BACK)
        yield Button(yes, self.yes, self.agree, primary=True)


def ask_for_help(app: App, round: Round, then: Callable[[], object]) -> None:
    """The solver sees every card, so its help has a price that the player must know of."""
    if round.helped:
        then()
        return
    question = (
        "This looks at the face-down cards. You can still win the deal, "
        "but it will set no record and extend no run of wins."
    )
    app.push(ask := Ask(app, "Get help?", question, "Go ahead", then))
    ask.focus = ask.yes
