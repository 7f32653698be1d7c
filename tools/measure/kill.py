"""Kill the game with SIGKILL at random moments of play, and check each save that it leaves."""

import argparse
import random
import threading
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.harness.puppet import Puppet
from tripeaks import DRAW
from tripeaks.coach.hint import hint_for
from tripeaks.modes.expedition import ahead, level_numbered, levels
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.shape import shape_named, shape_names
from tripeaks.storage.loading import load

GRACE = 0.1  # only a move this fresh may be lost
KINDS = [kind for kind in Kind if "puzzle" not in kind]  # those in which Auto move can play


def standing(profile: Profile) -> object:
    tables = [seat.round and seat.round.position for seat in profile.seats.values()]
    scores = [(outcome.score, outcome.won) for outcome in profile.tally.recent]
    return (
        profile.played,
        profile.tally[:5],
        scores,
        tables,
        dict(profile.stars),
        dict(profile.shapes),
    )


def pick(kind: Kind, profile: Profile, rng: random.Random) -> tuple[Deal, list[str]]:
    """The saved deal of a kind or else a new one, and the flags that open it."""
    saved, deal = profile.seats[kind].round, Deal.numbered(rng.randint(1, 20_000))
    match kind:
        case Kind.DAILY:
            return profile.todays_deal(), ["--daily"]
        case Kind.EXPEDITION:
            deal = saved.deal if saved else level_numbered(rng.choice(ahead(profile.stars))).deal
            return deal, [f"--level={deal.level}"]
        case Kind.SCOUTING:
            deal = saved.deal if saved else profile.seated(levels()[-1].deal)
            return deal, [f"--level={deal.level}"]
        case Kind.FREE:
            deal = saved.deal if saved else deal.on(shape_named(rng.choice(shape_names())))
            return deal, [f"--deal={deal.number}", f"--shape={deal.shape.name}"]
    deal = saved.deal if saved else deal
    return deal, [f"--deal={deal.number}"]


def next_key(profile: Profile, deal: Deal, rng: random.Random) -> str:
    """Choose a key, and do to the profile what the key should do to the game."""
    round = profile.seats[deal.kind].round
    aims = level_numbered(deal.level).aims if deal.level else ()
    unmet = [goal for goal in aims if not profile.has_met(deal.level or 0, goal)]
    if not round or not (advice := hint_for(round.position, unmet or aims)):
        profile.begin(deal)
        return "r"
    if round.position.moves and rng.random() < 0.1:
        profile.undo(round)
        return "u"
    if round.position.stock and rng.random() < 0.1:
        profile.play(round, DRAW)
        return "d"
    profile.play(round, advice.move, Mover.AUTO)
    return "a"


def kill_once(folder: Path, kind: Kind, rng: random.Random) -> tuple[Profile, float]:
    """Play on and kill the game. Return what is saved, and the age of the oldest move lost."""
    expected = load(folder).profile
    deal, flags = pick(kind, expected, rng)
    made, killed = [(0.0, standing(expected))], []
    expected.open(deal)
    with suppress(OSError), Puppet(folder, *flags) as game:
        made.append((time.monotonic(), standing(expected)))

        def kill() -> None:
            killed.append(time.monotonic())
            game.kill()

        threading.Timer(rng.uniform(0.05, 1.2), kill).start()
        while True:
            try:
                game.press(next_key(expected, deal, rng))
            finally:
                made.append((time.monotonic(), standing(expected)))
            time.sleep(rng.choice((0, 0, 0, 0, 0.01, 0.04)))

    assert killed, "the game ended by itself"
    saved, notice = (loaded := load(folder)).profile, loaded.notice
    assert not notice, notice
    kept = [number for number, (_, state) in enumerate(made) if state == standing(saved)]
    assert kept, "the save holds a state that the game was never in"
    lost = [killed[0] - moment for moment, _ in made[kept[-1] + 1 :]]
    return saved, max(lost, default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=200)
    times, rng = parser.parse_args().times, random.Random(1)
    with TemporaryDirectory() as folder:
        for kind in islice(cycle(KINDS), times):
            saved, age = kill_once(Path(folder), kind, rng)
            assert age < GRACE, f"a move was lost {age:.3f} s after it was made"
    journey = f"{len(saved.stars)} levels and {len(saved.shapes)} shapes won"
    print(f"{times} kills, nothing lost: {saved.counts()}, {journey}")


if __name__ == "__main__":
    main()
