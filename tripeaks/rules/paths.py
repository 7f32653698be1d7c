"""Where the game's own files are."""

from pathlib import Path

# A wheel carries the assets inside the package, and a checkout beside it.
_PACKAGE = Path(__file__).resolve().parents[1]
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
