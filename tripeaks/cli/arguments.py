"""Reads the command line.

A plain start has no use for the modes' flags. So the modes are imported only if the flags for
playing do not account for every argument, and the window opens sooner.
"""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tripeaks.cli.flags import playing_parser
from tripeaks.modes.commands import UsageError
from tripeaks.rules.content import ContentError
from tripeaks.storage.paths import default_folder

if TYPE_CHECKING:
    from tripeaks.rules.shape import Shape


def parse(argv: Sequence[str] | None) -> Namespace:
    """Read and check the command line. `run` in the result is the function to call with it."""
    args, others = playing_parser(add_help=False, allow_abbrev=False).parse_known_args(argv)
    if others:
        from tripeaks.cli.all_arguments import parse_all

        args = parse_all(argv)
    args.own_folder, args.data_dir = bool(args.data_dir), args.data_dir or default_folder()
    if args.shape is not None:
        args.shape = named_shape(args.shape, args.data_dir)
    if args.faces is not None:
        args.faces = named_faces(args.faces, args.data_dir)
    return args


def named_shape(name: str, data_dir: Path) -> Shape:
    from tripeaks.storage.own_files import find_shape

    try:
        return find_shape(name, data_dir)
    except ContentError as error:
        raise UsageError(str(error)) from None
    except ValueError as error:
        raise UsageError(f"argument --shape: {error}: `tripeaks shapes` lists them") from None


def named_faces(name: str, data_dir: Path) -> str:
    """Return the setting for a set of faces: the player's of that name, or else the game's."""
    from tripeaks.storage.own_faces import OUR_FACES, check_whole, faces_in, folder_of_faces
    from tripeaks.storage.own_files import THEMES, theme_name

    if folder := folder_of_faces(name, data_dir):
        try:
            check_whole(faces_in(folder))
        except ValueError as error:
            raise UsageError(f"argument --faces: {folder}: {error}") from None
        return theme_name(folder)
    if name.lower() in OUR_FACES:
        return name.lower()
    known = f"{', '.join(OUR_FACES)} or a folder of cards in {data_dir / THEMES}"
    raise UsageError(f"argument --faces: {name!r} is not {known}")
