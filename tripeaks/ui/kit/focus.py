"""Moving the focus the way that things lie on screen."""

from collections.abc import Sequence

from pygame import Rect

from tripeaks.ui.kit.widgets import Control

FAR = 100_000  # what lies behind counts as this far ahead, so the focus wraps round
LEVEL = 4  # centres this close are in one row


def towards(controls: Sequence[Control], here: Control, dx: int, dy: int) -> Control:
    start = here.rect

    def cost(rect: Rect) -> float:
        ahead = (rect.centerx - start.centerx) * dx + (rect.centery - start.centery) * dy
        aside = max(0, rect.left - start.right, start.left - rect.right) if dy else 0
        return (ahead - LEVEL) % FAR + aside + abs(rect.centerx - start.centerx) * abs(dy) / 100

    if dx:
        controls = [c for c in controls if c.rect.top < start.bottom and start.top < c.rect.bottom]
    return min(controls, key=lambda control: cost(control.rect))


def in_turn(controls: Sequence[Control], here: Control, step: int) -> Control:
    ids = [control.id for control in controls]
    return controls[(ids.index(here.id) + step) % len(controls)]
