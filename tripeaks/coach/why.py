"""Why one move was better than another, in one sentence that is true of the position.

Each reason is a fact or a count that a player could have seen at the table. The first that holds
is given. It is a fact in the better move's favour, and not a proof that the estimate rests on it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tripeaks.coach import facts
from tripeaks.coach.sight import Chain, Sight, whole_chains
from tripeaks.rules.cards import Card
from tripeaks.rules.naming import card_name, rank_name
from tripeaks.rules.position import WILD, Line
from tripeaks.rules.rules import SUPPLY_CARDS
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

LONGER = N_(
    "With the cards then in sight, the {better} began a longer chain: "
    "{more} cards against {fewer} at best."
)
CAN_WAIT = N_(
    "Your chain could wait: more unseen cards start it than lead to the {better}, "
    "{more} against {fewer}."
)
UNCOVERS = N_(
    "The {better} uncovered more cards at once than the {played}: {more} against {fewer}."
)
LAST_CHANCE = N_("This was the last chance to play the {better}: no other card leads to it.")
CHAIN_UNCOVERS = N_(
    "The chain from the {better} uncovered more cards: {more} against {fewer} at best."
)
BLOCKS = N_("The {better} blocked more cards than the {played}: {more} against {fewer}.")
RANKS_LEFT = N_("Playing the {better} left more ranks to choose from: {more} against {fewer}.")
UNSEEN_FIT = N_(
    "More unseen cards fit on the {better} than on the {played}: {more} against {fewer}."
)
NEARLY_FREE = N_("The {better} left more cards one move from turning up: {more} against {fewer}.")


class Reason(NamedTuple):
    """A kind from `HABITS`, and its sentence."""

    kind: str
    words: str


NO_REASON = Reason("", "")


def named(card: Card, rival: Card) -> str:
    """Return a card's name for a sentence: its rank alone, unless the rival has the same rank."""
    return card_name(card) if rival.rank == card.rank else rank_name(card.rank)


def instead_of_drawing(sight: Sight, chain: Chain) -> str:
    """Return why playing a chain would have been better than a draw."""
    name = rank_name(sight.faces[chain[0]].rank)
    if set(chain).intersection(sight.rules.ice):
        return tr("You drew, but the {card} led to breaking the ice.", card=name)
    if len(chain) > 1:
        words = N_("You drew, but the {card} began a chain of {length}.")
        return tr(words, card=name, length=len(chain))
    if turned := sight.turned_up(chain):
        return trn(
            "You drew, but the {card} fitted, and would have uncovered {n} card.",
            "You drew, but the {card} fitted, and would have uncovered {n} cards.",
            turned,
            card=name,
        )
    if not (ways := facts.ways_to(sight, chain[0])):
        return tr("You drew, but the {card} fitted, and no other card leads to it.", card=name)
    return trn(
        "You drew, but the {card} fitted. It must now wait for the {n} card that leads to it.",
        "You drew, but the {card} fitted. It must now wait for one of {n} cards that lead to it.",
        ways,
        card=name,
    )


def special_gain(sight: Sight, better: Chain, others: list[Chain]) -> Iterator[str]:
    """Yield a sentence for each kind of special card that only the better chain reaches."""
    rules, gained = sight.rules, set(better).difference(*others)
    if gained.intersection(rules.ice):
        yield N_("The {better} led to breaking the ice, and the {played} did not.")
    if gained.intersection(key for _, key in rules.locks):
        yield N_("The {better} led to the key, and the {played} did not.")
    if gained.intersection(rules.supplies):
        yield N_("The {better} led to {cards} more cards in the stock, and the {played} did not.")


def between_cards(sight: Sight, played: Chain, better: Chain) -> Iterator[Reason]:
    """Yield the reasons why one chain was a better start than another, the most telling first."""
    ours, theirs, others = played[0], better[0], whole_chains(sight, played[:1])
    one, other = sight.faces[theirs], sight.faces[ours]
    names = {"better": named(one, other), "played": named(other, one)}

    def ahead(kind: str, words: str, more: int, fewer: int) -> Iterator[Reason]:
        if more > fewer:
            yield Reason(kind, tr(words, more=more, fewer=fewer, **names))

    def both(count: Callable[[Sight, int], int]) -> tuple[int, int]:
        return count(sight, theirs), count(sight, ours)

    if not (facts.ways_to(sight, theirs) or sight.rules.has_wilds):
        yield Reason("scarce", tr(LAST_CHANCE, **names))
    for words in special_gain(sight, better, others):
        yield Reason("deep", tr(words, cards=SUPPLY_CARDS, **names))
    yield from ahead("short", LONGER, len(better), max(map(len, others)))
    if len(played) >= max(facts.LONG_CHAIN, len(better) + 1) and set(played).isdisjoint(better):
        ways = facts.ways_into(sight, played), facts.unseen_beside(sight, theirs)
        yield from ahead("spent", CAN_WAIT, *ways)
    if sight.turned_up(better) >= sight.turned_up(played):  # or the lines shown would belie it
        yield from ahead("shut", UNCOVERS, sight.turned_up((theirs,)), sight.turned_up((ours,)))
    yield from ahead(
        "shut", CHAIN_UNCOVERS, sight.turned_up(better), max(map(sight.turned_up, others))
    )
    few, many = both(facts.ways_to)
    scarcer = trn(
        "The {better} was harder to reach later: {n} card leads to it, and {more} to yours.",
        "The {better} was harder to reach later: {n} cards lead to it, and {more} to yours.",
        few,
        better=names["better"],
        more=many,
    )
    if few < many and (few <= facts.SCARCE or 2 * few <= many):
        yield Reason("scarce", scarcer)
    yield from ahead("deep", BLOCKS, *both(facts.blocked_by))
    yield from ahead("narrow", RANKS_LEFT, *both(facts.ranks_left))
    if few < many:
        yield Reason("scarce", scarcer)
    if sight.shows_more(better[:1]):
        yield from ahead("narrow", UNSEEN_FIT, *both(facts.unseen_beside))
    yield from ahead("deep", NEARLY_FREE, *both(facts.nearly_free))
    if ours not in better and (kept := facts.card_to_keep(sight, (ours,), played + better)):
        yield Reason("spent", kept[1])


def for_a_wild(sight: Sight, chain: Chain) -> str:
    """Return why a wild, and then a chain, would have been better."""
    names = {"card": rank_name(sight.faces[chain[0]].rank), "length": len(chain)}
    if facts.earns_a_wild(sight, chain):
        return tr("A wild and then the {card} would have earned you another wild.", **names)
    if set(chain).intersection(sight.rules.ice):
        return tr("A wild and then the {card} would have led to breaking the ice.", **names)
    if len(chain) > 1:
        return tr("A wild would have opened a chain of {length}, from the {card}.", **names)
    if count := facts.blocked_by(sight, chain[0]):
        words = N_("A wild would have played the {card}. Cards that it blocks: {count}.")
    else:
        words = N_("A wild would have played the {card}. Other cards that lead to it: {count}.")
    return tr(words, count=count or facts.ways_to(sight, chain[0]), **names)


def reasons_for(sight: Sight, played: Line, better: Line) -> Iterator[Reason]:
    """Yield the reasons that hold for any two lines, the most telling first."""
    ours, theirs = sight.chain_of(played), sight.chain_of(better)
    if better[0] == WILD:
        yield Reason("wild", for_a_wild(sight, theirs))
    elif played[0] == WILD and theirs:
        words = N_("The {card} fitted by itself, so the wild could wait.")
        yield Reason("wild", tr(words, card=rank_name(sight.faces[theirs[0]].rank)))
    elif played[0] == WILD:
        words = trn(
            "You still had {n} card to draw. A wild is worth most when they run out.",
            "You still had {n} cards to draw. A wild is worth most when they run out.",
            sight.stock,
        )
        yield Reason("wild", words)
    elif ours and theirs:
        yield from between_cards(sight, ours, theirs)
    elif theirs:
        yield Reason("drew", instead_of_drawing(sight, theirs))
    elif kept := facts.card_to_keep(sight, ours, gone=ours):
        yield Reason("spent", kept[1])


def why(sight: Sight, played: Line, better: Line) -> Reason:
    """Return the best reason why one line was better than another, or else `NO_REASON`."""
    return next(reasons_for(sight, played, better), NO_REASON)
