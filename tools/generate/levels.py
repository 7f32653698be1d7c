"""Pick a deal and goals for each level of the plan, and write assets/levels.json.

For a level it sets the stock so that the pace is about right for any deal, and then tries seeded
deals until one is as hard as planned and the hint wins it. Only a finale may beat the hint.
The goals are the figures of one of the plain player's wins, which is the level's three-star line.
"""

import math
import random
import sys
from dataclasses import replace
from itertools import count
from multiprocessing import Pool

import msgspec

from tools.generate.plan import CURVE, PLAN
from tools.generate.stocks import nearest, win_rates
from tools.harness.players import plain, play_out
from tripeaks.coach.hint import autoplay
from tripeaks.modes.expedition import (
    LEVELS_FILE,
    GoalName,
    Level,
    figure,
    levels,
    regions,
)
from tripeaks.rules.cards import PACK
from tripeaks.rules.position import WILD, Position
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


def plain_wins(start: Position, target: float, rng: random.Random) -> list[Position]:
    """The plain player's wins, or none if it wins too often or too seldom."""
    ends: list[Position] = []
    for games, slack in TRIALS:
        ends += [play_out(plain, start, rng) for _ in range(games - len(ends))]
        if abs(sum(end.won for end in ends) / games - target) > min(
            slack, 5 * slack * target + 0.005
        ):
            return []
    return [end for end in ends if end.won]


def set_goals(
    wins: list[Position], names: tuple[GoalName, GoalName], share: float
) -> tuple[dict[GoalName, int], Position] | None:
    """The goals that about this share of the wins meet, and a win that does."""
    options = []
    for win in wins:
        goals = {
            name: figure(win, name) // 5 * 5 if name == "score" else figure(win, name)
            for name in names
        }
        met = [[figure(other, name) >= goals[name] for name in names] for other in wins]
        each = [sum(column) / len(wins) for column in zip(*met, strict=True)]
        miss = abs(sum(map(all, met)) / len(wins) - share)
        # A goal that every win meets is none, and a stock that is hardly needed is padding.
        padded = len(win.stock) > 0.6 * len(win.talon)
        if max(each) < 0.93 and miss < share / 3 and not padded:
            options.append((miss, goals, win))
    return min(options, key=lambda option: option[0])[1:] if options else None


def teaches_wilds(start: Position) -> bool:
    """The first level opens with a chain of five, and the hint soon has a use for the wild."""
    line = autoplay(start).line
    return start.follow(line[:5]).wilds == 1 and WILD in line


def make_level(number: int) -> Level:
    name, shape_name, words, pace, idea = ROWS[number - 1]
    stretch = min((number - 1) // REGION_LEVELS, len(CURVE) - 1)
    mean, share = CURVE[stretch]
    shape, target, rng = shape_named(shape_name), mean + int(pace) / 100, random.Random(number)
    rules = specials_of(shape, words.split())
    # Against ice and locks, more stock soon stops helping. Past that, a kinder deal is found.
    rates = win_rates(shape, 400, rules)[: shape.stock + 4]
    stock = max(LEAST_STOCK, nearest(rates, min(target, 0.65)))
    rules = replace(rules, stock=stock)
    for tries in count(1):
        assert tries < 20_000, f"no deal suits level {number}"
        start = Position.deal(rng.sample(PACK, len(PACK)), shape, rules)
        if number % REGION_LEVELS and not autoplay(start).won:
            continue
        if not start.fitting or (number == 1 and not teaches_wilds(start)):
            continue
        if found := set_goals(plain_wins(start, target, rng), GOAL_PAIRS[(number - 1) % 3], share):
            goals, win = found
            break
    print(f"{number} {name}: stock {stock}, {goals}, after {tries} deals", flush=True)
    cards, line = tuple(map(str, start.deck)), tuple(map(str, win.line))
    marked = rules.ice, rules.supplies, rules.locks, rules.face_up
    region = regions()[stretch].title
    return Level(number, region, name, idea, shape_name, cards, stock, *marked, goals, line)


def main() -> None:
    """With level numbers as arguments, only those are made again."""
    wanted = [int(word) for word in sys.argv[1:]]
    made = {level.level: level for level in levels()} if wanted else {}
    with Pool() as pool:
        for level in pool.imap_unordered(make_level, wanted or range(1, len(ROWS) + 1)):
            made[level.level] = level
            lines = (msgspec.json.encode(made[number]) for number in sorted(made))
            LEVELS_FILE.write_bytes(b"[\n" + b",\n".join(lines) + b"\n]\n")


if __name__ == "__main__":
    main()
