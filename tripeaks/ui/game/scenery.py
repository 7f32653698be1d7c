"""The landscapes that a long game passes through."""

from tripeaks.ui.kit.theme import FIRST_THEME, all_themes


def mountain_themes() -> list[str]:
    """Return the themes' names from the foot of the mountain to its summit."""
    return [theme.name for theme in all_themes() if theme.name != FIRST_THEME and not theme.felt]
