"""A stop as the network sees it: for each rank, a list of rows to look up and add together.

Ranks form a ring, so a 5 with a 6 open beside it is in the same spot as a queen with a king, or
with a jack. So the rows say nothing of which rank it is, nor of which way is up, and what is
learnt about one rank serves all thirteen.

The trainer compiles these very functions, so they keep to integers and indexing.
"""

from collections.abc import Sequence

from tripeaks.coach.model import UNKNOWN, Board, State, distance, first_slot, open_slots
from tripeaks.rules.cards import WILD_RANK

Picked = list[list[int]]  # by rank, and then for the table
TABLE = 13  # the fourteenth list, whose rows are added to every rank
KINDS = 28  # of slot

# Where each kind of row starts, and what picks one out.
OWN = 0  # how many of this rank are open, and how many unseen
NEXT = OWN + 25  # the same, for each rank beside it
FURTHER = NEXT + 25  # and for each two away
PATTERN = FURTHER + 25  # which of the seven nearest ranks are open
TOP = PATTERN + 128  # how far it is from the waste's rank, the cards about to turn, if it is open
CARD = TOP + 9 * 4 * 2  # for each open card of this rank: its kind, and what it would uncover
BESIDE = CARD + KINDS * 9  # the same, for each open card of a rank beside it
TURNING = BESIDE + KINDS * 9  # the same, for each card that is about to turn up
COVERED = TURNING + KINDS * 9  # for each covered card: its kind, and what lies on it
PAIR = COVERED + KINDS * 4  # for two open cards on one: its kind, and how far apart they are
SHOWING = PAIR + KINDS * 5  # for each covered card of this rank that is face up, as `COVERED`
SHOWING_BESIDE = SHOWING + KINDS * 4  # for each of a rank beside it: what lies on it
LINK = SHOWING_BESIDE + 4  # for such a card that fits on one of its covers, and for that cover
SPECIAL = LINK + 2 * 4  # for ice, a supply, a lock or a key: how near it is, and to which list
STOCK = SPECIAL + 4 * 3 * 3
LEFT = STOCK + 52  # the cards on the table
HIDDEN = LEFT + 45  # those that are face down
SLACK = HIDDEN + 45  # the stock, less the cards on the table
WILDS = SLACK + 96  # those in hand, the chain, and if it earns more
ROWS = WILDS + 3 * 10 * 2


def add(picked: Picked, rank: int, row: int) -> None:
    """Add a row to the list of one rank."""
    picked[rank].append(row)


def add_around(picked: Picked, rank: int, steps: int, row: int) -> None:
    """Add a row to the two ranks that are some steps above and below one."""
    add(picked, rank + steps if rank + steps < 13 else rank + steps - 13, row)
    add(picked, rank - steps if rank >= steps else rank - steps + 13, row)


def describe(
    picked: Picked, board: Board, ranks: Sequence[int], unseen: Sequence[int], state: State
) -> None:
    """Pick the rows that describe a stop. `ranks` is by slot, and `unseen` counts each rank."""
    opened = open_slots(board, state.tableau)
    # Sets of open cards: those that alone cover a card, or two, and those that do with others.
    frees = frees_two = shares = shares_two = left = hidden = 0
    for slot in range(len(ranks)):
        if state.tableau >> slot & 1:
            left += 1
            hidden += ranks[slot] == UNKNOWN
            on_it = state.tableau & board.covers[slot]
            if on_it:
                describe_covered(picked, board, ranks, slot, on_it, opened)
            if on_it & opened == on_it and on_it & (on_it - 1):  # several, all open
                shares_two |= shares & on_it
                shares |= on_it
            elif on_it & opened == on_it:
                frees_two |= frees & on_it
                frees |= on_it
            describe_special(picked, board, ranks, slot, state.tableau, opened)

    held = turning = 0  # `held` has three bits for each rank, which count its open cards
    while opened:
        slot = first_slot(opened)
        opened ^= 1 << slot
        kind = 9 * board.kinds[slot] + 3 * ((frees >> slot & 1) + (frees_two >> slot & 1))
        kind += (shares >> slot & 1) + (shares_two >> slot & 1)
        if ranks[slot] == UNKNOWN:
            turning += 1
            add(picked, TABLE, TURNING + kind)
        else:
            held += 1 << 3 * ranks[slot]
            add(picked, ranks[slot], CARD + kind)
            add_around(picked, ranks[slot], 1, BESIDE + kind)

    describe_ranks(picked, unseen, held, turning, state.top)
    add(picked, TABLE, STOCK + state.stock)
    add(picked, TABLE, LEFT + left)
    add(picked, TABLE, HIDDEN + hidden)
    add(picked, TABLE, SLACK + 44 + state.stock - left)
    add(picked, TABLE, WILDS + 20 * state.wilds + 2 * state.chain + board.earns_wilds)


def describe_ranks(
    picked: Picked, unseen: Sequence[int], held: int, turning: int, top: int
) -> None:
    """Pick the rows for how many of each rank are open and unseen, and for the waste."""
    upwards = downwards = 0  # seven bits each, for the ranks from three below to three above
    for rank in range(-6, 13):
        is_open = min(held >> 3 * ((rank + 3) % 13) & 7, 1)
        upwards, downwards = upwards >> 1 | is_open << 6, downwards << 1 & 127 | is_open
        if rank < 0:
            continue
        own = held >> 3 * rank & 7
        supply = 5 * own + unseen[rank]
        add(picked, rank, OWN + supply)
        add_around(picked, rank, 1, NEXT + supply)
        add_around(picked, rank, 2, FURTHER + supply)
        add(picked, rank, PATTERN + min(upwards, downwards))
        away = 7 if top == UNKNOWN else 8 if top == WILD_RANK else distance(rank, top)
        add(picked, rank, TOP + 8 * away + 2 * min(turning, 3) + min(own, 1))


def describe_covered(
    picked: Picked, board: Board, ranks: Sequence[int], slot: int, on_it: int, opened: int
) -> None:
    """Pick the rows for a covered card. `on_it` is the set of its covers that are left."""
    kind, rank, others = board.kinds[slot], ranks[slot], on_it & (on_it - 1)
    cover = 2 * (on_it & opened != on_it) + (others != 0)
    add(picked, TABLE, COVERED + 4 * kind + cover)
    if others and on_it & opened == on_it:
        one, other = ranks[first_slot(on_it)], ranks[first_slot(others)]
        apart = 4 if one == UNKNOWN or other == UNKNOWN else min(distance(one, other), 3)
        for each in (one, other):
            if each != UNKNOWN:
                add(picked, each, PAIR + 5 * kind + apart)
    if rank != UNKNOWN:
        add(picked, rank, SHOWING + 4 * kind + cover)
        add_around(picked, rank, 1, SHOWING_BESIDE + cover)
        while on_it:
            above = first_slot(on_it)
            on_it ^= 1 << above
            if distance(rank, ranks[above]) == 1:
                add(picked, rank, LINK + cover)
                add(picked, ranks[above], LINK + 4 + cover)


def describe_special(
    picked: Picked, board: Board, ranks: Sequence[int], slot: int, tableau: int, opened: int
) -> None:
    """Pick the rows for a card that is iced, a supply or locked, and for the key of its lock."""
    if board.ice >> slot & 1:
        add_special(picked, 0, ranks[slot], tableau & board.covers[slot], opened)
    if board.supplies >> slot & 1:
        add_special(picked, 1, ranks[slot], tableau & board.covers[slot], opened)
    if tableau & board.keys[slot]:
        key = first_slot(tableau & board.keys[slot])
        add_special(picked, 2, ranks[slot], tableau & board.covers[slot], opened)
        add_special(picked, 3, ranks[key], tableau & board.covers[key], opened)


def add_special(picked: Picked, sort: int, rank: int, on_it: int, opened: int) -> None:
    """Add the rows for one special card: to the table, and if it is known, to its rank."""
    depth = 0 if not on_it else 1 if on_it & opened == on_it else 2
    row = SPECIAL + 9 * sort + 3 * depth
    add(picked, TABLE, row)
    if rank != UNKNOWN:
        add(picked, rank, row + 1)
        add_around(picked, rank, 1, row + 2)
