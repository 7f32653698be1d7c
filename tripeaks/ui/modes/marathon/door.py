"""Marathon's tile, and the page that it leads to."""

from tripeaks.modes.marathon.mode import Marathon
from tripeaks.ui.modes.door import RunDoor
from tripeaks.ui.modes.marathon.table import MarathonTable
from tripeaks.ui.scenes.run.high_scores import HighScores
from tripeaks.words import N_


class MarathonPage(HighScores):
    """The best ten, beside the rules in brief."""

    title, table, icon = N_("Marathon"), MarathonTable, "flag"
    rules = {
        "flag": N_("Play deal after deal, with no clock"),
        "peak": N_("Peaks and spare stock earn a bonus"),
        "cross": N_("The third stuck table ends the run"),
    }


class MarathonDoor(RunDoor):
    """A tile under More."""

    mode_type, page = Marathon, MarathonPage
    title, motto = N_("Marathon"), N_("Play deal after deal, with no clock")
