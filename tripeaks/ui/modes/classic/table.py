"""The classic round on the table."""

from collections.abc import Iterator

from tripeaks.modes.classic.mode import Classic
from tripeaks.rules.deals import CLASSIC_DEAL, Difficulty
from tripeaks.ui.kit import style
from tripeaks.ui.kit.buttons import Row
from tripeaks.ui.kit.layout import centred
from tripeaks.ui.kit.widgets import Widget
from tripeaks.ui.modes.classic.difficulty import DifficultyPage
from tripeaks.ui.scenes.round.coached import CoachedTable
from tripeaks.words import N_, tr

HEADINGS = {
    Difficulty.WINNABLE: N_("Winnable deal"),
    Difficulty.EASY: N_("Easy deal"),
    Difficulty.HARD: N_("Hard deal"),
    Difficulty.ANY: N_("Any deal"),
}


class ClassicTable(CoachedTable):
    """A coached round, whose wins make a streak, and whose deals have a difficulty."""

    kind = CLASSIC_DEAL

    def heading(self) -> tuple[str, str]:
        title, number = super().heading()
        difficulty = self.round.deal.difficulty
        return tr(HEADINGS[difficulty]) if difficulty else title, number

    def win_remark(self) -> str:
        wins = Classic(self.game.profile).tally.win_run
        return tr("{deal} won. Win streak: {wins}", deal=self.round.deal.title, wins=wins)

    def widgets(self) -> Iterator[Widget]:
        yield from super().widgets()
        if self.round.deal.difficulty and not self.round.started:
            yield self.difficulty_button()

    def difficulty_button(self) -> Row:
        """Make the button that a new deal has until its first move, where the fan will be."""
        game, px = self.game, self.game.layout.px
        rect = centred(self.play.view.layout.fan.inflate(-px(16), 0), px(140), px(40))

        def press() -> None:
            game.stack.push(DifficultyPage(game, self.moving_on().press))

        return Row(rect, "difficulty", press, tr("Change difficulty"), size=style.SMALL)
