"""Putting the screen into a language."""

import sys

import pygame

from tripeaks import languages, words
from tripeaks.ui.kit import art, typefaces


def system_language() -> str:
    """Return the code of the language that the system asks for.

    SDL knows what Windows and macOS want. On Linux it reads the variables in the wrong order, so it
    is not asked.
    """
    locales = pygame.system.get_pref_locales() if sys.platform in ("win32", "darwin") else []
    parts = ((it["language"], it["country"]) for it in locales)
    return languages.of_the_system("_".join(filter(None, part)) for part in parts)


def use_language(code: str) -> None:
    """Switch to a language and its typeface, and forget all that was drawn in the last."""
    language = languages.language(code)
    words.use(language.catalogue)
    typefaces.use_typeface(language.typeface)
    art.forget()
