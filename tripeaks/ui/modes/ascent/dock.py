"""The pack along the bottom of a climb's scenes, where things are read, pressed and dragged."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Literal, NamedTuple

from pygame import Rect, Surface

from tripeaks.modes.ascent.actions import MoveGear
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import Gear, Thing
from tripeaks.modes.ascent.table import Table, reordered
from tripeaks.rules.cards import SUIT_NAMES, SUITS
from tripeaks.rules.landing import suits_of
from tripeaks.rules.naming import suit_name
from tripeaks.rules.scoring import Step
from tripeaks.ui.engine.actions import Pointer
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.engine.clock import Motion
from tripeaks.ui.engine.tween import hump, overshoot
from tripeaks.ui.game.game import Game
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.scene import Scene, hit
from tripeaks.ui.kit.widgets import Control, Layer, Look, Widget
from tripeaks.ui.modes.ascent.frame import Frame, frame_of
from tripeaks.ui.modes.ascent.pack import described, emblem, part_of, part_pill
from tripeaks.ui.table.faces import suit_colour
from tripeaks.words import listed, tr

Acting = Sequence[tuple[Step, Motion]]  # the steps of a score, each with its piece's bounce


class Spot(NamedTuple):
    """Where on the screen a thing hangs. As text, it is the id of its hook."""

    row: Literal["gear", "tool", "storm"]
    number: int = 0

    def __str__(self) -> str:
        return self.row if self.row == "storm" else f"{self.row}-{self.number}"


class Hook(Control):
    """The control over a piece, a tool or a storm. It draws only its own focus."""

    thing: Thing
    chosen: bool = False
    state: Callable[[], str] | None = None  # gives its words, where they are more than its sentence

    @property
    def words(self) -> str:
        return self.state() if self.state else described(self.thing)

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.focused or look.hovered or self.chosen:
            radius = self.rect.w if isinstance(self.thing, Gear) else self.rect.w // 4
            colour = style.GOLD if self.chosen else style.FOCUS
            canvas.add(art.plate(self.rect.size, radius, colour), self.rect.topleft)


class Dock:
    """The hooks of one scene, and the piece that the pointer is dragging, if any."""

    def __init__(
        self,
        scene: Scene[Game],
        press: Callable[[Spot], object],
        move: Callable[[MoveGear], object],
    ) -> None:
        self.scene, self.press, self.move = scene, press, move
        self._pressed_at: Point = (0, 0)
        self._dragged_to: Point | None = None

    def follow(self, pointer: Pointer, gear: Sequence[Gear]) -> bool:
        """Follow the pointer, and return whether it has dropped a piece that it was dragging."""
        slop = self.scene.layout.px(style.TAP_SLOP)
        if pointer.phase == "down":
            self._pressed_at, self._dragged_to = pointer.at, None
        elif self._dragged_to or math.dist(pointer.at, self._pressed_at) > slop:
            self._dragged_to = pointer.at
        if pointer.phase != "up" or not (move := self.dragging(gear)):
            return False
        self.scene.let_go()
        if move.to != move.index:
            self.move(move)
        return True

    def dragging(self, gear: Sequence[Gear]) -> MoveGear | None:
        """Return the move that letting go would make, while a piece is being dragged."""
        ids = [str(Spot("gear", index)) for index in range(len(gear))]
        if not self._dragged_to or self.scene.pressed not in ids:
            return None
        cells, x = frame_of(self.scene.layout).gear, self._dragged_to[0]
        nearest = min(range(len(gear)), key=lambda index: abs(cells[index].centerx - x))
        return MoveGear(ids.index(self.scene.pressed), nearest)

    def hooks(self, frame: Frame, pack: Climb | Table, chosen: Spot | None = None) -> list[Hook]:
        """Return a control for each piece and each tool, those that are at work too."""
        lasting = pack.lasting if isinstance(pack, Table) else ()
        things: dict[Spot, Thing] = {Spot("gear", n): it for n, it in enumerate(pack.gear)}
        things |= {Spot("tool", n): it for n, it in enumerate(pack.tools + lasting)}
        found = []
        for spot, thing in things.items():
            cell = (frame.gear if spot.row == "gear" else frame.tools)[spot.number]
            press, state = partial(self.press, spot), partial(state_of, thing, spot, pack)
            found.append(Hook(cell, str(spot), press, thing, spot == chosen, state))
        return found

    def picture(self, frame: Frame, pack: Climb | Table, acting: Acting = ()) -> "Pack":
        """Return the widget that draws all that hangs on the hooks."""
        game, move = self.scene.game, self.dragging(pack.gear)
        return Pack(frame.dock, frame, pack, game, acting, move, self._dragged_to)

    def pointed_at(self, hooks: Iterable[Hook], chosen: Spot | None = None) -> Hook | None:
        """Return the hook that is under the pointer, has the focus, or else was chosen."""
        scene, hooks = self.scene, list(hooks)
        if scene.pressed and self._dragged_to:
            return None
        hovered = hit([*hooks], scene.game.input.hover)
        id = hovered.id if hovered else scene.focus if scene.shows_focus else chosen and str(chosen)
        return next((hook for hook in hooks if hook.id == id), None)


def suits_counted(thing: Thing, pack: Climb | Table) -> set[int] | None:
    """Return the chain's suits so far, if this is a piece at a table that waits for all four."""
    if isinstance(pack, Table) and any(it.condition == "four-suits" for it in thing.effects):
        return suits_of(tuple(map(pack.position.face, pack.position.trail)))
    return None


def state_of(thing: Thing, spot: Spot, pack: Climb | Table) -> str:
    """Describe a thing, with whatever is special about it at this moment."""
    words = described(thing)
    if isinstance(pack, Table) and thing is pack.frozen:
        return tr("Frozen by the storm, and not working. {thing}", thing=words)
    if spot.row == "tool" and spot.number >= len(pack.tools):
        return tr("At work now. {thing}", thing=words)
    if suits := suits_counted(thing, pack):
        names = listed(map(suit_name, sorted(suits)))
        return tr("{thing} So far: {suits}.", thing=words, suits=names)
    return words


class Pack(Widget):
    """All that hangs in the dock. A piece that acts bounces, and shows its part."""

    frame: Frame
    pack: Climb | Table
    game: Game
    acting: Acting
    move: MoveGear | None  # that a drag would make
    pointer: Point | None
    restless = True

    @property
    def words(self) -> str:
        """What each piece did for the last card."""
        titles = {piece.name: piece.shown_title for piece in self.pack.gear}
        acted = (step for step, _ in self.acting if step.source in titles)
        return listed(
            tr("{title}: {effect}", title=titles[it.source], effect=part_of(it)) for it in acted
        )

    def draw(self, canvas: Canvas, look: Look) -> None:
        pack, move, frame = self.pack, self.move, self.frame
        gear = reordered(pack.gear, move) if move and move.to != move.index else pack.gear
        lasting = pack.lasting if isinstance(pack, Table) else ()
        cells = {}
        for index, (cell, piece) in enumerate(zip_longest(frame.gear, gear)):
            if piece and not (move and index == move.to):
                cells[piece.name] = cell
                self.draw_thing(canvas, look, cell, piece)
            else:
                canvas.centre(empty_hook(cell, look, radius=cell.w), cell.center)
        for index, (cell, tool) in enumerate(zip_longest(frame.tools, pack.tools + lasting)):
            if not tool:
                canvas.centre(empty_hook(cell, look, radius=cell.w // 5), cell.center)
            elif index < len(pack.tools):
                self.draw_thing(canvas, look, cell, tool)
            else:  # it is at work, so it shines
                cells[tool.name] = cell
                canvas.centre(art.plate(cell.size, cell.w // 4, style.GOLD), cell.center)
                self.draw_thing(canvas, look, cell, tool)
                canvas.centre(art.icon("spark", cell.w // 2, style.CREAM), cell.midtop)
        for step, motion in self.acting:
            if step.source in cells and (grown := self.game.clock.progress(motion)):
                image = part_pill(step, max(look.px(style.SMALL), cells[step.source].w * 3 // 10))
                canvas.centre(art.scaled(image, overshoot(grown)), cells[step.source].midtop)
        if move and self.pointer:
            canvas.centre(emblem(gear[move.to], frame.gear[0].w), self.pointer)

    def draw_thing(self, canvas: Canvas, look: Look, cell: Rect, thing: Thing) -> None:
        pack, side = self.pack, cell.w - look.px(4)
        motions = (motion for step, motion in self.acting if step.source == thing.name)
        bounce = hump(self.game.clock.progress(next(motions, Motion())))
        image = emblem(thing, side, isinstance(pack, Table) and thing is pack.frozen)
        grown = art.scaled(image, 1 + round(bounce * 5) / 12)
        canvas.centre(grown, (cell.centerx, cell.centery - bounce * side / 3))
        if (suits := suits_counted(thing, pack)) is not None:
            strip = suits_strip(frozenset(suits), cell.w, self.game.settings.four_colours)
            canvas.add(strip, strip.get_rect(midbottom=cell.midbottom).topleft)


def empty_hook(cell: Rect, look: Look, radius: int) -> Surface:
    side = cell.w - look.px(4)
    return art.plate((side, side), radius, style.NIGHT, look.colour(style.HOVER), look.px(1))


@art.cached(4)
def suits_strip(suits: frozenset[int], width: int, four_colours: bool) -> Surface:
    """Draw the four suits in a row. Those that the chain lacks are only dots."""
    side = width // len(SUITS)
    image = art.plate((width, side * 5 // 4), side // 2, style.CREAM, style.NIGHT, 1).copy()
    for suit, name in enumerate(SUIT_NAMES):
        pip = art.picture(f"cards/{name}", (side, side), suit_colour(suit, four_colours))
        dot = art.plate((side // 3, side // 3), side, "#a9a6bd")
        art.stamp(image, pip if suit in suits else dot, 0.155 + 0.23 * suit, 0.5)
    return image


def bubble(frame: Frame, words: str) -> Layer:
    """Return a layer that shows a sentence just over the dock."""
    px = frame.layout.px
    room = min(frame.dock.w - px(24), px(400)), px(56)
    image = text.block(words, px(style.BODY), style.INK, room)
    box = image.get_rect().inflate(px(16), px(10))
    box.midbottom = frame.dock.centerx, frame.dock.top - px(2)

    def paint(canvas: Canvas) -> None:
        plate = art.plate(box.size, px(style.CORNER), style.CREAM, style.NIGHT, px(1))
        canvas.add(plate, box.topleft)
        canvas.centre(image, box.center)

    return Layer(box, paint)
