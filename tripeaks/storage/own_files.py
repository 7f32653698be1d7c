"""What a player has put in `shapes/` and `themes/` in the data folder."""

import filecmp
import os
import re
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from tripeaks.rules.content import reading
from tripeaks.rules.shape import Shape, legible, name_for, read_shape, shape_named, shape_names
from tripeaks.solver.steps import Search, finish
from tripeaks.solver.winnable import any_winnable
from tripeaks.words import tr

SHAPES, THEMES = "shapes", "themes"
PREFIX = "own/"  # before the name of a player's theme
MOST_FILES = 100  # in each
LONGEST_STEM = 50  # even in four-byte signs, that leaves room for a number in a name of 255 bytes
CLUTTER = re.compile(r"\..*|.*~|thumbs\.db|desktop\.ini", re.IGNORECASE)


def listed_in(folder: Path) -> list[Path]:
    """List a folder, without the clutter that a desktop or an editor leaves in it."""
    try:
        return sorted(path for path in folder.iterdir() if not CLUTTER.fullmatch(path.name))
    except OSError:
        return []


def theme_name(path: Path) -> str:
    """Return what the settings call the theme in a file or folder."""
    return PREFIX + legible(path.name)


def own_shape(path: Path) -> Search[Shape]:
    """Read a player's shape and check that it can be won, or raise `ContentError`."""
    with reading(path):
        if path.suffix.lower() != ".json":
            raise ValueError(tr("a shape's name must end in .json."))
        if (shape := read_shape(path)).name in shape_names():
            raise ValueError(tr("one of the game's own shapes has that name."))
        yield from any_winnable(shape)
    return shape


def find_shape(name: str, data_folder: Path) -> Shape:
    """Return the shape of that name: the game's own, or else the player's."""
    if (name := name_for(name)) not in shape_names():
        for path in listed_in(data_folder / SHAPES):
            if name_for(path.stem) == name and path.suffix.lower() == ".json":
                return finish(own_shape(path))
    return shape_named(name)


def copy_in(source: Path, parts: list[Path], folder: Path) -> Path:
    """Copy a file into a folder, or those `parts` of a folder that the game can use.

    Nothing is overwritten, and what is there already is not copied again.
    """
    if source.parent.resolve() == folder.resolve():
        return folder / source.name
    folder.mkdir(parents=True, exist_ok=True)
    for target in (folder / name for name in names_for(source)):
        copies = (
            {part: target / part.name for part in parts} if source.is_dir() else {source: target}
        )
        if not os.path.lexists(target):
            for original, copy in copies.items():
                copy.parent.mkdir(exist_ok=True)
                shutil.copyfile(original, copy)
            break
        if all(is_copy(copy, original) for original, copy in copies.items()):
            break
    return target


def names_for(source: Path) -> Iterator[str]:
    """Yield names for a copy: its own, and then with a number. None would pass for clutter."""
    name = Path(source.name.strip(".~") or "own")
    if not CLUTTER.fullmatch(name.name):
        yield name.name
    for number in count(2):
        yield f"{name.stem[:LONGEST_STEM]}-{number}{name.suffix}"


def is_copy(copy: Path, original: Path) -> bool:
    return copy.is_file() and filecmp.cmp(original, copy, shallow=False)
