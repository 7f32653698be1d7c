"""How a table lay at one moment, for a save whose moves today's rules could not make again."""

from dataclasses import dataclass, fields, replace

from tripeaks.modes.ascent.gear import Tool
from tripeaks.rules.cards import PACK, Card
from tripeaks.rules.position import Line, Position
from tripeaks.rules.rules import MOST_WILDS
from tripeaks.rules.shape import slots_in

OF_THE_RULES = ("face_up", "peek", "altered")  # what a tool can change in them


@dataclass(frozen=True)
class Standing:
    """All that moves and tools had changed. The names are those of `Position` and `Rules`."""

    tableau: int
    waste: tuple[Card, ...]
    line: Line
    drawn: int
    chain: int
    longest_chain: int
    score: int
    wilds: int
    chain_foot: int
    chain_score: int
    leapt: int
    knotted: bool
    face_up: bool
    peek: int
    altered: tuple[tuple[Card, Card], ...]
    lasting: tuple[Tool, ...]  # the tools that were still at work

    @classmethod
    def of(cls, position: Position, lasting: tuple[Tool, ...]) -> "Standing":
        """Note how a position lies."""
        values = vars(position) | {name: getattr(position.rules, name) for name in OF_THE_RULES}
        values["lasting"] = lasting
        return cls(*(values[field.name] for field in fields(cls)))

    def laid_on(self, start: Position) -> Position:
        """Return a deal as it then lay, with a new hand. Raise a ValueError if it cannot have."""
        values = {name: value for name, value in vars(self).items() if name != "lasting"}
        rules = replace(start.rules, **{name: values.pop(name) for name in OF_THE_RULES})
        position = replace(start, rules=rules, hand=(None,) * rules.hand, **values)
        if not self._could_be(position):
            raise ValueError("its cards do not go together")
        return position.with_a_full_hand()

    def _could_be(self, position: Position) -> bool:
        counts = self.tableau, self.drawn, self.chain, self.score, self.peek
        if min(counts) < 0 or self.tableau > position.shape.full:
            return False
        played = [card for card in self.waste if not card.wild]
        cards = [*played, *position.stock, *(position.deck[n] for n in slots_in(self.tableau))]
        faces = {card for pair in self.altered for card in pair}
        return (
            len(set(cards)) == len(cards)
            and {*cards, *faces} <= set(PACK)
            and 0 <= self.chain_foot < len(self.waste)
            and 0 <= self.wilds <= MOST_WILDS
        )
