"""A data folder as a device that is played with no window, for the tests and figures of merging."""

from __future__ import annotations

import shutil
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path

from tripeaks import DRAW, solve
from tripeaks.modes.ascent.actions import ClimbAction, EndTable, GoOn, TakeRoute
from tripeaks.modes.ascent.mode import Ascent
from tripeaks.modes.ascent.outing import Outing
from tripeaks.modes.daily.mode import Daily
from tripeaks.modes.dealer import Dealer
from tripeaks.player.profile import Profile
from tripeaks.player.round import Round
from tripeaks.rules.position import Line, Position
from tripeaks.storage.loading import load
from tripeaks.storage.paths import SAVE
from tripeaks.storage.saver import Saver


class Device:
    """Each use of `launch` is a sitting, which loads the folder and saves it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def launch(self) -> Iterator[Profile]:
        self.folder.mkdir(parents=True, exist_ok=True)
        saver = Saver(self.folder, deque())
        yield saver.profile
        saver.note_changes()
        saver.write(backup=True)

    @property
    def profile(self) -> Profile:
        return load(self.folder).profile

    def copied_to(self, folder: Path) -> Device:
        shutil.rmtree(folder, ignore_errors=True)
        return Device(shutil.copytree(self.folder, folder))

    def receive(self, other: Device, name: str = "") -> None:
        """Get another device's save, under a name that a sync client might give it."""
        names = (f"save (conflicted copy {number}).json" for number in count(1))
        name = name or next(name for name in names if not (self.folder / name).exists())
        self.folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(other.folder / SAVE, self.folder / name)


@cache
def a_win(position: Position) -> Line | None:
    return solve(position)


def win(profile: Profile, round: Round) -> None:
    line = a_win(round.position)
    assert line
    for move in line:
        Dealer(profile).play(round, move)


def lose(profile: Profile, round: Round) -> None:
    """Draw the whole stock, and then play what fits."""
    while moves := round.position.legal_moves:
        Dealer(profile).play(round, DRAW if DRAW in moves else moves[0])


def climb_on(profile: Profile, outing: Outing, *, badly: bool = False) -> None:
    """Take one plain action in a climb. To climb `badly` is to concede each table."""
    climb = outing.climb
    action: ClimbAction
    if climb.phase != "table" or climb.table.over:
        action = TakeRoute(0) if climb.phase == "fork" else GoOn()
    else:
        position = climb.table.position
        ends = badly or climb.table.reached or not position.legal_moves
        action = EndTable() if ends else position.legal_moves[0]
    mode = Daily(profile).climbs if climb.day else Ascent(profile)
    mode.act(outing, action)
