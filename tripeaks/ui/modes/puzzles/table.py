"""A puzzle on the table."""

from collections.abc import Iterator
from functools import partial

from tripeaks.dates import short_date
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import (
    PUZZLE,
    LastChance,
    Puzzle,
    last_chance,
    puzzle_deal,
    puzzle_medal,
    puzzle_of,
    puzzles,
)
from tripeaks.player.medals import MEDALS
from tripeaks.player.round import Mover, Round
from tripeaks.rules.naming import move_name
from tripeaks.rules.position import Move
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit import style
from tripeaks.ui.kit.ask import Ask
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.kit.widgets import Readout, Widget
from tripeaks.ui.modes.puzzles.solved import Solved
from tripeaks.ui.scenes.pause import Pause
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.scenes.round.table import OnLeaving, RoundTable
from tripeaks.ui.table import bars
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.view import control_of
from tripeaks.words import N_, tr

PRICE = N_(
    "After a hint, this puzzle earns only bronze for a week, even if you start it again. "
    "You keep any medal that you already have."
)


class PuzzleTable(RoundTable):
    """A puzzle with its hint, which comes in two steps: where you stand, and then the next card."""

    kind = PUZZLE

    def __init__(self, play: Play, round: Round, on_leaving: OnLeaving | None) -> None:
        super().__init__(play, round, on_leaving)
        self.answer: LastChance | None = None  # the hint's first step
        self.pointing = False  # the hint's second step

    @property
    def puzzle(self) -> Puzzle:
        deal = self.round.deal
        return puzzle_of(deal.day) if deal.day else puzzles()[(deal.puzzle or 1) - 1]

    def forget_advice(self) -> None:
        self.answer, self.pointing = None, False
        self.play.stop_chore()

    def commit(self, move: Move, mover: Mover) -> None:
        super().commit(move, mover)
        self.forget_advice()

    def offer_hint(self) -> None:
        """Give a hint, but first say what it costs, unless that has been paid already."""
        if self.round.helped:
            self.hint()
        else:
            self.game.stack.push(
                Ask(self.game, tr("Get help?"), tr(PRICE), tr("Go ahead"), self.hint)
            )

    def hint(self) -> None:
        """Give the hint's next step: find where the player stands, or go back and show the card."""
        self.game.audio.play("press")
        if not (answer := self.answer):
            self.play.run_between_frames(last_chance(self.round.positions[:]), self.tell)
            return
        if answer.moves < self.position.moves:
            self.rewind(answer.moves)
        self.answer = answer  # rewinding has forgotten it
        self.pointing = bool(answer.line)
        if self.pointing:
            self.play.point_at(control_of(answer.line[0]))

    def tell(self, answer: LastChance) -> None:
        """Take the solver's answer, note that the puzzle has had a hint, and say the answer."""
        self.answer = answer
        medal = puzzle_medal(self.round)
        Puzzles(self.game.profile).note_hint(self.round.deal)
        self.game.dealer.note_help(self.round)
        self.game.narrator.tell([self.remark()])
        if (left := puzzle_medal(self.round)) != medal:
            self.game.narrator.tell(
                [tr("{title}: {effect}", title=tr("Playing for"), effect=tr(MEDALS[left]))]
            )

    def leaving(self) -> Choice:
        return Choice("list", self.go_back, tr("Puzzles"), "shapes")

    def pause(self) -> None:
        self.game.stack.push(Pause(self.game, lambda _: [self.leaving()]))

    def end_if_over(self) -> None:
        if self.position.lost:
            self.game.audio.play("refuse")
            self.play.point_at("undo")
        elif self.position.won:
            choices = [self.leaving()._replace(action=Action.MENU), self.retrying()]
            if (number := self.round.deal.puzzle) and number < len(puzzles()):
                go_on = partial(self.begin, puzzle_deal(number + 1))
                choices.insert(0, Choice("next", go_on, tr("Next puzzle"), "forward", Action.NEW))
            self.game.stack.push(
                Solved(self.game, self.play.view, choices, puzzle_medal(self.round))
            )

    def remark(self) -> str:
        """Return the note for the table: the hint, or else a word on this puzzle."""
        position = self.position
        if self.answer and self.pointing:
            return tr("Play {move}", move=move_name(self.answer.line[0]))
        if self.answer and self.answer.moves == position.moves:
            return tr("It can still be solved. Press Hint again to see how.")
        if self.answer:
            return tr(
                "Move {number} was a mistake. Press Hint again to go back.",
                number=self.answer.moves + 1,
            )
        if position.lost:
            return tr("No card fits. Step back with Undo.")
        if position.moves:
            return ""
        if position.wilds:
            return tr("You have one wild. Where is it needed?")
        if position.rules.locks:
            return tr("Play the key to open the lock")
        return tr(self.puzzle.idea) or tr("Clear the table in one chain")

    def widgets(self) -> Iterator[Widget]:
        layout, deal = self.game.layout, self.round.deal
        figures = {
            tr("Puzzle"): short_date(deal.day) if deal.day else str(deal.puzzle),
            tr("Grade"): str(self.puzzle.grade),
            tr("Cards left"): str(self.position.cards_left),
            tr("Playing for"): tr(MEDALS[puzzle_medal(self.round)]),
        }
        cells = zip(layout.cells(layout.hud, (1, 1, 1.2, 1.2)), figures.items(), strict=True)
        size = bars.figure_size(layout)
        yield from bars.on_a_panel([Readout(cell, *shown, size) for cell, shown in cells])
        urgent = self.answer or self.position.lost
        yield from self.play.note(self.remark(), style.GOLD if urgent else style.CREAM)
        hint = Choice("hint", self.offer_hint, tr("Hint"), "hint", Action.HINT)
        choices = [self.undoing(), self.redoing(), self.retrying(), hint, self.pausing()]
        yield from bars.buttons(layout, choices, "undo" if self.position.lost else "")

    def marks(self) -> Iterator[Mark]:
        yield from super().marks()
        if self.answer and self.pointing:
            yield Mark(control_of(self.answer.line[0]), "hint", ringed=True)
