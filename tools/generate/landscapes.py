"""Paint each theme's landscape and card back into its folder in assets/themes.

docs/themes.md says what the three layers are. The peaks stand where theme.json has its summits.
"""

from collections.abc import Callable, Sequence

from tools.generate.brushes import REACH, Sheet, blend, oval
from tripeaks.ui.kit.theme import THEMES, Theme, theme_named

Painter = Callable[[Sheet, Sheet, Sheet, Theme], None]


def peaks(far: Sheet, theme: Theme, rock: Sequence[str], snow: Sequence[str], cap: int = 3) -> None:
    """The summits, with paler neighbours for a wide window."""
    pale = [blend(tone, rock[2], 0.45) for tone in rock]
    for x, y in ((-1180.0, 330.0), (-830, 350), (800, 335), (1130, 300)):
        far.peak(x, y, 1.15, pale, [blend(tone, rock[2], 0.35) for tone in snow], cap)
    for x, y in sorted(theme.summits, key=lambda summit: -summit[1]):
        far.peak(x, y, 0.98, rock, snow, cap)


def shore(near: Sheet, rim: str, dark: str) -> None:
    def line(x: float) -> float:
        return float(315 - min(190, (abs(x) / 75) ** 2) + 7 * bumps(x))

    bumps = near.swell(0, 1, 60)
    near.ground(lambda x: line(x) - 7, rim)
    near.ground(line, dark)


def pines(edge: Sheet, dark: str, light: str, back: str, height: float) -> None:
    for x, share in ((215, 0.5), (130, 0.72)):
        edge.tall_pine(x, 900, height * share, back, blend(back, light, 0.5))
    edge.fill("M0 860Q200 850 380 1000H0z", dark)
    for x, foot, share in ((20, 1065, 1.1), (150, 1040, 0.5)):
        edge.tall_pine(x, foot, height * share, dark, light)


def dusk(far: Sheet, near: Sheet, edge: Sheet, theme: Theme) -> None:
    for x, y, length in ((-620, 250, 190), (250, 200, 150), (690, 300, 210), (-1050, 330, 160)):
        far.streak(x, y, length, "#ff9a8a", 0.3)
    far.ridge(470, 46, "#b8508c", "#e8707c")
    peaks(far, theme, ("#6a3c9c", "#3f2675", "#a04688"), ("#ffd9c6", "#b38ad1"))
    far.ridge(565, 26, "#3a2270", "#572a78")
    far.forest(far.swell(618, 5, 200), 84, "#1d1648", clearing=620)
    near.band(0, 370, "#3a2470 0.4", "#231a56 0.74", "#15123a 0.95")
    near.ripples("#ffb59a", 46, 230)
    near.ripples("#ffe0a8", 22, 150, theme.sun.x, 45)
    shore(near, "#2b2260", "#12112b")
    pines(edge, "#100f28", "#3a2a72", "#1b1546", 600)


def foothills(far: Sheet, near: Sheet, edge: Sheet, theme: Theme) -> None:
    x: float
    for x, y, size in (
        (-560, 190, 50),
        (250, 130, 34),
        (690, 270, 44),
        (-980, 300, 40),
        (1080, 150, 52),
        (-200, 90, 24),
    ):
        far.cloud(x, y, size, "#ffffff", "#cfe6f7")
    peaks(far, theme, ("#8fa9d0", "#6684b8", "#cfe4e0"), ("#ffffff", "#d3e1f5"))
    for level, size, top, foot in ((520, 7, "#a9d68a", "#c4e2a0"), (575, 12, "#7fc163", "#93cd6c")):
        far.ground(hill := far.swell(level, 22, 210), far.fade(level - 30, 630, top, foot))
        for _ in range(26):
            x = far.rng.uniform(-REACH, REACH)
            far.tree(
                x,
                hill(x) + far.rng.uniform(4, 22),
                size,
                blend(top, "#1f6b45", 0.7),
                blend(top, "#3f9a4f", 0.6),
            )
    near.band(0, 130, "#93cd6c", "#6fb758")
    for level, top, foot in (
        (45, "#5fae52", "#3f9448"),
        (135, "#388a46", "#236c3f"),
        (240, "#1f6a3d", "#11452f"),
    ):
        near.ground(
            near.swell(level, 22, 260), near.fade(level - 20, level + 130, top, foot), depth=150
        )
    near.stream(500, 0, 70, near.fade(0, 370, "#e3e3a0 0.9", "#a9a765 0.55", "#55703f 0.4"))
    near.fill("M-520 66h70v-38h-70z", "#fff1dc")
    near.fill("M-531 32l20 -26h52l20 26zM-496 66v-22h15v22z", "#c8503f")
    for x, y in ((-330, 62), (-290, 74), (-250, 58), (300, 70), (345, 62)):  # sheep
        near.fill(oval(x, y, 12, 8), "#fffaf0")
        near.fill(oval(x + 12, y - 3, 4, 4), "#3b3340")
    near.scatter(("#fff7e6", "#ffd05a", "#ff9ab5"), 60, 170, 365, 3)
    edge.tree(35, 790, 105, "#1c6440", "#2f8a4a")
    edge.fill("M0 770Q170 770 330 1000H0z", "#134d33")
    edge.fill(oval(20, 900, 95, 80) + oval(125, 965, 80, 62), "#0e3d2b")


def forest(far: Sheet, near: Sheet, edge: Sheet, theme: Theme) -> None:
    peaks(far, theme, ("#7fb5a4", "#4c8c86", "#b9dcb8"), ("#fff6d8", "#b5d9cf"))
    for level, height, tone in ((490, 56, "#5fa590"), (550, 80, "#2f7a70"), (615, 112, "#154f50")):
        far.forest(far.swell(level, 11, 230), height, tone, clearing=420 * (level > 600))
        if level < 600:
            far.band(level - 25, 630, "#d9f0cf 0", "#d9f0cf 0.42", "#d9f0cf 0.42")
    near.band(0, 370, "#2a7a74 0.35", "#124a4e 0.72", "#082a31 0.95")
    near.ripples("#d9f0cf", 44, 220)
    near.fill("M420 52q60 22 130 0l-8 17q-58 13 -114 0z", "#c8683f")  # a canoe
    shore(near, "#14484a", "#06222a")
    pines(edge, "#051d24", "#1c5a56", "#0c363c", 800)


def canyon(far: Sheet, near: Sheet, edge: Sheet, theme: Theme) -> None:
    x: float
    top: float
    for x, y, length in ((-520, 170, 220), (420, 130, 170), (120, 300, 130), (900, 250, 200)):
        far.streak(x, y, length, "#ffc27a", 0.4)
    for x, top, wide in (
        (-1100, 430, 120),
        (-720, 470, 60),
        (-170, 520, 40),
        (690, 460, 90),
        (1120, 420, 70),
    ):
        far.butte(x, top, wide, "#e2804f", "#d06a4a", "#f7ae62")
    for (x, top), wide in zip(theme.summits, (105, 52, 88), strict=True):
        far.butte(x, top, wide, "#c5523b", "#8d3238", "#e88a4c")
    far.ground(far.swell(622, 4, 150), "#d9773f")
    near.band(0, 370, "#d9773f", "#a8452f", "#6a2630", "#3d1628")
    for level, tone in ((70, "#8f3830"), (170, "#5e2230"), (270, "#3a1527")):
        near.ground(
            near.swell(level, 13, 170),
            near.fade(level, level + 110, f"{tone} 0.7", f"{tone} 0"),
            depth=110,
        )
    near.stream(
        theme.sun.x,
        0,
        120,
        near.fade(0, 370, "#ffe9a8", "#f09468 0.8", "#a04a66 0.6", "#5a2a58 0.6"),
    )
    for x, y, size in ((-380, 95, 0.6), (-860, 150, 1), (470, 80, 0.5), (800, 170, 1)):  # cacti
        near.stroke(
            f"M{x} {y}v{-80 * size}m0 {50 * size}q{-26 * size} 0 {-24 * size} {-30 * size}M{x} {y - 42 * size}q{25 * size} 0 {23 * size} {-26 * size}",
            "#4a1c2c",
            13 * size,
        )
    near.scatter(("#3a1527",), 50, 40, 360, 4)
    wall = [
        (0.0, 210.0),
        (48, 214),
        (62, 250),
        (70, 400),
        (104, 416),
        (118, 600),
        (160, 630),
        (180, 800),
        (330, 1000),
        (0, 1000),
    ]
    edge.fill([(x + 12 * (x > 0), y) for x, y in wall], edge.fade(200, 900, "#e07a48", "#4a1a2a"))
    edge.fill(wall, edge.fade(200, 1000, "#7a2a35", "#2a0f20"))
    edge.stroke("M0 290H58M0 345H40M0 470H100M0 540H70M0 680H160M0 750H110", "#c5523b", 4, 0.35)


def glacier(far: Sheet, near: Sheet, edge: Sheet, theme: Theme) -> None:
    for x, y, length in ((560, 150, 200), (-800, 230, 170)):
        far.streak(x, y, length, "#ffffff", 0.35)
    peaks(far, theme, ("#c3dcf5", "#7fa3dc", "#d9f0fb"), ("#ffffff", "#c5d6f7"), cap=4)
    for foot, height, lit, shaded in (
        (610, 95, "#e6f8ff", "#a5d8f2"),
        (631, 66, "#9fe0f5", "#4fb0dd"),
    ):
        for x in range(-REACH, REACH + 1, 52):
            tall = height * far.rng.uniform(0.6, 1.15)
            far.shard(x, foot, 44, tall, far.fade(foot - tall, foot, "#f2fcff", lit), shaded)
    near.band(0, 370, "#1f74b5 0.5", "#154a8c 0.82", "#0c2557 0.97")
    near.ripples("#d9f4ff", 44, 260)
    for x, y, size in (
        (-560, 70, 42),
        (-330, 30, 20),
        (430, 44, 30),
        (620, 130, 52),
        (-900, 150, 60),
        (980, 60, 36),
        (170, 18, 14),
    ):
        near.shard(x, y, size, -size * 0.45, "#4fa5d8", "#3588c4")
        near.shard(x, y, size, size * 0.62, "#eefaff", "#9fd0f0")
    shore(near, "#4f8fcb", "#10295c")
    for x, wide, height, tone in (
        (15, 75, 470, "#5fb4e6"),
        (115, 55, 290, "#3c8bd0"),
        (30, 70, 230, "#2a68b0"),
        (195, 48, 120, "#22559c"),
    ):
        lit = edge.fade(1000 - height, 1000, blend(tone, "#ffffff", 0.6), tone, "#10295c")
        edge.shard(x, 1000, wide, height, lit, blend(tone, "#10295c", 0.55))


def plateau(far: Sheet, near: Sheet, edge: Sheet, theme: Theme) -> None:
    far.aurora(200, 170, "#6f8bff", "#b45cf0")
    far.aurora(300, 220, "#4ff0b0", "#4f7df0")
    peaks(far, theme, ("#28507f", "#16305c", "#1f5a78"), ("#b5f0e0", "#5f8fc0"))
    far.ridge(590, 16, "#132c52", "#163a5c")
    near.band(0, 370, "#163a5c", "#0e2244", "#070f26")
    near.fill(
        oval(260, 48, 330, 24) + oval(430, 72, 200, 18),
        near.fade(24, 90, "#3fbfa5 0.55", "#24508a 0.5"),
    )
    near.ripples("#b5f0e0", 12, 70, 300, 220)
    for level, tone in ((130, "#0d2040"), (250, "#08142e")):
        near.ground(near.swell(level, 14, 280), tone, depth=140)
    near.glow(-400, 70, 170, "#ffa04d", 0.5)
    near.fill([(-465, 92), (-412, 14), (-358, 92)], "#ffc15e")
    near.fill([(-412, 14), (-350, 22), (-305, 84), (-358, 92)], "#d9742f")
    near.fill([(-430, 92), (-412, 42), (-394, 92)], "#6a2c1c")
    for x, height in ((700, 70), (770, 96), (850, 84), (915, 60)):
        near.shard(x, 125, 20, height, "#24466f", "#132a4e")
    near.scatter(("#2a5578",), 60, 110, 360, 2)
    for x, wide, height in ((25, 70, 400), (130, 60, 190), (215, 55, 80)):
        edge.shard(x, 1000, wide, height, "#0a1530", "#16305a")


def summit(far: Sheet, near: Sheet, edge: Sheet, theme: Theme) -> None:
    x: float
    y: float
    for x, y, length in ((-560, 200, 230), (520, 260, 180), (980, 170, 160), (-60, 120, 140)):
        far.streak(x, y, length, "#ffd0c0", 0.35)
    far.billows(545, 34, "#fff0cf", "#ffd0b0")
    peaks(far, theme, ("#b06aa8", "#69459a", "#ffc0b0"), ("#fff1e0", "#c9a5e0"), cap=4)
    far.billows(602, 46, "#ffe6cf", "#ffc0b0")
    near.band(0, 120, "#ffcbb8", "#ffc0b0")
    for level, size, top, under in (
        (42, 56, "#ffd0c0", "#dd96b8"),
        (115, 72, "#d995c0", "#9468b5"),
        (200, 90, "#8f68b8", "#503c90"),
    ):
        near.billows(level, size, top, under)
    crest = near.swell(262, 16, 150)
    near.ground(lambda x: crest(x) - 14 + near.rng.uniform(-7, 7), "#b9a5e0", step=65)
    near.ground(
        lambda x: crest(x) + near.rng.uniform(-7, 12),
        near.fade(250, 370, "#33266e", "#1a1442"),
        step=50,
    )
    edge.stroke("M26 640V420M26 430Q110 660 290 800", "#1a1442", 5)
    for n, colour in enumerate(
        ("#ff5468", "#ffd05a", "#4fd0c0", "#fff7e6", "#5f8bff", "#ff5468", "#ffd05a")
    ):
        t = 0.1 + n * 0.12
        x, y = 26 + 168 * t + 96 * t * t, 430 + 460 * t - 90 * t * t
        edge.fill([(x, y), (x + 20, y + 32), (x - 20, y + 44)], colour)
    for x, wide, height in ((10, 150, 400), (210, 140, 220)):
        edge.shard(x, 1000, wide, height + 16, "#e0cdf0", "#a58fd5")
        edge.shard(x, 1010, wide, height - 10, "#2e2266", "#1a1442")


def card_back(theme: Theme, dark: str, bright: str, emblem: str) -> str:
    """The top half is all that shows of a covered card, so the picture is there."""
    rim, deep, light = (
        blend(bright, "#ffffff", 0.55),
        blend(dark, "#000000", 0.3),
        blend(bright, "#ffffff", 0.4),
    )
    sheet = Sheet((0, 0, 100, 140), theme.name)
    sheet.parts += [
        '<rect y="2" width="100" height="138" rx="11" fill="#0c0b1f" fill-opacity="0.55"/>',
        f'<rect x="1.2" y="0.8" width="97.6" height="135" rx="10" fill="{rim}"/>',
    ]
    paint = (
        sheet.fade(0, 140, dark, bright, dark, deep)
        if emblem != "aurora"
        else sheet.fade(0, 140, deep, bright, deep, deep)
    )
    sheet.parts.append(f'<rect x="3.8" y="3.4" width="92.4" height="129" rx="7.5" fill="{paint}"/>')
    sheet.fill(oval(50, 40, 28, 28), light, 0.2)
    sheet.fill(oval(50, 40, 20, 20), light, 0.6)
    sheet.fill("M4 78V70L23 48L42 68H58L77 48L96 70V78z", blend(dark, bright, 0.25))
    body, cap = EMBLEMS[emblem]
    sheet.fill(body, deep)
    sheet.fill(cap, "#ffffff")
    sheet.fill("M4 78H96V84L76 99L66 90L50 110L34 90L24 99L4 84z", deep, 0.45)
    sheet.stroke("M16 110H30M20 117H26M70 110H84M74 117H80", bright, 2)
    sheet.fill(
        "M16 11Q17 16 22 17Q17 18 16 23Q15 18 10 17Q15 16 16 11zM84 11Q85 16 90 17Q85 18 84 23Q83 18 78 17Q83 16 84 11z",
        light,
        0.7,
    )
    return str(sheet)


EMBLEMS = {
    "peak": ("M50 30L80 78H20z", "M50 30L61 48L55 45L50 53L45 45L39 48z"),
    "flower": (
        "M48 78V48H52V78zM50 72Q32 70 30 56Q46 56 50 68Q54 56 70 56Q68 70 50 72z",
        oval(50, 31, 6, 7)
        + oval(41, 38, 7, 6)
        + oval(59, 38, 7, 6)
        + oval(44, 48, 6, 6)
        + oval(56, 48, 6, 6),
    ),
    "pine": (
        "M50 18L63 38H57L69 55H61L75 72H53V78H47V72H25L39 55H31L43 38H37z",
        "M50 18L58 30L53 28L50 33L47 28L42 30z",
    ),
    "arch": (
        "M18 78L27 62L30 38L38 32H62L70 38L73 62L82 78H61L59 54Q50 40 41 54L39 78z",
        "M38 32H62L66 35H34z",
    ),
    "crystal": (
        "M50 18L64 36L60 78H40L36 36zM22 46L35 54L40 78H28zM78 46L65 54L60 78H72z",
        "M50 18L50 44L36 36zM22 46L35 54L27 58z",
    ),
    "aurora": ("M50 48L72 78H28z", "M55 22A14 14 0 1 0 63 42A12 12 0 0 1 55 22z"),
    "flag": (
        "M50 46L78 78H22zM49 48V20H52V48z",
        "M52 20L70 27L52 34zM50 46L59 57L54 55L50 61L46 55L41 57z",
    ),
}
THEME_ART: dict[str, tuple[Painter, str, str, str]] = {
    "dusk": (dusk, "#14487a", "#2fa0aa", "peak"),
    "foothills": (foothills, "#8a2f45", "#e8764f", "flower"),
    "forest": (forest, "#7a3520", "#dd9038", "pine"),
    "canyon": (canyon, "#0f4f5e", "#2fb0a0", "arch"),
    "glacier": (glacier, "#3a2a80", "#8f68d8", "crystal"),
    "plateau": (plateau, "#4a2a8c", "#b45cc0", "aurora"),
    "summit": (summit, "#1c2f78", "#4f86dd", "flag"),
}


def main() -> None:
    for name, (painter, *back) in THEME_ART.items():
        boxes = {
            "far": (-REACH, 0, 2 * REACH, 630),
            "near": (-REACH, 0, 2 * REACH, 370),
            "edge": (0, 0, 400, 1000),
        }
        far, near, edge = (Sheet(box, name + layer) for layer, box in boxes.items())
        painter(far, near, edge, theme := theme_named(name))
        for layer, picture in (
            ("far", far),
            ("near", near),
            ("edge", edge),
            ("back", card_back(theme, *back)),
        ):
            (THEMES / name / f"{layer}.svg").write_text(str(picture))


if __name__ == "__main__":
    main()
