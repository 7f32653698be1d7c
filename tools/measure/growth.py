"""How large a save grows over years of daily play on three devices, and how fast it then loads."""

import argparse
import random
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.harness.climbing import deck_with, packed
from tools.harness.devices import a_win, lose, win
from tools.harness.profiles import make_veteran
from tripeaks import DRAW
from tripeaks.merging.archive import Sitting
from tripeaks.merging.ledger import new_sitting_id, result
from tripeaks.merging.stamped import Stamped
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.actions import TakeRoute
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.gear import all_gear
from tripeaks.modes.ascent.logbook import BEST_CLIMBS, LATEST_CLIMBS, climb_result
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.mountain import TABLES
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily.climbs import first_try
from tripeaks.modes.daily.mode import Daily, daily_puzzle_deal
from tripeaks.modes.dealer import REMEMBERED_DEALS, Dealer
from tripeaks.modes.expedition.levels import levels
from tripeaks.modes.free.mode import FreePlay, on_shape
from tripeaks.modes.puzzles.puzzle import puzzle_deal
from tripeaks.modes.upkeep import merge_into
from tripeaks.player.days import DAY, FIRST_DAY
from tripeaks.player.medals import MEDALS, Medal, medal_word
from tripeaks.player.profile import Profile
from tripeaks.player.results import FINISHED, RANKS
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import parse_move
from tripeaks.rules.shape import shape_named, shape_names
from tripeaks.storage.format import encode, snapshot
from tripeaks.storage.loading import load
from tripeaks.storage.paths import BACKUP, SAVE
from tripeaks.storage.saver import Saver

DEVICES = 3
START = Climb.start(1)


def fill_every_section(profile: Profile) -> None:
    """Play until each list is full, and leave a game of each kind in progress."""
    make_veteran(profile)
    for number in range(1, REMEMBERED_DEALS + 1):
        Dealer(profile).reveal(round := Dealer(profile).begin(Deal.numbered(number)))
        Dealer(profile).play(round, DRAW)
    for number in range(101, 131):
        round = Dealer(profile).begin(Deal.numbered(number))
        (win if a_win(round.position) else lose)(profile, round)
    for level in levels():
        round = Dealer(profile).begin(level.deal)
        for move in level.line:
            Dealer(profile).play(round, parse_move(move))
    FreePlay(profile).saved.best = {
        name: {"best_score": 99, "best_time": 61.25} for name in shape_names()
    }
    free, today = on_shape(Deal.numbered(1), shape_named("ridge")), profile.today()
    others = (
        puzzle_deal(120),
        daily_puzzle_deal(today),
        levels()[-1].deal,
        Daily(profile).todays_deal(),
    )
    for deal in (Deal.numbered(1), free, *others):
        Dealer(profile).play(Dealer(profile).begin(deal), deal.start.legal_moves[0])
    for seed in range(1, BEST_CLIMBS + LATEST_CLIMBS + 1):
        deck = deck_with(
            echo="AS 7H 8H", granite="3C 4D 5H", rainbow="2D 3H 4S 5C 6D", glass="KD 2C"
        )
        gear = "snowball stopwatch prayer-flags compass mirror"
        outing = Ascent(profile).begin(
            packed(
                seed,
                11 if seed <= BEST_CLIMBS else 5,
                gear,
                deck=deck,
                code=START.code,
                kit=START.kit,
            )
        )
        Ascent(profile).act(outing, TakeRoute(0))
        Ascent(profile).end(outing)
    for climb in (Climb.start(1), Climb.daily(today)):
        Ascent(profile).act(Ascent(profile).begin(climb), climb.table.position.held[0])
    Arcade(profile).play(Arcade(profile).open(), DRAW)
    profile.unjudged = Stamped()  # a win is judged within a second


def a_climbs_result(rng: random.Random) -> str:
    """One climb in four reaches the summit, with five pieces of gear."""
    climb = replace(START, passed=rng.randrange(TABLES))
    if rng.random() < 0.25:
        gear = tuple(rng.sample(list(all_gear().values()), 5))
        climb = replace(climb, passed=TABLES, phase="summit", gear=gear)
    return climb_result(Outing(climb), ended=True)


def a_sitting(rng: random.Random, rounds: int) -> Sitting:
    """Some classic rounds, a win in Free play, a climb, a level or a puzzle, and an Arcade run."""
    endings = rng.choices(list(RANKS), (1, 3, 6), k=rounds)

    def medal(mode: str) -> str:
        return medal_word(mode, rng.choice(list(MEDALS)))

    results = [
        result(RANKS[it], it, *([medal("classic")] if it == "won" else [])) for it in endings
    ]
    free = result(RANKS["won"], f"shape/{rng.choice(shape_names())}", medal("free"))
    results += [free, a_climbs_result(rng)]
    results += [FINISHED, ""]
    rng.shuffle(results)
    return Sitting(rng.randrange(300, 900), tuple(results))


def after_years(years: int, rounds: int = 3) -> Profile:
    """A profile that has had a sitting on each device every day, and each day's deal and climb.

    The sittings' results are drawn at random, since to play them all would take hours.
    """
    fill_every_section(profile := Profile())
    rng, ledger, calendar = random.Random(1), profile.ledger, Daily(profile).calendar
    days = [FIRST_DAY + n * DAY for n in range((date(2026 + years, 1, 1) - FIRST_DAY).days)]
    for day in days:
        calendar.mark(day, on_time=True)
        calendar.award(day, rng.choice(list(Medal)))
        calendar.puzzles.raise_to(day, rng.randint(1, 3))
        calendar.climbs.raise_to(day, rng.randint(0, TABLES))
        ledger.record(first_try(day), a_climbs_result(rng))
    ledger.sittings |= {
        new_sitting_id(): a_sitting(rng, rounds) for _ in range(DEVICES * len(days))
    }
    merge_into(profile, Profile())  # which packs them
    return profile


def milliseconds(action: Callable[[], object]) -> float:
    def once() -> float:
        start = time.perf_counter()
        action()
        return 1000 * (time.perf_counter() - start)

    return median(once() for _ in range(9))


def measure(years: int, rounds: int, folder: Path) -> str:
    data = encode(snapshot(after_years(years, rounds)))
    for name in (SAVE, BACKUP):
        (folder / name).write_bytes(data)
    loading, saver = milliseconds(lambda: load(folder)), Saver(folder, deque())
    a_move = milliseconds(lambda: saver.note_changes(exactly=True))
    times = f"loads in {loading:.0f} ms, and takes {a_move:.1f} ms to copy at a move"
    return f"{years} years: {len(data) / 1000:.0f} kB, {times}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="classic rounds in each sitting")
    rounds = parser.parse_args().rounds
    with TemporaryDirectory() as folder:
        for years in (0, 1, 10, 100):
            print(measure(years, rounds, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
