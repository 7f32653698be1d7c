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
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import DAILY_DEAL, Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import OPEN_LEVEL, ahead, level_numbered, levels
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL, FreePlay, on_shape
from tripeaks.modes.listed import ROUND_MODES
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover
from tripeaks.rules.deals import Deal, Kind
from tripeaks.rules.shape import shape_named, shape_names
from tripeaks.storage.loading import load

GRACE = 0.1  # only a move this fresh may be lost
KINDS = [kind for kind in ROUND_MODES if "puzzle" not in kind.id]  # where Auto move plays


def standing(profile: Profile) -> object:
    tables = {it.deal.kind: it.position for it in reversed(profile.rounds_in_progress)}
    scores = [(outcome.score, outcome.won) for outcome in Classic(profile).tally.recent]
    return (
        Classic(profile).played,
        Classic(profile).tally[:5],
        scores,
        tables,
        dict(Expedition(profile).stars),
        dict(FreePlay(profile).shapes),
    )


def pick(kind: Kind, profile: Profile, rng: random.Random) -> tuple[Deal, list[str]]:
    """The saved deal of a kind or else a new one, and the flags that open it."""
    saved, deal = profile.round_of(kind), Deal.numbered(rng.randint(1, 20_000))
    expedition = Expedition(profile)
    if kind == DAILY_DEAL:
        return Daily(profile).todays_deal(), ["--daily"]
    if kind in expedition.kinds:
        number = rng.choice(ahead(expedition.stars)) if kind == OPEN_LEVEL else len(levels())
        deal = saved.deal if saved else expedition.seated(level_numbered(number).deal)
        return deal, [f"--level={deal.level}"]
    if kind == FREE_DEAL:
        deal = saved.deal if saved else on_shape(deal, shape_named(rng.choice(shape_names())))
        return deal, [f"--deal={deal.number}", f"--shape={deal.shape.name}"]
    deal = saved.deal if saved else deal
    return deal, [f"--deal={deal.number}"]


def next_key(profile: Profile, deal: Deal, rng: random.Random) -> str:
    """Choose a key, and do to the profile what the key should do to the game."""
    round = profile.round_of(deal.kind)
    aims = level_numbered(deal.level).aims if deal.level else ()
    unmet = [goal for goal in aims if not Expedition(profile).has_met(deal.level or 0, goal)]
    if not round or not (advice := hint_for(round.position, unmet or aims)):
        Dealer(profile).begin(deal)
        return "r"
    if round.position.moves and rng.random() < 0.1:
        Dealer(profile).undo(round)
        return "u"
    if round.position.stock and rng.random() < 0.1:
        Dealer(profile).play(round, DRAW)
        return "d"
    Dealer(profile).play(round, advice.move, Mover.AUTO)
    return "a"


def kill_once(folder: Path, kind: Kind, rng: random.Random) -> tuple[Profile, float]:
    """Play on and kill the game. Return what is saved, and the age of the oldest move lost."""
    expected = load(folder).profile
    deal, flags = pick(kind, expected, rng)
    made, killed = [(0.0, standing(expected))], []
    Dealer(expected).open(deal)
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
    journey = f"{len(Expedition(saved).stars)} levels and {len(FreePlay(saved).shapes)} shapes won"
    print(f"{times} kills, nothing lost: {Classic(saved).counts()}, {journey}")


if __name__ == "__main__":
    main()
