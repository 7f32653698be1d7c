"""Read a data folder, and say what is wrong with it. Nothing here writes.

Every save in the folder is merged: the save itself, its backup, the copies that were kept and those
that a sync client has made. In each, a bad field costs that field alone.
"""

import json
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import structs

from tripeaks.player.profile import Profile
from tripeaks.player.settings import Settings
from tripeaks.storage.folder import patiently
from tripeaks.storage.format import VERSION, Calendar, Save
from tripeaks.storage.glance import SAVE, SIZE_LIMIT
from tripeaks.storage.merging import merge, parts
from tripeaks.storage.sifting import sift
from tripeaks.storage.unpacking import Unpacker
from tripeaks.storage.upgrade import Document, upgrade
from tripeaks.words import N_, Message

BACKUP = "save.backup.json"
MOST_COPIES = 50
KEPT = N_("The file is kept.")
MERGED = Message((N_("Another save of yours was found. You now have the best of both."),))

# What a folder holds, by name: a file's bytes, or why it cannot be read.
Files = dict[str, bytes | str]


class Unreadable(Exception):
    """Why a file is of no use: a sentence, and perhaps its detail."""


class Reading(NamedTuple):
    """What came of one file."""

    save: Save | None
    trouble: Message = Message()
    version: int = VERSION


class Loaded(NamedTuple):
    """What came of a data folder."""

    save: Save
    to_keep: set[str]  # files that hold something which `save` does not
    message: Message = Message()
    version: int = VERSION  # of the save's own file

    @property
    def notice(self) -> str:
        return str(self.message)

    @property
    def profile(self) -> Profile:
        profile = Unpacker().profile(self.save)
        profile.award()  # an older save may prove some badges
        profile.new_badges.clear()
        return profile


def look(folder: Path) -> Files:
    """A save from before an upgrade is left out: it may hold what has since been reset."""
    copies = {path.name for path in folder.glob("save*.json") if ".version-" not in path.name}
    files: Files = {}
    for name in (SAVE, BACKUP, *sorted(copies - {SAVE, BACKUP})[:MOST_COPIES]):
        try:
            files[name] = contents(folder / name)
        except FileNotFoundError:
            continue
        except Unreadable as why:
            files[name] = str(why)
    return files


def contents(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Unreadable(N_("Your save is not a file."))
        if path.stat().st_size > SIZE_LIMIT:
            raise Unreadable(N_("Your save is too large."))
        return patiently(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(path) from None
    except OSError as error:
        raise Unreadable(N_("Your save could not be read.")) from error


def load(folder: Path, files: Files | None = None) -> Loaded:
    files = look(folder) if files is None else files
    own = read(files[SAVE]) if SAVE in files else Reading(None, said(N_("Your save was missing.")))
    others = {
        name: own if data == files.get(SAVE) else read(data)
        for name, data in files.items()
        if name != SAVE
    }
    if own.version < VERSION and not (BACKUP in others and others[BACKUP].version == VERSION):
        # An older release was here last. Had a sync client brought it, the backup would be ours.
        with suppress(OSError):
            own = read(files[SAVE], written=int(1000 * (folder / SAVE).stat().st_mtime))
    copies = [giving_way(other.save) for other in others.values() if other.save]
    alone = own.save or Save()
    alone = merge(alone, alone)  # which puts its lists in order
    merged = reduce(merge, copies, alone)
    faulty = {name for name, reading in (others | {SAVE: own}).items() if reading.trouble}
    to_keep = faulty & {SAVE, BACKUP} & files.keys()
    if own.save and not own.trouble:
        message = MERGED if adds_to(alone, merged) else Message()
    elif own.save:
        message = own.trouble.then(KEPT, N_("The rest is in use."))
    else:
        outcome = N_("The last good copy is in use.") if copies else N_("Play starts afresh.")
        message = own.trouble.then(KEPT) if SAVE in files else own.trouble
        message = message.then(outcome) if files else Message()
    return Loaded(merged, to_keep, message, own.version)


def said(sentence: str, detail: str = "") -> Message:
    return Message((sentence,), detail)


def giving_way(copy: Save) -> Save:
    """A shade older, so that the save itself wins where it has been edited."""
    return structs.replace(copy, changed={path: at - 1 for path, at in copy.changed.items()})


def adds_to(save: Save, merged: Save) -> bool:
    """Has the merge brought anything that the player would notice?"""

    def noticed(save: Save) -> Save:
        return structs.replace(save, changed={}, calendar=Calendar(save.calendar.years))

    return noticed(save) != noticed(merged)


def read(data: bytes | str, written: int = 0) -> Reading:
    """An older format has no times of change, so the time that it was `written` stands for all."""
    try:
        document = parse(data)
    except Unreadable as why:
        return Reading(None, said(*why.args))
    version, unpacker = document["version"], Unpacker()
    document = sift(upgrade(document), Save, unpacker.faults)
    settings = sift(document.get("settings", {}), Settings, unpacker.faults, "settings")
    save = msgspec.convert(document | {"settings": settings}, Save)
    # What is missing or was dropped has no time, and so gives way to any copy that has it.
    least = max(written, 2)
    given = (path for path in parts(save) if holds(document, path))
    save = structs.replace(save, changed={p: max(save.changed.get(p, 0), least) for p in given})
    unpacker.profile(save)
    if version > VERSION:
        return Reading(save, said(N_("Your save comes from a newer version.")))
    if faults := unpacker.faults:
        where = f"{faults[0]}, …" if faults[1:] else faults[0]
        return Reading(save, said(N_("Your save has a fault in {detail}."), where))
    return Reading(save, version=version)


def holds(document: Any, path: str) -> bool:
    name, _, rest = path.partition(".")
    if not path or not isinstance(document, dict):
        return True
    return name in document and holds(document[name], rest)


def parse(data: bytes | str) -> Document:
    if isinstance(data, str):
        raise Unreadable(data)
    try:
        document = json.loads(data)
        msgspec.json.encode(document)  # JSON can spell half a character, which could not be saved
    except json.JSONDecodeError as error:
        raise Unreadable(N_("Your save is damaged on line {detail}."), str(error.lineno)) from None
    except (ValueError, RecursionError):
        raise Unreadable(N_("Your save is damaged.")) from None
    match document:
        case {"version": int(version), **sections} if version >= 1 and sections:
            return dict(document)
    raise Unreadable(N_("Your save is not a TriPeaks save."))
