"""Reads picture files with Pillow. What a file holds decides its format, and its name does not."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from tripeaks.rules.content import opened
from tripeaks.ui.engine.canvas import Size
from tripeaks.words import tr

FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "TIFF", "AVIF")
LARGEST_FILE, MOST_PIXELS = 300 * 2**20, 120_000_000
HEIC_BRANDS = (b"ftyphei", b"ftyphev", b"ftypmif1")  # from the fifth byte of a file
SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height

Image.MAX_IMAGE_PIXELS = MOST_PIXELS // 2  # Pillow warns past this, and refuses past twice this
warnings.filterwarnings("ignore", module="PIL")


@contextmanager
def picture_in(path: Path) -> Iterator[Image.Image]:
    """Open a picture. Whatever goes wrong with it in the block becomes a ValueError in words."""
    with opened(path, LARGEST_FILE) as file:
        is_heic = file.read(12)[4:].startswith(HEIC_BRANDS)
        try:
            yield Image.open(file, formats=FORMATS)
        except Image.DecompressionBombError:
            why = tr("it has more than {count} million pixels.", count=MOST_PIXELS // 10**6)
            raise ValueError(why) from None
        except UnidentifiedImageError:
            if is_heic:
                why = tr("the game cannot read HEIC pictures. Save it as JPEG or PNG.")
            else:
                why = tr("it is not a JPEG, PNG, WebP, GIF, BMP, TIFF or AVIF picture.")
            raise ValueError(why) from None
        except Exception:  # each of Pillow's decoders fails in its own way
            raise ValueError(tr("the picture is damaged or incomplete.")) from None


def is_sideways(image: Image.Image) -> bool:
    """Return whether a picture's width and height must be swapped. Pillow does it for a TIFF."""
    with suppress(Exception):  # a damaged EXIF block does not spoil a picture
        return image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS
    return False


def size_of(path: Path) -> Size:
    """Return a picture's size as it is meant to be seen. Most formats tell it without decoding."""
    with picture_in(path) as image:
        return (image.height, image.width) if is_sideways(image) else image.size


def decoded(image: Image.Image) -> Image.Image:
    """Decode a picture to RGB or RGBA, the right way up."""
    image.load()
    with suppress(Exception):  # as in `is_sideways`
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        image = image.convert("I").point(lambda level: level / 257)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def filling(path: Path, size: Size) -> Image.Image:
    """Return as much of a picture's middle as fills a size, in RGBA."""
    with picture_in(path) as image:
        # A JPEG is much quicker to decode at a half, a quarter or an eighth of its size.
        image.draft(None, (size[1], size[0]) if is_sideways(image) else size)
        return ImageOps.fit(decoded(image), size).convert("RGBA")


def reduced(path: Path, side: int) -> Image.Image:
    """Return a picture in RGBA, with this for its shorter side. A panorama loses its ends."""
    with picture_in(path) as image:
        image.draft(None, (side, side))
        whole = decoded(image)
        width, height = (min(3 * side, each * side // min(whole.size)) for each in whole.size)
        return ImageOps.fit(whole, (width, height)).convert("RGBA")


def within(path: Path, size: Size) -> Image.Image:
    """Return a whole picture in RGBA, no larger than a size."""
    with picture_in(path) as image:
        image.draft(None, size)
        whole = decoded(image)
        whole.thumbnail(size)
        return whole.convert("RGBA")
