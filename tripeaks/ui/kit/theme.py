"""A theme: a landscape, a palette and a card back. Each is one folder in assets/themes."""

from dataclasses import dataclass, field
from functools import cache

import msgspec

from tripeaks.rules.paths import ASSETS

THEMES = ASSETS / "themes"
FIRST_THEME = "dusk"


@dataclass(frozen=True)
class Theme:
    """What a theme.json holds, and the name of its folder."""

    name: str
    title: str
    palette: dict[str, str] = field(hash=False)
    sky: tuple[str, ...]  # from the top down to the horizon
    stars: int = 0

    def colour(self, colour: str) -> str:
        """The palette's colour for a name in `style`. Any other colour is itself."""
        return self.palette.get(colour, colour)

    def picture(self, name: str) -> str:
        """The name that `art` knows one of its pictures by."""
        return f"themes/{self.name}/{name}"


@cache
def theme_names() -> list[str]:
    return sorted(path.parent.name for path in THEMES.glob("*/theme.json"))


@cache
def theme_named(name: str) -> Theme:
    """A name that this release does not have gives the first theme."""
    name = name if name in theme_names() else FIRST_THEME
    fields = msgspec.json.decode((THEMES / name / "theme.json").read_bytes())
    return msgspec.convert(fields | {"name": name}, Theme)
