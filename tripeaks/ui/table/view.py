"""The picture of a position. It is told of each change after the fact, and catches up."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Protocol

from pygame import Rect, Surface

from tripeaks.rules.cards import Card
from tripeaks.rules.position import WILD, Move, Position
from tripeaks.rules.shape import without
from tripeaks.ui.engine.canvas import Canvas, Point
from tripeaks.ui.engine.clock import Clock
from tripeaks.ui.engine.keeping import Drawing, Painter
from tripeaks.ui.kit import art, style, text
from tripeaks.ui.kit.backdrop import Backdrop
from tripeaks.ui.kit.effects import Effects
from tripeaks.ui.kit.layout import Layout
from tripeaks.ui.kit.widgets import Layer, Look, Widget
from tripeaks.ui.table import faces
from tripeaks.ui.table.faces import Finish
from tripeaks.ui.table.layout import HandLayout, TableLayout
from tripeaks.ui.table.marks import Mark
from tripeaks.ui.table.sprites import Pose, Side, Sprite
from tripeaks.ui.table.tags import tags_of

DEAL_STAGGER = 0.016  # seconds from one card of a deal to the next
LOW_STOCK = 3  # with so few cards left, the stock's count changes colour
SLOW_SECONDS = 0.55  # for a key, a new wild or supplies, which the eye should follow
STOCK, WASTE, WILDS = "stock", "waste", "wilds"  # the piles' ids. An open card's id is the card.


class Room(Protocol):
    """What a table needs of the game around it."""

    clock: Clock
    layout: Layout
    finish: Finish
    backdrop: Backdrop


class Ledge(Widget):
    """The slab of rock that the piles stand on."""

    def draw(self, canvas: Canvas, look: Look) -> None:
        image = art.picture("scenery/ledge", self.rect.size, look.colour(style.RAISED))
        canvas.add(image, self.rect.topleft)


def control_of(move: Move) -> Card | str:
    """Return the id of the card or the pile that makes a move."""
    if isinstance(move, Card):
        return move
    return WILDS if move == WILD else STOCK


def poses(position: Position, layout: TableLayout) -> dict[Card, Pose]:
    """Return where every card in play belongs, from the bottom of the table up."""
    shape, tags = position.shape, tags_of(position)
    found = {}
    depths, showing = position.depths, position.showing
    covered_side = Side.INDEX if position.rules.hand else Side.RANK  # gear may look at suits
    for slot in sorted(depths, key=lambda slot: (shape.layers[slot], slot)):
        if not depths[slot]:
            side, shade = Side.FACE, 0
        elif position.deck[slot] in showing:
            side, shade = covered_side, min(depths[slot], 2)
        else:
            side, shade = Side.BACK, min(depths[slot] - 1, 2)
        found[position.deck[slot]] = Pose(layout.slots[slot], side, tags.get(slot), shade)
    for number, card in reversed(list(enumerate(position.wild_cards))):
        found[card] = Pose(layout.in_wilds(number), Side.FACE)
    for height, card in reversed(list(enumerate(position.face_down))):
        shows = position.rules.peek and not height
        found[card] = Pose(layout.in_stock(height), Side.FACE if shows else Side.BACK)
    for held, rect in zip(position.hand, layout.hand, strict=False):
        if held:
            found[held] = Pose(rect, Side.FACE if held in position.held_in_sight else Side.BACK)
    for number, card in enumerate(position.waste):
        depth = len(position.waste) - 1 - number
        if depth and number >= position.chain_foot:
            found[card] = Pose(layout.in_fan(depth), Side.EDGE)
        else:
            found[card] = Pose(layout.waste, Side.FACE)
    for card, face in position.rules.altered:
        if card in found:
            found[card] = found[card]._replace(face=face)
    for card, mark in position.rules.marks:
        if card in found:
            found[card] = found[card]._replace(mark=mark.name)
    return found


class TableView:
    """The sprites and effects of one table."""

    def __init__(self, room: Room, position: Position, area: Callable[[], Rect]) -> None:
        self.room, self.position, self.area = room, position, area
        self.layout = self._lay_out()
        self.effects = Effects(room.clock)  # these never hide a card or a word
        self.overlay = Effects(room.clock)  # and these lie over the cards
        self.sprites: dict[Card, Sprite] = {}  # of the cards in play, from the bottom up
        self.deals = 0  # how many tables it has dealt

    def deal(self, position: Position) -> None:
        """Show a new table, whose cards fly out from the stock."""
        self.position = position
        self.deals += 1
        self.fit()
        for number, sprite in enumerate(self.sprites.values()):
            if sprite.card not in position.face_down:
                pose, turn = sprite.pose, min(number, position.cards_left)
                sprite.put(Pose(self.layout.stock, Side.BACK))
                sprite.send(pose, delay=turn * DEAL_STAGGER, thrown=True)

    def show(self, position: Position) -> None:
        """Send each card that is out of place to where it belongs."""
        travelling = set(position.waste) ^ set(self.position.waste)
        # Cards on the waste wait for the new top card, and those on the table for it to leave.
        delay = 0.06 if position.moves > self.position.moves else 0
        self.position = position
        known = self.sprites
        if self.layout.has_wilds != self.shows_wilds:
            self.layout = self._lay_out()
        for sprite, pose in self._arrange():
            if sprite.card not in known:
                # A wild comes out of the streak, and supplies from where their card lay.
                source = self.layout.streak if sprite.card.wild else self.rect_for(position.top)
                if sprite.card in position.open_cards:  # a storm has dropped it
                    source = pose.rect.move_to(bottom=0)
                sprite.put(pose._replace(rect=pose.rect.move_to(center=source.center)))
                sprite.send(pose, thrown=sprite.card.wild, seconds=SLOW_SECONDS)
            elif sprite.pose.tag and not pose.tag and sprite.pose.rect == pose.rect:
                sprite.send(pose, delay=SLOW_SECONDS - 0.1)  # a lock waits for its key
            else:
                thrown = sprite.card in travelling
                sprite.send(pose, delay=0 if thrown else delay, thrown=thrown)

    def fit(self) -> None:
        """Lay the table out afresh, with every card in its place at once."""
        self.layout = self._lay_out()
        self.clear_effects()
        for sprite, pose in self._arrange():
            sprite.put(pose)

    def clear_effects(self) -> None:
        self.effects.clear()
        self.overlay.clear()

    def carry(self, card: Card, to: Point) -> None:
        """Move a card that is being dragged, so that its middle is on a point."""
        sprite = self.sprites[card]
        sprite.put(sprite.pose._replace(rect=sprite.pose.rect.move_to(center=to)))
        sprite.carried = True

    def held_by(self, id: object) -> Card | None:
        """Return the card that a press on a control takes hold of."""
        piles: dict[object, tuple[Card, ...]] = {
            STOCK: () if self.position.hand else self.position.stock,
            WILDS: self.position.wild_cards,
        }
        return id if isinstance(id, Card) else next(iter(piles.get(id, ())), None)

    def rect_for(self, id: object) -> Rect:
        """Return the rectangle of a pile, a hand card, or the slot that a card was dealt to."""
        if isinstance(id, Card) and id in self.position.hand:
            return self.layout.hand[self.position.hand.index(id)]
        if isinstance(id, Card) and (slot := self.position.slot(id)) < len(self.layout.slots):
            return self.layout.slots[slot]
        piles: dict[object, Rect] = {STOCK: self.layout.stock, WILDS: self.layout.wilds}
        return piles.get(id, self.layout.waste)

    def rect_of(self, card: Card) -> Rect | None:
        """Return where a card lies, or None while it is carried or on its way there."""
        sprite = self.sprites[card]
        moving = sprite.origin.rect != sprite.pose.rect and not sprite.has_landed()
        return None if moving or sprite.carried else sprite.resting()

    def with_layers(
        self,
        widgets: Iterator[Widget],
        marks: Sequence[Mark] = (),
        lifts: Mapping[Card, int] | None = None,
    ) -> Iterator[Widget]:
        """Yield a scene's widgets with the table's layers: effects under them, and cards over.

        `lifts` raises some cards, by so many pixels each.
        """
        if self.room.backdrop.has_scenery:
            yield Ledge(self.layout.ledge)
        yield Layer(self.layout.peaks, self.effects.draw)
        yield from widgets
        painters = partial(self._painters, marks, lifts or {})
        yield Layer(self.layout.peaks, Drawing(self.room.clock, painters).draw)

    def coming(self) -> Iterator[Surface]:
        """Yield the faces that the next move may bring into sight, or to another size."""
        position, layout, finish = self.position, self.layout, self.room.finish
        to_the_waste = position.fitting + (position.held or position.face_down[:1])
        spots = [(card, layout.waste, Side.FACE) for card in to_the_waste]
        spots.append((position.top, layout.in_fan(1), Side.EDGE))
        for card in position.fitting:
            slot = position.slot(card)
            for freed in position.shape.uncovered(slot, without(position.tableau, slot)):
                spots.append((position.deck[freed], layout.slots[freed], Side.FACE))
        for card, rect, side in spots:
            sprite = self.sprites[card]
            yield sprite.image(sprite.pose._replace(rect=rect, side=side, shade=0), finish)

    @property
    def shows_wilds(self) -> bool:
        return self.position.rules.has_wilds or bool(self.position.wilds)

    def _lay_out(self) -> TableLayout:
        shape = self.position.shape
        has_stock = self.position.rules.stock != 0
        kind = HandLayout if self.position.hand else TableLayout
        return kind(shape, self.room.layout, self.area(), wilds=self.shows_wilds, stock=has_stock)

    def _arrange(self) -> list[tuple[Sprite, Pose]]:
        """Give each card in play a sprite, and say where it belongs."""
        found, old, clock = poses(self.position, self.layout), self.sprites, self.room.clock
        self.sprites = {card: old.get(card) or Sprite(card, found[card], clock) for card in found}
        return list(zip(self.sprites.values(), found.values(), strict=True))

    def _painters(self, marks: Sequence[Mark], lifts: Mapping[Card, int]) -> Iterator[Painter]:
        """Yield the table's parts. Cards at rest are kept apart from those that move."""
        lying, flying = self._in_sight()
        yield self._draw_spaces
        for _, sprites in groupby(lying, lambda sprite: sprite.has_landed()):
            yield partial(self._draw_cards, list(sprites), lifts)
        if self.layout.has_stock:
            yield self._draw_count
        yield partial(self._draw_cards, flying, {})
        yield self.overlay.draw
        yield partial(self._draw_marks, marks, lifts)

    def _draw_spaces(self, canvas: Canvas) -> None:
        piles = [self.layout.waste, *self.layout.hand[: len(self.position.hand)]]
        if self.layout.has_stock:
            piles.append(self.layout.stock)
        if self.shows_wilds:
            piles.append(self.layout.wilds)
        if self.position.hand:
            tray = self.layout.tray
            canvas.add(art.veil(tray.size, tray.h // 9, style.NIGHT), tray.topleft)
        for pile in piles:
            canvas.add(art.picture("cards/space", pile.size), pile.topleft)
        if self.shows_wilds:
            canvas.centre(faces.wild_word(self.layout.wilds.w, 0.6), self.layout.wilds.center)

    def _draw_cards(self, sprites: list[Sprite], lifts: Mapping[Card, int], canvas: Canvas) -> None:
        for sprite in sprites:
            sprite.draw(canvas, self.room.finish, lifts.get(sprite.card, 0))

    def _draw_marks(self, marks: Sequence[Mark], lifts: Mapping[Card, int], canvas: Canvas) -> None:
        """Draw all the outlines before any sign, so that none runs through a number."""
        placed, position = [], self.position
        for mark in marks:
            if not isinstance(mark.on, Card):
                placed.append((mark, self.rect_for(mark.on)))
            elif rect := self.rect_of(mark.on):
                placed.append((mark, rect.move(0, -lifts.get(mark.on, 0))))
        covered = position.showing if placed else ()
        for mark, rect in sorted(placed, key=lambda each: each[0].focused):
            crowded = position.rules.face_up and isinstance(mark.on, Card)
            margin = -rect.w // 9  # so that a covered card's outline keeps off the card on it
            strip = rect.move_to(h=self.layout.step).inflate(margin, margin)
            seen = strip if mark.on in covered else rect
            mark.draw_outlines(canvas, seen, crowded=crowded)
        for mark, rect in placed:
            mark.draw_sign(canvas, rect, covered=mark.on in covered)

    def _in_sight(self) -> tuple[list[Sprite], list[Sprite]]:
        """Return the sprites to draw: those on the table, and those in the air.

        Twenty cards may lie on the waste, and only the top one shows. So sprites at rest are keyed
        by where they lie, and each takes the place of the one before it there.
        """
        lying: dict[object, Sprite] = {}
        flying = []
        for sprite in self.sprites.values():
            landed = sprite.has_landed()
            under_way = not landed and self.room.clock.passed(sprite.flight.start)
            if sprite.carried or (under_way and sprite.thrown):
                flying.append(sprite)
            elif under_way:
                lying[sprite] = sprite  # sliding or turning over, so it hides nothing
            else:
                spot = (sprite.pose if landed else sprite.origin).rect.center
                lying.pop(spot, None)  # so that the newcomer goes last in the order
                lying[spot] = sprite
        return list(lying.values()), flying

    def _draw_count(self, canvas: Canvas) -> None:
        """Draw the number of face-down cards that are left in the stock."""
        stock, left = self.layout.stock, len(self.position.face_down)
        size = max(style.SMALL, round(stock.w * (0.44 if self.position.hand else 0.36)))
        at = stock.centerx, stock.y + stock.h * (0.75 if left else 0.5)
        if left and self.position.rules.peek:  # the suit must show
            size = max(style.SMALL, round(stock.w * 0.3))
            at = (
                min(stock.right - size // 3, self.room.layout.screen.right - size),
                stock.bottom - size * 0.6,
            )
        canvas.centre(art.plate((round(size * 1.8), round(size * 1.25)), size, style.NIGHT), at)
        canvas.centre(
            text.line(str(left), size, style.CREAM if left > LOW_STOCK else style.EMBER), at
        )
