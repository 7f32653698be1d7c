"""Looks a screen over: is all of it in its place, whole, apart, and large enough to read?"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Any
from unittest.mock import patch

from pygame import Rect, Surface

from tripeaks.ui.app import App
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import text
from tripeaks.ui.kit.buttons import Button, IconButton
from tripeaks.ui.kit.widgets import Cover, Label, Layer, Panel, Readout, Widget
from tripeaks.ui.modes.ascent.dock import Pack
from tripeaks.ui.modes.ascent.prizes import Prizes
from tripeaks.ui.modes.ascent.ridge import Ridge
from tripeaks.ui.modes.ascent.slope import Slope
from tripeaks.ui.modes.ascent.table_end import TableEnd
from tripeaks.ui.modes.expedition.trail import Trail
from tripeaks.ui.scenes.celebration import Celebration
from tripeaks.ui.table.view import Ledge, poses

GROUNDS = Panel, Cover, Ledge, Trail, Slope, Pack, Prizes, Ridge  # these go with other things


def drawn_by(widget: Widget, app: App) -> list[Rect]:
    return [ink for image, at in widget.images(app.scene.look) if (ink := ink_of(image).move(at))]


@lru_cache(512)
def ink_of(image: Surface) -> Rect:
    return image.get_bounding_rect(128)


def faults_on(app: App) -> Iterator[str]:
    """Each names the words or the widget that it is about."""
    screen, areas, block = app.game.layout.screen, [], text.block
    overruns: list[str] = []

    def watched(words: str, size: int, colour: str, room: Size, *more: Any) -> Surface:
        image = block(words, size, colour, room, *more)
        if image.width > room[0] or image.height > max(room[1] + 2, text.line_height(size)):
            overruns.append(f"{words!r} overruns {room}")
        return image

    drawn = []
    with patch.object(text, "block", watched):
        for widget in app.scene.arrange():
            overruns = []
            parts = [] if isinstance(widget, Layer) else drawn_by(widget, app)
            drawn.append((widget, parts, list(overruns)))
    for widget, parts, overruns in drawn:
        if not parts:
            continue
        area, name = parts[0].unionall(parts), repr(widget.words or type(widget).__name__)
        if type(widget) is not Button:
            yield from overruns  # a plain button tries several ways, and keeps one that fits
        if not screen.contains(area):
            yield f"{name} is off the screen"
        kept_in = isinstance(widget, Button | Label) and not isinstance(widget, IconButton)
        if kept_in and not overruns and not widget.rect.contains(area):
            yield f"{name} is out of its place"
        if isinstance(widget, Button) and overruns and not widget.rect.contains(area):
            yield f"{name} overruns its button"
        if isinstance(widget, Readout) and parts[0].colliderect(parts[1]):
            yield f"{name} lies on its figure"
        on_a_tile = str(getattr(widget, "id", "")).startswith("continue-")
        if not isinstance(widget, GROUNDS) and not on_a_tile:
            areas.append((area, name))
    for (one, name), (other, neighbour) in combinations(areas, 2):
        if one.colliderect(other):
            yield f"{name} lies on {neighbour}"
    view = getattr(getattr(app.scene, "demo", app.scene), "view", None)
    if view and not isinstance(app.scene, Celebration | TableEnd):  # a board takes the cards' place
        for rect, *_ in poses(view.position, view.layout).values():
            yield from (f"{name} lies on a card" for area, name in areas if area.colliderect(rect))
            if not screen.contains(rect):
                yield "a card is off the screen"
