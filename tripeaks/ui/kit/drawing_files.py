"""Reads a player's SVG files, and makes them safe for SDL to draw."""

import re
from pathlib import Path

import pygame

from tripeaks.rules.content import contents
from tripeaks.ui.kit import art
from tripeaks.words import tr

LARGEST_DRAWING, LARGEST_FACE = 512 * 1024, 4 * 2**20
VAST_NUMBER = re.compile(r"\d{6}|\d[eE]\+?\d")
ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*["']([^"']*)["']""")


def drawing_in(file: Path, limit: int = LARGEST_DRAWING) -> str:
    """Return an SVG file's text as `art` needs it: one `svg` element, sized by a viewBox alone."""
    not_svg = ValueError(tr("it is not an SVG drawing that the game can read."))
    text = contents(file, limit).decode(errors="replace")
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
        art.load(svg, (16, 16))
    except pygame.error:
        raise not_svg from None
    return svg
