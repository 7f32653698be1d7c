"""Where the game's own files are, and where the player's go."""

import os
import sys
from pathlib import Path

# A wheel carries the assets inside the package, and a checkout beside it.
_PACKAGE = Path(__file__).resolve().parent
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def default_data_dir() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "TriPeaks"
    # The XDG specification says to ignore a relative path.
    home = Path(os.environ.get("XDG_DATA_HOME", ""))
    return (home if home.is_absolute() else Path.home() / ".local" / "share") / "tripeaks"
