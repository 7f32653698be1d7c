"""Read a data folder, rescuing all that can be from files that are damaged. Writes nothing."""

import json
import re
import stat
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from tripeaks.profile import Profile
from tripeaks.storage.format import SECTIONS, VERSION
from tripeaks.storage.readers import Damaged

SAVE, BACKUP = "save.json", "save.backup.json"
SIZE_LIMIT = 256 * 1024
SECTION_LINE = re.compile(r'^"(\w+)": (.*?),?\r?$', re.MULTILINE)


@dataclass
class Reading:
    """What came of one file."""

    path: Path
    intact: dict[str, Any] = field(default_factory=dict)
    partial: dict[str, Any] = field(default_factory=dict)
    fault: str = ""
    exists: bool = True

    @property
    def sound(self) -> bool:
        return self.exists and not self.fault


class Loaded(NamedTuple):
    profile: Profile
    unreadable: list[Path]  # files that must be kept, not written over
    notice: str


def load(folder: Path) -> Loaded:
    save, backup = read(folder / SAVE), read(folder / BACKUP)
    # A whole backup beats a damaged save: its round and its counts belong together.
    readings = [backup, save] if backup.sound and not save.sound else [save, backup]
    sections: dict[str, Any] = {}
    for source in [r.intact for r in readings] + [r.partial for r in readings]:
        sections = source | sections
    profile = Profile(**sections)
    if profile.round is None:
        profile.round, profile.replaced = profile.replaced, None
    return Loaded(profile, [r.path for r in readings if r.fault], explain(save, backup, sections))


def explain(save: Reading, backup: Reading, sections: dict[str, Any]) -> str:
    if save.sound:
        return f"The backup of your save {backup.fault}. It is kept." if backup.fault else ""
    if not save.exists and not backup.exists:
        return ""
    if backup.sound:
        outcome = "the last good copy is in use"
    else:
        outcome = "all that could be read is in use" if sections else "the game starts afresh"
    if not save.exists:
        return f"Your save was missing, so {outcome}."
    return f"Your save {save.fault}. The file is kept, and {outcome}."


def read(path: Path) -> Reading:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return Reading(path, fault="is not a file")
        if status.st_size > SIZE_LIMIT:
            return Reading(path, fault="is too large")
        source = path.read_bytes().decode("utf-8-sig", errors="replace")
    except (FileNotFoundError, NotADirectoryError):
        return Reading(path, exists=False)
    except OSError:
        return Reading(path, fault="could not be read")

    reading = Reading(path)
    document = parse(source)
    if not isinstance(document, dict):
        reading.fault = "is damaged"
        lines = ((name, parse(value)) for name, value in SECTION_LINE.findall(source))
        document = {name: value for name, value in lines if value is not Damaged}
    for name in SECTIONS.keys() & document.keys():
        try:
            reading.intact[name] = SECTIONS[name](document[name])
        except Damaged as damage:
            if damage.rest is not None:
                reading.partial[name] = damage.rest
    version = document.get("version")
    if type(version) is int and version > VERSION:
        reading.fault = "comes from a newer version"
    elif version != VERSION or not len(reading.intact) == len(SECTIONS) == len(document) - 1:
        reading.fault = "is damaged"
    return reading


def parse(source: str) -> Any:
    try:
        return json.loads(source)
    except (ValueError, RecursionError):
        return Damaged
