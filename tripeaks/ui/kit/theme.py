"""A theme: a landscape, a palette, a card back and music. Each is one folder.

A player's own has the same files, but needs only one of them: the rest come from the first theme.
It may also be a lone picture, which is a card back if it is upright, and otherwise a background.
"""

from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

import pygame
from msgspec import Meta

from tripeaks.rules.content import checked, contents, fields_in, reading
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.kit import art, photos, style

THEMES = ASSETS / "themes"
FIRST_THEME = "dusk"
OWN = "own/"  # before the name of a player's theme
DRAWINGS = ("far", "near", "edge", "back")
PARTS = {
    **{f"{name}.svg": name for name in DRAWINGS},
    **{name + suffix: name for name in ("back", "background") for suffix in photos.SUFFIXES},
    "music.ogg": "music",
    "theme.json": "theme",
}
LARGEST_DRAWING, LARGEST_MUSIC = 512 * 1024, 32 * 2**20
PALETTE = {style.SHEET, style.WELL, style.RAISED, style.HOVER, style.MIST}

Colour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]
Across = Annotated[float, Meta(ge=-1300, le=1300)]
Down = Annotated[float, Meta(ge=0, le=1000)]


@dataclass(frozen=True)
class Sun:
    """Or the moon. Its place and size are in the landscape's units."""

    x: Across
    y: Down
    radius: Annotated[float, Meta(ge=1, le=300)]
    colour: Colour
    halo: Colour


@dataclass(frozen=True)
class Theme:
    """What a theme.json holds, and the name and the files of its folder."""

    name: str
    title: Annotated[str, Meta(pattern=r"^[^\x00-\x1f]{1,24}\Z")]
    palette: dict[str, Colour] = field(hash=False)
    sky: Annotated[tuple[Colour, ...], Meta(min_length=2)]  # from the top down to the horizon
    sun: Sun
    summits: tuple[tuple[Across, Down], ...]  # where the flags of a win go
    motes: tuple[str, ...]  # what drifts through the air on arriving: a picture, and its colours
    starlight: Annotated[int, Meta(ge=0, le=1000)] = 0  # how many stars the sky has
    lake: bool = False  # the ground mirrors the sky
    parts: tuple[str, ...] = ()  # those that a player's theme has of its own
    price: int = 0  # in the Expedition's stars
    files: dict[str, str] = field(default_factory=dict, hash=False)  # paths, by part

    def __post_init__(self) -> None:
        if self.palette.keys() != PALETTE:
            raise ValueError(f"`palette` must have just {', '.join(sorted(PALETTE))}")
        if len(self.motes) < 2 or not (ASSETS / f"{self.motes[0]}.svg").is_file():
            raise ValueError("`motes` must be one of the game's pictures, and its colours")

    def colour(self, colour: str) -> str:
        """The palette's colour for a name in `style`. Any other colour is itself."""
        return self.palette.get(colour, colour)

    @cached_property
    def music(self) -> Path:
        return Path(self.files.get("music", THEMES / self.name / "music.ogg"))

    def picture(self, part: str) -> str:
        """The name that `art` knows one of its drawings by."""
        return self.files.get(part, f"themes/{self.name}/{part}").removesuffix(".svg")

    @property
    def back(self) -> str:
        """The path of a photo, or the name of a drawing."""
        return str(self.photo("back") or self.picture("back"))

    def photo(self, part: str) -> Path | None:
        path = self.files.get(part, "")
        return Path(path) if path.lower().endswith(photos.SUFFIXES) else None


@cache
def theme_names() -> list[str]:
    return sorted(path.parent.name for path in THEMES.glob("*/theme.json"))


def all_themes() -> list[Theme]:
    return sorted(map(theme_named, theme_names()), key=lambda theme: theme.price)


@cache
def theme_named(name: str) -> Theme:
    """A name that this release does not have gives the first theme."""
    name = name if name in theme_names() else FIRST_THEME
    with reading(path := THEMES / name / "theme.json"):
        return checked(fields_in(path) | {"name": name}, Theme)


def parts_of(path: Path) -> dict[str, Path]:
    """The files of a player's theme, each of them checked."""
    with reading(path):
        if not path.is_dir():
            width, height = photos.decoded(path).size
            named = PARTS.get(path.name.lower())
            return {named or ("back" if height > width else "background"): path}
        files = (file for file in sorted(path.iterdir()) if file.name.lower() in PARTS)
        if not (parts := {PARTS[file.name.lower()]: file for file in files}):
            raise ValueError("it has no theme.json, back or background")
    for file in parts.values():
        with reading(file):
            check_part(file)
    return parts


def check_part(file: Path) -> None:
    match file.suffix.lower():
        case ".svg":
            try:
                art.load(contents(file, LARGEST_DRAWING).decode(), (16, 16))
            except pygame.error as error:
                raise ValueError(error) from None
        case ".ogg" if not contents(file, LARGEST_MUSIC).startswith(b"OggS"):
            raise ValueError("it is not Ogg music")
        case suffix if suffix in photos.SUFFIXES:
            photos.decoded(file)


def own_theme(path: Path) -> Theme:
    parts, first = parts_of(path), THEMES / FIRST_THEME
    files = {name: first / f"{name}.svg" for name in DRAWINGS} | {"music": first / "music.ogg"}
    usual = fields_in(first / "theme.json")
    title = path.name if path.is_dir() else path.stem
    with reading(parts.get("theme", path)):
        fields = usual | {"title": title[:1].upper() + title[1:24]}
        if "theme" in parts:
            fields |= fields_in(parts["theme"])
        if isinstance(fields["palette"], dict):
            fields["palette"] = usual["palette"] | fields["palette"]
        paths = {name: str(file.absolute()) for name, file in (files | parts).items()}
        return checked(
            fields | {"name": OWN + path.name, "price": 0, "files": paths, "parts": list(parts)},
            Theme,
        )
