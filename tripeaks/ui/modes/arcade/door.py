"""Arcade's tile."""

from tripeaks.modes.arcade.mode import Arcade
from tripeaks.ui.modes.door import RunDoor, RunPage
from tripeaks.words import N_


class ArcadeDoor(RunDoor):
    """Leads to the high scores."""

    mode_type = Arcade
    title, motto = N_("Arcade"), N_("Deal after deal, against the clock")

    def page(self) -> RunPage:
        from tripeaks.ui.modes.arcade.page import ArcadePage

        return ArcadePage(self.game)
