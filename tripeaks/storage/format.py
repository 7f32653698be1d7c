"""From a profile to a save's JSON, and back. The types of `Profile` decide what the file holds."""

import json
import zlib
from functools import partial
from typing import Any, NamedTuple

import msgspec

from tripeaks.merging.archive import Archive
from tripeaks.merging.stamped import Stamp, Stamped, clock_of
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.listed import MODES, modes_of
from tripeaks.player.badges import earned_by
from tripeaks.player.profile import Profile
from tripeaks.rules.shape import shape_names
from tripeaks.storage.paths import SIZE_LIMIT
from tripeaks.storage.replays import SAVED_AS, OwnShapes, SaveLoader, shape_key
from tripeaks.storage.upgrade import VERSION, Document, upgrade
from tripeaks.words import N_

FIRST_WITH_BADGES = 3  # of the format's versions


class Unreadable(Exception):
    """Raised for a file that cannot be used. It holds a sentence, and perhaps a detail for it."""


class Decoded(NamedTuple):
    """The result of reading a save."""

    profile: Profile
    version: int
    faults: list[str]  # the paths of what had to be left out


def snapshot(profile: Profile, step: float = 0) -> Document:
    """Copy a profile into plain values. With a `step`, the games' clocks are rounded to it."""

    def plain(value: Stamped[Any] | Archive) -> object:
        if isinstance(value, Archive):
            return value.text
        return {
            stamp: SAVED_AS[type(entry)].of(entry, step) if type(entry) in SAVED_AS else entry
            for stamp, entry in value.entries.items()
        }

    deals = [round.deal for seat in profile.rounds.seats for round in seat.rounds]
    deals += [rating.deal for rating in profile.choices] + [win.deal for win in profile.unjudged]
    shapes = (deal.shape for deal in deals)
    own = {shape_key(shape): shape for shape in shapes if shape.name not in shape_names()}
    modes = {mode.id: mode.saved for mode in modes_of(profile)}
    sections = msgspec.structs.asdict(profile) | {"modes": modes, "own_shapes": own}
    return {"version": VERSION} | {
        name: msgspec.to_builtins(section, enc_hook=plain, str_keys=True, order="deterministic")
        for name, section in sections.items()
    }


def checksum(document: Document) -> int:
    """Return a checksum of a save's sections, which shows whether it has been edited."""
    sections = {name: section for name, section in document.items() if name != "checksum"}
    return zlib.crc32(msgspec.json.encode(sections, order="deterministic"))


def encode(document: Document) -> bytes:
    """Write a snapshot as JSON, a section to a line. Refuse what `decode` would refuse."""
    sections = (document | {"checksum": checksum(document)}).items()
    lines = (b'"%s": %s' % (name.encode(), msgspec.json.encode(value)) for name, value in sections)
    data = b"{\n" + b",\n".join(lines) + b"\n}\n"
    if len(data) > SIZE_LIMIT:
        raise ValueError("the save would be too large")
    return data


def decode(data: bytes) -> Decoded:
    """Read a save of any version, or raise `Unreadable`."""
    document = parse(data)
    loader = SaveLoader()
    version = document["version"]
    untouched = version < VERSION or document.get("checksum") == checksum(document)
    document = upgrade(document, loader)
    with loader.trying("own_shapes"):
        loader.shapes = loader.read(document.get("own_shapes", {}), OwnShapes, "own_shapes")
    stamps: list[Stamp] = []
    loader.readers[Stamped] = partial(read_stamped, loader, stamps)
    loader.readers[Archive] = lambda value, *_: Archive.parse(msgspec.convert(value, str))
    sections: Document = {}
    with loader.trying("modes"):
        sections = msgspec.convert(document.pop("modes", {}), Document)
    profile: Profile = loader.read(document, Profile)
    for mode in MODES:
        with loader.trying(path := f"modes.{mode.id}"):
            if mode.id in sections:
                profile.modes[mode.id] = loader.read(sections.pop(mode.id), mode.section, path)
    if sections:  # a later release has added a mode, so the file must be kept
        version = max(version, VERSION + 1)
    if version < FIRST_WITH_BADGES:
        profile.badges.update(earned_by(Classic(profile).feats_of_old_records()))
    if loader.faults or version > VERSION or not untouched:
        profile.ledger.vouch_only_for(stamps)
        profile.ledger.clock = max([profile.ledger.clock, *map(clock_of, stamps)])
    return Decoded(profile, version, loader.faults)


def read_stamped(
    loader: SaveLoader, stamps: list[Stamp], value: Any, types: tuple[Any, ...], path: str
) -> Stamped[Any]:
    """Read the sound entries of a stamped list, and add their stamps to `stamps`."""
    saved_as = SAVED_AS.get(types[0])
    entries = {}
    for stamp, entry in loader.entries(value, Stamp, saved_as or types[0], path).items():
        with loader.trying(path):
            entries[stamp] = entry.restore(loader) if saved_as else entry
    stamps.extend(entries)
    return Stamped(entries)


def parse(data: bytes) -> Document:
    """Read JSON that has a save's version number, or raise `Unreadable`."""
    try:
        # Python reads what could not be saved again. So it goes through the writer, which refuses
        # half a character, and turns infinity and NaN into null.
        document = json.loads(msgspec.json.encode(json.loads(data)))
    except json.JSONDecodeError as error:
        raise Unreadable(N_("Your save is damaged on line {detail}."), str(error.lineno)) from None
    except (ValueError, RecursionError):
        raise Unreadable(N_("Your save is damaged.")) from None
    match document:
        case {"version": int(version), **sections} if version >= 1 and sections:
            return dict(document)
    raise Unreadable(N_("Your save is not a TriPeaks save."))
