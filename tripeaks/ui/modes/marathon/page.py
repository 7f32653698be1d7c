"""The page that Marathon's tile leads to."""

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
