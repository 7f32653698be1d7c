"""The game's landscapes: which a player has unlocked, and those that a long game passes through."""

from tripeaks.player.profile import Profile
from tripeaks.ui.kit.theme import FIRST_THEME, Theme, all_themes
from tripeaks.words import tr


def mountain_themes() -> list[str]:
    """Return the themes' names from the foot of the mountain to its summit."""
    return [theme.name for theme in all_themes() if theme.name != FIRST_THEME and not theme.felt]


def has_the_wins_for(theme: Theme, profile: Profile) -> bool:
    return 0 < theme.wins <= profile.wins_earned


def is_unlocked(theme: Theme, profile: Profile) -> bool:
    """Has the player enough stars for a theme, or else enough wins?"""
    return profile.stars_earned >= theme.price or has_the_wins_for(theme, profile)


def unlocked_by_wins(profile: Profile, wins_before: int) -> list[Theme]:
    """Return the themes that the wins since `wins_before` have unlocked."""
    return [
        theme
        for theme in all_themes()
        if wins_before < theme.wins <= profile.wins_earned and profile.stars_earned < theme.price
    ]


def announcement(theme: Theme) -> str:
    return tr("New landscape: {title}! Choose it under Looks.", title=tr(theme.title))
