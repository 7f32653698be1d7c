"""The game's logo."""

from pygame import Rect, Surface

from tripeaks.ui.kit import art

LOGO_SHAPE = 560 / 134


def logo(room: Rect) -> Surface:
    """Return the logo, as large as fits in `room`."""
    width = round(min(room.w, room.h * LOGO_SHAPE))
    return art.picture("logo", (width, round(width / LOGO_SHAPE)))
