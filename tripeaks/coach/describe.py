"""A table as the network sees it: for each rank, a list of rows to look up and add together.

Ranks form a ring, so a 5 with a 6 open beside it is in the same spot as a queen with a king, or
with a jack. So the rows say nothing of which rank it is, nor of which way is up, and what is
learnt about one rank serves all thirteen.

The trainer compiles this very function, so it keeps to integers and indexing.
"""

from collections.abc import MutableSequence, Sequence

UNKNOWN = -1  # the rank of a card that is face down, or that is about to be drawn
TABLE = 13  # a fourteenth list, whose rows are added to every rank
KINDS = 28  # of slot
ROOM = 48  # for each list, in `rows`

# Where each kind of row starts, and what picks one out.
OWN = 0  # how many of this rank are open, and how many unseen
NEXT = OWN + 25  # the same, for each rank beside it
FURTHER = NEXT + 25  # and for each two away
PATTERN = FURTHER + 25  # which of the seven nearest ranks are open
TOP = PATTERN + 128  # how far it is from the waste's rank, the cards about to turn, if it is open
CARD = TOP + 7 * 4 * 2  # for each open card of this rank: its kind, and what it would uncover
BESIDE = CARD + KINDS * 9  # the same, for each open card of a rank beside it
TURNING = BESIDE + KINDS * 9  # the same, for each card that is about to turn up
COVERED = TURNING + KINDS * 9  # for each covered card: its kind, and if it has just one cover
STOCK = COVERED + KINDS * 2
LEFT = STOCK + 52  # the cards on the table
SLACK = LEFT + 52  # the stock, less those
ROWS = SLACK + 103


def add(rows: MutableSequence[int], counts: MutableSequence[int], rank: int, row: int) -> None:
    """Append a row's number to the list of one rank."""
    rows[rank * ROOM + counts[rank]] = row
    counts[rank] += 1


def is_open(slot: int, tableau: int, covers: Sequence[int]) -> bool:
    return tableau >> slot & 1 == 1 and tableau & covers[slot] == 0


def prospect(slot: int, tableau: int, opened: int, covers: Sequence[int]) -> int:
    """Return a number from 0 to 8 for what playing an open card would uncover.

    It combines how many cards this one alone covers, and how many it covers together with other
    open cards.
    """
    alone = shared = 0
    for under in range(len(covers)):
        on_it = tableau & covers[under]
        if on_it == 1 << slot:
            alone += 1
        elif on_it >> slot & 1 and on_it & opened == on_it:
            shared += 1
    return 3 * min(alone, 2) + min(shared, 2)


def describe(
    rows: MutableSequence[int],
    counts: MutableSequence[int],
    covers: Sequence[int],
    kinds: Sequence[int],
    tableau: int,
    ranks: Sequence[int],
    unseen: Sequence[int],
    top: int,
    stock: int,
) -> None:
    """Write into `rows` the rows that describe a table, and into `counts` each list's length.

    `counts` must start as zeros. `covers`, `kinds` and `ranks` are indexed by slot.
    """
    opened = left = turning = held = 0  # `held` has three bits for each rank: its open cards
    for slot in range(len(covers)):
        left += tableau >> slot & 1
        if is_open(slot, tableau, covers):
            opened |= 1 << slot
    for slot in range(len(covers)):
        if opened >> slot & 1:
            rank, kind = ranks[slot], 9 * kinds[slot] + prospect(slot, tableau, opened, covers)
            if rank == UNKNOWN:
                turning += 1
                add(rows, counts, TABLE, TURNING + kind)
            else:
                held += 1 << 3 * rank
                add(rows, counts, rank, CARD + kind)
                add(rows, counts, (rank + 1) % 13, BESIDE + kind)
                add(rows, counts, (rank + 12) % 13, BESIDE + kind)
        on_it = tableau & covers[slot]
        if on_it:
            several = on_it & (on_it - 1)  # all but the lowest bit
            add(rows, counts, TABLE, COVERED + 2 * kinds[slot] + min(several, 1))
    for rank in range(13):
        own, upwards, downwards = held >> 3 * rank & 7, 0, 0
        supply = 5 * own + unseen[rank]
        add(rows, counts, rank, OWN + supply)
        for way in (1, 12):
            add(rows, counts, (rank + way) % 13, NEXT + supply)
            add(rows, counts, (rank + 2 * way) % 13, FURTHER + supply)
        for step in range(7):
            if held >> 3 * ((rank + step + 10) % 13) & 7:
                upwards, downwards = upwards | 1 << step, downwards | 64 >> step
        add(rows, counts, rank, PATTERN + min(upwards, downwards))
        away = 0 if top == UNKNOWN else min((rank - top) % 13, (top - rank) % 13)
        add(rows, counts, rank, TOP + 8 * away + 2 * min(turning, 3) + min(own, 1))
    add(rows, counts, TABLE, STOCK + stock)
    add(rows, counts, TABLE, LEFT + left)
    add(rows, counts, TABLE, SLACK + 51 + stock - left)
