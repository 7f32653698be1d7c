"""What gear, storms, tools, marks and kits do. Each kind is one small class, named in data.

base         `Effect`, with the hooks that a kind may fill in
points       effects on a card's score
growth       those of them that grow
neighbours   those that look at the rest of the pack
money        effects that have to do with provisions
rules        effects on the rules of a table
cards        effects of marks, and those that change the deck
weather      effects of storms that act on the table
tools        effects that act once, on the table as it lies

docs/effects.md shows how to add one.
"""

from typing import TYPE_CHECKING, Union

from tripeaks.modes.ascent.effects import (
    cards,
    growth,
    money,
    neighbours,
    points,
    rules,
    tools,
    weather,
)
from tripeaks.modes.ascent.effects.base import Effect

__all__ = [
    "AnyEffect",
    "Effect",
    "cards",
    "growth",
    "money",
    "neighbours",
    "points",
    "rules",
    "tools",
    "weather",
]


def kinds_of(base: type[Effect]) -> list[type[Effect]]:
    """List the classes that derive from one, however indirectly."""
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]


# To read an effect from JSON, msgspec needs the union of all kinds. Working it out here spares
# keeping a list of them. The type checker cannot follow that, and needs only the base.
if TYPE_CHECKING:
    AnyEffect = Effect
else:
    AnyEffect = Union[*kinds_of(Effect)]
