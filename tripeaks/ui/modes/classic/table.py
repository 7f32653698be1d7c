"""The classic round on the table."""

from tripeaks.modes.classic.mode import Classic
from tripeaks.rules.deals import CLASSIC_DEAL
from tripeaks.ui.scenes.round.coached import CoachedTable
from tripeaks.words import tr


class ClassicTable(CoachedTable):
    """A coached round, whose wins make a streak."""

    kind = CLASSIC_DEAL

    def win_remark(self) -> str:
        wins = Classic(self.game.profile).tally.win_run
        return tr("{deal} won. Win streak: {wins}", deal=self.round.deal.title, wins=wins)
