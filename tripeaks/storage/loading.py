"""Read a data folder, and say what is wrong with it. Nothing here writes.

A file that is not a save at all gives way to the backup. In one that is, a bad field costs that
field alone.
"""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tripeaks.player.profile import Profile
from tripeaks.storage.folder import patiently
from tripeaks.storage.format import VERSION, Save
from tripeaks.storage.unpacking import Unpacker
from tripeaks.storage.upgrade import Document, upgrade

SAVE, BACKUP = "save.json", "save.backup.json"
SIZE_LIMIT = 256 * 1024
MOST_FAULTS = 100


class Unreadable(Exception):
    """Why a file is of no use, as the end of a sentence about it."""


class Loaded(NamedTuple):
    """What came of a data folder."""

    profile: Profile
    to_keep: list[Path]  # files that hold something which the profile does not
    notice: str = ""
    version: int = VERSION


def load(folder: Path) -> Loaded:
    save, backup = folder / SAVE, folder / BACKUP
    try:
        return read(save)
    except FileNotFoundError:
        opening, to_keep = "Your save was missing", []
    except Unreadable as why:
        opening, to_keep = f"Your save {why}. The file is kept", [save]
    try:
        spare = read(backup)
    except (FileNotFoundError, Unreadable) as error:
        to_keep += [backup] * isinstance(error, Unreadable)
        return Loaded(Profile(), to_keep, f"{opening}, and play starts afresh." if to_keep else "")
    notice = f"{opening}, and the last good copy is in use."
    return Loaded(spare.profile, to_keep + spare.to_keep, notice)


def read(path: Path) -> Loaded:
    document = parse(path)
    version, unpacker = document["version"], Unpacker()
    profile = unpacker.profile(sift(upgrade(document), unpacker.faults))
    if version > VERSION:
        trouble = "comes from a newer version"
    elif unpacker.faults:
        trouble = f"has a fault in {unpacker.faults[0]}" + " and more" * bool(unpacker.faults[1:])
    else:
        return Loaded(profile, [], version=version)
    # The backup may hold what the fault has cost, so it must not be written over either.
    notice = f"Your save {trouble}. The file is kept, and the rest is in use."
    return Loaded(profile, [path, path.with_name(BACKUP)], notice)


def contents(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Unreadable("is not a file")
        if path.stat().st_size > SIZE_LIMIT:
            raise Unreadable("is too large")
        return patiently(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(path) from None
    except OSError as error:
        raise Unreadable("could not be read") from error


def parse(path: Path) -> Document:
    try:
        document = json.loads(contents(path))
        msgspec.json.encode(document)  # JSON can spell half a character, which could not be saved
    except json.JSONDecodeError as error:
        raise Unreadable(f"is damaged on line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise Unreadable("is damaged") from None
    match document:
        case {"version": int(version), **sections} if version >= 1 and sections:
            return dict(document)
    raise Unreadable("is not a TriPeaks save")


def sift(document: Document, faults: list[str]) -> Save:
    """Check a document against the format, dropping each field that fails and naming it."""
    for _ in range(MOST_FAULTS):
        try:
            return msgspec.convert(document, Save)
        except msgspec.ValidationError as error:
            # Its message ends with the place, such as "at `$.high_scores[2].initials`".
            place = str(error).rpartition("`$.")[2].rstrip("`")
            *parents, last = (int(s) if s.isdigit() else s for s in re.findall(r"\w+", place))
            holder: Any = document
            for step in parents:
                holder = holder[step]
            del holder[last]
            faults.append(place)
    raise Unreadable("is damaged")
