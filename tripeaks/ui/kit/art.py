"""Vector art, drawn at the size that it is shown and kept until the window changes size."""

import io
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import ParamSpec, TypeVar, cast

import pygame
from pygame import FRect, Surface

from tripeaks.rules.paths import ASSETS
from tripeaks.ui.engine.canvas import Size
from tripeaks.ui.engine.store import stored

P = ParamSpec("P")
T = TypeVar("T")

TINT = "#ff00ff"  # in an SVG file, stands for the colour that it is asked for in

LARGE_PLATE = 10  # times its corner's radius, each way

_clearers: list[Callable[[], None]] = []


def cached(limit: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Make a decorator that keeps a function's last `limit` results, until `forget` is called."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        remembering = lru_cache(limit)(function)
        _clearers.append(remembering.cache_clear)
        return cast(Callable[P, T], remembering)

    return decorate


def forget() -> None:
    """Empty every `cached` function's cache, as after a resize or a change of language."""
    for clear in _clearers:
        clear()


def clear_surface(size: Size) -> Surface:
    """Return a new, fully transparent surface."""
    return Surface(size, pygame.SRCALPHA)


def load(svg: str, size: Size) -> Surface:
    """Return an SVG text's picture, stretched to a size. Unlike `rasterise`, it needs no window."""
    return stored(f"{size} {svg}", lambda: draw_svg(svg, size))


def draw_svg(svg: str, size: Size) -> Surface:
    # Not `load_sized_svg`, which the handhelds' SDL_image is too old for.
    sized = f'<svg width="{max(1, size[0])}" height="{max(1, size[1])}" preserveAspectRatio="none"'
    head, tag, rest = svg.partition("<svg")
    attributes, end, body = rest.partition(">")
    attributes = re.sub(r'\s(width|height|preserveAspectRatio)="[^"]*"', "", attributes)
    whole = head + (sized if tag else "") + attributes + end + body
    return pygame.image.load(io.BytesIO(whole.encode()), "art.svg")


def rasterise(svg: str, size: Size) -> Surface:
    """Draw an SVG text at a size, in the pixel format that is quickest to blit."""
    return load(svg, size).convert_alpha()


def cut_out(name: str, window: FRect, size: Size) -> Surface:
    """Draw the part of a picture that lies in `window`. The result is not cached."""
    box = 'viewBox="{} {} {} {}"'.format(*window)
    return rasterise(re.sub('viewBox="[^"]*"', box, source(name), count=1), size)


@cache
def source(name: str) -> str:
    """Return a drawing's SVG. Ours are named by a path in assets/, and a player's by its text."""
    if name.startswith("<svg"):
        return name
    return (ASSETS / f"{name}.svg").read_text(encoding="utf-8")


@cached(128)
def picture(name: str, size: Size, colour: str = TINT) -> Surface:
    """Return a drawing at a size, with `colour` in place of `TINT`."""
    return rasterise(source(name).replace(TINT, colour), size)


@cached(1)
def drawing(shapes: str, size: Size) -> Surface:
    """Draw SVG shapes whose coordinates are in pixels."""
    return rasterise('<svg viewBox="0 0 {} {}">{}</svg>'.format(*size, shapes), size)


def icon(name: str, side: int, colour: str) -> Surface:
    return picture(f"icons/{name}", (side, side), colour)


def plate(
    size: Size, radius: int, fill: str = "none", edge: str = "none", stroke: int = 0
) -> Surface:
    """Return a rounded rectangle. Only a few large ones are cached, to save memory."""
    is_large = min(size) > LARGE_PLATE * max(radius, 8)
    return (_large_plates if is_large else _small_plates)(size, radius, fill, edge, stroke)


def stretched_plate(size: Size, radius: int, fill: str, edge: str, stroke: int) -> Surface:
    """Draw a plate. For speed, a small one is drawn and its middle is stretched."""
    size = max(3, size[0]), max(3, size[1])
    corner = min(max(radius, stroke), (min(size) - 1) // 2)
    tile = corners(2 * corner + 1, fill, edge, stroke)

    def spans(length: int) -> list[tuple[int, int, int, int]]:
        middle = (corner, 1, corner, length - 2 * corner)
        return [(0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)]

    image = clear_surface(size)
    for tile_x, tile_w, x, w in spans(size[0]):
        for tile_y, tile_h, y, h in spans(size[1]):
            part = tile.subsurface(tile_x, tile_y, tile_w, tile_h)
            pygame.transform.scale(part, (w, h), image.subsurface(x, y, w, h))
    return image


_large_plates, _small_plates = cached(4)(stretched_plate), cached(64)(stretched_plate)


@cached(48)
def corners(side: int, fill: str, edge: str, stroke: int) -> Surface:
    """Return a plate that is all corners, but for one pixel across its middle."""
    return rasterise(
        f'<svg viewBox="0 0 {side} {side}"><rect x="{stroke / 2}" y="{stroke / 2}" '
        f'width="{side - stroke}" height="{side - stroke}" rx="{max(0, side // 2 - stroke / 2)}" '
        f'fill="{fill}" stroke="{edge}" stroke-width="{stroke}"/></svg>',
        (side, side),
    )


@cached(8)
def veil(size: Size, radius: int, fill: str) -> Surface:
    """Return a plate that the landscape shows through, for lettering to stand on."""
    return faded(plate(size, radius, fill), 0.8)


def rounded(image: Surface, radius: int) -> Surface:
    """Return a copy of an image with its two top corners rounded."""
    image = image.convert_alpha()
    mask = plate((image.width, image.height + radius), radius, "#ffffff")
    image.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return image


@cached(2)
def band(size: Size, radius: int, fill: str) -> Surface:
    """Return a rectangle whose two top corners are rounded."""
    return rounded(plate(size, 0, fill), radius)


@cached(20)
def cover(name: str, size: Size, radius: int) -> Surface:
    """Return the middle of a long picture, which is 100 high and centred on x = 0."""
    across = 100 * size[0] / max(1, size[1])
    return rounded(cut_out(name, FRect(-across / 2, 0, across, 100), size), radius)


@cached(4)
def heading(name: str, size: Size, radius: int) -> Surface:
    """Return a cover that fades into the dark towards its middle, where a title stands."""
    image, shade = cover(name, size, radius).copy(), clear_surface((9, 1))
    for x, opacity in enumerate((0, 30, 190, 240, 240, 240, 190, 30, 0)):
        shade.set_at((x, 0), (18, 17, 43, opacity))
    image.blit(pygame.transform.smoothscale(shade, size))
    return image


def faded(image: Surface, opacity: float) -> Surface:
    """Return an image at an opacity from 0 to 1."""
    if opacity >= 1:
        return image
    image = image.copy()
    image.fill((255, 255, 255, max(0, round(255 * opacity))), None, pygame.BLEND_RGBA_MULT)
    return image


def scaled(image: Surface, factor: float) -> Surface:
    return resized(image, (round(image.width * factor), round(image.height * factor)))


@cached(24)
def resized(image: Surface, size: Size) -> Surface:
    size = max(1, size[0]), max(1, size[1])
    return image if size == image.size else pygame.transform.smoothscale(image, size)


def stamp(target: Surface, image: Surface, x: float, y: float) -> None:
    """Centre an image on a point, given as shares of the target's width and height."""
    target.blit(image, image.get_rect(center=(round(x * target.width), round(y * target.height))))
