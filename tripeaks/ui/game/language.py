"""Putting the screen into a language."""

import sys

import pygame

from tripeaks import languages, words
from tripeaks.ui.kit import art, typefaces


def system_language() -> str:
    """SDL knows what Windows and macOS ask for. On Linux it has the variables out of order."""
    locales = pygame.system.get_pref_locales() if sys.platform in ("win32", "darwin") else []
    parts = ((it["language"], it["country"]) for it in locales)
    return languages.of_the_system("_".join(filter(None, part)) for part in parts)


def use_language(code: str) -> None:
    language = languages.language(code)
    words.use(language.catalogue)
    typefaces.use_typeface(language.typeface)
    art.forget()
