"""Play one mode by mouse in a real window, at two moves a second. The benchmark runs this."""

import gc
import json
import random
import sys
import time
from collections.abc import Callable, Hashable, Iterable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from tools.harness.climbing import in_camp, open_climb, packed, presses
from tools.harness.profiles import give_stars
from tools.harness.stage import CHAIN_DEAL, CHAIN_LINE, Stage
from tools.measure import probe
from tripeaks import solve
from tripeaks.modes.ascent.players import Climber
from tripeaks.modes.expedition.levels import level_numbered
from tripeaks.rules.deals import Deal
from tripeaks.rules.dice import Dice
from tripeaks.rules.position import parse_move
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.launch import SWITCH_SECONDS
from tripeaks.ui.menus.entering import play

PACE = 0.5  # seconds a move
LEVEL = 65  # it has wilds, supplies and locks
GEAR = "hourglass ice-axe stove odd-socks binoculars"


class LiveStage(Stage):
    """A stage whose loop runs by the real clock. It adds up the time that its moves take."""

    most_moves = 1000
    seconds = cpu_seconds = 0.0

    def frame(self, seconds: float = STEP) -> None:
        end = time.perf_counter() + seconds
        self.loop.turn()
        while time.perf_counter() < end - STEP / 2:
            self.loop.turn()

    def press(self, *names: Hashable) -> None:
        """Move to each control, press it and let go, as a hand does."""
        for name in names:
            at = self.rect(name).center
            self.look()
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(pygame.Event(kind, pos=at, button=1, touch=False))
                self.frame(PACE / 3)

    def make_moves(self, moves: Iterable[Hashable]) -> None:
        moves = list(moves)[: self.most_moves]
        self.frame(1)  # for the deal
        start, cpu_start = time.perf_counter(), time.process_time()
        self.press(*moves)
        self.seconds += time.perf_counter() - start
        self.cpu_seconds += time.process_time() - cpu_start


def classic(stage: LiveStage) -> None:
    play(stage.game, Deal.numbered(CHAIN_DEAL))
    stage.make_moves(CHAIN_LINE)
    stage.frame(6 if stage.position.won else 0)


def traditional(stage: LiveStage) -> None:
    stage.game.choose(faces="traditional")
    classic(stage)


def ascent(stage: LiveStage) -> None:
    """A camp, a fork and a table in a storm, with five pieces of gear."""
    outing = open_climb(stage, in_camp(packed(3, 7, GEAR, provisions=8)))
    stage.frame(1)
    while outing.climb.phase != "table":
        for name in presses(outing, Climber(False, True, Dice(1))):
            stage.press(name)
    *moves, _on = presses(outing, Climber(False, True, Dice(1)))
    stage.make_moves(moves)
    stage.frame(3 if outing.climb.table.over else 0)


def expedition(stage: LiveStage) -> None:
    give_stars(stage.profile, dict.fromkeys(range(1, LEVEL), 1))
    stage.press("expedition", "play")
    stage.make_moves(map(parse_move, level_numbered(LEVEL).line))
    stage.frame(4 if stage.position.won else 0)


def entered_by(*names: Hashable) -> Callable[[LiveStage], None]:
    """Return the play of a mode that some presses on the menu lead to: 20 moves of a win."""

    def play_it(stage: LiveStage) -> None:
        stage.press(*names)
        moves = (solve(stage.position) or ())[:20]
        stage.loop = type(stage.loop)(stage.app)  # or it would catch up with the solver's time
        stage.make_moves(moves)

    return play_it


PLAYS = {
    "Classic": classic,
    "Ascent": ascent,
    "Traditional faces": traditional,
    "Expedition": expedition,
    "Today": entered_by("daily", "play"),
    "Puzzles": entered_by("more", "puzzles", 1),
    "Free play": entered_by("more", "free", "rainbow"),
    "Arcade": entered_by("more", "arcade", "start"),
    "Marathon": entered_by("more", "marathon", "start"),
}


def main(name: str, width: str, height: str, most_moves: str) -> None:
    gc.freeze()  # as the game does with its modules
    random.seed(7)
    times = probe.time_frames()
    with (
        TemporaryDirectory() as folder,
        closing(LiveStage(Path(folder), (int(width), int(height)))) as stage,
    ):
        sys.setswitchinterval(SWITCH_SECONDS)
        stage.most_moves = int(most_moves)
        stage.frame(1)
        PLAYS[name](stage)
        print(json.dumps([times, stage.cpu_seconds / stage.seconds]))


if __name__ == "__main__":
    main(*sys.argv[1:])
