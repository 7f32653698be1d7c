"""Gather all that a player reads into each .po file, and compile those and the desktop entry.

With a new language's code as its argument, it first makes an empty file for that.
"""

import io
import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools import ROOT
from tripeaks.languages import FOLDER
from tripeaks.rules.paths import ASSETS

KEYWORDS: dict[str, Any] = {"tr": None, "N_": None, "trn": (1, 2), "trc": ((1, "c"), 2)}
DATA = {  # the files that hold words, and their fields that do
    "levels.json": ("name", "idea"),
    "regions.json": ("title", "promise", "memory"),
    "ascent/*.json": ("title", "text"),
    "ba[cd]*.json": ("title", "text"),
    "portraits.json": ("title",),
    "puzzles/puzzles.json": ("idea",),
    "shapes/*.json": ("title",),
    "themes/*/theme.json": ("title",),
}
DESKTOP, DESKTOP_FIELDS = ASSETS / "tripeaks.desktop", ("GenericName", "Comment", "Keywords")


class Translations(Catalog):
    """Keeps the two headers that `tripeaks.languages` reads, which Babel would drop."""

    def __init__(self, code: str, ours: dict[str, str]) -> None:
        self.code, self.ours = code, ours
        super().__init__(code, project="TriPeaks", fuzzy=False)

    def _get_mime_headers(self) -> list[tuple[str, str]]:
        usual = dict(super()._get_mime_headers())
        kept = (
            "Language",
            "Plural-Forms",
            "MIME-Version",
            "Content-Type",
            "Content-Transfer-Encoding",
        )
        return [
            ("Project-Id-Version", "TriPeaks"),
            *self.ours.items(),
            *((name, usual[name]) for name in kept),
        ]

    mime_headers = property(_get_mime_headers)


def words_in(value: Any, names: tuple[str, ...]) -> Iterator[str]:
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for name, part in parts:
        if isinstance(part, dict | list):
            yield from words_in(part, names)
        elif name in names and part:
            yield part


def desktop_entry() -> dict[str, str]:
    lines = (line.partition("=") for line in DESKTOP.read_text("utf-8").splitlines()[1:])
    return {name: value for name, _, value in lines if "[" not in name}


@cache
def template() -> Catalog:
    found = Catalog()
    sources = extract_from_dir(ROOT / "tripeaks", keywords=KEYWORDS, comment_tags=["Translators:"])
    for file, _, id, notes, context in sources:
        place = f"tripeaks/{Path(file).as_posix()}"
        found.add(id, locations=[(place, 0)], auto_comments=notes, context=context)
    for pattern, names in DATA.items():
        for path in sorted(ASSETS.glob(pattern)):
            for words in words_in(json.loads(path.read_bytes()), names):
                found.add(words, locations=[(path.relative_to(ROOT).as_posix(), 0)])
    for name in DESKTOP_FIELDS:
        found.add(desktop_entry()[name], locations=[("assets/tripeaks.desktop", 0)])
    return found


def read(code: str) -> Catalog:
    with (FOLDER / f"{code}.po").open("rb") as file:
        return read_po(file)


def forms(text: Any) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def faults(code: str) -> Iterator[str]:
    """What is missing, stale or has other placeholders."""

    def places(text: str) -> set[str]:
        return {name for _, name, _, _ in Formatter().parse(text) if name is not None}

    catalogue = read(code)
    wanted, given = (
        {(forms(m.id), m.context): m for m in each if m.id} for each in (template(), catalogue)
    )
    yield from (f"stale: {id}" for id, _ in given.keys() - wanted.keys())
    for key in wanted:
        strings = forms(given[key].string) if key in given and not given[key].fuzzy else ("",)
        if not all(strings) or len(strings) != (catalogue.num_plurals if key[0][1:] else 1):
            yield f"missing: {key[0]}"
        elif any(places(string) != places(key[0][-1]) for string in strings):
            yield f"other placeholders: {key[0]}"


def updated(code: str) -> Translations:
    """A language's translations, in the order and with the notes of today's sources."""
    path = FOLDER / f"{code}.po"
    old, text = (read(code), path.read_text("utf-8")) if path.exists() else (Catalog(code), "")
    ours = {"X-Name": str(old.locale and old.locale.display_name), "X-Typeface": ""}
    new = Translations(code, ours | dict(re.findall(r'"(X-Name|X-Typeface): *(.*?)\\n"', text)))
    new.header_comment = old.header_comment if text else "# TriPeaks"
    for message in (message.clone() for message in template() if message.id):
        known = old.get(forms(message.id)[0], message.context)
        if not known or known.pluralizable != message.pluralizable:
            known = Message(message.id)
        message.string, message.user_comments = known.string, known.user_comments
        message.flags = (message.flags - {"python-format"}) | (known.flags & {"fuzzy"})
        new[message.id] = message
    return new


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := io.BytesIO(), catalogue)
    return file.getvalue()


def desktop_text(catalogues: list[Translations]) -> str:
    lines = ["[Desktop Entry]"]
    for name, value in desktop_entry().items():
        lines.append(f"{name}={value}")
        for each in catalogues if name in DESKTOP_FIELDS else ():
            lines += [
                f"{name}[{each.code}]={words}" for words in forms(each[value].string) if words
            ]
    return "\n".join(lines) + "\n"


def main() -> None:
    codes = sorted({*sys.argv[1:], *(path.stem for path in FOLDER.glob("*.po"))})
    catalogues = list(map(updated, codes))
    for code, catalogue in zip(codes, catalogues, strict=True):
        with (FOLDER / f"{code}.po").open("wb") as file:
            write_po(file, catalogue, width=100, include_lineno=False)
        (FOLDER / f"{code}.mo").write_bytes(compiled(catalogue))
        for fault in faults(code):
            print(code, fault)
    DESKTOP.write_text(desktop_text(catalogues), "utf-8")


if __name__ == "__main__":
    main()
