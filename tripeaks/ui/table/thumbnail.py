"""A shape as a small picture: its open cards light, and those beneath them ever darker."""

from pygame import Color, Rect, Surface

from tripeaks.rules.shape import ACROSS, DOWN, Shape
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import art, style
from tripeaks.ui.table.layout import CARD_SHAPE, card_rect, slot_rects

COVERED, DEEPEST = Color("#5fc6cf"), Color("#1f6f9c")
STEP = 0.55  # from row to row, in cards


@art.cached(16)
def thumbnail(shape: Shape, size: Size) -> Surface:
    image = art.clear_surface(size)
    pitch = max(2, int(min(size[0] / ACROSS, size[1] / CARD_SHAPE / (1 + STEP * (DOWN - 1)))))
    card, depths = card_rect(pitch), shape.depths(shape.full)
    rects = slot_rects(shape, card, pitch, STEP * card.h, Rect((0, 0), size))
    for slot in shape.bottom_up:
        shade = COVERED.lerp(DEEPEST, min(1, max(0, depths[slot] - 1) / 2))
        fill = "#{:02x}{:02x}{:02x}".format(*shade) if depths[slot] else style.CREAM
        image.blit(art.plate(card.size, pitch // 5, fill, style.NIGHT, 1), rects[slot])
    return image
