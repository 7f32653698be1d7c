"""What a climb's pieces have earned, and its best card. The logbook keeps these."""

from __future__ import annotations

from collections import Counter
from math import floor
from typing import Annotated

from msgspec import Meta, Struct

from tripeaks.modes.ascent.gear import Gear
from tripeaks.modes.ascent.table import Table, at_work
from tripeaks.rules.cards import RANKS, SUITS
from tripeaks.rules.scoring import FLOAT_ERROR

Score = Annotated[int, Meta(ge=0)]  # the sky has no limit
CardName = Annotated[str, Meta(pattern=f"^[{RANKS}][{SUITS}]$")]


class Earnings(Struct, frozen=True, array_like=True):
    """What one piece has brought in: the points that hung on it, and what it paid."""

    name: str
    points: int = 0
    provisions: int = 0


class BestCard(Struct, frozen=True, array_like=True):
    """The card that scored most, as it then looked."""

    face: CardName
    mark: str
    points: Score


class Record(Struct, frozen=True, omit_defaults=True):
    """The record of the tables that have been played so far, missed ones too."""

    earnings: tuple[Earnings, ...] = ()
    best_card: BestCard | None = None

    def of(self, piece: Gear) -> Earnings:
        return next((it for it in self.earnings if it.name == piece.name), Earnings(piece.name))

    def after(self, table: Table) -> Record:
        """Return the record with one more table in it. It forgets gear that has been sold."""
        points, provisions = points_by_source(table), provisions_by_source(table)
        so_far = map(self.of, table.gear)
        earnings = tuple(
            Earnings(it.name, it.points + points[it.name], it.provisions + provisions[it.name])
            for it in so_far
        )
        cards = [self.best_card] if self.best_card else []
        for card, worth in table.scored:
            face, mark = table.position.face(card), table.baggage.deck.faces[card].mark
            cards.append(BestCard(str(face), mark, worth.points))
        return Record(earnings, max(cards, key=lambda it: it.points, default=None))


NO_RECORD = Record()


def points_by_source(table: Table) -> Counter[str]:
    """Add up what the cards would have scored less, without each thing that acted on them."""
    points: Counter[str] = Counter()
    for _, worth in table.scored:
        for source in {step.source for step in worth.steps}:
            value: float = worth.number
            for change in (step.change for step in worth.steps if step.source != source):
                value = (value + change.adds) * change.times
            points[source] += worth.points - floor(value + FLOAT_ERROR)
    return points


def provisions_by_source(table: Table) -> Counter[str]:
    """Add up what each piece paid, if the table was passed."""
    provisions: Counter[str] = Counter()
    if not table.reached:
        return provisions
    for step in (step for _, worth in table.scored for step in worth.steps):
        provisions[step.source] += step.change.pays
    for thing in at_work(table.gear, table.pitch.route, None):
        for effect in thing.effects:
            provisions[thing.name] += effect.pay(0, table.position, table.baggage.provisions)
    return provisions
