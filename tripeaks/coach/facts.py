"""Counts that a player could make at the table, from which the coach's reasons are built."""

from collections.abc import Iterator

from tripeaks.coach.sight import Chain, Sight
from tripeaks.rules.naming import rank_name
from tripeaks.words import N_, tr

SCARCE = 3  # so few cards to land on make a card hard to reach
LONG_CHAIN = 3  # to pass over one this long, the coach must say why it can wait
LAST_WAY = N_("Keep the {card}: it is the last way to the {other}.")
ONE_WAY = N_("Keep the {card}: it is one of {count} ways to the {other}.")
FOR_LATER = N_("Keep the {card} for later: {count} of {total} unseen cards would fit on it.")


def unseen_beside(sight: Sight, slot: int) -> int:
    """Count the unseen cards that are one rank above or below a card."""
    return sum(sight.unseen[rank] for rank in sight.rules.fits[sight.faces[slot].rank])


def known_beside(sight: Sight, slot: int) -> list[int]:
    """Return the slots of the known cards that are one rank above or below a card."""
    beside = sight.rules.fits[sight.faces[slot].rank]
    return [other for other, card in sight.faces.items() if card.rank in beside and other != slot]


def ways_to(sight: Sight, slot: int) -> int:
    """Count the cards, known or unseen, that a card could yet be played on."""
    return len(known_beside(sight, slot)) + unseen_beside(sight, slot)


def blocked_by(sight: Sight, slot: int) -> int:
    """Count the cards that cannot be reached while a card stays."""
    return len(sight.shape.buried[slot])


def ranks_left(sight: Sight, slot: int) -> int:
    """Count the different ranks among the known cards that are open once a card has gone."""
    return len({rank for _, rank in sight.left((slot,))})


def nearly_free(sight: Sight, slot: int) -> int:
    """Count the cards beneath one that would lie under just one open card, with this one gone."""
    shape, rest = sight.shape, sight.without((slot,))
    alone = {1 << other for other in shape.open_slots(rest)}
    return sum(rest & shape.covers[under] in alone for under in shape.beneath[slot])


def earns_a_wild(sight: Sight, chain: Chain) -> bool:
    lengths = range(sight.chain + 1, sight.chain + len(chain) + 1)
    return any(sight.rules.wilds_after(0, length - 1, length) for length in lengths)


def ways_into(sight: Sight, chain: Chain) -> int:
    """Count the unseen cards on which a chain could be played whole, from an end that is open."""
    is_open = {slot for slot, _ in sight.left(())}
    ends = [chain[0], chain[-1]] if is_open.issuperset(chain) else [chain[0]]
    ranks = {rank for end in ends for rank in sight.rules.fits[sight.faces[end].rank]}
    return sum(sight.unseen[rank] for rank in ranks)


def uses_of(sight: Sight, slot: int, gone: Chain) -> Iterator[tuple[int, str]]:
    """Yield what a card could be kept for, once some have gone. A lower number is more telling."""
    name = rank_name(sight.faces[slot].rank)
    for other in known_beside(sight, slot):
        if other not in gone:
            count = ways_to(sight, other)
            words = LAST_WAY if count == 1 else ONE_WAY
            yield count, tr(words, card=name, other=rank_name(sight.faces[other].rank), count=count)
    if sight.face_down and (count := unseen_beside(sight, slot)):
        yield SCARCE + 1, tr(FOR_LATER, card=name, count=count, total=sum(sight.unseen))


def card_to_keep(sight: Sight, chain: Chain, gone: Chain) -> tuple[int, str] | None:
    """Return the card of a chain that is most worth keeping, if any is, and what for."""
    uses = [(order, slot, words) for slot in chain for order, words in uses_of(sight, slot, gone)]
    return min(uses, key=lambda use: use[0])[1:] if uses else None
