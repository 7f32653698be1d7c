"""Counts that a player could make at the table, from which the coach's reasons are built."""

from tripeaks.coach.sight import Chain, Sight
from tripeaks.rules.naming import a_rank, either, rank_name
from tripeaks.words import tr, trn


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
    return any(sight.rules.wilds_after(0, length) for length in lengths)


def what_it_is_kept_for(sight: Sight, slot: int, chain: Chain) -> str:
    """Return which cards need this one as a step, of those that a chain leaves, or "" if none."""
    name = rank_name(sight.faces[slot].rank)
    if waiting := [other for other in known_beside(sight, slot) if other not in chain]:
        neediest = min(waiting, key=lambda other: ways_to(sight, other))
        names = {"card": name, "other": rank_name(sight.faces[neediest].rank)}
        if not (others := ways_to(sight, neediest) - 1):
            return tr("Keep the {card}: it is the last way to the {other}.", **names)
        return trn(
            "Keep the {card} to reach the {other}, which {n} other card leads to.",
            "Keep the {card} to reach the {other}, which {n} other cards lead to.",
            others,
            **names,
        )
    if not sight.face_down or not unseen_beside(sight, slot):
        return ""
    ranks = [rank for rank in sight.rules.fits[sight.faces[slot].rank] if sight.unseen[rank]]
    return tr(
        "Keep the {card} to reach {others}: {count} of the {total} unseen cards.",
        card=name,
        others=either(list(map(a_rank, ranks))),
        count=unseen_beside(sight, slot),
        total=sum(sight.unseen),
    )


def card_to_keep(sight: Sight, chain: Chain) -> tuple[int, str] | None:
    """Return the first card of a chain that is worth keeping, and what for."""
    reasons = ((slot, what_it_is_kept_for(sight, slot, chain)) for slot in chain)
    return next(((slot, words) for slot, words in reasons if words), None)
