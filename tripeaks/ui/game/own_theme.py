"""Reads a theme that a player has made.

It is a folder with any of a theme's files, and takes the rest from the first theme. It may also be
a lone picture, which is a card back if it is upright, and otherwise a background. A folder may hold
the 52 faces too.
"""

from dataclasses import replace
from pathlib import Path

from tripeaks.rules.cards import Card
from tripeaks.rules.content import ContentError, checked, fields_in, opened, reading
from tripeaks.storage.own_faces import check_whole, faces_in
from tripeaks.ui.kit import photos
from tripeaks.ui.kit.drawing_files import drawing_in, rendered
from tripeaks.ui.kit.theme import FIRST_THEME, THEMES, Theme
from tripeaks.words import tr

PHOTOS = ("back", "background")  # these may have any suffix
NUMBERED_BACK = "back01"  # as in a card set of PySolFC
OTHER_FILES = ("far.svg", "near.svg", "edge.svg", "music.ogg", "theme.json")
PREFERRED = (".svg", ".png", ".jpg", ".jpeg")  # over others, such as an editor's `back.xcf`
LARGEST_MUSIC = 32 * 2**20


def read_theme(path: Path) -> tuple[Theme | None, list[ContentError]]:
    """Return a theme made of the files that can be used, if any can, and the others' faults."""
    theme, faults = theme_from_fields({}), []
    try:
        with reading(path):
            if not path.is_dir():
                return replace(theme, files={part_for_picture(path): path}), []
            faces = faces_in(path)
            if not (files := files_in(path)) and not faces:
                raise ValueError(
                    tr("it has no theme.json, no cards, and no picture called back or background.")
                )
    except ContentError as fault:
        return None, [fault]
    for file in files:
        try:
            with reading(file):
                theme = with_file(theme, file)
        except ContentError as fault:
            faults.append(fault)
    try:
        theme = replace(theme, faces=checked_faces(path, faces))
    except ContentError as fault:
        faults.append(fault)
        if all(file.stem.lower() == NUMBERED_BACK for file in files):
            return None, faults  # a deck's back is not offered in place of the deck
    return theme if theme.files or theme.faces else None, faults


def checked_faces(folder: Path, faces: dict[Card, Path]) -> dict[str, Path]:
    """Return a folder's faces, or raise `ContentError` if one is missing or is not a picture."""
    if faces:
        with reading(folder):
            check_whole(faces)
    for file in faces.values():
        with reading(file):
            if file.suffix.lower() == ".svg":
                rendered(file, (5, 7))
            else:
                photos.size_of(file)
    return {str(card): file for card, file in faces.items()}


def part_for_picture(path: Path) -> str:
    """Return "back" or "background" for a lone picture: by its name, or else by its shape."""
    by_shape = "back" if photos.is_upright(path) else "background"
    return path.stem.lower() if path.stem.lower() in PHOTOS else by_shape


def files_in(folder: Path) -> list[Path]:
    """Return the files of a folder that belong in a theme, with the preferred kinds first."""
    files = [
        file
        for file in sorted(folder.iterdir(), reverse=True)
        if file.stem.lower() in (*PHOTOS, NUMBERED_BACK) or file.name.lower() in OTHER_FILES
    ]
    preferred = [file for file in files if file.suffix.lower() in PREFERRED]
    others = [file for file in files if file not in preferred]
    return sorted(preferred + others, key=lambda file: file.stem.lower() == NUMBERED_BACK)


def with_file(theme: Theme, file: Path) -> Theme:
    """Check a file and add it to a theme, unless the theme has that part already."""
    part = file.stem.lower().replace(NUMBERED_BACK, "back")
    if part in theme.files:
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
    fixed = {
        "name": FIRST_THEME,
        "price": 0,
        "wins": 0,
        "files": {},
        "faces": {},
        "drawings": {},
        "version": [],
    }
    return checked(usual | {"title": ""} | fields | fixed, Theme)


def check_music(file: Path) -> None:
    """Raise a ValueError if a file is too large, or is not Ogg."""
    with opened(file, LARGEST_MUSIC) as music:
        if music.read(4) != b"OggS":
            raise ValueError(tr("it is not Ogg music."))
