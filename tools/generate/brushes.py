"""What the landscapes are painted with. Each brush adds shapes to a `Sheet` of SVG."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import pairwise

Point = tuple[float, float]
Height = Callable[[float], float]

REACH = 1300  # a layer runs from -REACH to REACH


def blend(one: str, other: str, share: float) -> str:
    parts = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in parts).hex()


def outline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in points) + "z"


def oval(x: float, y: float, wide: float, high: float) -> str:
    arc = f"a{wide:.0f} {high:.0f} 0 1 1 "
    return f"M{x - wide:.0f} {y:.0f}{arc}{2 * round(wide)} 0{arc}{-2 * round(wide)} 0z"


class Sheet:
    """One SVG file. Its seed decides where every tree stands."""

    def __init__(self, box: tuple[int, int, int, int], seed: str) -> None:
        self.box, self.rng = box, random.Random(seed)
        self.bottom = box[1] + box[3]
        self.parts: list[str] = []

    def __str__(self) -> str:
        head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}">'.format(*self.box)
        return "\n".join([head, *self.parts, "</svg>\n"])

    def fade(self, top: float, bottom: float, *colours: str) -> str:
        """A vertical gradient. A colour may end in its opacity, as in "#ffffff 0.5"."""
        name, stops = f"g{len(self.parts)}", ""
        for number, stop in enumerate(colours):
            colour, _, opacity = stop.partition(" ")
            offset = number / (len(colours) - 1)
            stops += (
                f'<stop offset="{offset:.2f}" stop-color="{colour}" stop-opacity="{opacity or 1}"/>'
            )
        span = f'x1="0" y1="{top:.0f}" x2="0" y2="{bottom:.0f}"'
        self.parts.append(
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {span}>{stops}</linearGradient>'
        )
        return f"url(#{name})"

    def glow(self, x: float, y: float, reach: float, colour: str, opacity: float) -> None:
        name = f"g{len(self.parts)}"
        stops = "".join(
            f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity * share:.2f}"/>'
            for at, share in ((0, 1), (0.35, 0.4), (0.7, 0.1), (1, 0))
        )
        place = f'cx="{x}" cy="{y}" r="{reach}"'
        self.parts.append(
            f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</radialGradient>'
        )
        self.parts.append(f'<circle {place} fill="url(#{name})"/>')

    def fill(self, path: str | Sequence[Point], paint: str, opacity: float = 1) -> None:
        path = path if isinstance(path, str) else outline(path)
        clear = f' fill-opacity="{opacity}"' if opacity < 1 else ""
        self.parts.append(f'<path d="{path}" fill="{paint}"{clear}/>')

    def stroke(self, path: str, colour: str, width: float, opacity: float = 1) -> None:
        pen = f'stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}"'
        self.parts.append(f'<path d="{path}" fill="none" {pen} stroke-linecap="round"/>')

    def band(self, top: float, bottom: float, *colours: str) -> None:
        corners = [(-REACH, top), (REACH, top), (REACH, bottom), (-REACH, bottom)]
        self.fill(corners, self.fade(top, bottom, *colours))

    def swell(self, level: float, height: float, length: float) -> Height:
        """A rolling line."""
        a, b = self.rng.uniform(0, 7), self.rng.uniform(0, 7)
        return lambda x: (
            level + height * (math.sin(x / length + a) + 0.4 * math.sin(2.3 * x / length + b))
        )

    def ground(self, height: Height, paint: str, step: int = 20, depth: float = 1000) -> None:
        crest = [(x, height(x)) for x in range(-REACH, REACH + step, step)]
        foot = min(self.bottom, max(y for _, y in crest) + depth)
        self.fill([*crest, (REACH + step, foot), (-REACH, foot)], paint)

    def ridge(self, level: float, height: float, top: str, foot: str) -> None:
        """A far range, jagged."""
        swell = self.swell(level, height * 0.5, 130)
        paint = self.fade(level - height, self.bottom, top, foot)
        self.ground(lambda x: swell(x) + self.rng.uniform(-0.4, 0.4) * height, paint, step=52)

    def jagged(self, start: Point, end: Point, steps: int, rough: float) -> list[Point]:
        """A slope that is steepest at its start."""
        points = [start]
        for step in range(1, steps + 1):
            share, wobble = step / steps, rough * (-1) ** step * self.rng.uniform(0.3, 1)
            x = start[0] + (end[0] - start[0]) * share**1.12 + wobble * (step < steps)
            points.append((x, start[1] + (end[1] - start[1]) * share))
        return points

    def peak(
        self,
        x: float,
        y: float,
        spread: float,
        rock: Sequence[str],
        snow: Sequence[str],
        cap: int = 3,
    ) -> None:
        """`rock` is lit, shaded and in the haze. `snow` is lit and shaded."""
        height = self.bottom - y
        left, right = (
            self.jagged((x, y), (x + way * spread * height, self.bottom), 10, height / 30)
            for way in (-1, 1)
        )
        spine = self.jagged((x, y), (x + height * 0.12, self.bottom), 10, height / 16)
        lit, shaded = (self.fade(y, self.bottom, tone, tone, rock[2]) for tone in rock[:2])
        self.fill(left[::-1] + right, lit)
        self.fill(spine[::-1] + right, shaded)
        for side, paint in ((left, shaded), (right, lit)):  # buttresses
            for n in (4, 6):
                (a, b), drop = side[n], height * self.rng.uniform(0.25, 0.35)
                self.fill(
                    [
                        (a, b),
                        (a + (x - a) * 0.22, b + drop * 0.45),
                        (a + (x - a) * 0.08, b + drop),
                        (a + (x - a) * 0.36, b + drop * 0.5),
                    ],
                    paint,
                    0.55,
                )
        for side, tone in zip((left, right), snow, strict=False):
            (a, b), (c, _) = side[cap], spine[cap]
            teeth = [
                (a + (c - a) * n / 6, b + (-1) ** n * height * self.rng.uniform(0.025, 0.075))
                for n in range(1, 6)
            ]
            self.fill([*side[: cap + 1], *teeth, *spine[cap::-1]], tone)

    def pine(self, x: float, foot: float, height: float, tiers: int = 4) -> str:
        side: list[Point] = []
        for tier in range(1, tiers + 1):
            wide, y = (
                height * (0.05 + 0.2 * tier / tiers),
                foot - height * (1 - 0.92 * tier / tiers),
            )
            side += [(wide, y), (wide * (0.5 if tier < tiers else 0.12), y - height * 0.015)]
        side.append((side[-1][0], foot))
        return outline(
            [
                (x, foot - height),
                *((x + a, b) for a, b in side),
                *((x - a, b) for a, b in side[::-1]),
            ]
        )

    def forest(
        self, line: Height, height: float, paint: str, gap: float = 0.33, clearing: float = 0
    ) -> None:
        """A row of pines, which dwindle towards a clearing in the middle."""
        x, trees = float(-REACH), ""
        while x < REACH:
            tall = (
                height
                * self.rng.uniform(0.6, 1.1)
                * (min(1, 0.3 + (x / clearing) ** 2) if clearing else 1)
            )
            trees += self.pine(x, line(x) + tall * 0.15, tall, tiers=3)
            x += max(14, tall * gap * self.rng.uniform(0.7, 1.4))
        self.fill(trees, paint)
        self.ground(line, paint, step=50)

    def tall_pine(self, x: float, foot: float, height: float, dark: str, light: str) -> None:
        self.fill(self.pine(x + height * 0.014, foot, height, tiers=7), light)
        self.fill(self.pine(x, foot, height * 0.995, tiers=7), dark)

    def tree(self, x: float, foot: float, size: float, dark: str, light: str) -> None:
        self.stroke(f"M{x:.0f} {foot:.0f}v{-size * 1.2:.0f}", "#4a3728", round(size / 5, 1))
        crown = ((0, -1.9, 0.85), (-0.6, -1.35, 0.62), (0.6, -1.35, 0.66))
        self.fill(
            "".join(oval(x + a * size, foot + b * size, r * size, r * size) for a, b, r in crown),
            dark,
        )
        self.fill(
            "".join(
                oval(
                    x + (a + 0.14) * size, foot + (b - 0.14) * size, r * size * 0.72, r * size * 0.7
                )
                for a, b, r in crown[::2]
            ),
            light,
        )

    def cloud(self, x: float, y: float, size: float, top: str, under: str) -> None:
        puffs = ((-1.5, 0.42), (-0.75, 0.72), (0.15, 1), (1.05, 0.62), (1.7, 0.36))
        path = "".join(
            oval(x + a * size, y - r * size * 0.8, r * size, r * size * 0.8) for a, r in puffs
        )
        path += outline(
            [
                (x - 1.5 * size, y - size * 0.4),
                (x + 1.7 * size, y - size * 0.4),
                (x + 1.7 * size, y),
                (x - 1.5 * size, y),
            ]
        )
        self.fill(path, self.fade(y - size, y, top, under))

    def streak(self, x: float, y: float, length: float, colour: str, opacity: float) -> None:
        """A long thin cloud."""
        self.fill(
            oval(x, y, length, 8) + oval(x + length * 0.35, y - 11, length * 0.55, 8),
            colour,
            opacity,
        )

    def billows(self, level: float, size: float, top: str, under: str) -> None:
        x, line, path = float(-REACH), self.swell(level, size * 0.25, 240), f"M{-REACH} {level:.0f}"
        while x < REACH:
            x += (wide := size * self.rng.uniform(0.9, 2.4))
            path += f"A{wide * 0.62:.0f} {wide * 0.42:.0f} 0 0 1 {x:.0f} {line(x):.0f}"
        foot = min(self.bottom, level + 3 * size)
        self.fill(
            f"{path}V{foot:.0f}H{-REACH}z",
            self.fade(level - size * 0.5, level + size * 1.2, top, under),
        )

    def butte(self, x: float, top: float, wide: float, lit: str, shaded: str, haze: str) -> None:
        height, waist = self.bottom - top, top + (self.bottom - top) * 0.56
        side = [
            (0.62, top),
            (0.7, top + 14),
            (0.9, top + 20),
            (0.93, top + height * 0.3),
            (1.02, top + height * 0.32),
            (1.08, waist),
            (1.5, waist + height * 0.17),
            (2.6, self.bottom),
        ]
        left, right = (
            [(x + way * a * wide + self.rng.uniform(-5, 5), b) for a, b in side] for way in (-1, 1)
        )
        self.fill(left[::-1] + right, self.fade(top, self.bottom, lit, lit, haze))
        edge = [
            (x + wide * 0.25, top),
            (x + wide * 0.4, waist),
            (x + wide * 0.2, waist + 20),
            (x + wide * 0.8, self.bottom),
        ]
        self.fill(edge[::-1] + right, self.fade(top, self.bottom, shaded, shaded, haze))
        cracks = "".join(
            f"M{x + wide * a:.0f} {top + self.rng.uniform(30, 60):.0f}V{waist - self.rng.uniform(5, 50):.0f}"
            for a in (-0.65, -0.35, 0)
        )
        self.stroke(cracks, shaded, 5, 0.5)
        strata = "".join(
            f"M{a:.0f} {b:.0f}H{c:.0f}"
            for (a, b), (c, _) in zip(left[2:7:2], right[2:7:2], strict=True)
        )
        self.stroke(strata, haze, 3, 0.4)

    def shard(
        self, x: float, foot: float, wide: float, height: float, lit: str, shaded: str
    ) -> None:
        """A rock or a block of ice."""
        tip = x + self.rng.uniform(-0.4, 0.4) * wide, foot - height
        left, right = (foot - height * self.rng.uniform(0.55, 0.85) for _ in "lr")
        self.fill(
            [
                (x - wide, foot),
                (x - wide * 0.72, left),
                tip,
                (x + wide * 0.75, right),
                (x + wide, foot),
            ],
            lit,
        )
        self.fill(
            [
                tip,
                (x + wide * 0.75, right),
                (x + wide, foot),
                (x + wide * 0.15, foot),
                (tip[0] + wide * 0.2, foot - height * 0.5),
            ],
            shaded,
        )

    def ripples(
        self, colour: str, count: int, depth: float, around: float = 0, spread: float = REACH
    ) -> None:
        path = ""
        for _ in range(count):
            y = 5 + depth * self.rng.random() ** 1.6
            length = self.rng.uniform(20, 50) + y * 0.4
            path += f"M{around + self.rng.uniform(-spread, spread) - length / 2:.0f} {y:.0f}h{length:.0f}"
        self.stroke(path, colour, 2.6, 0.33)

    def scatter(
        self, colours: Sequence[str], count: int, top: float, bottom: float, size: float
    ) -> None:
        """Flowers or pebbles, larger as they come nearer."""
        for colour in colours:
            spots = [
                (self.rng.uniform(-REACH, REACH), self.rng.uniform(top, bottom))
                for _ in range(count)
            ]
            self.fill(
                "".join(
                    oval(x, y, 1 + size * y / bottom, 1 + size * y / bottom * 0.8) for x, y in spots
                ),
                colour,
                0.85,
            )

    def stream(self, x: float, top: float, widest: float, paint: str) -> None:
        """A river or a path, winding out of the distance."""
        shares = [n / 40 for n in range(41)]
        middle = [
            (
                x + math.sin(9 * s**0.7) * (25 + 190 * s),
                top + (self.bottom - top) * s,
                4 + widest * s**1.2,
            )
            for s in shares
        ]
        self.fill(
            [(a - w, b) for a, b, w in middle] + [(a + w, b) for a, b, w in middle[::-1]], paint
        )

    def aurora(self, level: float, height: float, colour: str, crown: str) -> None:
        line = self.swell(level, 52, 260)
        for left, right in pairwise(range(-REACH, REACH + 1, 13)):
            foot, tall = (
                line(left),
                height * (0.75 + 0.22 * math.sin(left / 47) + 0.14 * self.rng.random()),
            )
            glow = 0.36 + 0.2 * math.sin(left / 170 + level)
            paint = self.fade(
                foot - tall,
                foot + tall / 4,
                f"{crown} 0",
                f"{crown} {glow / 4:.2f}",
                f"{blend(crown, colour, 0.5)} {glow / 2.4:.2f}",
                f"{colour} {glow / 1.5:.2f}",
                f"{colour} {glow * 1.4:.2f}",
                f"{colour} 0",
            )
            self.fill(
                [
                    (left, foot - tall),
                    (right, foot - tall),
                    (right, foot + tall / 4),
                    (left, foot + tall / 4),
                ],
                paint,
            )
