"""Three devices play every mode offline and merge at random, beside a model of what should count.

The model is a diary. Each device knows some of its entries, and a merge or a copy passes them on.
"""

import random
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import reduce
from itertools import permutations

import pytest

from tests.helpers import reset, saved_and_loaded
from tools.harness.devices import Device, a_win, climb_on, lose, win
from tripeaks import DRAW
from tripeaks.merging import ledger
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.ascent.climb import Climb
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import DAILY_DEAL, DAILY_PUZZLE, Daily, daily_deal, daily_puzzle_deal
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import (
    LOCKED_LEVEL,
    OPEN_LEVEL,
    ahead,
    level_numbered,
    stars_for,
)
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL, FreePlay, on_shape
from tripeaks.modes.listed import ROUND_MODES
from tripeaks.modes.puzzles.mode import Puzzles
from tripeaks.modes.puzzles.puzzle import PUZZLE, puzzle_deal
from tripeaks.modes.upkeep import merge_into, note_the_date
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import CLASSIC_DEAL, Deal
from tripeaks.rules.shape import shape_named

ENDINGS = ["abandoned", "lost", "won"]
DAY = date(2027, 3, 1)
CLOCKS = [None, DAY, DAY + timedelta(1), date(2099, 1, 1)]  # the first has been reset to 1970
TALLIED = CLASSIC_DEAL, DAILY_DEAL


@dataclass(frozen=True, eq=False)
class Entry:
    """Something that happened to a game, or a reset. `knew` is what its device knew by then."""

    what: str
    game: str
    kind: str
    value: object
    knew: frozenset = field(repr=False)


def expected(diary):
    """What a profile should say, if it has heard of these entries."""

    def entries(what):
        return [entry for entry in diary if entry.what == what]

    def kept(what, tab):
        resets = [reset for reset in entries("reset") if reset.kind == tab]
        return [it for it in entries(what) if not any(it in reset.knew for reset in resets)]

    def best(found):
        return dict(sorted((entry.game, entry.value) for entry in found))

    results, standing = best(entries("result")), kept("result", "classic")
    erased = best(set(entries("result")) - set(standing))
    counts = Counter(ENDINGS[rank] for game, rank in results.items() if erased.get(game) != rank)

    # A game is in progress at each state that nothing later has taken the place of.
    def replaced(state):
        later = (it for it in diary if state in it.knew)
        ends = (it for it in later if it.what in ("state", "end") and it.game == state.game)
        reset = state.kind == OPEN_LEVEL and state not in kept("state", "expedition")
        return reset or any(ends)

    won, heights = {it.game: it.value for it in entries("won")}, best(entries("height"))
    states = best(state for state in entries("state") if not replaced(state))
    in_progress = {
        game: state
        for game, state in states.items()
        if game not in won and heights.get(game, 0) <= state[0]
    }
    stars = {}
    for level in {it.value[0] for it in kept("stars", "expedition")}:
        wins = [it.value for it in kept("stars", "expedition") if it.value[0] == level]
        goals = {goal for _, _, met in wins for goal in met}
        stars[level] = max(stars_for(goals), *(count for _, count, _ in wins))
    return {
        "counts": counts,
        "in progress": in_progress,
        "best score": max((it.value for it in kept("score", "classic")), default=0),
        "stars": stars,
        "shapes": Counter(it.shape.name for it in won.values() if it.kind == FREE_DEAL),
        "days": {it.day for it in won.values() if it.kind == DAILY_DEAL},
        "day puzzles": {it.day for it in won.values() if it.kind == DAILY_PUZZLE},
        "puzzles": {it.puzzle for it in won.values() if it.puzzle},
        "climbs": len({it.game for it in entries("state") if it.kind == "climb"}),
        "summits": list(heights.values()).count(12),
        "high scores": sorted(filter(None, best(entries("run")).values()), reverse=True)[:10],
        "revealed": {it.value for it in entries("revealed")},
    }


def state_of(game):
    """How far a game has got. A climb has its tables passed first."""
    if hasattr(game, "climb"):
        return game.climb.passed, len(game.climb.falls)
    return (game.table, game.score) if hasattr(game, "table") else (0, game.position.moves)


def found(profile):
    tally, calendar = Classic(profile).tally, Daily(profile).calendar
    games = [*profile.rounds_in_progress, *Ascent(profile).outings, *Arcade(profile).games()]
    days = [DAY - timedelta(back) for back in range(3)]
    return {
        "counts": Counter(won=tally.won, lost=tally.lost, abandoned=tally.abandoned),
        "in progress": {game.id: state_of(game) for game in games if game.started},
        "best score": Classic(profile).records["best_score"].value
        if Classic(profile).records
        else 0,
        "stars": Expedition(profile).stars,
        "shapes": Counter({name: shape.won for name, shape in FreePlay(profile).shapes.items()}),
        "days": {day for day in days if day in calendar.won},
        "day puzzles": {day for day in days if day in calendar.puzzles},
        "puzzles": set(Puzzles(profile).medals),
        "climbs": Ascent(profile).climbs_begun,
        "summits": Ascent(profile).summits,
        "high scores": [entry.score for entry in Arcade(profile).high_scores()],
        "revealed": set(profile.revealed),
    }


class Sitting:
    """Plays on a profile, and writes in its device's diary what was done."""

    def __init__(self, profile, diary, rng):
        self.profile, self.diary, self.rng = profile, diary, rng

    def note(self, what, game="", kind="", value=0):
        self.diary.add(Entry(what, getattr(game, "id", ""), kind, value, frozenset(self.diary)))

    def deal(self, kind):
        rng, day = self.rng, DAY - timedelta(self.rng.randrange(3))
        numbered = Deal.numbered(rng.choice((1, 2, 313)))
        return {
            CLASSIC_DEAL: lambda: numbered,
            DAILY_DEAL: lambda: daily_deal(day, on_time=False),
            FREE_DEAL: lambda: on_shape(numbered, shape_named(rng.choice(("ridge", "crown")))),
            OPEN_LEVEL: lambda: (
                level_numbered(rng.choice([1, *ahead(Expedition(self.profile).stars)])).deal
            ),
            PUZZLE: lambda: puzzle_deal(rng.randint(1, 5)),
            DAILY_PUZZLE: lambda: daily_puzzle_deal(day),
        }[kind]()

    def begin(self, kind, after=None):
        """Begin a round, and play it past the point where Undo could bring back the one before."""
        deal = self.deal(kind)
        if after := after or Dealer(self.profile).in_the_way_of(deal):
            self.end(after)
        round = Dealer(self.profile).begin(deal, after)
        assert round.id not in {entry.game for entry in self.diary}
        for move in (a_win(round.position) or [DRAW] * 4)[:4]:
            Dealer(self.profile).play(round, move)
        self.note("state", round, kind, state_of(round))

    def end(self, round):
        deal, end = round.deal, round.position
        self.note("end", round)
        if deal.kind in TALLIED and round.started:
            self.note("result", round, value=2 if end.won else 1 if end.lost else 0)
            self.note("score", round, value=end.score * round.unaided)
        if end.won:
            self.note("won", round, value=deal)
        if end.won and deal.level:
            level = level_numbered(deal.level)
            self.note("stars", round, value=(deal.level, level.stars(round), level.met(round)))

    def round(self):
        profile, rng = self.profile, self.rng
        rounds = [round for round in profile.rounds_in_progress if round.started]
        if not rounds or rng.random() < 0.3:
            return self.begin(
                rng.choice([*TALLIED, *(k for k in ROUND_MODES if k != LOCKED_LEVEL)])
            )
        round, roll = rng.choice(rounds), rng.random()
        line = a_win(round.position)
        if line and roll < 0.45:
            win(profile, round)
            return self.end(round)
        if line and line[1:] and roll < 0.7:
            Dealer(profile).play(round, line[0])
        elif round.position.moves and roll < 0.8:
            Dealer(profile).undo(round)
        else:
            lose(profile, round)
            return self.end(round) if round.position.won else self.begin(round.deal.kind, round)
        return self.note("state", round, round.deal.kind, state_of(round))

    def climb(self):
        profile, rng, day = self.profile, self.rng, DAY - timedelta(self.rng.randrange(3))
        if Ascent(profile).outings and rng.random() < 0.75:
            outing = rng.choice(Ascent(profile).outings)
        elif rng.random() < 0.5:
            outing = Daily(profile).climbs.open(day)
        else:
            outing = Ascent(profile).begin(Climb.start(rng.randint(1, 2)))
        badly = rng.random() < 0.2
        for _ in range(rng.choice((1, 10, 60, 400))):
            if not outing.climb.over:
                climb_on(profile, outing, badly=badly)
        self.note("state", outing, "climb", state_of(outing))
        if outing.climb.over or rng.random() < 0.15:
            Daily(profile).climbs.end(outing)
            self.note("end", outing)
            self.note("height", outing, value=outing.climb.passed)

    def arcade(self):
        run = Arcade(self.profile).open()
        for _ in range(3):
            if moves := run.position.legal_moves:
                Arcade(self.profile).play(run, moves[0])
                self.note("state", run, "run", state_of(run))
        if self.rng.random() < 0.4:
            Arcade(self.profile).end(run)
            self.note("end", run)
            self.note("run", run, value=run.score)

    def look(self):
        """Open things and wait, which must count for nothing."""
        profile = self.profile
        if not profile.round_of(CLASSIC_DEAL):
            Dealer(profile).begin(Deal.numbered(7))
        Dealer(profile).open(profile.round_of(CLASSIC_DEAL).deal).tick(2)
        Ascent(profile).outing() or Ascent(profile).begin(Climb.start(7))
        Arcade(profile).open().tick(0.1)

    def reveal(self):
        if round := self.profile.round_of(FREE_DEAL):
            Dealer(self.profile).reveal(round)
            self.note("revealed", value=round.deal.fingerprint)

    def reset(self):
        reset(self.profile, tab := self.rng.choice(("classic", "choices", "expedition")))
        self.note("reset", kind=tab)

    def play(self):
        odds = {self.round: 12, self.climb: 3, self.arcade: 2, self.look: 1}
        odds |= {self.reveal: 0.5, self.reset: 0.8}
        for action in self.rng.choices(list(odds), odds.values(), k=self.rng.randrange(6)):
            action()


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("seed", range(8))
def test_three_devices_agree_with_the_model(seed, tmp_path, monkeypatch, low_mountain):
    rng, devices = random.Random(seed), [Device(tmp_path / name) for name in "ABC"]
    diaries = {device.folder: set() for device in devices}
    monkeypatch.setattr(ledger, "chance", rng)
    monkeypatch.setattr(ledger, "MOST_UNPACKED", 5)

    def launch(device, *, play):
        day, now = rng.choice(CLOCKS), rng.uniform(0, 4e9)
        monkeypatch.setattr("tripeaks.player.days.local_date", lambda: day)
        monkeypatch.setattr(time, "time", lambda: now)
        with device.launch() as profile:
            note_the_date(profile)
            if play:
                Sitting(profile, diaries[device.folder], rng).play()
            assert found(profile) == expected(diaries[device.folder])

    def merge(device, other, name=""):
        device.receive(other, name)
        diaries[device.folder] |= diaries[other.folder]
        launch(device, play=False)

    for device in devices:
        launch(device, play=True)
    shelved = []  # old copies of folders, which may turn up or be put back at any time
    for step in range(40):
        (device, other), roll = rng.sample(devices, 2), rng.random()
        if roll < 0.55:
            launch(device, play=True)
        elif roll < 0.85:
            merge(device, rng.choice([other, other, *shelved]), rng.choice(("", "", "save.json")))
        else:
            shelved.append(device.copied_to(tmp_path / str(step)))
            diaries[shelved[-1].folder] = diaries[device.folder]
            source = rng.choice([other, *shelved])
            source.copied_to(device.folder)
            diaries[device.folder] = set(diaries[source.folder])

    profiles = [device.profile for device in devices]
    first, *others = (found(reduce(Profile.merged, order)) for order in permutations(profiles))
    assert all(other == first for other in others)
    everything = set().union(*diaries.values())
    for device in devices:
        for other in rng.sample(sources := [*devices, *shelved], len(sources)):
            if other is not device:
                merge(device, other)
        assert found(device.profile) == expected(everything)


def play_wildly(profile, rng):
    """Leave rounds at any point, with results that Undo could still take back."""
    for _ in range(rng.randrange(12)):
        rounds, roll = profile.rounds_in_progress, rng.random()
        round = rng.choice(rounds) if rounds else None
        if not round or roll < 0.25:
            deal = rng.choice([Deal.numbered(rng.randint(1, 3)), Daily(profile).todays_deal()])
            Dealer(profile).begin(deal, after=rng.choice([round, None]))
        elif roll < 0.45:
            Dealer(profile).undo(round)
        elif roll < 0.55:
            Dealer(profile).redo_deal(round)
        elif roll < 0.6:
            Classic(profile).reset()
        elif roll < 0.65:
            profile.choose(theme=rng.choice("ab"), hide_clock=rng.random() < 0.5)
        elif roll < 0.8 and a_win(round.position):
            win(profile, round)
        elif roll < 0.9:
            lose(profile, round)
        elif moves := round.position.legal_moves:
            Dealer(profile).play(round, moves[0])


@pytest.mark.thorough(beyond=1)
@pytest.mark.parametrize("seed", range(25))
def test_the_order_of_merging_does_not_matter_nor_does_merging_again(seed):
    rng, devices, past = random.Random(seed), [Profile() for _ in range(3)], []
    for _ in range(8):
        for device in devices:
            merge_into(device, saved_and_loaded(rng.choice(devices)))
            play_wildly(device, rng)
            ids = [round.id for round in device.rounds_in_progress]
            assert len(ids) == len(set(ids))
        past.append(saved_and_loaded(rng.choice(devices)))
    merged, *others = (reduce(Profile.merged, order) for order in permutations(devices))
    assert all(other == merged for other in others)
    again = reduce(Profile.merged, [*devices, *past], merged)
    assert (found(again), Classic(again).tally) == (found(merged), Classic(merged).tally)
