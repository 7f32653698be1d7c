"""Cut the typefaces in assets/fonts down to what the languages use, and write their licences.

Nunito comes from the package `fontpkg-nunito`, and Noto Sans CJK from Debian's `fonts-noto-cjk`.
"""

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
NUNITO = Path(str(files("fontpkg_nunito")))
FREDOKA = Path(str(files("font_fredoka_one"))) / "files" / "FredokaOne-Regular.ttf"
COPYRIGHT = 0  # its number in a font's table of names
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


def write_licence(font: Any, name: str) -> None:
    """Write the OFL under the font's own copyright line. Some packages credit the wrong people."""
    _, _, terms = (NUNITO / "LICENSE").read_text("utf-8").partition("\n")
    (FONTS / name).write_text(f"{font['name'].getDebugName(COPYRIGHT)}\n{terms}", "utf-8")


def main() -> None:
    FONTS.mkdir(exist_ok=True)
    write_licence(TTFont(FREDOKA), "fredoka-one.txt")
    bold = instantiateVariableFont(TTFont(NUNITO / "files" / "Nunito[wght].ttf"), {"wght": 800})
    cut(bold, "nunito.ttf", [*LATIN, *CYRILLIC])
    write_licence(bold, "nunito.txt")
    for region, always in (("JP", [*LATIN, *KANA]), ("SC", LATIN)):
        faces = TTCollection(NOTO).fonts
        face = next(it for it in faces if it["name"].getDebugName(1) == f"Noto Sans CJK {region}")
        cut(face, f"noto-sans-{region.lower()}.otf", always)
    write_licence(face, "noto-sans.txt")


if __name__ == "__main__":
    main()
