"""Pick a deal and goals for each level of the plan, and write assets/levels.json.

Players learn a level's cards, so it keeps its deal and its goals while they suit. Otherwise the
tool sets the stock so that the pace is about right, and tries seeded deals until one does:

- The plain player wins it as often as planned, and the hint wins it, unless it is a finale.
- Its locks, and its ice, stop a card that fits in most of the plain player's games.
- Its goals are met by one of the plain player's wins, which is not mostly draws at the end. That
  is the level's three-star line. Every third level has a feat for one of its goals.
"""

import math
import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate
from multiprocessing import Pool
from statistics import mean
from typing import get_args

import msgspec

from tools.generate.plan import CURVE, PLAN
from tools.generate.stocks import nearest, win_rates
from tools.harness.players import plain, play_out
from tripeaks.coach.hint import autoplay
from tripeaks.modes.expedition.levels import (
    LEVELS_FILE,
    Level,
    levels,
    regions,
)
from tripeaks.rules.cards import PACK
from tripeaks.rules.goals import FeatName, Goal, GoalName, figure
from tripeaks.rules.position import DRAW, WILD, Line, Move, Position
from tripeaks.rules.rules import WILD_CHAIN, Rules
from tripeaks.rules.shape import Shape, shape_named

ROWS = [[cell.strip() for cell in row.split("|")] for row in PLAN.splitlines() if row]
GOAL_PAIRS: list[tuple[GoalName, GoalName]] = [
    ("chain", "stock"),
    ("chain", "score"),
    ("score", "stock"),
]
REGION_LEVELS = 12  # in the plan. Any further rows go to the last region.
TRIALS = ((30, 0.2), (120, 0.08), (500, 0.035))  # games, and how far off the rate may be after them
LEAST_STOCK = 4
TAIL, MOST_DRAWS = 35, 17  # a line's last moves, and how many of them may be draws
SELDOM = 0.1
MATTERS = 0.62  # the least share of games in which locks, or ice, stop a card


def slot_at(shape: Shape, place: str, mirrored: bool) -> int:
    x, y = map(float, place.split(","))
    at = 9 - x if mirrored else x, y
    return min(
        range(len(shape.slots)), key=lambda n: math.dist((shape.slots[n].x, shape.slots[n].y), at)
    )


def specials_of(shape: Shape, words: list[str]) -> Rules:
    found: dict[str, list[list[int]]] = {"i": [], "s": [], "l": []}
    for word in (word for word in words if word != "up"):
        for mirrored in (False, True) if word[0].isupper() else (False,):
            slots = [slot_at(shape, place, mirrored) for place in word[1:].split(">")]
            found[word[0].lower()].append(slots)
    used = [slot for kind in found.values() for slots in kind for slot in slots]
    assert len(set(used)) == len(used), f"{shape.name} has two special cards in one slot"
    ice, supplies = (tuple(slot for (slot,) in found[kind]) for kind in "is")
    locks, face_up = tuple((a, b) for a, b in found["l"]), "up" in words
    return Rules(wild_chain=WILD_CHAIN, face_up=face_up, ice=ice, supplies=supplies, locks=locks)


def stops(end: Position) -> set[int]:
    """The slots whose lock or ice has held back a card that fitted."""
    path = accumulate(
        end.line, Position.play, initial=Position.deal(end.deck, end.shape, end.rules)
    )
    return {
        position.slot(card)
        for position in path
        for card in position.open_cards
        if card.rank in position.ranks_that_fit and card not in position.fitting
    }


def bite(ends: list[Position]) -> float:
    """Of the locks and the ice, the one that stops a card in fewer games, and in what share.

    Nothing, if any one of them hardly ever does.
    """
    rules, stopped = ends[0].rules, list(map(stops, ends))
    kinds = [kind for kind in ({lock for lock, _ in rules.locks}, set(rules.ice)) if kind]
    if any(mean(slot in each for each in stopped) < SELDOM for kind in kinds for slot in kind):
        return 0
    return min((mean(bool(kind & each) for each in stopped) for kind in kinds), default=1)


def fizzles(line: Sequence[Move | str]) -> bool:
    return line[-TAIL:].count(DRAW) > MOST_DRAWS


def plain_games(start: Position, target: float, rng: random.Random) -> list[Position]:
    """The plain player's games, or none if it wins too often or too seldom."""
    ends: list[Position] = []
    for games, slack in TRIALS:
        ends += [play_out(plain, start, rng) for _ in range(games - len(ends))]
        if abs(mean(end.won for end in ends) - target) > min(slack, 5 * slack * target + 0.005):
            return []
    return ends


def pairs_from(win: Position, number: int) -> Iterator[tuple[Goal, Goal]]:
    """The goals that a win would meet."""
    usual = GOAL_PAIRS[(number - 1) % 3]
    first, second = (
        Goal(n, figure(win, n) // 5 * 5 if n == "score" else figure(win, n)) for n in usual
    )
    if number % 3 != 2:
        yield first, second
        return
    feats = [Goal("no-wild"), Goal("end-on", win.top.rank), Goal("together")]
    feats += [Goal("last-chain", min(win.chain, 6))] * (win.chain >= 3)
    feats += [Goal("left-first"), Goal("right-first")] * (len(win.shape.peaks) > 1)
    yield from ((goal, feat) for feat in feats if feat.standing(win) for goal in (first, second))


def fair_goals(wins: list[Position], number: int, share: float) -> list[tuple[Goal, ...]]:
    """Pairs that about this share of the wins meet, the nearest first."""

    @cache
    def meeting(goal: Goal) -> set[int]:
        return {n for n, win in enumerate(wins) if goal.standing(win)}

    # A goal that every win meets is none, and a stock that is hardly needed is padding.
    lines = (w for w in wins if len(w.stock) <= 0.6 * len(w.talon) and not fizzles(w.line))
    misses = {
        pair: abs(len(meeting(pair[0]) & meeting(pair[1])) / len(wins) - share)
        for pair in dict.fromkeys(pair for win in lines for pair in pairs_from(win, number))
        if max(len(meeting(goal)) for goal in pair) < 0.93 * len(wins)
    }
    return [pair for pair in sorted(misses, key=misses.__getitem__) if misses[pair] < share / 2]


def hint_stars(start: Position, goals: Sequence[Goal]) -> int:
    end = autoplay(start, goals)
    return end.won * (1 + sum(bool(goal.standing(end)) for goal in goals))


def best_goals(
    start: Position, ends: list[Position], number: int, share: float, old: Level | None
) -> tuple[tuple[Goal, ...], Line] | None:
    """Two goals that suit a deal, and a line that meets them."""
    wins, finale = [end for end in ends if end.won], number % REGION_LEVELS == 0
    if not wins or bite(ends[:150]) < (0.55 if old else MATTERS):
        return None
    options = fair_goals(wins, number, share)
    if number % 3 == 2:  # the kinds of feat take turns, and the hint must be able to play for them
        kinds = get_args(FeatName)
        options.sort(key=lambda pair: (kinds.index(pair[1].kind) - number // 3) % len(kinds))
        options.sort(key=lambda pair: hint_stars(start, pair) < 3)
    if old and bool(old.feats) == (number % 3 == 2):
        options.insert(0, old.aims)
        wins.insert(0, start.follow(old.line))
    for goals in options:
        lines = (win.line for win in wins if all(goal.standing(win) for goal in goals))
        line = next((line for line in lines if not fizzles(line)), None)
        if line and (finale or hint_stars(start, goals)):
            return goals, line
    return None


def teaches_wilds(start: Position) -> bool:
    """The first level opens with a chain of five, and the hint soon has a use for the wild."""
    line = autoplay(start).line
    return start.follow(line[:5]).wilds == 1 and WILD in line


def make_level(number: int) -> Level:
    name, shape_name, words, pace, idea = ROWS[number - 1]
    stretch = min((number - 1) // REGION_LEVELS, len(CURVE) - 1)
    usual, share = CURVE[stretch]
    shape, target, rng = shape_named(shape_name), usual + int(pace) / 100, random.Random(number)
    rules, found = specials_of(shape, words.split()), None
    if old := next((level for level in levels() if level.level == number), None):
        start = old.deal.start
        if (start.shape, start.rules) == (shape, replace(rules, stock=old.stock)):
            ends = [play_out(plain, start, rng) for _ in range(TRIALS[-1][0])]
            found = best_goals(start, ends, number, share, old)
    if not found:
        # Against ice and locks, more stock soon stops helping. Past that, a kinder deal is found.
        rates = win_rates(shape, 400, rules)[: min(shape.stock + 4, MOST_DRAWS + 8)]
        rules = replace(rules, stock=max(LEAST_STOCK, nearest(rates, min(target, 0.65))))
    for _ in range(20_000):
        if found:
            break
        start = Position.deal(rng.sample(PACK, len(PACK)), shape, rules)
        if start.fitting and (number > 1 or teaches_wilds(start)):
            found = best_goals(start, plain_games(start, target, rng), number, share, None)
    assert found, f"no deal suits level {number}"
    aims, stock, dealt = found[0], start.rules.stock_on(shape), not old or start != old.deal.start
    print(
        number, name, *(goal.words for goal in aims), "(a new deal)" * dealt, sep=", ", flush=True
    )
    goals = {kind: goal.value for goal in aims for kind in get_args(GoalName) if kind == goal.kind}
    feats = tuple(goal for goal in aims if goal.kind not in goals)
    cards, line = tuple(map(str, start.deck)), tuple(map(str, found[1]))
    marked = rules.ice, rules.supplies, rules.locks, rules.face_up
    region = regions()[stretch].title
    return Level(number, region, name, idea, shape_name, cards, stock, *marked, goals, line, feats)


def main() -> None:
    """With level numbers as arguments, only those are made again."""
    wanted = [int(word) for word in sys.argv[1:]]
    made = {level.level: level for level in levels()}
    with Pool() as pool:
        for level in pool.imap_unordered(make_level, wanted or range(1, len(ROWS) + 1)):
            made[level.level] = level
            lines = (msgspec.json.encode(made[number]) for number in sorted(made))
            LEVELS_FILE.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")


if __name__ == "__main__":
    main()
