"""The pointer's hold on the cards: it tells a click from a drag, and from a double click."""

import math

from tripeaks.cards import Card
from tripeaks.ui.canvas import Point
from tripeaks.ui.table import Table

DOUBLE_CLICK_SECONDS = 0.35


class Grip:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.dragged: Card | None = None
        # The last press: where, when, and which cards were open.
        self._at, self._time, self._seen = (0, 0), -math.inf, table.position.open_cards

    def press(self, at: Point, slop: int) -> set[Card]:
        """Returns the cards to ignore: those that the first of a double click has uncovered."""
        now, open_cards = self.table.clock.now, self.table.position.open_cards
        double = now - self._time < DOUBLE_CLICK_SECONDS and math.dist(at, self._at) <= slop
        unseen = set(open_cards) - set(self._seen) if double else set()
        self._at, self._time, self._seen = at, now, open_cards
        return unseen

    def drag(self, card: Card, to: Point, slop: int) -> None:
        if self.dragged or math.dist(to, self._at) > slop:
            self.dragged, home = card, self.table.layout.slots[self.table.position.slot(card)]
            self.table.carry(card, home.move(to[0] - self._at[0], to[1] - self._at[1]).center)

    def over_waste(self, card: Card, at: Point) -> bool:
        waste, held = self.table.layout.waste, self.table.sprites[card].place.rect
        return waste.collidepoint(at) or held.colliderect(waste.scale_by(1, 0.6))

    def let_go(self) -> None:
        if self.dragged:
            self.dragged = None
            self.table.show(self.table.position)
