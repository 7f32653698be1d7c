"""The picture of a position. It is told of each change after the fact, and catches up."""

from collections.abc import Iterator, Mapping

from pygame import Rect

from tripeaks.cards import PACK, Card
from tripeaks.rules import Position
from tripeaks.tableau import filled_slots
from tripeaks.ui import art, text, theme
from tripeaks.ui.app import App
from tripeaks.ui.canvas import Canvas, Point
from tripeaks.ui.effects import Effects
from tripeaks.ui.layout import TableLayout
from tripeaks.ui.sprites import Place, Side, Sprite

DEAL_STAGGER = 0.016


def places(position: Position, layout: TableLayout) -> dict[Card, Place]:
    """Where every card belongs, from the bottom of the table up."""
    found = {}
    for slot in filled_slots(position.tableau):
        card = position.deck[slot]
        found[card] = Place(
            layout.slots[slot], Side.FACE if card in position.open_cards else Side.BACK
        )
    for height, card in reversed(list(enumerate(position.stock))):
        found[card] = Place(layout.in_stock(height), Side.BACK)
    for number, card in enumerate(position.waste):
        depth = position.moves - number
        fanned = 0 < depth <= position.chain
        found[card] = (
            Place(layout.in_fan(depth), Side.EDGE) if fanned else Place(layout.waste, Side.FACE)
        )
    return found


class Table:
    def __init__(self, app: App, position: Position, layout: TableLayout) -> None:
        self.clock, self.position, self.layout = app.clock, position, layout
        self.effects = Effects(app.clock)
        pack = Place(layout.stock, Side.BACK)
        self.sprites = {card: Sprite(card, pack, app.clock, app.settings) for card in PACK}
        self._order: list[Sprite] = []
        self.deal(position)

    def deal(self, position: Position) -> None:
        self.position = position
        self.effects.clear()
        for number, (sprite, place) in enumerate(self._arrange()):
            in_stock = sprite.card in position.stock
            sprite.put(place if in_stock else Place(self.layout.stock, Side.BACK))
            sprite.send(place, delay=min(number, 28) * DEAL_STAGGER, thrown=True)

    def show(self, position: Position) -> None:
        """Send each card that is out of place to where it belongs."""
        travelling = set(position.waste) ^ set(self.position.waste)
        # Cards on the waste wait for the new top card, and those in the peaks for it to leave.
        delay = 0.06 if position.moves > self.position.moves else 0
        self.position = position
        for sprite, place in self._arrange():
            thrown = sprite.card in travelling
            sprite.send(place, delay=0 if thrown else delay, thrown=thrown)

    def fit(self, layout: TableLayout) -> None:
        if layout is not self.layout:
            self.layout = layout
            self.effects.clear()
            for sprite, place in self._arrange():
                sprite.put(place)

    def carry(self, card: Card, to: Point) -> None:
        sprite = self.sprites[card]
        sprite.put(Place(sprite.place.rect.move_to(center=to), Side.FACE))
        sprite.carried = True

    def shake(self, card: Card) -> None:
        self.sprites[card].shaken = self.clock.now

    def rect_of(self, card: Card) -> Rect | None:
        """Where a card lies, or None while it is carried or on its way there."""
        sprite = self.sprites[card]
        moving = sprite.progress() < 1 and sprite.origin.rect != sprite.place.rect
        return None if moving or sprite.carried else sprite.resting()

    def draw(self, canvas: Canvas, lifts: Mapping[Card, int]) -> None:
        for pile in (self.layout.stock, self.layout.waste):
            canvas.add(art.picture("cards/space", pile.size), pile.topleft)
        # Of the cards that lie in one place, only the top one shows.
        lying: dict[object, tuple[Sprite, float]] = {}
        flying = []
        for sprite in self._order:
            t = sprite.progress()
            if sprite.carried or (sprite.thrown and 0 < t < 1):
                flying.append((sprite, t))
            else:
                key = sprite if 0 < t < 1 else (sprite.place if t else sprite.origin).rect.center
                lying.pop(key, None)
                lying[key] = sprite, t
        for sprite, t in lying.values():
            sprite.draw(canvas, t, lifts.get(sprite.card, 0))
        self._draw_count(canvas)
        for sprite, t in flying:
            sprite.draw(canvas, t)

    def rehearse(self) -> Iterator[None]:
        """Draw, a card at a time, what the next move may show, so that its frame need not."""
        for move in self.position.legal_moves:
            for card, place in places(self.position.play(move), self.layout).items():
                sprite = self.sprites[card]
                if place != sprite.place:
                    sprite.image(place)
                    sprite.image(Place(place.rect, sprite.place.side))
                    yield

    def _arrange(self) -> list[tuple[Sprite, Place]]:
        placed = [
            (self.sprites[c], place) for c, place in places(self.position, self.layout).items()
        ]
        self._order = [sprite for sprite, _ in placed]
        return placed

    def _draw_count(self, canvas: Canvas) -> None:
        stock, left = self.layout.stock, len(self.position.stock)
        size = round(stock.w * 0.36)
        at = stock.centerx, stock.y + stock.h * (0.75 if left else 0.5)
        canvas.centre(art.plate((round(size * 1.8), round(size * 1.25)), size, theme.NIGHT), at)
        canvas.centre(text.line(str(left), size, theme.CREAM if left > 3 else theme.EMBER), at)
