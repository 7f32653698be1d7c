"""Classic's tile, which leads straight to the table."""

from tripeaks.modes.classic.mode import Classic
from tripeaks.rules.deals import CLASSIC_DEAL, Deal
from tripeaks.ui.modes.classic.choices import choices_tab
from tripeaks.ui.modes.classic.scores import scores_tab
from tripeaks.ui.modes.classic.table import ClassicTable
from tripeaks.ui.modes.door import PlayDeal, RoundDoor, StatisticsTab
from tripeaks.ui.scenes.round.opening import play_deal
from tripeaks.words import N_, tr


class ClassicDoor(RoundDoor):
    """The first tile. It gives way to Continue, when that leads to the same round."""

    mode_type, title, on_the_menu = Classic, N_("Classic"), True

    @property
    def has_tile(self) -> bool:
        round = self.profile.round_to_continue
        return not round or round.deal.kind != CLASSIC_DEAL

    def standing(self) -> str:
        return self.to_go(CLASSIC_DEAL) or tr("New deal")

    def open(self) -> None:
        saved = self.profile.round_of(CLASSIC_DEAL)
        self.play(saved.deal if saved else Classic(self.profile).new_deal())

    def play(self, deal: Deal) -> None:
        play_deal(self.game, deal, ClassicTable)

    def statistics(self, play: PlayDeal) -> list[StatisticsTab]:
        return [scores_tab(self.game, play), choices_tab(self.game, play)]
