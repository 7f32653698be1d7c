"""What a player has put in `shapes/` and `themes/` in the data folder."""

import filecmp
import itertools
import re
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from tripeaks.modes.free import proof
from tripeaks.rules.content import reading
from tripeaks.rules.shape import Shape, name_for, read_shape, shape_named, shape_names
from tripeaks.solver.steps import Search, finish

SHAPES, THEMES = "shapes", "themes"
MOST_FILES = 100  # in each
CLUTTER = re.compile(r"\..*|.*~|thumbs\.db|desktop\.ini", re.IGNORECASE)


def listed_in(folder: Path) -> list[Path]:
    """Without what a desktop or an editor leaves lying about."""
    try:
        return sorted(path for path in folder.iterdir() if not CLUTTER.fullmatch(path.name))
    except OSError:
        return []


def own_shape(path: Path) -> Search[Shape]:
    with reading(path):
        if path.suffix.lower() != ".json":
            raise ValueError("a shape's name must end in .json")
        if (shape := read_shape(path)).name in shape_names():
            raise ValueError("one of the game's own shapes has that name")
        yield from proof(shape)
    return shape


def find_shape(name: str, data_folder: Path) -> Shape:
    """The game's own, or else the player's."""
    if (name := name_for(name)) not in shape_names():
        for path in listed_in(data_folder / SHAPES):
            if name_for(path.stem) == name and path.suffix.lower() == ".json":
                return finish(own_shape(path))
    return shape_named(name)


def copy_in(source: Path, parts: Iterable[Path], folder: Path) -> Path:
    """Copy a file into a folder, or those `parts` of a folder that the game can use."""
    if source.parent.resolve() == folder.resolve():
        return source
    target = free_name(folder, source)
    folder.mkdir(parents=True, exist_ok=True)
    if source.is_dir():
        target.mkdir()
        for part in parts:
            shutil.copyfile(part, target / part.name)
    else:
        shutil.copyfile(source, target)
    return target


def free_name(folder: Path, source: Path) -> Path:
    """A place for a copy that overwrites nothing. The same file dropped twice is one file."""
    others = (f"{source.stem}-{number}{source.suffix}" for number in count(2))
    places = (folder / name for name in itertools.chain([source.name], others))
    return next(
        place for place in places if not place.exists() or filecmp.cmp(source, place, shallow=False)
    )
