"""Marathon's tile."""

from tripeaks.modes.marathon.mode import Marathon
from tripeaks.ui.modes.door import RunDoor, RunPage
from tripeaks.words import N_


class MarathonDoor(RunDoor):
    """A tile under More."""

    mode_type = Marathon
    title, motto = N_("Marathon"), N_("Play deal after deal, with no clock")

    def page(self) -> RunPage:
        from tripeaks.ui.modes.marathon.page import MarathonPage

        return MarathonPage(self.game)
