"""Loads what the menu leads to while the player looks at it. None of that holds up the launch."""

import gc
from functools import cache
from importlib import import_module
from pkgutil import walk_packages

from tripeaks.modes.listed import MODES
from tripeaks.rules.shape import shape_named, shape_names
from tripeaks.ui.kit.theme import all_themes


@cache
def load_everything() -> None:
    """Import every scene, and read the game's data files."""
    for package in ("scenes", "modes", "menus"):
        folder = import_module(f"tripeaks.ui.{package}")
        for module in walk_packages(folder.__path__, f"{folder.__name__}."):
            import_module(module.name)
    all_themes()
    for name in shape_names():
        shape_named(name)
    for mode in MODES:
        for read in mode.data_files:
            read()
    gc.freeze()  # as after the launch
