"""Plain sense, which no estimate may overrule: the moves that the coach never prefers."""

from tripeaks.coach.facts import known_beside, unseen_beside
from tripeaks.coach.sight import Chain, Sight
from tripeaks.rules.goals import specials


def has_a_better_twin(sight: Sight, chain: Chain, slot: int) -> bool:
    """Return whether, after a chain, another card of this one's rank is plainly the one to play.

    It is if it turns up more, or if it blocks all that this one does, and more besides.
    """
    rank, shape = sight.faces[slot].rank, sight.shape
    if slot in specials(sight.rules):
        return False
    return any(
        sight.turned_up((*chain, twin)) > sight.turned_up((*chain, slot))
        or shape.buried[twin] > shape.buried[slot]
        for twin, its_rank in sight.fitting(chain)
        if its_rank == rank and twin != slot
    )


def leads_on(sight: Sight, chain: Chain, slot: int) -> bool:
    """Return whether any card that a chain leaves on the table might be played on this one."""
    if any(other not in chain for other in known_beside(sight, slot)):
        return True
    return sight.face_down > 0 and unseen_beside(sight, slot) > 0


def makes_sense(sight: Sight, chain: Chain) -> bool:
    """Return whether a plan takes the better of any twins, and keeps no card for nothing."""
    if any(has_a_better_twin(sight, chain[:n], slot) for n, slot in enumerate(chain)):
        return False
    kept = [] if sight.shows_more(chain) else sight.fitting(chain)
    return all(leads_on(sight, chain, slot) for slot, _ in kept)


def eagerness(sight: Sight, chain: Chain) -> list[int]:
    """Count what a chain has turned up after each card. Of two orders, the sooner is no worse."""
    return [sight.turned_up(chain[:length]) for length in range(1, len(chain) + 1)]
