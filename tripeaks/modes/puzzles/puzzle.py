"""The puzzles themselves, and what solving one earns.

The numbered ones are data. A day's is laid from a seed, which a tool has picked for its weekday,
and is then turned to other ranks. So it opens at once, and neither file may ever change.
"""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import cache
from typing import NamedTuple

import msgspec

from tripeaks.player.medals import Medal
from tripeaks.player.round import Round
from tripeaks.rules.cards import PACK, RANKS, SUITS, Card
from tripeaks.rules.content import load
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.dice import Dice
from tripeaks.rules.paths import ASSETS
from tripeaks.rules.position import WILD, Line, Position
from tripeaks.rules.rules import Rules
from tripeaks.rules.shape import Shape, Slot, shape_named, without
from tripeaks.solver.general import every_line
from tripeaks.solver.steps import Search
from tripeaks.words import N_

FOLDER = ASSETS / "puzzles"
WEEKDAY_GRADES = (1, 2, 3, 3, 4, 5, 6)

PUZZLE = Kind("puzzle", N_("Puzzle"), "puzzles", named_by="puzzle", fixed=True)


class LastChance(NamedTuple):
    """The latest point in a round from which its puzzle can be solved."""

    moves: int  # how many of the round's moves to keep
    line: Line  # the solution from there


class Puzzle(msgspec.Struct, frozen=True):
    """An entry of puzzles.json."""

    grade: int
    shape: str
    cards: tuple[str, ...]  # the slots', and then the waste's
    line: tuple[str, ...]
    locks: tuple[tuple[int, int], ...] = ()
    wilds: int = 0
    idea: str = ""  # what one of the first teaches

    @property
    def deal(self) -> Deal:
        laid = tuple(map(Card.parse, self.cards))
        deck = Position.deal((*laid, *(card for card in PACK if card not in laid))).deck
        rules = Rules(stock=0, face_up=True, locks=self.locks, wilds=self.wilds)
        rules.check(shape := puzzle_shape(self.shape))
        return Deal(deck, shape=shape, rules=rules, kind=PUZZLE)


@cache
def puzzle_shape(name: str) -> Shape:
    """Return a puzzle's shape.

    The small ones are given as rows, in which a card lies on those that it touches above it.
    """
    rows = load(FOLDER / "shapes.json", dict[str, list[list[float]]]).get(name)
    if not rows:
        return shape_named(name)
    spots = [(x, y) for y, row in enumerate(rows) for x in row]

    def covers(x: float, y: int) -> tuple[int, ...]:
        return tuple(n for n, (a, b) in enumerate(spots) if b == y + 1 and abs(a - x) < 1)

    slots = tuple(Slot(x, y, covers(x, y)) for x, y in spots)
    return Shape(f"puzzle-{name}", N_("Puzzle"), 1, slots)


def lay(name: str, seed: int, grade: int, *, locks: int = 0, wilds: int = 0) -> Puzzle | None:
    """Make a puzzle by taking the cards off in a random order, with ranks along a random walk.

    Return None if the walk comes to a rank whose four cards are used up.
    """
    shape, dice = puzzle_shape(name), Dice("puzzle", name, seed)
    suits = [dice.shuffled(range(len(SUITS))) for _ in range(len(RANKS))]
    rank = dice.below(len(RANKS))
    way = 1  # up the ranks, or -1 for down
    tableau = shape.full
    laid = {len(shape.slots): Card(rank, suits[rank].pop())}
    line: list[str] = []
    wild_at = 2 + dice.below(len(shape.slots) - 3) if wilds else None
    while tableau:
        way = way if dice.below(5) < 3 else -way
        if len(line) == wild_at:
            line.append(WILD)
            rank += 3 + dice.below(7)
        rank = (rank + way) % len(RANKS)
        if not suits[rank]:
            return None
        slot = dice.pick(shape.open_slots(tableau))
        laid[slot] = Card(rank, suits[rank].pop())
        tableau = without(tableau, slot)
        line.append(str(laid[slot]))
    order = list(laid)[1:]  # the slots as they were taken, without the waste's card
    marked = dice.shuffled(order)
    pairs = (sorted(marked[2 * n : 2 * n + 2], key=order.index) for n in range(locks))
    cards = tuple(str(laid[slot]) for slot in sorted(laid))
    locks_and_keys = tuple((lock, key) for key, lock in pairs)  # a key is taken before its lock
    return Puzzle(grade, name, cards, tuple(line), locks_and_keys, wilds)


@cache
def puzzles() -> list[Puzzle]:
    return load(FOLDER / "puzzles.json", list[Puzzle])


def puzzle_deal(number: int) -> Deal:
    if not 1 <= number <= len(puzzles()):
        raise ValueError(f"puzzles run from 1 to {len(puzzles())}")
    return replace(puzzles()[number - 1].deal, puzzle=number)


@cache
def puzzle_of(day: date) -> Puzzle:
    """Make a day's puzzle, which is the same on every device."""
    seeds = load(FOLDER / "days.json", list[list[tuple[str, int]]])[day.weekday()]
    puzzle = lay(*seeds[day.toordinal() // 7 % len(seeds)], WEEKDAY_GRADES[day.weekday()])
    assert puzzle
    dice = Dice("daily puzzle", day)
    turn, way = dice.below(len(RANKS)), dice.pick((1, -1))

    def turned(names: tuple[str, ...]) -> tuple[str, ...]:
        cards = map(Card.parse, names)
        return tuple(
            str(card._replace(rank=(turn + way * card.rank) % len(RANKS))) for card in cards
        )

    return msgspec.structs.replace(puzzle, cards=turned(puzzle.cards), line=turned(puzzle.line))


def last_chance(history: list[Position]) -> Search[LastChance]:
    """Find the most moves that can be kept with the puzzle still to be solved, and the way on."""
    for position in reversed(history):
        if line := (yield from every_line(position, "win")):
            return LastChance(position.moves, line)
    return LastChance(0, ())


def puzzle_medal(round: Round) -> Medal:
    """Return the best medal that a round can still earn."""
    if round.helped:
        return Medal.BRONZE
    return Medal.SILVER if round.stepped_back else Medal.GOLD
