"""Which typeface draws a text. A player's own words may be in any alphabet."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame
from pygame.font import Font

from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.audio import for_sdl
from tripeaks.ui.kit.art import cached

FIGURES = re.compile(r"[-+−×=/:.,%\d AJQK]*", re.ASCII)  # these look the same in every language
OURS = ("", "nunito.ttf", "noto-sans-jp.otf", "noto-sans-sc.otf")  # the first is Fredoka One
PLAIN = re.compile("sans|gothic|ui$|hei")  # in the name of a system's typeface that would suit ours
NO_SUCH_SIGN = "\U000f0000"
# The alphabets whose letters join or change places, by their names in Unicode and in ISO 15924.
SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
RIGHT_TO_LEFT = ("Arab", "Hebr", "Thaa")

_language_face = ""


def use_typeface(name: str) -> None:
    """Set the typeface for a language that Fredoka One cannot write, or "" for none.

    Call `art.forget` afterwards, so that no old lettering is kept.
    """
    global _language_face
    _language_face = name


@cached(4)
def typeface(name: str = "") -> Path | None:
    """Return the file of a typeface. None means pygame's own, which the downloads leave out."""
    if name:
        return ASSETS / "fonts" / name  # a system's has its whole path for a name
    package = find_spec("font_fredoka_one")
    if package is None or package.origin is None:
        return None
    return Path(package.origin).parent / "files" / "FredokaOne-Regular.ttf"


@cached(8)
def edition_of_typeface(name: str) -> str:
    """Return a mark that changes with a typeface's file."""
    with suppress(OSError):
        if file := typeface(name):
            return f"{name} {file.stat().st_size}"
    return "missing"


@cached(12)
def font(size: int, name: str, script: str = "") -> Font:
    """Return a typeface at a size, set up to join the letters of a `script` if one is given."""
    # pygame shrinks its own font to 11/16 of the size asked for.
    file = typeface(name)
    face = Font(for_sdl(file), max(2, size)) if file else Font(None, max(2, round(size * 1.35)))
    if script:
        with suppress(pygame.error):  # SDL_ttf before 2.20 cannot shape letters
            face.set_script(script)
            if script in RIGHT_TO_LEFT:
                face.set_direction(pygame.DIRECTION_RTL)
    return face


def lettering(text: str, size: int, name: str | None = None) -> tuple[Font, str]:
    """Return the font for a text, and the text with "?" for each sign that the font lacks."""
    name = typeface_for(text) if name is None else name
    if text.isascii():
        return font(size, name), text
    shown = "".join(sign if has_sign(name, sign) else "?" for sign in text)
    alphabets = (unicodedata.name(sign, "").partition(" ")[0] for sign in shown)
    return font(size, name, next(filter(None, map(SCRIPTS.get, alphabets)), "")), shown


def drawable_title(text: str) -> str:
    """Return a title that can be drawn whole, or "" if no typeface has all of its letters.

    Any other signs that our typefaces lack, such as emoji, are left out.
    """
    text = unicodedata.normalize("NFC", text)
    if not text.isascii():
        text = "".join(sign for sign in text if is_writing(sign) or has_sign("", sign))
        name = typeface_for(text)
        if not all(has_sign(name, sign) for sign in text):
            return ""
    return " ".join(text.split())


def is_writing(sign: str) -> bool:
    """Return whether a sign is a letter, mark, number or punctuation, and not of an emoji."""
    of_an_emoji = unicodedata.name(sign, "").startswith(("VARIATION", "COMBINING ENCLOSING"))
    return unicodedata.category(sign)[0] in "LMNP" and not of_an_emoji


def typeface_for(text: str) -> str:
    """Return the name of the typeface that suits a text. "" is Fredoka One."""
    usual = "" if not _language_face or FIGURES.fullmatch(text) else _language_face
    return usual if text.isascii() else best_for(frozenset(text), usual)


@lru_cache(512)
def best_for(signs: frozenset[str], usual: str) -> str:
    """Return the first typeface that has all of these signs, or else the one that has most."""
    counts = {}
    for name in candidates(usual):
        counts[name] = sum(has_sign(name, sign) for sign in signs)
        if counts[name] == len(signs):
            return name
    return max(counts, key=counts.__getitem__)


def candidates(usual: str) -> Iterator[str]:
    """Yield the typefaces to try. The system's come last, since listing them takes a while."""
    yield from (usual, *OURS)
    yield from system_typefaces()


@cache
def system_typefaces() -> list[str]:
    """Return the files of the system's typefaces, with those most like ours first."""
    names = sorted(pygame.font.get_fonts(), key=lambda name: (not PLAIN.search(name), len(name)))
    files = (pygame.font.match_font(name, bold=True) for name in names if "emoji" not in name)
    return list(dict.fromkeys(filter(None, files)))


@cache
def has_sign(name: str, sign: str) -> bool:
    """Return whether a typeface can draw a sign.

    SDL does not say, so this compares the sign with what the typeface draws for one that it cannot
    have.
    """
    if unicodedata.category(sign) in ("Zs", "Cf"):  # spaces and joiners
        return True
    with suppress(pygame.error, OSError):
        face = font(20, name)
        if face.metrics(sign) != face.metrics(NO_SUCH_SIGN):
            return True
        drawn, none = (face.render(each, False, "white") for each in (sign, NO_SUCH_SIGN))
        return drawn.get_buffer().raw != none.get_buffer().raw
    return False
