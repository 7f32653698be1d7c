"""The pause menu. It hides the cards, and the clock stops because the table is not updated."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from tripeaks import solver
from tripeaks.rules import Line
from tripeaks.ui import theme
from tripeaks.ui.actions import Action
from tripeaks.ui.layout import cut_bottom, grid
from tripeaks.ui.scenes.ask import ask_for_help
from tripeaks.ui.scenes.help import Help
from tripeaks.ui.scenes.scene import Dialog
from tripeaks.ui.scenes.settings import SettingsPage
from tripeaks.ui.widgets import Button, Label, Widget

if TYPE_CHECKING:
    from tripeaks.ui.scenes.classic import Classic

Choice = tuple[str, Callable[[], object], str]  # its name, what it does and its icon
SHORTCUTS = {"Resume": Action.BACK, "New deal": Action.NEW, "Retry": Action.RETRY}


class Pause(Dialog):
    title = "Paused"
    size = (420, 300, 460)
    footnote = "Your place is saved."

    def choices(self) -> list[Choice]:
        """What the mode adds to the menu."""
        raise NotImplementedError

    def fill(self, body: Rect) -> Iterator[Widget]:
        app, layout = self.app, self.app.layout
        choices: list[Choice] = [
            ("Resume", self.leave, "play"),
            *self.choices(),
            ("How to play", lambda: app.push(Help(app)), "help"),
            ("Settings", lambda: app.push(SettingsPage(app)), "settings"),
            ("Main menu", app.home, "home"),
            ("Quit", app.quit, "quit"),
        ]
        area, foot = cut_bottom(body, layout.px(24), layout.gap)
        across = 1 if layout.tall else 2
        cells = grid(area, across, -(-len(choices) // across), layout.gap)
        if len(cells) > len(choices):
            cells[:2] = [cells[0].union(cells[1])]
        for cell, (name, press, icon) in zip(cells, choices, strict=True):
            yield Button(
                cell, name, press, icon, primary=name == "Resume", action=SHORTCUTS.get(name)
            )
        answered = self.footnote != Pause.footnote
        yield Label(foot, self.footnote, colour=theme.GOLD if answered else theme.MIST)


class ClassicPause(Pause):
    def __init__(self, play: Classic) -> None:
        super().__init__(play.app)
        self.play = play

    def choices(self) -> list[Choice]:
        ask = partial(ask_for_help, self.app, self.play.round)
        return [
            ("New deal", self.play.new_deal, "new"),
            ("Retry", self.play.retry, "retry"),
            ("Can I still win?", lambda: ask(partial(self.solve, show=False)), "review"),
            ("Show me", lambda: ask(partial(self.solve, show=True)), "eye"),
        ]

    def solve(self, *, show: bool) -> None:
        self.footnote = "Thinking…"
        self.work_out(solver.search(self.play.position), partial(self.answer, show=show))

    def answer(self, line: Line | None, *, show: bool) -> None:
        self.app.profile.reveal(self.play.round)
        self.app.save()
        if line is None:
            back = "Try Undo or Retry." if self.play.position.moves else "Try a new deal."
            self.footnote = f"There is no win from here. {back}"
        elif show:
            self.play.play_out(line)
        else:
            self.footnote = "Yes, you can still win."
