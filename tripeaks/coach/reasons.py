"""Why the hint advises a move, in a player's words."""

from tripeaks.coach import facts
from tripeaks.coach.sight import Chain, Sight, whole_chains
from tripeaks.rules.cards import Card
from tripeaks.rules.goals import Goal
from tripeaks.rules.naming import rank_name
from tripeaks.rules.rules import MOST_WILDS
from tripeaks.words import N_, tr, trn

STANDING_OUT = (  # a count, 1 if more is better or -1 if fewer, and what to say of the best
    (facts.blocked_by, 1, N_("Of those that fit, it blocks most cards: {count}")),
    (facts.ways_to, -1, N_("Of those that fit, fewest cards lead to it: {count}")),
    (facts.ranks_left, 1, N_("It leaves most ranks to choose from: {count}")),
    (facts.nearly_free, 1, N_("It leaves most cards one move from turning up: {count}")),
)


def for_a_chain(sight: Sight, chain: Chain) -> str:
    """Return the most telling reason to play a chain."""
    rules, turned = sight.rules, sight.turned_up(chain)
    if any(slot in chain for slot in rules.ice):
        return tr("Breaks the ice")
    if any(key in chain for _, key in rules.locks):
        return tr("Plays the key")
    if any(slot in chain for slot in rules.supplies):
        return tr("Adds cards to the stock")
    if words := for_passing_over(sight, chain):
        return words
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
    return for_one_card(sight, chain[0])


def for_passing_over(sight: Sight, chain: Chain) -> str:
    """Return why a longer chain can wait until after this one, or "" if there is none."""
    longest = max(whole_chains(sight), key=len, default=())
    is_longer = len(longest) >= max(facts.LONG_CHAIN, len(chain) + 1)
    if not is_longer or set(longest) & set(chain) or not (ways := facts.ways_into(sight, longest)):
        return ""
    return trn(
        "The chain of {length} can wait: {n} unseen card starts it.",
        "The chain of {length} can wait: {n} unseen cards start it.",
        ways,
        length=len(longest),
    )


def for_one_card(sight: Sight, slot: int) -> str:
    """Return the reason to play a card that turns up nothing and leads to no other."""
    rivals = [other for other, _ in sight.fitting(()) if other != slot]
    if not rivals:
        return tr("The only card that fits")
    for count, sign, words in STANDING_OUT:
        if all(sign * count(sight, slot) > sign * count(sight, rival) for rival in rivals):
            return tr(words, count=count(sight, slot))
    return tr("Looks best of the {count} cards that fit", count=len(rivals) + 1)


def for_a_wild(sight: Sight, chain: Chain) -> str:
    """Return the most telling reason to spend a wild before this chain."""
    if not sight.without(chain):
        return tr("A wild clears the table")
    if not sight.stock:
        return tr("The stock is empty, so spend a wild")
    if any(slot in sight.rules.ice for slot in chain):
        return tr("A wild lets you break the ice")
    if facts.earns_a_wild(sight, chain):
        return tr("A wild here earns you another")
    if len(chain) == 1 and sight.wilds == MOST_WILDS:
        return tr("Spend a wild: you can hold only two")
    if len(chain) == 1:
        return tr("A wild lets you play the {card}", card=rank_name(sight.faces[chain[0]].rank))
    return tr("A wild opens a chain of {length}", length=len(chain))


def card_to_hold(sight: Sight) -> tuple[Card, str]:
    """Return the card that a draw keeps, though it could be played now, and what it is for."""
    chains = whole_chains(sight)
    chains.sort(key=lambda chain: (facts.ways_to(sight, chain[0]), len(chain)), reverse=True)
    kept = filter(None, (facts.card_to_keep(sight, chain, gone=chain) for chain in chains))
    slot, words = next(kept, (chains[0][0], ""))
    card = sight.faces[slot]
    return card, words or tr("Keep the {card} for a later chain.", card=rank_name(card.rank))


def for_a_draw(sight: Sight) -> str:
    """Return the reason to draw, which may be although a card fits."""
    if sight.fitting(()):
        return tr("Draw. {reason}", reason=card_to_hold(sight)[1])
    if sight.wilds and any(sight.tableau >> slot & 1 for slot in sight.rules.ice):
        return tr("No card fits. Keep the wild for the ice.")
    return tr("No card fits. Keep the wild for later.") if sight.wilds else tr("No card fits")


def for_a_goal(goal: Goal, *, drawing: bool) -> str:
    if drawing:
        return tr("Draw, to help this goal: {goal}", goal=goal.words)
    return tr("Helps this goal: {goal}", goal=goal.words)
