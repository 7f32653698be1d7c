"""Reads a player's SVG files: a theme's for SDL to draw, and a card's face with resvg."""

import io
import re
from pathlib import Path

import pygame

from tripeaks.rules.content import contents
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.kit import art
from tripeaks.words import tr

LARGEST_DRAWING, LARGEST_FACE = 512 * 1024, 4 * 2**20
FONT, FAMILY = ASSETS / "fonts" / "nunito.ttf", "Nunito"  # for text in one that the system lacks
VAST_NUMBER = re.compile(r"\d{6}|\d[eE]\+?\d")
ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*["']([^"']*)["']""")


def drawing_in(file: Path) -> str:
    """Return an SVG file's text as `art` needs it: one `svg` element, sized by a viewBox alone."""
    not_svg = ValueError(tr("it is not an SVG drawing that the game can read."))
    text = contents(file, LARGEST_DRAWING).decode(errors="replace")
    if not (root := re.search(r"<svg\b([^<>]*)>", re.sub(r"(?s)<!--.*?(-->|\Z)", "", text))):
        raise not_svg
    attributes = dict(ATTRIBUTE.findall(root[1][:4096]))
    sides = (re.sub(r"[^\d.]", "", attributes.get(side, "100")) for side in ("width", "height"))
    box = attributes.get("viewBox", "0 0 " + " ".join(sides))
    # SDL would take the size of an inner `svg` for that of the whole drawing.
    body = re.sub(r"<(/?)svg\b", r"<\1g", root.string[root.start() :])
    if VAST_NUMBER.search(re.sub(r"#\w+|\.\d+", "", body)):  # colours and decimals aside
        body = body.replace("stroke-dasharray", "solid")  # SDL runs out of memory on so many dashes
    svg = f'<svg viewBox="{box}">{body}</svg>'
    try:
        art.draw_svg(svg, (16, 16))
    except pygame.error:
        raise not_svg from None
    return svg


def rendered(file: Path, largest: Size) -> pygame.Surface:
    """Draw all of an SVG file, as large as fits a size. It is slow, and may raise a ValueError.

    Decks of cards are built of `use` and `text`, which SDL would leave out.
    """
    from resvg_py import svg_to_bytes  # it costs time and memory, and few players need it

    svg = contents(file, LARGEST_FACE).decode("utf-8-sig", errors="replace")
    try:
        png = svg_to_bytes(
            svg,
            width=largest[0],
            height=largest[1],
            dpi=96,
            skip_system_fonts="<text" not in svg,
            font_files=[str(FONT)],
            font_family=FAMILY,
            serif_family=FAMILY,
            sans_serif_family=FAMILY,
        )
    except ValueError:
        raise ValueError(tr("it is not an SVG drawing that the game can read.")) from None
    return pygame.image.load(io.BytesIO(png), "face.png")
