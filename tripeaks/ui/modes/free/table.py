"""Free play on the table."""

from tripeaks.modes.free.mode import FREE_DEAL, FreePlay, new_deal
from tripeaks.rules.deals import Deal
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.kit.buttons import Choice
from tripeaks.ui.scenes.round.coached import CoachedTable
from tripeaks.words import N_, tr


class FreeTable(CoachedTable):
    """A classic round that keeps to its shape, and leads back to the gallery beneath it."""

    kind, cleared = FREE_DEAL, N_("Table cleared!")

    def heading(self) -> tuple[str, str]:
        return tr(self.round.deal.shape.title), str(self.round.deal.number or tr("Custom"))

    def next_deal(self) -> Deal:
        deal = self.round.deal
        return new_deal(deal.shape, self.game.settings.difficulty, face_up=deal.rules.face_up)

    def win_remark(self) -> str:
        deal = self.round.deal
        wins = FreePlay(self.game.profile).stats_on(deal.shape.name).won
        words = N_("{deal} won. Wins on {shape}: {wins}")
        return tr(words, deal=deal.title, shape=tr(deal.shape.title), wins=wins)

    def leaving(self) -> Choice:
        return Choice("gallery", self.go_back, tr("Shapes"), "shapes", Action.MENU)
