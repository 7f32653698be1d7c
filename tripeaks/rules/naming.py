"""Cards and moves in a player's words, to fill the placeholders of a sentence."""

from tripeaks.rules.cards import Card
from tripeaks.rules.position import DRAW, Move
from tripeaks.words import N_, listed, tr

RANK_NAMES = {0: N_("ace"), 10: N_("jack"), 11: N_("queen"), 12: N_("king")}
RANKS_WITH_AN = (0, 7)  # "an ace" and "an 8"
CARD_NAMES = (
    N_("{rank} of clubs"),
    N_("{rank} of diamonds"),
    N_("{rank} of hearts"),
    N_("{rank} of spades"),
)
SUITS_IN_WORDS = N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades")


def suit_name(suit: int) -> str:
    return tr(SUITS_IN_WORDS[suit])


def rank_name(rank: int) -> str:
    return tr(RANK_NAMES[rank]) if rank in RANK_NAMES else str(rank + 1)


def a_rank(rank: int) -> str:
    """Return a rank with its article: "a 7", or "an ace"."""
    if rank in RANKS_WITH_AN:
        # Translators: any ace or any 8, as in "Needs an 8". The bare rank will do.
        return tr("an {rank}", rank=rank_name(rank))
    # Translators: any card of a rank, as in "Needs a 7". The bare rank will do.
    return tr("a {rank}", rank=rank_name(rank))


def card_name(card: Card) -> str:
    return tr("wild") if card.wild else tr(CARD_NAMES[card.suit], rank=rank_name(card.rank))


def move_name(move: Move) -> str:
    if isinstance(move, Card):
        # Translators: a card as a move, as in "the 7 of clubs". The bare card will do.
        return tr("the {card}", card=card_name(move))
    return tr("a draw") if move == DRAW else tr("a wild")


def either(names: list[str]) -> str:
    """Join names as alternatives: "a 6 or an 8"."""
    if len(names) == 1:
        return names[0]
    return tr("{some} or {last}", some=listed(names[:-1]), last=names[-1])
