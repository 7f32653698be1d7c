"""Why one move was better than another, in one sentence that is true of the position.

Each reason is a plain fact about the two moves that a player could have seen. The first that holds
is given. It is a fact in the better move's favour, and not a proof that the estimate rests on it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tripeaks.coach.sight import Chain, Sight, plans
from tripeaks.rules.cards import Card
from tripeaks.rules.goals import specials
from tripeaks.rules.naming import a_rank, card_name, either, rank_name
from tripeaks.rules.position import WILD, Move
from tripeaks.words import N_, tr, trn

HABITS = {  # each kind of reason, as the slip that it points to
    "drew": N_("You draw while a useful card fits."),
    "spent": N_("You play a card that you will need later."),
    "wild": N_("You play your wilds at the wrong moment."),
    "short": N_("You take the shorter of two chains."),
    "shut": N_("You choose the card that uncovers less."),
    "scarce": N_("You leave the card that is harder to reach."),
    "deep": N_("You leave the card that blocks more cards."),
    "narrow": N_("You leave yourself fewer ways to go on."),
}
SCARCE = 3  # so few cards to land on make a rank hard to reach


class Reason(NamedTuple):
    """A kind from `HABITS`, or "close", and its sentence."""

    kind: str
    words: str


def longest(sight: Sight, card: Card) -> Chain:
    """Return the longest of the chains in sight that start with a card."""
    chains = (chain for chain, _ in plans(sight) if chain)
    first = next(slot for slot, face in sight.faces.items() if face == card)
    return max((chain for chain in chains if chain[0] == first), key=len, default=(first,))


def count_takers(sight: Sight, card: Card) -> int:
    """Count the cards, open or yet to be seen, that a card could be played on."""
    beside = sight.rules.fits[card.rank]
    shown = sum(rank in beside for _, rank in sight.left(()))
    return shown + sum(sight.unseen[rank] for rank in beside)


def named(card: Card, rival: Move) -> str:
    """Return a card's name for a sentence: its rank alone, unless the rival has the same rank."""
    twins = isinstance(rival, Card) and rival.rank == card.rank
    return card_name(card) if twins else rank_name(card.rank)


def instead_of_drawing(sight: Sight, card: Card) -> str:
    """Return why playing a card would have been better than a draw."""
    chain, name = longest(sight, card), rank_name(card.rank)
    if len(chain) > 1:
        return tr(
            "You drew, but the {card} began a chain of {length}.", card=name, length=len(chain)
        )
    if sight.turned_up(chain):
        return tr("You drew, but the {card} fitted, and had a card to uncover.", card=name)
    return tr("You drew, but the {card} fitted. Now it must wait for another chance.", card=name)


def instead_of_playing(sight: Sight, card: Card) -> Iterator[Reason]:
    """Yield the reasons why a draw would have been better than playing a card."""
    name, fits = rank_name(card.rank), sight.rules.fits[card.rank]
    if waiting := [rank for _, rank in sight.left(()) if rank in fits]:
        words = N_("Keep the {card} for later: it lets you reach the {other}.")
        yield Reason("spent", tr(words, card=name, other=rank_name(waiting[0])))
    if onward := [a_rank(rank) for rank in fits if sight.unseen[rank]]:
        words = N_("Keep the {card} for later: you may need it to reach {others}.")
        yield Reason("spent", tr(words, card=name, others=either(onward)))


def between_cards(sight: Sight, played: Card, better: Card) -> Iterator[Reason]:
    """Yield the reasons why one card was better than another, the most telling first."""
    ours, theirs, shape = longest(sight, played), longest(sight, better), sight.shape
    names = {"better": named(better, played), "played": named(played, better)}

    def reason(kind: str, words: str, **more: object) -> Reason:
        return Reason(kind, tr(words, **names, **more))

    if ours[0] in theirs and theirs[0] not in ours:
        yield reason("short", N_("After the {better}, you could still have played the {played}."))
    if len(theirs) > len(ours):
        words = N_("The {better} began a chain of {length}, and the {played} stopped sooner.")
        yield reason("short", words, length=len(theirs))
    if theirs[0] in specials(sight.rules) and ours[0] not in specials(sight.rules):
        yield reason("deep", N_("The {better} was a special card, and the {played} was not."))
    if sight.turned_up(theirs[:1]) > sight.turned_up(ours[:1]):
        yield reason("shut", N_("The {better} uncovered more than the {played} did."))
    few, many = count_takers(sight, better), count_takers(sight, played)
    words = trn(
        "The {better} was harder to reach later: {n} card leads to it, and {more} to yours.",
        "The {better} was harder to reach later: {n} cards lead to it, and {more} to yours.",
        few,
        better=names["better"],
        more=many,
    )
    scarcer = Reason("scarce", words)
    if few < many and few <= SCARCE:
        yield scarcer
    if sight.turned_up(theirs) > sight.turned_up(ours):
        yield reason("shut", N_("The chain from the {better} uncovered more cards."))
    if len(shape.buried[theirs[0]]) > len(shape.buried[ours[0]]):
        yield reason("deep", N_("The {better} blocked more cards than the {played}."))
    kept, spent = ({rank for _, rank in sight.left(chain[:1])} for chain in (theirs, ours))
    if len(kept) > len(spent):
        words = N_(
            "Another {better} was open, so playing one would have left more ranks to choose from."
        )
        yield reason("narrow", words)
    if few < many:
        yield scarcer
    links = [r for r in sorted(kept) if r in sight.rules.fits[played.rank] and r != better.rank]
    if links:
        words = N_("The {played} could wait: it lets you reach the {other} later.")
        yield reason("spent", words, other=rank_name(links[0]))
    if nearly_free(sight, theirs[0]) > nearly_free(sight, ours[0]):
        yield reason(
            "deep", N_("The {better} would have brought a covered card closer to turning up.")
        )
    if few > many and sight.turned_up(theirs[:1]):
        yield reason(
            "narrow", N_("More of the cards to come fit on the {better} than on the {played}.")
        )


def nearly_free(sight: Sight, slot: int) -> int:
    """Count the cards that would lie under just one open card, with this one gone."""
    shape, rest = sight.shape, sight.without((slot,))
    alone = {1 << other for other in shape.open_slots(rest)}
    return sum(rest & shape.covers[under] in alone for under in shape.beneath[slot])


def reasons_for(sight: Sight, played: Move, better: Move) -> Iterator[Reason]:
    """Yield the reasons that hold for any two moves, the most telling first."""
    if better == WILD:
        yield Reason("wild", tr("A wild here would have kept you going without a draw."))
    elif played == WILD and isinstance(better, Card):
        words = N_("The {card} fitted by itself, so the wild could wait.")
        yield Reason("wild", tr(words, card=rank_name(better.rank)))
    elif played == WILD:
        yield Reason(
            "wild", tr("You still had cards to draw. A wild is worth most when they run out.")
        )
    elif isinstance(played, Card) and isinstance(better, Card):
        yield from between_cards(sight, played, better)
    elif isinstance(better, Card):
        yield Reason("drew", instead_of_drawing(sight, better))
    elif isinstance(played, Card):
        yield from instead_of_playing(sight, played)


def why(sight: Sight, played: Move, better: Move) -> Reason:
    """Return the best reason why one move was better than another, or that they were close."""
    close = Reason("close", tr("The two moves were close, and there is no single reason."))
    return next(reasons_for(sight, played, better), close)
