"""Reads a theme that a player has made.

It is a folder with any of a theme's files, and takes the rest from the first theme. It may also be
a lone picture, which is a card back if it is upright, and otherwise a background.
"""

import re
from dataclasses import replace
from pathlib import Path

import pygame

from tripeaks.rules.content import ContentError, checked, contents, fields_in, opened, reading
from tripeaks.ui.kit import art, photos
from tripeaks.ui.kit.theme import FIRST_THEME, THEMES, Theme
from tripeaks.words import tr

PHOTOS = ("back", "background")  # these may have any suffix
OTHER_FILES = ("far.svg", "near.svg", "edge.svg", "music.ogg", "theme.json")
PREFERRED = (".svg", ".png", ".jpg", ".jpeg")  # over others, such as an editor's `back.xcf`
LARGEST_DRAWING, LARGEST_MUSIC = 512 * 1024, 32 * 2**20
VAST_NUMBER = re.compile(r"\d{6}|\d[eE]\+?\d")
ATTRIBUTE = re.compile(r"""([\w:-]+)\s*=\s*["']([^"']*)["']""")


def read_theme(path: Path) -> tuple[Theme | None, list[ContentError]]:
    """Return a theme made of the files that can be used, if any can, and the others' faults."""
    theme, faults = theme_from_fields({}), []
    try:
        with reading(path):
            if not path.is_dir():
                return replace(theme, files={part_for_picture(path): path}), []
            files = files_in(path)
    except ContentError as fault:
        return None, [fault]
    for file in files:
        try:
            with reading(file):
                theme = with_file(theme, file)
        except ContentError as fault:
            faults.append(fault)
    return theme if theme.files else None, faults


def part_for_picture(path: Path) -> str:
    """Return "back" or "background" for a lone picture: by its name, or else by its shape."""
    by_shape = "back" if photos.is_upright(path) else "background"
    return path.stem.lower() if path.stem.lower() in PHOTOS else by_shape


def files_in(folder: Path) -> list[Path]:
    """Return the files of a folder that belong in a theme, with the preferred kinds first."""
    files = [
        file
        for file in sorted(folder.iterdir(), reverse=True)
        if file.stem.lower() in PHOTOS or file.name.lower() in OTHER_FILES
    ]
    if not files:
        raise ValueError(tr("it has no theme.json, and no picture called back or background."))
    preferred = [file for file in files if file.suffix.lower() in PREFERRED]
    return preferred + [file for file in files if file not in preferred]


def with_file(theme: Theme, file: Path) -> Theme:
    """Check a file and add it to a theme, unless the theme has that part already."""
    if (part := file.stem.lower()) in theme.files:
        return theme
    if part == "theme":
        theme = replace(
            theme_from_fields(fields_in(file)), files=theme.files, drawings=theme.drawings
        )
    elif part == "music":
        check_music(file)
    elif part != "background" and file.suffix.lower() == ".svg":
        theme = replace(theme, drawings=theme.drawings | {part: drawing_in(file)})
    else:
        photos.small_copy(file)
    return replace(theme, files=theme.files | {part: file})


def theme_from_fields(fields: dict[str, object]) -> Theme:
    """Return the first theme, changed by the fields of a theme.json. It has no title of its own."""
    usual = fields_in(THEMES / FIRST_THEME / "theme.json")
    if isinstance(palette := fields.get("palette"), dict):
        fields = fields | {"palette": usual["palette"] | palette}
    fixed = {"name": FIRST_THEME, "price": 0, "files": {}, "drawings": {}, "version": []}
    return checked(usual | {"title": ""} | fields | fixed, Theme)


def check_music(file: Path) -> None:
    """Raise a ValueError if a file is too large, or is not Ogg."""
    with opened(file, LARGEST_MUSIC) as music:
        if music.read(4) != b"OggS":
            raise ValueError(tr("it is not Ogg music."))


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
        art.load(svg, (16, 16))
    except pygame.error:
        raise not_svg from None
    return svg
