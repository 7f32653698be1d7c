"""Kill the game with SIGKILL at random moments of play, and check each save that it leaves."""

import argparse
import random
import threading
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.puppet import Puppet
from tripeaks import DRAW, hint
from tripeaks.modes.round import Mover
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.storage.loading import load

GRACE = 0.1  # only a move this fresh may be lost


def standing(profile: Profile) -> object:
    return profile.played, profile.tally, profile.round and profile.round.position


def next_key(profile: Profile, deal: Deal, rng: random.Random) -> str:
    """Choose a key, and do to the profile what the key should do to the game."""
    advice = hint(profile.round.position) if profile.round else None
    if not profile.round or not advice:
        profile.begin(deal)
        return "r"
    if profile.round.position.moves and rng.random() < 0.1:
        profile.undo(profile.round)
        return "u"
    if profile.round.position.stock and rng.random() < 0.1:
        profile.play(profile.round, DRAW)
        return "d"
    profile.play(profile.round, advice.move, Mover.AUTO)
    return "a"


def kill_once(folder: Path, rng: random.Random) -> Profile:
    """Play on from the folder's save, kill the game, and return what is saved."""
    expected = load(folder).profile
    deal = expected.round.deal if expected.round else Deal.numbered(rng.randint(1, 20_000))
    made, killed = [(0.0, standing(expected))], []
    expected.open(deal)
    with suppress(BrokenPipeError), Puppet(folder, f"--deal={deal.number}") as game:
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

    saved, _, notice, _ = load(folder)
    assert not notice, notice
    kept = [number for number, (_, state) in enumerate(made) if state == standing(saved)]
    assert kept, "the save holds a state that the game was never in"
    lost = [killed[0] - moment for moment, _ in made[kept[-1] + 1 :]]
    assert max(lost, default=0) < GRACE, f"moves of these ages were lost: {lost}"
    return saved


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=200)
    times, rng = parser.parse_args().times, random.Random(1)
    with TemporaryDirectory() as folder:
        *_, saved = (kill_once(Path(folder), rng) for _ in range(times))
    print(f"{times} kills, nothing lost: {saved.counts()}")


if __name__ == "__main__":
    main()
