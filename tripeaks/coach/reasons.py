"""Why the hint advises a move, in a player's words."""

from tripeaks.coach.view import Chain, View
from tripeaks.rules.cards import FITS, RANK_NAMES, Card, a_rank, neighbours
from tripeaks.rules.specials import MOST_WILDS, WILD_CHAIN


def for_a_chain(view: View, chain: Chain) -> str:
    specials, turned = view.specials, view.turned_up(chain)
    if any(slot in chain for slot in specials.ice):
        return "Breaks the ice"
    if any(key in chain for _, key in specials.locks):
        return "Takes the key"
    if any(slot in chain for slot in specials.supplies):
        return "Brings in supplies"
    cards = "1 card" if turned == 1 else f"{turned} cards"
    if len(chain) > 1 and turned:
        return f"A chain of {len(chain)} that uncovers {cards}"
    if len(chain) > 1:
        return f"A chain of {len(chain)}"
    if turned:
        return f"Uncovers {cards}"
    count = len(view.fitting(()))
    return "The only card that fits" if count == 1 else f"My pick of the {count} that fit"


def for_a_wild(view: View, chain: Chain) -> str:
    """A wild is worth most at the very end, so it is kept unless one of these holds."""
    earned = (view.chain + len(chain)) // WILD_CHAIN > view.chain // WILD_CHAIN
    reasons = {
        "A wild clears the table": not view.without(chain),
        "The stock is empty, so spend a wild": not view.stock,
        "A wild lets you break the ice": any(slot in view.specials.ice for slot in chain),
        "A wild here earns itself back": earned,
        f"A wild opens a chain of {len(chain)}": len(chain) >= 4,
        "Spend a wild: you can hold only two": view.wilds == MOST_WILDS and view.chain >= 2,
    }
    return next((words for words, holds in reasons.items() if holds), "")


def still_about(view: View, rank: int) -> int:
    """How many cards of a rank are open or yet to be seen."""
    return view.unseen[rank] + sum(card.rank == rank for card in view.faces.values())


def card_to_hold(view: View) -> Card:
    """Of the cards that fit, the one that most others could yet be played on."""
    fitting = [view.faces[slot] for slot, _ in view.fitting(())]
    return max(fitting, key=lambda card: sum(still_about(view, n) for n in FITS[card.rank]))


def for_holding(view: View) -> str:
    held = card_to_hold(view).rank
    name = RANK_NAMES[held]
    if onward := [a_rank(rank) for rank in neighbours(held) if still_about(view, rank)]:
        return f"Draw. Hold the {name} as a step to {' or '.join(onward)}."
    return f"Draw. Hold the {name} for later."
