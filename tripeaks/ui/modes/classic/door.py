"""Classic's tile, which leads straight to the table."""

from tripeaks.modes.classic.mode import Classic
from tripeaks.rules.deals import CLASSIC_DEAL, Deal
from tripeaks.ui.modes.door import PlayDeal, Reset, RoundDoor, StatisticsTab
from tripeaks.words import N_


class ClassicDoor(RoundDoor):
    """Leads to the round in progress, or else to a new deal."""

    mode_type, title, on_the_menu = Classic, N_("Classic"), True
    motto = N_("Clear the three peaks")

    def standing(self) -> str:
        return self.to_go(CLASSIC_DEAL)

    def open(self) -> None:
        saved = self.profile.round_of(CLASSIC_DEAL)
        self.play(saved.deal if saved else self.game.dealer.random_deal())

    def play(self, deal: Deal) -> None:
        from tripeaks.ui.modes.classic.table import ClassicTable
        from tripeaks.ui.scenes.round.opening import play_deal

        play_deal(self.game, deal, ClassicTable)

    def statistics(self, play: PlayDeal) -> list[StatisticsTab]:
        from tripeaks.ui.modes.classic.choices import choices_tab
        from tripeaks.ui.modes.classic.scores import records_tab

        question = N_("This erases the figures and medals under Classic, and the records.")
        reset = Reset(N_("Reset Classic?"), question, Classic(self.profile).reset)
        [figures] = super().statistics(play)
        records = records_tab(self.game, play, reset)
        return [figures._replace(reset=reset), records, choices_tab(self.game, play)]
