"""Read a player's folder, and say what is wrong with it. Nothing here writes.

Every save in the folder is merged: the save itself, its backup, the copies that were kept and those
that a sync client or a person has made. In each, a bad field costs that field alone.
"""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from tripeaks.modes.listed import MODES
from tripeaks.modes.upkeep import catch_up
from tripeaks.player.identity import Identity
from tripeaks.player.profile import Profile
from tripeaks.rules.shape import legible
from tripeaks.storage.folder import with_retries
from tripeaks.storage.format import Unreadable, decode, snapshot
from tripeaks.storage.paths import BACKUP, SAVE, SIZE_LIMIT
from tripeaks.storage.upgrade import VERSION
from tripeaks.words import N_, Message

# Any name with "save" and then ".json" in it. Not a hidden or half-written file, though, nor the
# copy from before an upgrade, which is there for an older release.
COPY = re.compile(r"(?![.~]|.*\.version-\d|.*\.(tmp|part|partial)$).*save.*\.json", re.IGNORECASE)
SET_ASIDE = re.compile(r"save(\.backup)?\.kept-\d+\.json")  # the player has been told of these
KEPT = N_("The old file has been kept.")
NOT_WHOLE = N_("Not all of {detail} could be merged, so it has been left where it is.")
NOT_YOURS = N_("{detail} may be another player's save, so it has not been merged.")
REPLACED = N_("Another player's save had been put in place of yours.")
MERGED = Message((N_("Another save of yours was found. You now have the best of both."),))

# What a folder holds, by name: a file's bytes, or why it cannot be read.
Files = dict[str, bytes | str]


class Reading(NamedTuple):
    """The result of reading one file: its profile if it has one, and what was wrong with it."""

    profile: Profile | None
    trouble: Message = Message()
    version: int = VERSION


class Loaded(NamedTuple):
    """The result of reading a player's folder and merging its saves."""

    folder: Path
    profile: Profile
    to_keep: set[str]  # the save or its backup, if it holds something which `profile` does not
    merged: set[str]  # the copies that are whole in `profile`
    strays: dict[str, Identity]  # the copies that say they are another player's
    messages: list[Message]
    version: int  # of the save's own file

    @property
    def notice(self) -> str:
        return " ".join(map(str, self.messages))


def look(folder: Path) -> Files:
    """Read the bytes of every save in a folder."""
    names = {SAVE, BACKUP}
    with suppress(OSError):
        names |= set(filter(COPY.match, os.listdir(folder)))
    files: Files = {}
    for name in sorted(names):
        try:
            files[name] = contents(folder / name)
        except FileNotFoundError:
            continue
        except Unreadable as why:
            files[name] = str(why)
    return files


def contents(path: Path) -> bytes:
    """Read a file's bytes, or raise `FileNotFoundError` or `Unreadable`."""
    try:
        if path.exists() and not path.is_file():
            raise Unreadable(N_("Your save is not a file."))
        if path.stat().st_size > SIZE_LIMIT:
            raise Unreadable(N_("Your save is too large."))
        return with_retries(path.read_bytes)
    except (FileNotFoundError, NotADirectoryError):
        raise FileNotFoundError(path) from None
    except OSError as error:
        raise Unreadable(N_("Your save could not be read.")) from error


def load(
    folder: Path,
    files: Files | None = None,
    *,
    first: bool = True,
    owner: Identity | None = None,
    housemates: Sequence[Identity] = (),
) -> Loaded:
    """Merge the saves in a folder that belong to its `owner`.

    `first` says whether this is the first player's folder, and `housemates` are the other players.
    """
    files = look(folder) if files is None else files
    by_content = {data: read(data) for data in set(files.values())}
    readings = {name: by_content[data] for name, data in files.items()}
    owner = owner or owner_of(readings, first=first)
    players = {name: it.profile.player for name, it in readings.items() if it.profile}
    foreign = {name for name, it in players.items() if not owner.is_same_player(it, housemates)}
    readings |= dict.fromkeys(foreign, Reading(None, message_of(REPLACED)))
    own = readings.get(SAVE, Reading(None, message_of(N_("Your save was missing."))))

    # In a tie the first wins. That is the save, which may have been edited, unless it has a fault.
    distinct = {id(reading): reading for reading in readings.values()}.values()
    in_order = sorted(distinct, key=lambda reading: (bool(reading.trouble), reading is not own))
    usable = [reading.profile for reading in in_order if reading.profile]
    profile = reduce(Profile.merged, usable or [Profile()])
    if own.profile and not own.trouble:
        message = MERGED if len(usable) > 1 and differ(own.profile, profile) else Message()
    elif own.profile:
        message = own.trouble.then(KEPT, N_("The rest of it has been loaded."))
    elif files:
        message = own.trouble.then(KEPT) if SAVE in files else own.trouble
        if usable:
            message = message.then(N_("The last good copy has been loaded."))
        else:
            message = message.then(N_("You start with a new save."))
    else:  # nobody has played here yet
        message = Message()
    profile.player = structs.replace(profile.player, first=first)
    catch_up(profile)

    faulty = {name for name, reading in readings.items() if reading.trouble}
    copies = files.keys() - {SAVE, BACKUP}
    messages = [message] if message else []
    movable = [name for name in sorted(foreign & copies) if not (folder / name).is_symlink()]
    strays = {name: players[name] for name in movable if players[name].marks}
    left = sorted((faulty & copies) - strays.keys())
    if untold := [name for name in left if not SET_ASIDE.fullmatch(name)]:
        messages.append(
            message_of(NOT_YOURS if untold[0] in foreign else NOT_WHOLE, legible(untold[0]))
        )
    return Loaded(folder, profile, faulty - copies, copies - faulty, strays, messages, own.version)


def owner_of(readings: dict[str, Reading], *, first: bool) -> Identity:
    """Work out whose folder it is.

    The backup is asked before the save, since it is the save that gets overwritten.
    """
    names = [name for name in (BACKUP, SAVE) if name in readings]
    if not first:
        names.extend(readings)
    soundest = sorted((readings[name] for name in names), key=lambda it: bool(it.trouble))
    players = [reading.profile.player for reading in soundest if reading.profile]
    # In another's folder, a save from before there were players counts only if it is alone.
    return next((it for it in players if first or it.marks), players[0] if players else Identity())


def message_of(sentence: str, detail: str = "") -> Message:
    return Message((sentence,), detail)


def differ(one: Profile, other: Profile) -> bool:
    """Is there any difference between two profiles that the player would notice?"""

    def noticed(profile: Profile) -> object:
        document = snapshot(profile.merged(profile))  # which puts its boards in order
        del (
            document["ledger"],
            document["player"],
            document["last_date"],
            document["unjudged"],
            document["rounds"]["opened"],
        )
        for mode in MODES:
            for name in mode.unseen_fields:
                del document["modes"][mode.id][name]
        return document, +profile.ledger.counts()  # the + drops any count of zero

    return noticed(one) != noticed(other)


def read(data: bytes | str) -> Reading:
    """Decode a file's bytes. Text in place of bytes is the reason why it could not be read."""
    if isinstance(data, str):
        return Reading(None, message_of(data))
    try:
        profile, version, faults = decode(data)
    except Unreadable as why:
        return Reading(None, message_of(*why.args))
    if version > VERSION:
        return Reading(profile, message_of(N_("Your save comes from a newer version.")))
    if faults:
        where = f"{faults[0]}, …" if len(faults) > 1 else faults[0]
        return Reading(profile, message_of(N_("Your save has a fault in {detail}."), where))
    return Reading(profile, version=version)
