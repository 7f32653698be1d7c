"""What a player can do in a climb, as values.

    at a fork    TakeRoute and MoveGear
    at a table   a move, UseTool, MoveGear or EndTable, and GoOn once the table is over
    at an event  Choose, MoveGear and GoOn
    in a camp    Buy, BuyTool, BuyChange, Sell, SellTool, MoveGear, Mend, Renew and GoOn
    at a trader  the same

Saves and the command line hold actions as words: `str` writes one, and `parse_action` reads it.

    >>> parse_action("tool-0:7H") == UseTool(0, Card.parse("7H"))
    True
"""

import re

from msgspec import Struct

from tripeaks.rules.cards import Card
from tripeaks.rules.position import Move, parse_move


class TakeRoute(Struct, frozen=True):
    """Choose one of a fork's routes."""

    index: int

    def __str__(self) -> str:
        return f"route-{self.index}"


class UseTool(Struct, frozen=True, tag=True):
    """Use up a tool from the pack, on a card if it needs one."""

    index: int
    card: Card | None = None

    def __str__(self) -> str:
        return f"tool-{self.index}:{self.card}" if self.card else f"tool-{self.index}"


class EndTable(Struct, frozen=True, tag=True):
    """Stop playing: make camp if the target is reached, or else concede."""

    def __str__(self) -> str:
        return "end"


class GoOn(Struct, frozen=True):
    """Leave a table that is over, a stop or a camp."""

    def __str__(self) -> str:
        return "on"


class Buy(Struct, frozen=True):
    """Buy one of the pieces of gear on offer."""

    index: int

    def __str__(self) -> str:
        return f"buy-{self.index}"


class BuyTool(Struct, frozen=True):
    """Buy the tool on offer."""

    def __str__(self) -> str:
        return "buy-tool"


class BuyChange(Struct, frozen=True):
    """Buy one of the changes to the deck, for some cards."""

    index: int
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return ":".join(map(str, [f"change-{self.index}", *self.cards]))


class Sell(Struct, frozen=True):
    """Sell a piece of gear from the pack."""

    index: int

    def __str__(self) -> str:
        return f"sell-{self.index}"


class SellTool(Struct, frozen=True):
    """Sell a tool from the pack."""

    index: int

    def __str__(self) -> str:
        return f"sell-tool-{self.index}"


class MoveGear(Struct, frozen=True, tag=True):
    """Move a piece of gear to another place in the pack."""

    index: int
    to: int

    def __str__(self) -> str:
        return f"move-{self.index}:{self.to}"


class Choose(Struct, frozen=True):
    """Take one of an event's options, with the piece or the cards that it needs."""

    index: int
    piece: int | None = None
    cards: tuple[Card, ...] = ()

    def __str__(self) -> str:
        picked = self.cards if self.piece is None else (self.piece,)
        return ":".join(map(str, [f"choose-{self.index}", *picked]))


class Mend(Struct, frozen=True):
    """Pay to get a lost rope back."""

    def __str__(self) -> str:
        return "mend"


class Renew(Struct, frozen=True):
    """Pay for new offers."""

    def __str__(self) -> str:
        return "renew"


TableAction = Move | UseTool | MoveGear | EndTable
Purchase = Buy | BuyTool | BuyChange
Sale = Sell | SellTool
ClimbAction = TakeRoute | TableAction | Purchase | Sale | Choose | Mend | Renew | GoOn


def parse_action(text: str) -> ClimbAction:
    """Read an action as `str` writes it, or raise a ValueError."""
    match re.split("[-:]", text):
        case ["route", index]:
            return TakeRoute(int(index))
        case ["tool", index]:
            return UseTool(int(index))
        case ["tool", index, card]:
            return UseTool(int(index), Card.parse(card))
        case ["end"]:
            return EndTable()
        case ["on"]:
            return GoOn()
        case ["buy", "tool"]:
            return BuyTool()
        case ["buy", index]:
            return Buy(int(index))
        case ["change", index, *cards]:
            return BuyChange(int(index), tuple(map(Card.parse, cards)))
        case ["sell", "tool", index]:
            return SellTool(int(index))
        case ["sell", index]:
            return Sell(int(index))
        case ["move", index, to]:
            return MoveGear(int(index), int(to))
        case ["choose", index, piece] if piece.isdecimal():
            return Choose(int(index), int(piece))
        case ["choose", index, *cards]:
            return Choose(int(index), None, tuple(map(Card.parse, cards)))
        case ["mend"]:
            return Mend()
        case ["renew"]:
            return Renew()
    return parse_move(text)
