"""The 52 cards that last a whole climb. Each stays the same card while its face and mark change."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tripeaks.modes.ascent.effects.base import Face
from tripeaks.modes.ascent.gear import DeckChange, Kit, deck_changes
from tripeaks.rules.cards import PACK, Card
from tripeaks.rules.landing import Landing
from tripeaks.rules.position import IllegalMove
from tripeaks.rules.rules import CardMark, Rules
from tripeaks.rules.scoring import Bonus, Change, Scorer


@dataclass(frozen=True)
class OnlyMarked:
    """Lets a scorer act only on the cards that have a mark."""

    mark: str
    scorer: Scorer

    def score(self, value: float, landing: Landing) -> Change | None:
        return self.scorer.score(value, landing) if landing.mark == self.mark else None


@dataclass(frozen=True)
class ClimbDeck:
    """A deck at one moment."""

    changed: tuple[tuple[Card, Face], ...] = ()
    marks: tuple[DeckChange, ...] = ()  # those that any card has

    @cached_property
    def faces(self) -> dict[Card, Face]:
        """What each of the 52 has become."""
        return {card: Face(card) for card in PACK} | dict(self.changed)

    def as_text(self) -> str:
        """Write each of the 52 faces with any mark, as in "7Hgold". A plain deck is no text."""
        return (
            " ".join(f"{card}{mark}" for card, mark in self.faces.values()) if self.changed else ""
        )

    @classmethod
    def parse(cls, text: str) -> ClimbDeck:
        """Read what `as_text` wrote. A mark that this release no longer has is left out."""
        marks, faces = deck_changes(), dict(PLAIN_DECK.faces)
        for card, word in zip(PACK, text.split(), strict=False):
            faces[card] = Face(Card.parse(word[:2]), word[2:] if word[2:] in marks else "")
        return PLAIN_DECK._with(faces, *marks.values())

    def mark_on(self, card: Card) -> DeckChange | None:
        return next((it for it in self.marks if it.name == self.faces[card].mark), None)

    def check(self) -> None:
        """Raise a ValueError if an edited save names a card or a mark that does not exist."""
        names = {"", *(mark.name for mark in self.marks)}
        cards = {*self.faces, *(face.card for face in self.faces.values())}
        if cards != set(PACK) or not {face.mark for face in self.faces.values()} <= names:
            raise ValueError("its deck's cards do not go together")

    def after(self, change: DeckChange, chosen: Sequence[Card]) -> ClimbDeck:
        """Return the deck with a change made to some cards. New faces follow the first."""
        if not 1 <= len(chosen) == len(set(chosen) & set(PACK)) <= change.cards:
            raise IllegalMove(f"{change.name} needs from 1 to {change.cards} different cards")
        if change.is_mark:
            faces = {card: self.faces[card]._replace(mark=change.name) for card in chosen}
            return self._with(self.faces | faces, change)
        faces, (model, *others) = self.faces, (self.faces[card] for card in chosen)
        for effect in change.effects:
            faces = {it: effect.alter(faces[it], model, others, it in chosen) for it in PACK}
        return self._with(faces)

    def without_marks(self, cards: Iterable[Card]) -> ClimbDeck:
        return self._with(self.faces | {card: Face(self.faces[card].card) for card in cards})

    def _with(self, faces: dict[Card, Face], *new: DeckChange) -> ClimbDeck:
        changed = tuple((card, face) for card, face in faces.items() if face != Face(card))
        known = {mark.name: mark for mark in (*self.marks, *new)}
        in_use = sorted({face.mark for _, face in changed if face.mark})
        return ClimbDeck(changed, tuple(known[name] for name in in_use))

    def with_faces(self, rules: Rules) -> Rules:
        """Return rules in which each card counts as its face."""
        return replace(
            rules, altered=tuple((it, new) for it, (new, _) in self.changed if new != it)
        )

    def with_marks(self, rules: Rules) -> Rules:
        """Return rules in which each mark is on its cards, and at work."""
        for mark in self.marks:
            cards = [card for card, face in self.changed if face.mark == mark.name]
            signs = ((card, CardMark(mark.name, mark.title)) for card in cards)
            rules = replace(rules, marks=(*rules.marks, *signs))
            for effect in mark.effects:
                rules = effect.marked(rules, frozenset(cards))
        return rules

    def bonuses(self, *, multiplying: bool) -> list[Bonus]:
        """List what the marks that multiply do to a score, or else what the others do."""
        return [
            Bonus(mark.name, OnlyMarked(mark.name, effect))
            for mark in self.marks
            for effect in mark.effects
            if mark.multiplies == multiplying and effect.has_hook("score")
        ]


PLAIN_DECK = ClimbDeck()


def deck_of(kit: Kit) -> ClimbDeck:
    """Return the deck that a kit sets out with."""
    deck = PLAIN_DECK
    for name, signs in kit.marks:
        for card in PACK:
            if set(str(card)) & set(signs):
                deck = deck.after(deck_changes()[name], [card])
    return deck
