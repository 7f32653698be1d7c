"""Why the hint advises a move, in a player's words."""

from tripeaks.coach.sight import Chain, Sight
from tripeaks.rules.cards import Card
from tripeaks.rules.goals import Goal
from tripeaks.rules.naming import a_rank, either, rank_name
from tripeaks.rules.rules import MOST_WILDS
from tripeaks.words import tr, trn


def for_a_chain(sight: Sight, chain: Chain) -> str:
    """Return the most telling reason to play a chain."""
    rules, turned = sight.rules, sight.turned_up(chain)
    if any(slot in chain for slot in rules.ice):
        return tr("Breaks the ice")
    if any(key in chain for _, key in rules.locks):
        return tr("Plays the key")
    if any(slot in chain for slot in rules.supplies):
        return tr("Adds cards to the stock")
    if len(chain) > 1 and turned:
        return trn(
            "A chain of {length} that uncovers {n} card",
            "A chain of {length} that uncovers {n} cards",
            turned,
            length=len(chain),
        )
    if len(chain) > 1:
        return tr("A chain of {length}", length=len(chain))
    if turned:
        return trn("Uncovers {n} card", "Uncovers {n} cards", turned)
    if (count := len(sight.fitting(()))) == 1:
        return tr("The only card that fits")
    return tr("Looks best of the {count} cards that fit", count=count)


def for_a_wild(sight: Sight, chain: Chain) -> str:
    """Return the most telling reason to spend a wild before this chain."""
    lengths = range(sight.chain + 1, sight.chain + len(chain) + 1)
    if not sight.without(chain):
        return tr("A wild clears the table")
    if not sight.stock:
        return tr("The stock is empty, so spend a wild")
    if any(slot in sight.rules.ice for slot in chain):
        return tr("A wild lets you break the ice")
    if any(sight.rules.wilds_after(0, length) for length in lengths):
        return tr("A wild here earns you another")
    if len(chain) == 1 and sight.wilds == MOST_WILDS:
        return tr("Spend a wild: you can hold only two")
    return tr("A wild opens a chain of {length}", length=len(chain))


def cards_remaining(sight: Sight, rank: int) -> int:
    """Count the cards of a rank that are in sight on the table, or yet to be seen."""
    return sight.unseen[rank] + sum(card.rank == rank for card in sight.faces.values())


def card_to_hold(sight: Sight) -> Card:
    """Return the card, of those that fit, on which most others could yet be played."""
    fitting, fits = [sight.faces[slot] for slot, _ in sight.fitting(())], sight.rules.fits
    return max(fitting, key=lambda card: sum(cards_remaining(sight, n) for n in fits[card.rank]))


def for_a_draw(sight: Sight) -> str:
    """Return the reason to draw, which may be although a card fits."""
    if not sight.fitting(()):
        return tr("No card fits. Keep the wild for later.") if sight.wilds else tr("No card fits")
    held = card_to_hold(sight).rank
    name = rank_name(held)
    if onward := [a_rank(rank) for rank in sight.rules.fits[held] if cards_remaining(sight, rank)]:
        return tr(
            "Draw. Keep the {rank} to reach {others} later.", rank=name, others=either(onward)
        )
    return tr("Draw. Keep the {rank} for later.", rank=name)


def for_a_goal(goal: Goal, *, drawing: bool) -> str:
    if drawing:
        return tr("Draw, to help this goal: {goal}", goal=goal.words)
    return tr("Helps this goal: {goal}", goal=goal.words)
