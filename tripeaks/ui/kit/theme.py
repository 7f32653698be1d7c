"""A theme: a landscape, a palette, a card back and music. Each is one folder."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tripeaks.rules.content import Version, checked, fields_in, reading
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.kit import style
from tripeaks.words import tr

THEMES = ASSETS / "themes"
FIRST_THEME = "dusk"
PALETTE = {style.SHEET, style.WELL, style.RAISED, style.HOVER, style.MIST}

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Word = Annotated[str, Meta(pattern=r"^[#\w][\w/(),% -]{0,40}\Z")]  # a colour, or a path in assets/
Across = Annotated[float, Meta(ge=-1300, le=1300)]
Down = Annotated[float, Meta(ge=0, le=1000)]


@dataclass(frozen=True)
class Sun:
    """A theme's sun or moon. Its position and size are in the landscape's units."""

    x: Across
    y: Down
    radius: Annotated[float, Meta(ge=1, le=300)]
    colour: Colour
    halo: Colour


@dataclass(frozen=True)
class Theme:
    """What a theme.json holds, and the name of its folder."""

    name: str
    title: Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{0,24}\Z")]
    palette: dict[str, Colour] = field(hash=False)
    sky: Annotated[tuple[Colour, ...], Meta(min_length=2)]  # from the top down to the horizon
    sun: Sun
    summits: tuple[tuple[Across, Down], ...]  # where the flags of a win go
    motes: tuple[Word, ...]  # what drifts through the air on arriving: a picture, and its colours
    starlight: Annotated[int, Meta(ge=0, le=1000)] = 0  # how many stars the sky has
    lake: bool = False  # the ground mirrors the sky
    felt: Colour | None = None  # a cloth of this colour takes the place of the landscape
    price: int = 0  # in the Expedition's stars
    wins: int = 0  # so many classic wins unlock it too
    # Only a player's theme has the rest. A part that it lacks comes from the first theme.
    files: dict[str, Path] = field(default_factory=dict, hash=False)  # by part
    faces: dict[str, Path] = field(default_factory=dict, hash=False)  # all 52 by name, or none
    drawings: dict[str, str] = field(default_factory=dict, hash=False)  # the text of its SVG files
    version: Version = ()  # of its files, so that an edited theme is not equal to the old one

    def __post_init__(self) -> None:
        if self.palette.keys() != PALETTE:
            raise ValueError(
                tr("`palette` may have only {names}.", names=", ".join(sorted(PALETTE)))
            )
        if len(self.motes) < 2 or not (ASSETS / f"{self.motes[0]}.svg").is_file():
            raise ValueError(tr("`motes` must be one of the game's pictures, and its colours."))

    def colour(self, colour: str) -> str:
        """Return the palette's colour for a name in `style`. Any other colour is itself."""
        return self.palette.get(colour, colour)

    @property
    def has_scenery(self) -> bool:
        """Whether it is a drawn landscape, and not felt or a photo."""
        return not (self.felt or self.photo("background"))

    @property
    def _folder(self) -> str:
        return FIRST_THEME if self.files or self.faces else self.name

    @cached_property
    def music(self) -> Path:
        folder = FIRST_THEME if self.felt else self._folder
        return self.files.get("music", THEMES / folder / "music.ogg")

    def picture(self, part: str) -> str:
        """Return one of its drawings, as `art` takes it."""
        return self.drawings.get(part, f"themes/{self._folder}/{part}")

    @property
    def back(self) -> str:
        """The card back: the absolute path of a photo, or else a drawing as `art` takes it."""
        return str(self.photo("back") or self.picture("back"))

    def photo(self, part: str) -> Path | None:
        """Return the file of the "back" or the "background", if that part is a photo."""
        return None if part in self.drawings else self.files.get(part)

    @property
    def photos(self) -> list[Path]:
        return [path for part in ("back", "background") if (path := self.photo(part))]


@cache
def theme_names() -> list[str]:
    return sorted(path.parent.name for path in THEMES.glob("*/theme.json"))


def all_themes() -> list[Theme]:
    """Return the game's own themes, the cheapest first."""
    themes = map(theme_named, theme_names())
    return sorted(themes, key=lambda theme: (theme.price, theme.felt or ""))


@cache
def theme_named(name: str) -> Theme:
    """Return one of the game's own themes. A name that this release lacks gives the first."""
    name = name if name in theme_names() else FIRST_THEME
    with reading(path := THEMES / name / "theme.json"):
        fields = fields_in(path) | {"name": name}
        usual = fields_in(THEMES / FIRST_THEME / "theme.json") if "felt" in fields else {}
        return checked(usual | fields, Theme)
