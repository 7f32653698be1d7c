"""The page that a run starts from: the ten best scores, the rules in brief, and a button."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from pygame import Rect

from tripeaks.dates import long_date, short_date
from tripeaks.modes.runs import HIGH_SCORES, Run
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Panel, Picture, Widget, well
from tripeaks.ui.scenes.keypad import INITIALS, KeypadPage
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.players.portraits import NameLabel, portrait_of
from tripeaks.ui.scenes.run.board import BoardLine, household_board
from tripeaks.ui.scenes.run.table import RunTable
from tripeaks.words import tr


class HighScores(Page[Game]):
    """The page of a mode that plays runs. Each run starts from it, and comes back to it."""

    table: type[RunTable[Any]]  # what shows its runs
    rules: Mapping[str, str]  # three short sentences, each under the name of its icon
    icon: str  # for the button that starts a run

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.mode = self.table.mode_type(game.profile)
        self.face, self.board = self.mode.id, self.mode.board_for(self.mode.run)
        self.latest = ""  # the id of the run that has just ended

    def start(self) -> None:
        self.play(self.mode.open())

    def play(self, run: Run) -> None:
        self.board, finish = self.mode.board_for(run), partial(self.finish, run)
        self.game.stack.push(Play(self.game, lambda play: self.table(play, run, finish)))

    def finish(self, run: Run, unsigned: bool, again: bool) -> None:
        """Come back from a run: to the next, or to ask for its initials, or to show its score."""
        game, self.latest = self.game, run.id
        game.stack.return_to(self)
        if again:  # the score keeps the initials last given
            self.start()
        elif unsigned:
            sign = partial(self.sign, run)
            game.stack.push(KeypadPage(game, INITIALS, sign, game.settings.initials))

    def sign(self, run: Run, initials: str) -> None:
        self.mode.sign(run, initials)
        self.game.stack.pop()

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap, run = self.game.layout, self.game.layout.gap, self.mode.run
        board, side = rows(body, (2, 1), gap) if layout.tall else columns(body, (9, 5), 2 * gap)
        rules, start = cut_bottom(side, layout.px(42), gap)
        for row, (icon, words) in zip(
            rows(rules, len(self.rules)), self.rules.items(), strict=True
        ):
            sign, caption = columns(row, (layout.px(24), row.w - layout.px(24)), gap)
            yield Picture(sign, art.icon(icon, layout.px(20), style.GOLD))
            yield Label(caption, tr(words), align="left")
        name = tr("Continue run") if run else tr("Start a run")
        yield Button(start, "start", self.start, name, self.icon, primary=True)
        yield well(board)
        lines = household_board(self.game, type(self.mode), self.board, self.latest)
        for index, rect in enumerate(rows(inset(board, gap), HIGH_SCORES)):
            yield from self.entry(rect, index, lines[index] if index < len(lines) else None)

    def entry(self, rect: Rect, index: int, line: BoardLine | None) -> Iterator[Widget]:
        gap, shared = self.layout.gap, self.layout.shared
        shares = (2, 10, 6.2, 5.6) if shared else (2, 5, 6.6, 8.4)
        number, who, score, day = columns(rect.inflate(-gap, 0), shares, gap)
        if not line:
            yield Label(number, str(index + 1), colour=style.MIST, align="right", name="")
            yield Label(who, "· · ·", colour=style.MIST, name="" if index else tr("No high score"))
            return
        rank, entry, player = line
        if entry.id == self.latest:
            yield Panel(rect, style.RAISED, style.GOLD)
        yield Label(number, str(rank), colour=style.MIST, align="right")
        if shared:
            yield NameLabel(who, player.name, align="left", picture=portrait_of(player))
        else:
            yield Label(who, entry.initials)
        yield Label(score, str(entry.score), colour=style.GOLD, align="right")
        if entry.day:
            when = short_date(entry.day) if shared else long_date(entry.day)
            yield Label(day, when, style.SMALL, style.MIST, "right")
