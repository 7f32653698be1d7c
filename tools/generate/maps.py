"""Paint the ground of each region's map, and the two things that stand about on it.

The ground is three terraces, 1000 units by 600 where the levels lie and wider for any window. It is
stretched to fit, so it holds only what looks right at any width.
"""

from tools.generate.brushes import Sheet, blend, oval
from tripeaks.rules.paths import ASSETS
from tripeaks.ui.modes.expedition.trail import PATH

FOLDER = ASSETS / "maps"
LEFT, RIGHT, BOTTOM = -1500, 2500, 1100
# The ground, the cliffs, the path, the water and the specks, and how rough the edges are.
REGIONS = {
    "foothills": ("#7fc163", "#8a6f52", "#ecdca4", "#6cc8f5", "#fff7e6 #ffd05a #ff9ab5", 5),
    "forest": ("#2f7a5c", "#3d4a4c", "#b99a6a", "#8fdad6", "#d9f0cf #ff9a3d #154f50", 7),
    "canyon": ("#e89252", "#a63e36", "#f9d9a0", "#5fc6cf", "#8d3238 #f7ae62 #c5523b", 9),
    "glacier": ("#eaf6ff", "#5aa5dc", "#a9c8e8", "#1f6fc0", "#bfe0fa #ffffff #9fd0f2", 13),
    "plateau": ("#27566a", "#1a2546", "#7f9db0", "#63e0c0", "#9ff0d0 #3d7888 #ffe597", 6),
    "summit": ("#fbe4dc", "#6a4a96", "#d9a5b4", "#9a8ae0", "#ffffff #e6bfd0 #ffd05a", 15),
}


def terrace(sheet: Sheet, name: str, level: int, start: int) -> None:
    """A flat top from `start` on, over a cliff that the next terrace stands in front of."""
    grass, rock, _, _, specks, rough = REGIONS[name]
    rng, far, near = sheet.rng, sheet.swell(level - 62, 9, 130), sheet.swell(level + 52, 8, 90)
    xs = range(start, RIGHT + 1, 20)
    back = [(x + 45, far(x) + rng.uniform(-1, 1) * rough / 3) for x in xs]
    lip = [(float(x), near(x) + rng.uniform(-1, 1) * rough / 2) for x in xs]
    foot = [(RIGHT, level + 260.0), (start - 130, level + 260), (start - 50, level + 110)]
    sheet.fill(
        [*lip, *foot], sheet.fade(level + 50, level + 165, rock, blend(rock, "#12112b", 0.55))
    )
    for x, y in lip[::2]:  # facets, lit from the left
        wide, drop = rng.uniform(12, 34), rng.uniform(40, 130)
        tone = blend(rock, rng.choice(("#ffffff", "#12112b")), 0.25)
        sheet.fill(
            [(x, y), (x + wide, y), (x + wide * 0.6, y + drop), (x + 3, y + drop * 0.6)], tone, 0.5
        )
    sheet.fill([*back, *((x, y + 11) for x, y in reversed(lip))], blend(grass, rock, 0.55))
    paint = sheet.fade(
        level - 70, level + 60, blend(grass, rock, 0.3), grass, blend(grass, "#ffffff", 0.12)
    )
    sheet.fill([*back, *reversed(lip)], paint)
    for tone in specks.split():
        spots = ((rng.uniform(start + 60, RIGHT), level + rng.uniform(-45, 40)) for _ in range(70))
        sheet.fill("".join(oval(x, y, rng.uniform(2, 5), 2) for x, y in spots), tone, 0.7)


def bridge(sheet: Sheet, x: int, y: int) -> None:
    def sag(drop: int) -> str:
        return f"M{x - 58} {y + drop}q58 16 116 0"

    sheet.stroke(sag(4), "#2a1a22", 26)
    for step in range(-5, 6):
        sheet.stroke(f"M{x + 11 * step} {y + 3 - step * step / 3:.0f}v16", "#c98a4b", 8)
    posts = "".join(f"M{x + side} {y + 12}v-42" for side in (-60, 60))
    sheet.stroke(posts, "#5a3622", 7)
    sheet.stroke(sag(-26), "#fff1dc", 3)


def ground(name: str) -> Sheet:
    sheet = Sheet((LEFT, 0, RIGHT - LEFT, BOTTOM), name)
    grass, rock, earth, water, *_ = REGIONS[name]
    for level, start in ((112, 190), (318, LEFT), (520, LEFT), (730, LEFT), (940, LEFT)):
        terrace(sheet, name, level, start)
    river = "M575 60Q560 130 556 168V262Q500 280 495 370V462Q470 520 484 575V672Q500 760 470 1100"
    for tone, width in (
        (blend(water, "#12112b", 0.5), 46),
        (water, 36),
        (blend(water, "#ffffff", 0.5), 9),
    ):
        sheet.stroke(river, tone, width)
    for x, y in ((552, 262), (492, 462), (484, 672)):  # spray, under each fall
        sheet.fill(
            "".join(oval(x + dx, y - abs(dx) / 4, 14, 8) for dx in (-22, 0, 22)), "#ffffff", 0.9
        )
    trail = "M-60 540L" + "L".join(f"{1000 * x:.0f} {600 * y:.0f}" for x, y in PATH)
    sheet.stroke(trail, blend(grass, rock, 0.6), 27, 0.6)
    sheet.stroke(trail, earth, 19)
    for x, y in ((478, 514), (502, 314), (562, 106)):
        bridge(sheet, x, y)
    for (x, y), (to_x, to_y) in (((882, 466), (888, 364)), ((185, 262), (243, 165))):  # ladders
        rails = "".join(f"M{x + side} {y}L{to_x + side} {to_y}" for side in (-15, 15))
        rungs = "".join(
            f"M{x + (to_x - x) * n / 7 - 15:.0f} {y + (to_y - y) * n / 7:.0f}h30"
            for n in range(1, 7)
        )
        for tone, width in (("#2a1a22", 9), ("#e2b070", 5)):
            sheet.stroke(rails + rungs, tone, width)
    return sheet


def prop(name: str, tall: bool) -> Sheet:
    """100 units square, standing on the middle of its bottom edge."""
    sheet, rock = Sheet((-50, -96, 100, 100), f"{name} {tall}"), REGIONS[name][1]
    sheet.fill(oval(0, -2, 34, 6), "#12112b", 0.25)
    light, dark = blend(rock, "#ffffff", 0.45), blend(rock, "#ffffff", 0.15)
    if not tall:
        sheet.fill([(-34, 0), (-24, -24), (-4, -34), (18, -26), (30, 0)], light)
        sheet.fill([(-4, -34), (18, -26), (30, 0), (2, 0), (6, -18)], dark)
        sheet.fill([(20, 2), (27, -12), (40, -10), (46, 2)], light)
    elif name == "foothills":
        sheet.stroke("M0 -2V-40", "#5a3622", 9)
        sheet.fill(oval(-16, -46, 22, 19) + oval(17, -47, 22, 19) + oval(0, -68, 25, 23), "#2f8a4a")
        sheet.fill(oval(-7, -72, 14, 12) + oval(-22, -50, 11, 9), "#62b957")
    elif name == "forest":
        sheet.tall_pine(0, 0, 94, "#0c363c", "#3f9a78")
    elif name == "canyon":
        for tone, width in (("#1c5a46", 15), ("#3f9a62", 8)):
            sheet.stroke("M0 -6V-80M0 -30H-21V-56M0 -44H21V-68", tone, width)
    else:  # ice, standing stones or crags
        for x, high, wide in ((-20, 52, 15), (20, 62, 15), (0, 92, 18)):
            sheet.fill([(x - wide, 0), (x - wide * 0.7, -high * 0.75), (x, -high), (x, 0)], light)
            sheet.fill([(x + wide, 0), (x + wide * 0.7, -high * 0.7), (x, -high), (x, 0)], dark)
    return sheet


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name in REGIONS:
        parts = {"": ground(name), "-tall": prop(name, True), "-low": prop(name, False)}
        for suffix, sheet in parts.items():
            (FOLDER / f"{name}{suffix}.svg").write_text(str(sheet))


if __name__ == "__main__":
    main()
