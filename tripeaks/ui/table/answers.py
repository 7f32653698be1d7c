"""What a table that is in play says to a player who listens, given the widgets that it shows."""

from collections.abc import Iterable

from tripeaks.rules.cards import Card
from tripeaks.rules.position import Position
from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.input import Input
from tripeaks.ui.kit.widgets import Control, Widget
from tripeaks.ui.table import telling
from tripeaks.ui.table.view import STOCK, WASTE, WILDS
from tripeaks.words import tr


def answer(
    question: Action, position: Position, widgets: Iterable[Widget], input: Input
) -> list[str]:
    """Say what is on the waste, what fits, what is open, or else how the game stands."""
    widgets, piles = list(widgets), telling.of_the_piles(position)
    cards = [it for it in widgets if isinstance(it, Control) and isinstance(it.id, Card)]
    match question:
        case Action.SAY_WASTE:
            return piles
        case Action.SAY_FITS:
            fitting = [card.words for card in cards if card.id in position.fitting]
            hand = [card.words for card in cards if card.id in position.held]
            if fitting:
                hand = [card.words for card in cards if card.id in position.bridges]
            return [telling.how_many_fit(position), *fitting, *hand]
        case Action.SAY_OPEN:
            key = input.bound_to(Action.SAY_NEXT, {})
            more = tr("To hear the table card by card, press {key}.", key=key)
            covered = *telling.of_the_next_row(position), telling.how_many_covered(position)
            return [*(card.words for card in cards), *covered, more]
    return [*(it.spoken for it in widgets if not isinstance(it, Control)), *piles[1:]]


def lines(position: Position, widgets: Iterable[Widget], *, priced: bool) -> list[str]:
    """Return a line for each card on the table, and then one for each figure and button."""
    cards = (*position.open_cards, STOCK, WASTE, WILDS)
    rest = (it for it in widgets if not (isinstance(it, Control) and it.id in cards))
    return telling.of_the_table(position, priced=priced) + [widget.spoken for widget in rest]


def opening_words(position: Position, widgets: Iterable[Widget]) -> list[str]:
    """Return what to say as a table appears: the waste, any hand, what fits, and the figures."""
    labels = [it.words for it in widgets if not (isinstance(it, Control) or it.restless)]
    waste_and_hand = telling.of_the_piles(position)[0], *telling.of_the_hand(position)
    return [*waste_and_hand, telling.how_many_fit(position), *labels]
