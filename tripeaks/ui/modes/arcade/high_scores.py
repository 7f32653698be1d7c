"""The door to the Arcade run: its ten best scores, and the button that starts one."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from tripeaks.dates import long_date, short_date
from tripeaks.modes.arcade import HIGH_SCORES, Run
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom, inset, rows
from tripeaks.ui.kit.page import Page
from tripeaks.ui.kit.widgets import Label, Panel, Picture, Widget, well
from tripeaks.ui.modes.arcade.board import Line, household_board
from tripeaks.ui.modes.arcade.table import ArcadeTable
from tripeaks.ui.scenes.keypad import INITIALS, KeypadPage
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.players.portraits import NameLabel, portrait_of
from tripeaks.words import N_, tr

RULES = {
    "arcade": N_("Clear deal after deal before time runs out"),
    "plus": N_("Chains and peaks add time"),
    "star": N_("A cleared table raises the multiplier"),
}


class HighScores(Page[Game]):
    """Arcade's own page, which each run starts from and comes back to."""

    title, face = N_("Arcade"), "arcade"
    latest = ""  # the id of the run that has just ended

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.slow = game.profile.run.slow if game.profile.run else game.settings.slow_arcade

    def arrange(self) -> Iterator[Widget]:
        self.title = N_("Slow Arcade") if self.slow else N_("Arcade")
        return super().arrange()

    def start(self) -> None:
        self.play(self.game.profile.open_run())

    def play(self, run: Run) -> None:
        self.slow, finish = run.slow, partial(self.finish, run)
        self.game.stack.push(Play(self.game, lambda play: ArcadeTable(play, run, finish)))

    def finish(self, run: Run, unsigned: bool, again: bool) -> None:
        game, self.latest = self.game, run.id
        game.stack.return_to(self)
        if again:  # the score keeps the initials last given
            self.start()
        elif unsigned:

            def sign(initials: str) -> None:
                game.profile.sign(run, initials)
                game.stack.pop()

            game.stack.push(KeypadPage(game, INITIALS, sign, game.settings.initials))

    def fill(self, body: Rect) -> Iterator[Widget]:
        layout, gap, run = self.game.layout, self.game.layout.gap, self.game.profile.run
        board, side = rows(body, (2, 1), gap) if layout.tall else columns(body, (9, 5), 2 * gap)
        rules, start = cut_bottom(side, layout.px(42), gap)
        for row, (icon, words) in zip(rows(rules, len(RULES)), RULES.items(), strict=True):
            sign, caption = columns(row, (layout.px(24), row.w - layout.px(24)), gap)
            yield Picture(sign, art.icon(icon, layout.px(20), style.GOLD))
            yield Label(caption, tr(words), align="left")
        name = tr("Continue run") if run else tr("Start a run")
        yield Button(start, "start", self.start, name, "arcade", primary=True)
        yield well(board)
        lines = household_board(self.game.household.players, self.slow, self.latest)
        for index, rect in enumerate(rows(inset(board, gap), HIGH_SCORES)):
            yield from self.entry(rect, index, lines[index] if index < len(lines) else None)

    def entry(self, rect: Rect, index: int, line: Line | None) -> Iterator[Widget]:
        gap, shared = self.layout.gap, self.layout.shared
        shares = (2, 10, 6.2, 5.6) if shared else (2, 5, 6.6, 8.4)
        number, who, score, day = columns(rect.inflate(-gap, 0), shares, gap)
        if not line:
            yield Label(number, str(index + 1), colour=style.MIST, align="right", name="")
            yield Label(who, "· · ·", colour=style.MIST)
            return
        place, entry, player = line
        if entry.id == self.latest:
            yield Panel(rect, style.RAISED, style.GOLD)
        yield Label(number, str(place), colour=style.MIST, align="right")
        if shared:
            yield NameLabel(who, player.name, align="left", picture=portrait_of(player))
        else:
            yield Label(who, entry.initials)
        yield Label(score, str(entry.score), colour=style.GOLD, align="right")
        if entry.day:
            when = short_date(entry.day) if shared else long_date(entry.day)
            yield Label(day, when, style.SMALL, style.MIST, "right")
