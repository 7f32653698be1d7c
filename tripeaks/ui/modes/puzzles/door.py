"""The puzzles' tile."""

from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import puzzles
from tripeaks.player.round import Round
from tripeaks.rules.deals import Deal
from tripeaks.ui.modes.door import Description, RoundDoor
from tripeaks.words import N_, tr


class PuzzlesDoor(RoundDoor):
    """Leads to the list of puzzles."""

    mode_type, title = Puzzles, N_("Puzzles")
    motto = N_("Clear the table in one chain")

    def standing(self) -> str:
        return f"{len(Puzzles(self.profile).medals)} / {len(puzzles())}"

    def open(self) -> None:
        from tripeaks.ui.modes.puzzles.page import PuzzlesPage

        self.game.stack.push(PuzzlesPage(self.game))

    def play(self, deal: Deal) -> None:
        from tripeaks.ui.modes.puzzles.page import PuzzlesPage

        self.game.stack.push(page := PuzzlesPage(self.game))
        page.play(deal)

    def describe(self, saved: Round) -> Description:
        title = tr("Puzzle {number}", number=saved.deal.puzzle)
        return super().describe(saved)._replace(title=title)
