"""The list of puzzles, a grade to a sheet."""

from collections.abc import Iterator

from pygame import Rect

from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import PUZZLE, puzzle_deal, puzzles
from tripeaks.player.medals import MEDALS, Medal
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style
from tripeaks.ui.kit.buttons import Button
from tripeaks.ui.kit.layout import columns, cut_bottom, rows
from tripeaks.ui.kit.sheets import Sheets
from tripeaks.ui.kit.widgets import Label, Look, Widget
from tripeaks.ui.modes.puzzles.table import PuzzleTable
from tripeaks.ui.scenes.round.opening import offer_deal, play_deal
from tripeaks.words import N_, listed, tr


class PuzzleButton(Button):
    """A puzzle's number and its medal."""

    medal: Medal = Medal.NONE

    def draw_content(self, canvas: Canvas, look: Look, room: Rect) -> None:
        number, sign = columns(room, 2) if room.w > room.h else rows(room, 2)
        Label(number if self.medal else room, self.label, style.LARGE, self.ink(look)).draw(
            canvas, look
        )
        if self.medal:
            side = min(*sign.size, look.px(30))
            canvas.centre(
                art.picture(f"awards/{self.medal.name.lower()}", (side, side)), sign.center
            )


class PuzzlesPage(Sheets[Game]):
    """The page of numbered puzzles, all of which are open.

    The one to play next is marked, and has the focus on arriving or coming back.
    """

    title, face, grids = N_("Puzzles"), "puzzles", ((5, 4), (4, 5))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.show_due(1)

    def show_due(self, last: int) -> None:
        """Mark the puzzle in progress, or else the first unsolved one from `last` on."""
        profile, round = self.game.profile, self.game.profile.round_of(PUZZLE)
        onward = [*self.entries()[last - 1 :], *self.entries()]
        unsolved = (number for number in onward if number not in Puzzles(profile).medals)
        if round and round.deal.puzzle:
            self.due = round.deal.puzzle
        else:
            self.due = next(unsolved, last)
        self.turn_to(self.due)

    def entries(self) -> range:
        return range(1, len(puzzles()) + 1)

    def play(self, deal: Deal) -> None:
        play_deal(self.game, deal, PuzzleTable, lambda last: self.show_due(last.puzzle or 1))

    def tile(self, cell: Rect, id: int) -> PuzzleButton:
        medal = Medal(Puzzles(self.game.profile).medals.get(id, 0))
        name = tr("Puzzle {number}", number=id)
        name = listed([name, tr(MEDALS[medal])]) if medal else name

        def press() -> None:
            offer_deal(self.game, puzzle_deal(id), self.play)

        return PuzzleButton(cell, id, press, str(id), "", medal, primary=id == self.due, name=name)

    def fill(self, body: Rect) -> Iterator[Widget]:
        area, foot = cut_bottom(body, self.layout.px(32), self.layout.gap)
        words, arrows = columns(foot, (3, 2), self.layout.gap)
        numbers = self.sheets[self.sheet]
        solved = sum(number in Puzzles(self.game.profile).medals for number in numbers)
        news = tr(
            "Grade {grade}: {solved} of {all} solved",
            grade=self.sheet + 1,
            solved=solved,
            all=len(numbers),
        )
        yield from self.tiles(area)
        yield Label(words, news, colour=style.GOLD)
        yield from self.turning(arrows)
