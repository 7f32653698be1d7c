"""A theme: a landscape, a palette, a card back and music. Each is one folder in assets/themes."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import msgspec

from tripeaks.rules.paths import ASSETS

THEMES = ASSETS / "themes"
FIRST_THEME = "dusk"


@dataclass(frozen=True)
class Sun:
    """Or the moon. Its place and size are in the landscape's units."""

    x: float
    y: float
    radius: float
    colour: str
    halo: str


@dataclass(frozen=True)
class Theme:
    """What a theme.json holds, and the name of its folder."""

    name: str
    title: str
    palette: dict[str, str] = field(hash=False)
    sky: tuple[str, ...]  # from the top down to the horizon
    sun: Sun
    summits: tuple[tuple[float, float], ...]  # where the flags of a win go
    motes: tuple[str, ...]  # what drifts through the air on arriving: a picture, and its colours
    starlight: int = 0  # how many stars the sky has
    lake: bool = False  # the ground mirrors the sky
    price: int = 0  # in the Expedition's stars

    def colour(self, colour: str) -> str:
        """The palette's colour for a name in `style`. Any other colour is itself."""
        return self.palette.get(colour, colour)

    @cached_property
    def music(self) -> Path:
        return THEMES / self.name / "music.ogg"

    def picture(self, name: str) -> str:
        """The name that `art` knows one of its pictures by."""
        return f"themes/{self.name}/{name}"


@cache
def theme_names() -> list[str]:
    return sorted(path.parent.name for path in THEMES.glob("*/theme.json"))


def all_themes() -> list[Theme]:
    return sorted(map(theme_named, theme_names()), key=lambda theme: theme.price)


@cache
def theme_named(name: str) -> Theme:
    """A name that this release does not have gives the first theme."""
    name = name if name in theme_names() else FIRST_THEME
    fields = msgspec.json.decode((THEMES / name / "theme.json").read_bytes())
    return msgspec.convert(fields | {"name": name}, Theme)
