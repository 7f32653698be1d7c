"""The Expedition's tile."""

from tripeaks.modes.expedition.levels import OPEN_LEVEL, ahead
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.rules.deals import Deal
from tripeaks.ui.modes.door import PlayDeal, RoundDoor, StatisticsTab
from tripeaks.words import N_, tr, trn


class ExpeditionDoor(RoundDoor):
    """Leads to the map."""

    mode_type, title, on_the_menu = Expedition, N_("Expedition"), True
    motto = N_("Levels with stars to win")

    def standing(self) -> str:
        expedition = Expedition(self.profile)
        if to_go := self.to_go(OPEN_LEVEL):
            return to_go
        if levels := ahead(expedition.stars):
            return tr("Level {number}", number=levels[0])
        return trn("{n} star", "{n} stars", expedition.total_stars)

    def open(self) -> None:
        from tripeaks.ui.modes.expedition.map import Map

        self.game.stack.push(Map(self.game))

    def play(self, deal: Deal) -> None:
        from tripeaks.ui.modes.expedition.map import Map

        self.game.stack.push(page := Map(self.game))
        page.play(deal)

    def statistics(self, play: PlayDeal) -> list[StatisticsTab]:
        from tripeaks.ui.modes.expedition.statistics import stars_tab

        return [stars_tab(self.game)]
