"""Which languages there are, and which the system asks for. Each is a file in assets/locale."""

import gettext
import io
import os
import re
from collections.abc import Iterable
from functools import cache
from typing import BinaryIO, NamedTuple

from tripeaks.rules.paths import ASSETS

FOLDER = ASSETS / "locale"
ENGLISH = "en"
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides
TRADITIONAL = re.compile("zh[_-](tw|hk|mo|hant)", re.IGNORECASE)  # Chinese in other characters


class Language(NamedTuple):
    """A language: its catalogue, and what that catalogue's header says."""

    code: str
    name: str  # in the language itself
    typeface: str  # a file in assets/fonts, or nothing for the game's own
    catalogue: gettext.NullTranslations


def codes() -> list[str]:
    """Return the code of every language that the game has, with English first."""
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


@cache
def language(code: str) -> Language:
    if code == ENGLISH:
        return Language(code, "English", "", gettext.NullTranslations())
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return read_language(code, file)


@cache
def header_of(code: str) -> Language:
    """Return a language with only the header of its catalogue, which is quick to read."""
    if code == ENGLISH:
        return language(code)
    data = bytearray((FOLDER / f"{code}.mo").read_bytes())
    data[8:12] = (1).to_bytes(4, "little")  # the count of entries, of which the header is the first
    return read_language(code, io.BytesIO(data))


def read_language(code: str, file: BinaryIO) -> Language:
    header = (catalogue := gettext.GNUTranslations(file)).info()
    return Language(code, header.get("x-name", code), header.get("x-typeface", ""), catalogue)


def matching(wish: str) -> str | None:
    """Return the code that best suits a locale's name, or None if none does.

    "pt_BR.UTF-8" and "pt-br" give the exact language, and "pt_PT" gives it as a near one.
    """
    name = re.split("[.@]", wish)[0].replace("-", "_").lower()
    if TRADITIONAL.match(wish):
        return None
    near = [code for code in codes() if code.partition("_")[0] == name.partition("_")[0]]
    exact = [code for code in near if code.lower() == name]
    return next(iter(exact or near), None)


def of_the_system(preferred: Iterable[str] = ()) -> str:
    """Return the code of the language that the system asks for, or else English.

    The environment's variables come first. Then comes `preferred`, which is the desktop's own list
    on Windows and macOS.
    """
    wishes = next(filter(None, map(os.environ.get, VARIABLES)), "").split(":")
    wishes += preferred
    if any(map(TRADITIONAL.match, wishes)):  # then a plain "zh" means that too
        wishes = [wish for wish in wishes if wish.partition(".")[0] != "zh"]
    return next(filter(None, map(matching, wishes)), ENGLISH)
