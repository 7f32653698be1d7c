"""Gear and tools as pictures, and the hooks in the dock that they hang on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from tripeaks.modes.ascent.gear import Gear, Storm, Thing, Tool
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.scoring import Step
from tripeaks.ui.engine.canvas import Canvas
from tripeaks.ui.engine.clock import Clock, Motion
from tripeaks.ui.engine.tween import hump, overshoot
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.widgets import Control, Look, Widget
from tripeaks.ui.modes.ascent.party import Frame
from tripeaks.ui.table.marks import pill
from tripeaks.ui.table.view import Layer
from tripeaks.words import figure, listed, tr

Row = Literal["gear", "tool", "storm"]
ADDS, TIMES = "#7cc8ff", "#ff8f98"  # the two halves of a score
GROUNDS = {
    "adds": "#2f74c9",
    "multiplies": "#a82f55",
    "rule": "#6746c3",
    "grows": "#1d7a52",
    "pays": "#8f5c1d",
    "bargain": "#4b4f70",
}


def picture_of(thing: Thing) -> str:
    """Return the name of a thing's picture. One that this release no longer has gets a spare."""
    name = f"ascent/{thing.name}"
    return name if (ASSETS / f"{name}.svg").is_file() else "ascent/rucksack"


@art.cached(56)
def emblem(thing: Thing, side: int, frozen: bool = False) -> Surface:
    """Draw a thing: gear on a round patch, a tool on a square one, and a storm on none."""
    if isinstance(thing, Storm):
        return art.picture(picture_of(thing), (side, side))
    if isinstance(thing, Gear):
        image = art.picture("scenery/patch", (side, side), GROUNDS[thing.kind]).copy()
    else:
        image = art.plate((side, side), side // 5, "#177f80", style.NIGHT, side // 34 + 1).copy()
    art.stamp(image, art.picture(picture_of(thing), (side * 3 // 4,) * 2), 0.5, 0.5)
    if frozen:
        image.blit(art.faded(art.plate((side, side), side, "#bfefff"), 0.75))
        art.stamp(image, art.icon("snow", side * 3 // 5, style.DEEP_FOCUS), 0.5, 0.5)
    return image


def described(thing: Thing) -> str:
    """Return a thing's title and its sentence."""
    return tr("{title}: {effect}", title=tr(thing.title), effect=thing.sentence)


def part_of(step: Step) -> str:
    """Write what one step did to a score, such as "+14" or "×2.5"."""
    return f"+{step.change.adds}" if step.change.adds else f"×{figure(step.change.times)}"


class Spot(NamedTuple):
    """Where on the screen a thing hangs. As text, it is the id of its hook."""

    row: Row
    number: int = 0

    def __str__(self) -> str:
        return self.row if self.row == "storm" else f"{self.row}-{self.number}"


def dock_rows(
    frame: Frame, gear: Sequence[Gear], tools: Sequence[Tool]
) -> list[tuple[Row, list[Rect], Sequence[Thing]]]:
    """Return the dock's two rows, each with its cells and the things that hang in them."""
    return [("gear", frame.gear, gear), ("tool", frame.tools, tools)]


@dataclass
class Hook(Control):
    """The control over a piece, a tool or a storm. It draws only its own focus."""

    thing: Thing
    chosen: bool = False

    @property
    def words(self) -> str:
        return self.name or described(self.thing)

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused or look.hovered or self.chosen:
            radius = self.rect.w if isinstance(self.thing, Gear) else self.rect.w // 4
            colour = style.GOLD if self.chosen else style.FOCUS
            canvas.add(art.plate(self.rect.size, radius, colour), self.rect.topleft)


@dataclass
class Pack(Widget):
    """All that hangs in the dock. A piece that acts bounces, and shows its part."""

    frame: Frame
    gear: tuple[Gear, ...]
    tools: tuple[Tool, ...]
    clock: Clock
    frozen: Gear | None = None
    acting: Sequence[tuple[Step, Motion]] = ()
    animated = restless = True

    @property
    def words(self) -> str:
        """What each piece did for the last card."""
        titles = {piece.name: tr(piece.title) for piece in self.gear}
        acted = (step for step, _ in self.acting if step.source in titles)
        return listed(
            tr("{title}: {effect}", title=titles[it.source], effect=part_of(it)) for it in acted
        )

    def draw(self, canvas: Canvas, look: Look) -> None:
        acting = {step.source: motion for step, motion in self.acting}
        for row, cells, things in dock_rows(self.frame, self.gear, self.tools):
            for cell, thing in zip_longest(cells, things):
                side = cell.w - look.px(4)
                if not thing:
                    radius = side if row == "gear" else side // 5
                    edge = look.colour(style.HOVER)
                    canvas.centre(
                        art.plate((side, side), radius, style.NIGHT, edge, look.px(1)), cell.center
                    )
                    continue
                bounce = hump(self.clock.progress(acting.get(thing.name, Motion())))
                image = art.scaled(
                    emblem(thing, side, thing is self.frozen), 1 + round(bounce * 4) / 12
                )
                canvas.centre(image, (cell.centerx, cell.centery - bounce * side / 4))

    def draw_parts(self, canvas: Canvas) -> None:
        """Draw what each piece did for the last card. It lies over the cards until a move."""
        cells = {piece.name: cell for piece, cell in zip(self.gear, self.frame.gear, strict=False)}
        for step, motion in self.acting:
            if step.source in cells and (grown := self.clock.progress(motion)):
                image = pill(
                    part_of(step),
                    self.frame.layout.px(style.SMALL),
                    ADDS if step.change.adds else TIMES,
                )
                canvas.centre(art.scaled(image, overshoot(grown)), cells[step.source].midtop)


def hooks(
    frame: Frame,
    gear: Sequence[Gear],
    tools: Sequence[Tool],
    press: Callable[[Spot], object],
    chosen: Spot | None = None,
) -> Iterator[Hook]:
    """Yield a control for each piece and tool in the dock."""
    for row, cells, things in dock_rows(frame, gear, tools):
        for number, (cell, thing) in enumerate(zip(cells, things, strict=False)):
            spot = Spot(row, number)
            yield Hook(cell, str(spot), partial(press, spot), thing, spot == chosen)


def bubble(frame: Frame, words: str) -> Layer:
    """Return a layer that shows a sentence just over the dock."""
    px = frame.layout.px
    image = text.block(
        words, px(style.BODY), style.INK, (min(frame.dock.w - px(24), px(400)), px(56))
    )
    box = image.get_rect().inflate(px(16), px(10))
    box.midbottom = frame.dock.centerx, frame.dock.top - px(2)

    def paint(canvas: Canvas) -> None:
        canvas.add(
            art.plate(box.size, px(style.CORNER), style.CREAM, style.NIGHT, px(1)), box.topleft
        )
        canvas.centre(image, box.center)

    return Layer(box, paint)
