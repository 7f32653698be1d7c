"""Which languages there are, and which the system asks for. Each is a file in assets/locale."""

import gettext
import os
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from tripeaks.rules.paths import ASSETS

FOLDER = ASSETS / "locale"
ENGLISH = "en"
VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # the first that is set decides
TRADITIONAL = re.compile("zh[_-](tw|hk|mo|hant)", re.IGNORECASE)  # Chinese in other characters


class Language(NamedTuple):
    """What a catalogue's header says."""

    code: str
    name: str  # in the language itself
    typeface: str  # a file in assets/fonts, or nothing for the game's own
    catalogue: gettext.NullTranslations


def codes() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


@cache
def language(code: str) -> Language:
    if code == ENGLISH:
        return Language(code, "English", "", gettext.NullTranslations())
    with (FOLDER / f"{code}.mo").open("rb") as file:
        header = (catalogue := gettext.GNUTranslations(file)).info()
    return Language(code, header.get("x-name", code), header.get("x-typeface", ""), catalogue)


def matching(wish: str) -> str | None:
    """For "pt_BR.UTF-8", "pt-br" or "pt_PT" alike: the exact language, or else a near one."""
    name = re.split("[.@]", wish)[0].replace("-", "_").lower()
    if TRADITIONAL.match(wish):
        return None
    near = [code for code in codes() if code.partition("_")[0] == name.partition("_")[0]]
    return next((code for code in near if code.lower() == name), next(iter(near), None))


def of_the_system(preferred: Iterable[str] = ()) -> str:
    """`preferred` is the desktop's own list, on a system that does not use the variables."""
    wishes = next(filter(None, map(os.environ.get, VARIABLES)), "").split(":")
    wishes += preferred
    if any(map(TRADITIONAL.match, wishes)):  # then a plain "zh" means that too
        wishes = [wish for wish in wishes if wish.partition(".")[0] != "zh"]
    return next(filter(None, map(matching, wishes)), ENGLISH)
