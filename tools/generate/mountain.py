"""Paint the Ascent's mountain, and the pictures of some modes' tiles and pages."""

import math

from tools.generate.brushes import Sheet, oval
from tripeaks.rules.paths import ASSETS


def mountain() -> Sheet:
    """Its six bands are the six landscapes that a climb goes through."""
    sheet = Sheet((0, 0, 1000, 1000), "mountain")
    sheet.glow(500, 150, 150, "#ffe597", 0.5)
    sheet.peak(500, 60, 0.53, ("#6f5cc0", "#3f3488", "#4f6fb5"), ("#fff7f0", "#cfc4f0"), cap=3)
    bands = (
        ("M222 590Q330 545 450 585T780 570L852 740H152z", "#bfe9fb", "#6fb4e6"),
        ("M168 690Q300 640 480 685T832 675L922 850H82z", "#e08a4e", "#9c4630"),
        ("M100 800Q330 750 520 795T900 790L985 970H15z", "#2c7a58", "#17503e"),
        ("M38 905Q260 860 520 900T962 895L1000 1000H0z", "#7cc66a", "#3f8f4f"),
    )
    for number, (path, top, foot) in enumerate(bands):
        level = 570 + 108 * number
        sheet.fill(path, sheet.fade(level, level + 130, top, foot))
        for _ in range(9 + 7 * number):
            x = 500 + sheet.rng.uniform(-1, 1) * (250 + 62 * number)
            y = level + sheet.rng.uniform(45, 95)
            if number == 0:
                sheet.shard(x, y, 16, sheet.rng.uniform(30, 55), "#ffffff", "#9fd6f5")
            elif number == 1:
                sheet.stroke(f"M{x:.0f} {y:.0f}h{sheet.rng.uniform(20, 50):.0f}", "#7d3524", 6, 0.6)
            elif number == 2:
                sheet.tall_pine(x, y, sheet.rng.uniform(55, 85), "#123f33", "#3f9a6c")
            else:
                sheet.fill(oval(x, y, 5, 4), sheet.rng.choice(("#fff7e6", "#ffd05a", "#ff9ad5")))
    for x, y, size in ((215, 440, 48), (800, 350, 40)):
        sheet.cloud(x, y, size, "#ffffff", "#cfc4f0")
    return sheet


def page(name: str, *sky: str) -> Sheet:
    sheet = Sheet((-1300, 0, 2600, 100), name)
    sheet.band(0, 100, *sky)
    sheet.ridge(74, 16, "#4a3d96", "#2b2466")
    return sheet


def ascent() -> Sheet:
    sheet = page("ascent", "#2a1d6b", "#c4508f", "#ffb877")
    sheet.peak(0, 8, 0.8, ("#6f5cc0", "#3f3488", "#2b2466"), ("#fff7f0", "#cfc4f0"))
    for x, y in ((-38, 92), (-12, 84), (14, 76), (30, 66), (8, 56), (-14, 46), (2, 34)):
        sheet.fill(oval(x, y, 3, 3), "#ffd05a")
    return sheet


def puzzles() -> Sheet:
    sheet = page("puzzles", "#0d3b4a", "#1f8a80", "#bfeccf")
    sheet.stroke("M-60 72L-30 44L0 66L30 32L60 56", "#ffd05a", 5)
    for x, y in ((-60, 72), (-30, 44), (0, 66), (30, 32), (60, 56)):
        sheet.fill(f"M{x - 10} {y - 14}h20v28h-20z", "#fff7e6")
        sheet.fill(f"M{x} {y - 8}l6 8l-6 8l-6-8z", "#c81e41" if x % 60 else "#1c1f45")
    return sheet


def marathon() -> Sheet:
    """A trail that runs on past one flagged summit after another."""
    sheet = page("marathon", "#123a7a", "#3f9ad9", "#ffe9b0")
    rock, snow = ("#6f8fd9", "#3f5aa8", "#2b3a7a"), ("#fff7f0", "#cfdcf7")
    for x, y in ((-330, 34), (-34, 52), (34, 52), (0, 34), (330, 34)):
        sheet.peak(x, y, 0.8, rock, snow)
        sheet.stroke(f"M{x} {y}v-19", "#1c1f45", 2)
        sheet.fill(f"M{x} {y - 20}l16 5l-16 6z", "#ff5a4a")
    for x in range(-420, 421, 12):
        sheet.fill(oval(x, 88 + 5 * math.sin(x / 22), 2.6, 2.6), "#ffd05a")
    return sheet


def main() -> None:
    sheets = {"scenery/mountain": mountain(), "pages/ascent": ascent(), "pages/puzzles": puzzles()}
    sheets["pages/marathon"] = marathon()
    for name, sheet in sheets.items():
        (ASSETS / f"{name}.svg").write_text(str(sheet))


if __name__ == "__main__":
    main()
