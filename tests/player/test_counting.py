"""A random walk through every kind of round, beside a simple model of what should count."""

import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache

import pytest

from tests.helpers import saved_and_loaded
from tools.harness.stage import CHAIN_DEAL
from tripeaks import solve
from tripeaks.modes.arcade.mode import Arcade
from tripeaks.modes.classic.mode import Classic
from tripeaks.modes.daily.mode import DAILY_DEAL, Daily, daily_deal
from tripeaks.modes.dealer import Dealer
from tripeaks.modes.expedition.levels import OPEN_LEVEL, level_numbered
from tripeaks.modes.expedition.mode import Expedition
from tripeaks.modes.free.mode import FREE_DEAL, FreePlay, on_shape
from tripeaks.player.profile import Profile
from tripeaks.player.round import Mover
from tripeaks.rules.deals import CLASSIC_DEAL, Deal
from tripeaks.rules.shape import shape_named

TALLIED = CLASSIC_DEAL, DAILY_DEAL


@dataclass(eq=False)
class Go:
    """What the model knows of a round."""

    deal: Deal
    line: list = field(default_factory=list)
    undone: list = field(default_factory=list)
    begun_on: date | None = None
    counts: bool = True
    ended: int = 0  # when it was won, stuck or replaced

    @property
    def position(self):
        return self.deal.start.follow(self.line)


@cache
def a_win(position):
    return solve(position)


class Walk:
    """Does each thing to the profile and to the model, which is just a list of all the rounds."""

    def __init__(self, seed):
        self.rng, self.profile, self.today = random.Random(seed), Profile(), date(2027, 3, 10)
        self.goes, self.now, self.before, self.after = [], {}, {}, {}
        self.kind, self.time = CLASSIC_DEAL, 0

    @property
    def round(self):
        return self.profile.round_of(self.kind)

    def end(self, go):
        self.time += 1
        go.ended = self.time

    def begin(self, deal=None):
        rng, kind = self.rng, self.kind
        numbered = Deal.numbered(rng.choice((1, 2, CHAIN_DEAL)))
        deal = (
            deal
            or {
                CLASSIC_DEAL: numbered,
                DAILY_DEAL: daily_deal(
                    self.today - timedelta(rng.choice((0, 0, 2))), on_time=False
                ),
                FREE_DEAL: on_shape(numbered, shape_named("ridge")),
                OPEN_LEVEL: level_numbered(1).deal,
            }[kind]
        )
        Dealer(self.profile).begin(deal)
        self.seat(Go(deal))

    def seat(self, go):
        old, kept = self.now.get(self.kind), self.before.get(self.kind)
        if old and (old.begun_on or not (kept and kept.line)):
            self.before[self.kind], old.undone = old, []
            if not old.position.lost:
                self.end(old)
        self.now[self.kind], self.after[self.kind] = go, None
        self.goes.append(go)

    def move(self, move, mover=Mover.PLAYER):
        go, round = self.now[self.kind], self.round
        Dealer(self.profile).play(round, move, mover)
        go.line.append(move)
        go.begun_on = go.begun_on or self.today
        if mover is Mover.PLAYER:
            go.undone, self.after[self.kind] = [], None
        if len(go.line) > 3:
            self.before[self.kind] = None
        if not round.position.legal_moves:
            self.end(go)
        if round.position.won:
            self.now[self.kind] = None
            if self.rng.random() < 0.4:
                Dealer(self.profile).rewind(round, len(go.line) - 2)
                self.seat(Go(go.deal, go.line[:-2], go.line[-2:], go.begun_on, counts=False))

    def play(self):
        position, rng = self.round.position, self.rng
        line = a_win(position) if not position.moves and rng.random() < 0.7 else None
        for move in line or ():
            self.move(move)
        for _ in range(0 if line else rng.choice((1, 2, 60))):
            if self.round and (moves := self.round.position.legal_moves):
                self.move(rng.choice(moves))

    def undo(self):
        go, kind = self.now[self.kind], self.kind
        Dealer(self.profile).undo(self.round)
        if go.line:
            go.undone.insert(0, go.line.pop())
        elif self.before.get(kind):
            self.now[kind], self.before[kind], self.after[kind] = self.before[kind], None, go
            self.goes.remove(go)

    def redo(self):
        go, kind = self.now[self.kind], self.kind
        assert self.profile.seat_of(self.round).can_redo == bool(go.undone or self.after[kind])
        if go.undone:
            self.move(go.undone.pop(0), Mover.REDO)
        elif later := self.after[kind]:
            Dealer(self.profile).redo_deal(self.round)
            self.seat(later)

    def restart(self):
        self.profile = saved_and_loaded(self.profile)

    def change_the_date(self):
        self.today += timedelta(self.rng.choice((-3, 1, 1, 5)))

    def arcade(self):
        Arcade(self.profile).play(run := Arcade(self.profile).open(), run.position.legal_moves[0])
        Arcade(self.profile).end(run)

    def step(self):
        if self.rng.random() < 0.25:
            self.kind = self.rng.choice([*TALLIED, *TALLIED, FREE_DEAL, OPEN_LEVEL])
        odds = {self.begin: 2, self.play: 5, self.undo: 4, self.redo: 3, self.restart: 1}
        odds |= {self.change_the_date: 1, self.arcade: 0.3}
        self.rng.choices(list(odds), odds.values())[0]() if self.round else self.begin()

    def check(self):
        profile, results = self.profile, Counter()
        counted = [go for go in self.goes if go.begun_on and go.counts]
        tallied, over = [go for go in counted if go.deal.kind in TALLIED], []
        for go in tallied:
            end = go.__dict__.get("end") or go.position
            if go is not self.now[go.deal.kind] and go is not self.before.get(go.deal.kind):
                go.end = end  # it can change no more
            if end.won or end.lost or go is not self.now[go.deal.kind]:
                results["won" if end.won else "lost" if end.lost else "abandoned"] += 1
                over.append((go.ended, end.won))
        tally = Classic(profile).tally
        assert Classic(profile).played == len(tallied)
        assert Counter(won=tally.won, lost=tally.lost, abandoned=tally.abandoned) == results
        assert tally.win_run == [*(won for _, won in sorted(over)[::-1]), False].index(False)
        return results

    def check_the_other_modes(self):
        won = [go for go in self.goes if go.counts and go.position.won]
        days = {go.deal.day for go in won if go.deal.day}
        on_time = {go.deal.day for go in won if go.deal.day == go.begun_on}
        calendar = Daily(self.profile).calendar
        assert (len(calendar.won), len(calendar.on_time)) == (len(days), len(on_time))
        assert all(day in calendar.on_time for day in on_time)
        assert FreePlay(self.profile).stats_on("ridge").won == sum(
            go.deal.kind == FREE_DEAL for go in won
        )
        assert bool(Expedition(self.profile).stars) == any(go.deal.level for go in won)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(8))
def test_a_random_walk_agrees_with_the_model(seed, monkeypatch):
    walk = Walk(seed)
    monkeypatch.setattr("tripeaks.player.days.local_date", lambda: walk.today)
    for _ in range(400):
        walk.step()
        results = walk.check()
    walk.check_the_other_modes()
    assert len(results) == 3
