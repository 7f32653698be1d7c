"""Cut the typefaces in assets/fonts down to what the languages use, and copy their licences.

Nunito comes from the package `fontpkg-nunito`, and Noto Sans CJK from Debian's `fonts-noto-cjk`.
"""

import shutil
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from tripeaks.languages import FOLDER
from tripeaks.rules.paths import ASSETS

FONTS = ASSETS / "fonts"
NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
NOTO_LICENCE = Path("/usr/share/doc/fonts-noto-cjk/copyright")
LATIN = [*range(0x20, 0x180), *range(0x2010, 0x203B), 0x2212]
CYRILLIC, KANA = range(0x400, 0x492), range(0x3000, 0x3100)


def cut(font: Any, name: str, always: Iterable[int]) -> None:
    texts = (path.read_text("utf-8") for path in FOLDER.glob("*.po"))
    used = {ord(sign) for text in texts if f"X-Typeface: {name}" in text for sign in text}
    cutter = subset.Subsetter(
        subset.Options(layout_features=["kern"], name_IDs=["*"], hinting=False)
    )
    cutter.populate(unicodes={*always, *used})
    cutter.subset(font)
    font.recalcTimestamp = False
    font.save(FONTS / name)


def main() -> None:
    FONTS.mkdir(exist_ok=True)
    nunito = Path(str(files("fontpkg_nunito")))
    bold = instantiateVariableFont(TTFont(nunito / "files" / "Nunito[wght].ttf"), {"wght": 800})
    cut(bold, "nunito.ttf", [*LATIN, *CYRILLIC])
    shutil.copyfile(nunito / "LICENSE", FONTS / "nunito.txt")
    for region, always in (("JP", [*LATIN, *KANA]), ("SC", LATIN)):
        faces = TTCollection(NOTO).fonts
        face = next(it for it in faces if it["name"].getDebugName(1) == f"Noto Sans CJK {region}")
        cut(face, f"noto-sans-{region.lower()}.otf", always)
    shutil.copyfile(NOTO_LICENCE, FONTS / "noto-sans.txt")


if __name__ == "__main__":
    main()
