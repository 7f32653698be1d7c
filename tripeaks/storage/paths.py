"""The data folder, and the names of its files.

They are needed before the window opens, so this imports nothing of the game.
"""

import sys
from pathlib import Path

import platformdirs

SAVE, BACKUP, DEVICE = "save.json", "save.backup.json", "device.json"
SIZE_LIMIT = 64 * 2**20  # a save grows by about 20 kB in a year of daily play


def default_folder() -> Path:
    if sys.platform == "darwin":  # platformdirs would follow XDG_DATA_HOME there, and lose saves
        return Path.home() / "Library" / "Application Support" / "TriPeaks"
    return platformdirs.user_data_path("tripeaks", appauthor=False, roaming=True)
