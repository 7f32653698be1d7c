"""From a profile to a save's JSON, and back. The types of `Profile` decide what the file holds."""

import json
import zlib
from typing import Any, NamedTuple

import msgspec

from tripeaks.merging.archive import Archive
from tripeaks.merging.stamped import Stamp, Stamped, clock_of
from tripeaks.player.badges import earned_by, feats_of_old_records
from tripeaks.player.profile import Profile
from tripeaks.rules.shape import shape_names
from tripeaks.storage.places import SIZE_LIMIT
from tripeaks.storage.replays import SAVED_AS, OwnShapes, shape_key
from tripeaks.storage.sifting import Sifter
from tripeaks.storage.upgrade import VERSION, Document, upgrade
from tripeaks.words import N_

FIRST_WITH_BADGES = 3  # of the format's versions


class Unreadable(Exception):
    """Why a file is of no use: a sentence, and perhaps its detail."""


class Decoded(NamedTuple):
    """What came of a save."""

    profile: Profile
    version: int
    faults: list[str]  # the places of what had to be left out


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
    shapes = (deal.shape for deal in deals + [rating.deal for rating in profile.choices])
    own = {shape_key(shape): shape for shape in shapes if shape.name not in shape_names()}
    sections = msgspec.structs.asdict(profile) | {"own_shapes": own}
    return {"version": VERSION} | {
        name: msgspec.to_builtins(section, enc_hook=plain, str_keys=True, order="deterministic")
        for name, section in sections.items()
    }


def checksum(document: Document) -> int:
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
    document, sifter, stamps = parse(data), Sifter(), list[Stamp]()
    version = document["version"]
    untouched = version < VERSION or document.get("checksum") == checksum(document)
    document = upgrade(document, sifter)
    shapes: OwnShapes = {}
    with sifter.trying("own_shapes"):
        shapes = sifter.read(document.get("own_shapes", {}), OwnShapes, "own_shapes")

    def stamped(value: Any, parts: tuple[Any, ...], place: str) -> Stamped[Any]:
        saved_as = SAVED_AS.get(parts[0])
        entries = {}
        for stamp, entry in sifter.entries(value, Stamp, saved_as or parts[0], place).items():
            with sifter.trying(place):
                entries[stamp] = entry.restore(shapes, sifter) if saved_as else entry
        stamps.extend(entries)
        return Stamped(entries)

    sifter.readers[Stamped] = stamped
    sifter.readers[Archive] = lambda value, *_: Archive.parse(msgspec.convert(value, str))
    profile: Profile = sifter.read(document, Profile)
    if version < FIRST_WITH_BADGES:
        profile.badges.update(earned_by(feats_of_old_records(profile.records)))
    if sifter.faults or version > VERSION or not untouched:
        profile.ledger.vouch_only_for(stamps)
        profile.ledger.clock = max([profile.ledger.clock, *map(clock_of, stamps)])
    return Decoded(profile, version, sifter.faults)


def parse(data: bytes) -> Document:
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
