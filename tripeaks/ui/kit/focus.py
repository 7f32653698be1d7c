"""Moving the focus the way that things lie on screen.

A fresh press may `wrap` round to the other side. A held direction stops there, and so never swings.
"""

from collections.abc import Sequence

from pygame import Rect

from tripeaks.ui.kit.widgets import Control

FAR = 100_000  # what lies behind counts as this far ahead
LEVEL = 4  # centres this close are in one row


def towards(controls: Sequence[Control], here: Control, dx: int, dy: int, wrap: bool) -> Control:
    """Return the nearest control in the direction (dx, dy). Sideways, it keeps to the row."""
    start = here.rect

    def cost(rect: Rect) -> float:
        ahead = (rect.centerx - start.centerx) * dx + (rect.centery - start.centery) * dy
        aside = max(0, rect.left - start.right, start.left - rect.right) if dy else 0
        return (ahead - LEVEL) % FAR + aside + abs(rect.centerx - start.centerx) * abs(dy) / 100

    if dx:
        controls = [c for c in controls if c.rect.top < start.bottom and start.top < c.rect.bottom]
    found = min(controls, key=lambda control: cost(control.rect))
    return found if wrap or cost(found.rect) < FAR / 2 else here


def across(controls: Sequence[Control], here: Control, dx: int, wrap: bool) -> Control:
    """Return a control in the next column, at any height. Of several, take the most level."""
    start, width = here.rect, 0.9 * here.rect.w

    def ahead(control: Control) -> float:
        return ((control.rect.centerx - start.centerx) * dx - width) % FAR

    nearest = min(map(ahead, controls))
    column = [control for control in controls if ahead(control) < nearest + width]
    found = min(column, key=lambda control: (abs(control.rect.y - start.y), ahead(control)))
    return found if wrap or nearest < FAR / 2 else here


def in_turn(controls: Sequence[Control], here: Control, step: int, wrap: bool = True) -> Control:
    """Return the control that is `step` further on in the list."""
    index = [control.id for control in controls].index(here.id) + step
    return controls[index % len(controls)] if wrap or 0 <= index < len(controls) else here
