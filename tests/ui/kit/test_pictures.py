"""Pictures as phones, browsers and editors save them, and what they cost."""

import io
import os
import subprocess
import sys
import threading

import pytest
from PIL import ExifTags, Image, ImageFile, features

from tests.helpers import notices
from tests.ui.own import RED, TEAL, back_colour, drop, near, open_looks, paint, put
from tools import ROOT
from tripeaks.ui.kit import photos, picture_files

pytestmark = pytest.mark.filmed

AVIF = pytest.param("AVIF", marks=pytest.mark.skipif(not features.check("avif"), reason="no AVIF"))
FLIP = Image.Transpose
STORED_AS = {  # what a camera has done to a picture that it gives each EXIF orientation
    1: None,
    2: FLIP.FLIP_LEFT_RIGHT,
    3: FLIP.ROTATE_180,
    4: FLIP.FLIP_TOP_BOTTOM,
    5: FLIP.TRANSPOSE,
    6: FLIP.ROTATE_90,
    7: FLIP.TRANSVERSE,
    8: FLIP.ROTATE_270,
}


def encoded(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP", "TIFF", AVIF])
@pytest.mark.parametrize("orientation", STORED_AS)
def test_every_orientation_is_shown_the_right_way_up(tmp_path, format, orientation):
    image = Image.new("RGB", (64, 96), TEAL)
    image.paste(RED, (0, 0, 32, 48))
    image = image if orientation == 1 else image.transpose(STORED_AS[orientation])
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    file = put(tmp_path / "photo", encoded(image, format, exif=exif, icc_profile=bytes(9000)))
    assert photos.is_upright(file)
    for shown in (photos.small(file, (40, 60)), photos.decode(file, (40, 60))):
        corners = [shown.get_at((x, y)) for y in (3, 56) for x in (3, 36)]
        assert [near(colour, RED) for colour in corners] == [True, False, False, False]


def flat(mode, colour=RED):
    return Image.new("RGB", (50, 70), colour).convert(mode)


GREY, CLEAR = (128, 128, 128), Image.new("RGBA", (50, 70), (255, 255, 255, 0))
NIGHT = (18, 17, 43)
KINDS = {
    "progressive": (flat("RGB"), "JPEG", {"progressive": True}, RED),
    "CMYK": (flat("CMYK"), "JPEG", {}, RED),
    "grey": (flat("L", GREY), "JPEG", {}, GREY),
    "two frames": (flat("RGB"), "MPO", {"save_all": True, "append_images": [flat("L")]}, RED),
    "damaged EXIF": (flat("RGB"), "PNG", {"exif": b"Exif\0\0nonsense"}, RED),
    "palette": (flat("P"), "PNG", {}, RED),
    "alpha": (CLEAR, "PNG", {}, NIGHT),
    "clear palette": (CLEAR, "GIF", {}, NIGHT),
    "16-bit": (Image.new("I;16", (50, 70), 32896), "PNG", {}, GREY),
    "16-bit TIFF": (Image.new("I;16B", (50, 70), 32896), "TIFF", {}, GREY),
    "CMYK TIFF": (flat("CMYK"), "TIFF", {"compression": "tiff_lzw"}, RED),
    "animated": (flat("RGB"), "WEBP", {"save_all": True, "append_images": [flat("L")]}, RED),
    "one bit": (flat("1", (255, 255, 255)), "BMP", {}, (255, 255, 255)),
    "a line": (Image.new("RGB", (1, 9000), RED), "PNG", {}, RED),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_picture_has_its_colour_on_the_cards(launch, tmp_path, kind):
    image, format, options, colour = KINDS[kind]
    stage = launch(313, back="own/saved.jpg")
    drop(stage, put(tmp_path / "saved.jpg", encoded(image, format, **options)))
    assert near(back_colour(stage), colour)


def test_a_photo_of_48_megapixels_is_a_background(launch, tmp_path):
    Image.new("L", (8000, 6000), 255).save(file := tmp_path / "snow.jpg")
    drop(stage := launch(313, theme="own/snow.jpg"), file)
    assert near(stage.picture().get_at((1, 100)), (190, 190, 200))


JPEG = encoded(Image.effect_noise((70, 50), 50), "JPEG")
REFUSED = {
    "HEIC": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "cannot read HEIC pictures"),
    "other": (encoded(flat("RGB"), "EPS"), "not a JPEG, PNG, WebP, GIF, BMP, TIFF or AVIF"),
    "cut short": (JPEG[: len(JPEG) // 2], "damaged or incomplete"),
    "vast": (
        b"GIF89a" + b"\xff" * 4 + bytes(3) + b"," + bytes(4) + b"\xff" * 4 + b"\0\2",
        "120 million",
    ),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_picture_that_cannot_be_shown_gets_one_notice_of_why(launch, folder, tmp_path, kind):
    data, cause = REFUSED[kind]
    drop(stage := launch(), put(tmp_path / "photo.jpg", data))
    assert cause in notices(stage)
    assert not (folder / "themes").exists()
    put(folder / "themes" / "photo.jpg", data)
    open_looks(stage := launch())
    assert (notices(stage).count(cause), stage.game.own.themes) == (1, {})


def test_a_file_past_the_limit_is_not_read(launch, tmp_path):
    os.truncate(file := put(tmp_path / "film.jpg", JPEG), picture_files.LARGEST_FILE + 1)
    drop(stage := launch(), file)
    assert "larger than 300 MiB" in notices(stage)


START = """
import sys
from pathlib import Path
from tools.harness.stage import Stage
Stage(Path(sys.argv[1])).settle()
print("PIL" in sys.modules)
"""


def test_pictures_that_are_not_in_use_do_not_even_import_pillow(folder):
    paint(folder / "themes" / "sea.jpg", (70, 50), TEAL)
    said = subprocess.check_output([sys.executable, "-c", START, folder], cwd=ROOT)
    assert said.split()[-1] == b"False"


def test_looks_decodes_only_the_photos_on_show_and_none_in_a_frame(launch, folder, monkeypatch):
    for number in range(100):
        put(folder / "themes" / f"{number:02}.jpg", JPEG)
    threads, prepare = [], ImageFile.ImageFile.load_prepare
    monkeypatch.setattr(
        ImageFile.ImageFile,
        "load_prepare",
        lambda image: threads.append(threading.current_thread()) or prepare(image),
    )
    open_looks(stage := launch())
    assert (len(stage.game.own.themes), len(threads)) == (100, 4)
    stage.click("later")
    stage.settle()
    stage.click("own/06.jpg")
    stage.settle()
    assert len(threads) == 4 + 8 + 1
    assert threading.main_thread() not in threads
