"""The picture of a position. It is told of each change after the fact, and catches up."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from pygame import Rect

from tripeaks.rules.cards import PACK, Card
from tripeaks.rules.position import Position
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.engine.clock import Clock
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.effects import Effects
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.widgets import Look, Widget
from tripeaks.ui.table.faces import Finish
from tripeaks.ui.table.layout import TableLayout
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.sprites import Place, Side, Sprite

DEAL_STAGGER = 0.016
STOCK, WASTE = "stock", "waste"  # the piles' ids. An open card's id is the card.


class Room(Protocol):
    """What a table needs of the game around it."""

    clock: Clock
    layout: Layout
    finish: Finish


@dataclass
class Layer(Widget):
    """A part of the table, at its place in a scene's list."""

    paint: Callable[[Canvas], None]
    animated = True

    def draw(self, canvas: Canvas, look: Look) -> None:
        self.paint(canvas)


def places(position: Position, layout: TableLayout) -> dict[Card, Place]:
    """Where every card in play belongs, from the bottom of the table up."""
    found = {}
    for slot in sorted(position.shape.layers, key=lambda n: (position.shape.layers[n], n)):
        if position.tableau >> slot & 1:
            card = position.deck[slot]
            side = Side.FACE if card in position.open_cards else Side.BACK
            found[card] = Place(layout.slots[slot], side)
    for height, card in reversed(list(enumerate(position.stock))):
        found[card] = Place(layout.in_stock(height), Side.BACK)
    for number, card in enumerate(position.waste):
        depth = position.moves - number
        if 0 < depth <= position.chain:
            found[card] = Place(layout.in_fan(depth), Side.EDGE)
        else:
            found[card] = Place(layout.waste, Side.FACE)
    return found


class TableView:
    """The sprites and effects of one table."""

    def __init__(self, room: Room, position: Position, area: Callable[[], Rect]) -> None:
        self.room, self.position, self.area = room, position, area
        self.layout = TableLayout(position.shape, room.layout, area())
        self.effects = Effects(room.clock)
        pack = Place(self.layout.stock, Side.BACK)
        self.sprites = {card: Sprite(card, pack, room.clock) for card in PACK}
        self.deals = 0  # how many tables it has dealt
        self._order: list[Sprite] = []

    def deal(self, position: Position) -> None:
        self.position = position
        self.deals += 1
        self.fit()
        for number, sprite in enumerate(self._order):
            if sprite.card not in position.stock:
                place, turn = sprite.place, min(number, position.cards_left)
                sprite.put(Place(self.layout.stock, Side.BACK))
                sprite.send(place, delay=turn * DEAL_STAGGER, thrown=True)

    def show(self, position: Position) -> None:
        """Send each card that is out of place to where it belongs."""
        travelling = set(position.waste) ^ set(self.position.waste)
        # Cards on the waste wait for the new top card, and those on the table for it to leave.
        delay = 0.06 if position.moves > self.position.moves else 0
        self.position = position
        for sprite, place in self._arrange():
            thrown = sprite.card in travelling
            sprite.send(place, delay=0 if thrown else delay, thrown=thrown)

    def fit(self) -> None:
        """Lay the table out afresh, with every card in its place at once."""
        self.layout = TableLayout(self.position.shape, self.room.layout, self.area())
        self.effects.clear()
        for sprite, place in self._arrange():
            sprite.put(place)

    def carry(self, card: Card, to: Point) -> None:
        sprite = self.sprites[card]
        sprite.put(sprite.place._replace(rect=sprite.place.rect.move_to(center=to)))
        sprite.carried = True

    def home_of(self, id: object) -> Rect:
        """The place of a pile, or the slot that a card was dealt to."""
        if isinstance(id, Card) and (slot := self.position.slot(id)) < len(self.layout.slots):
            return self.layout.slots[slot]
        return self.layout.stock if id == STOCK else self.layout.waste

    def rect_of(self, card: Card) -> Rect | None:
        """Where a card lies, or None while it is carried or on its way there."""
        sprite = self.sprites[card]
        moving = sprite.progress() < 1 and sprite.origin.rect != sprite.place.rect
        return None if moving or sprite.carried else sprite.resting()

    def around(
        self,
        widgets: Iterator[Widget],
        marks: Sequence[Mark] = (),
        lifts: Mapping[Card, int] | None = None,
    ) -> Iterator[Widget]:
        """A scene's widgets, over the effects and under the cards. `lifts` raises some cards."""
        yield Layer(self.layout.peaks, self.effects.draw)
        yield from widgets
        yield Layer(self.layout.peaks, lambda canvas: self._draw(canvas, marks, lifts or {}))

    def _arrange(self) -> list[tuple[Sprite, Place]]:
        found = places(self.position, self.layout)
        self._order = [self.sprites[card] for card in found]
        return list(zip(self._order, found.values(), strict=True))

    def _draw(self, canvas: Canvas, marks: Sequence[Mark], lifts: Mapping[Card, int]) -> None:
        finish = self.room.finish
        for pile in (self.layout.stock, self.layout.waste):
            canvas.add(art.picture("cards/space", pile.size), pile.topleft)
        lying, flying = self._in_sight()
        for sprite, t in lying:
            sprite.draw(canvas, finish, t, lifts.get(sprite.card, 0))
        self._draw_count(canvas)
        for sprite, t in flying:
            sprite.draw(canvas, finish, t)
        for mark in marks:
            if not isinstance(mark.on, Card):
                mark.draw(canvas, self.home_of(mark.on))
            elif rect := self.rect_of(mark.on):
                mark.draw(canvas, rect.move(0, -lifts.get(mark.on, 0)))

    def _in_sight(self) -> tuple[list[tuple[Sprite, float]], list[tuple[Sprite, float]]]:
        """The sprites to draw, with their progress: those on the table, and those in the air.

        Twenty cards may lie on the waste, and only the top one shows. So sprites at rest are keyed
        by where they lie, and each takes the place of the one before it there.
        """
        lying: dict[object, tuple[Sprite, float]] = {}
        flying = []
        for sprite in self._order:
            t = sprite.progress()
            if sprite.carried or (sprite.thrown and 0 < t < 1):
                flying.append((sprite, t))
            elif 0 < t < 1:
                lying[sprite] = sprite, t  # sliding or turning over, so it hides nothing
            else:
                spot = (sprite.place if t else sprite.origin).rect.center
                lying.pop(spot, None)  # so that the newcomer goes last in the order
                lying[spot] = sprite, t
        return list(lying.values()), flying

    def _draw_count(self, canvas: Canvas) -> None:
        stock, left = self.layout.stock, len(self.position.stock)
        size = round(stock.w * 0.36)
        at = stock.centerx, stock.y + stock.h * (0.75 if left else 0.5)
        canvas.centre(art.plate((round(size * 1.8), round(size * 1.25)), size, style.NIGHT), at)
        canvas.centre(text.line(str(left), size, style.CREAM if left > 3 else style.EMBER), at)
