"""Arcade's tile."""

from tripeaks.modes.arcade.mode import Arcade
from tripeaks.ui.modes.arcade.page import ArcadePage
from tripeaks.ui.modes.door import RunDoor
from tripeaks.words import N_


class ArcadeDoor(RunDoor):
    """Leads to the high scores."""

    mode_type, page = Arcade, ArcadePage
    title, motto = N_("Arcade"), N_("Deal after deal, against the clock")
