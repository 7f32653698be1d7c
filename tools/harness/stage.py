"""The real game under a scripted hand and a scripted clock, for tests and pictures."""

from __future__ import annotations

import math
import os
import random
from collections.abc import Hashable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from pygame import Rect

from tools.harness.puppet import HEADLESS
from tripeaks.player.profile import Profile
from tripeaks.rules.deals import Deal
from tripeaks.rules.position import DRAW, WILD, Move, Position, parse_move
from tripeaks.storage.household import Household
from tripeaks.ui.app import App
from tripeaks.ui.engine.canvas import Point, Size
from tripeaks.ui.engine.guard import VOLLEY_SECONDS
from tripeaks.ui.engine.loop import STEP, Loop
from tripeaks.ui.game.game import LEAST_THEME_SECONDS
from tripeaks.ui.kit.widgets import Control
from tripeaks.ui.launch import open_app, start
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.splash import open_window
from tripeaks.ui.table.view import STOCK, WASTE, WILDS

CHAIN_DEAL = 313
CHAIN_MOVES = (  # a win of that deal, which opens with a chain of fifteen
    "4D 5H 4S 5C 6H 7D 8D 9S TC JH QD KS QS JS TD draw draw draw 5D draw draw AH 2H draw draw "
    "7H 6C draw draw 2C draw draw draw 4C 5S draw KC QH draw 9C draw draw draw QC draw AS"
)
CHAIN_LINE = tuple(map(parse_move, CHAIN_MOVES.split()))


class Stage:
    """An open game. Its hand waits to see each new screen, unless it is `hasty`.

    Pixels are most of what a frame costs, so one that is not `filmed` paints only as it settles.
    """

    def __init__(
        self,
        folder: Path,
        size: Size | None = (640, 480),
        deal: Deal | None = None,
        filmed: bool = True,
    ) -> None:
        self.app = open_app(Household(folder), open_window(folder, size), deal)
        self.filmed = filmed
        if not filmed:
            vars(self.app)["paint"] = lambda: setattr(self.app.game.clock, "next_frame", math.inf)
        start(self.app)
        self.game, self.loop = self.app.game, Loop(self.app)
        self.posted, self.hasty = 0, False
        self._seen = self.screen
        self.frame(0)

    def close(self) -> None:
        if pygame.display.get_init():
            self.app.close()
            self.game.household.close()
            pygame.quit()

    @property
    def profile(self) -> Profile:
        return self.game.profile

    @property
    def screen(self) -> Hashable:
        return self.app.scene, self.app.scene.subject

    @property
    def scene(self) -> str:
        """The name of the top scene, or of its mode."""
        scene = self.app.scene
        return type(scene.mode if isinstance(scene, Play) else scene).__name__

    @property
    def play_scene(self) -> Play:
        return next(scene for scene in self.game.stack.scenes if isinstance(scene, Play))

    @property
    def position(self) -> Position:
        return self.play_scene.position

    def frame(self, seconds: float = STEP) -> None:
        self.loop.frame(seconds)
        self.app.save_changes()
        while self.game.backdrop.chore:  # as the loop would, between frames
            self.app.do_chore()

    def wait(self, seconds: float, frame: float = 0.25) -> None:
        for _ in range(round(seconds / frame)):
            self.frame(frame)

    def settle(self, *, paint: bool = True) -> None:
        """Let searches and animations end, and show whatever was changed from outside."""
        self.game.clock.change()
        if paint and not self.filmed:
            self.wait(LEAST_THEME_SECONDS + 0.1, 0.45)
            self.game.choose_backdrop()
        while self.app.do_chore():
            pass
        while getattr(self.app.scene, "showing", False):
            self.frame(0.5)
        self.wait(3.5, 0.5)
        if paint and not self.filmed:
            App.paint(self.app)

    def look(self) -> None:
        """Before a press: if the screen is new, take as long over it as a player would."""
        if not self.hasty and self._seen != self.screen:
            self.wait(VOLLEY_SECONDS + 0.1, 0.4)
        self._seen = self.screen

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.posted += 1
        self.frame(0)

    def resize(self, size: Size) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])

    def key(self, key: int, mod: int = 0, *, scancode: int = 0, hold: float = 0) -> None:
        self.look()
        details = {"key": key, "mod": mod, "scancode": scancode}
        self.post(pygame.KEYDOWN, **details, unicode=chr(key) if key < 0x10000 else "")
        self.wait(hold, 0.05)
        self.post(pygame.KEYUP, **details)

    def type(self, text: str) -> None:
        """Type as a keyboard does: each key goes down, and then its text comes."""
        for sign in text:
            self.look()
            details = {"key": ord(sign.lower()), "mod": 0, "scancode": 0}
            self.post(pygame.KEYDOWN, **details, unicode=sign)
            self.post(pygame.TEXTINPUT, text=sign)
            self.post(pygame.KEYUP, **details)

    def control(self, name: Hashable) -> Control:
        """The control that has this id."""
        name = WILDS if name == WILD else STOCK if name == DRAW else name
        controls = self.app.scene.controls()
        found = [control for control in controls if control.id == name]
        assert found, f"{self.scene} has no {name}, only {[str(it.id) for it in controls]}"
        return found[0]

    def rect(self, name: Hashable) -> Rect:
        return self.control(name).rect

    def point(self, kind: int, at: Point, *, touch: bool = False) -> None:
        self.post(kind, pos=at, button=pygame.BUTTON_LEFT, touch=touch)

    def stroke(self, start: Point, end: Point, *, touch: bool = False) -> None:
        self.look()
        self.point(pygame.MOUSEBUTTONDOWN, start, touch=touch)
        if end != start:
            self.point(pygame.MOUSEMOTION, end, touch=touch)
        self.point(pygame.MOUSEBUTTONUP, end, touch=touch)

    def click(self, *names: Hashable) -> None:
        for name in names:
            at = self.rect(name).center
            self.stroke(at, at)

    def drag(self, move: Move, *, touch: bool = False) -> None:
        """Drag a card to the waste. A draw is a click."""
        end = self.rect(DRAW if move == DRAW else WASTE).center
        self.stroke(self.rect(move).center, end, touch=touch)

    def play(self, line: Iterable[Move], pace: float = 0.4) -> None:
        for move in line:
            self.frame(pace)
            self.click(move)

    def picture(self) -> pygame.Surface:
        if not self.filmed:
            App.paint(self.app)
        return self.game.window.surface.copy()

    def repaints_the_same(self) -> bool:
        """Is the window, which is painted only where it changes, what a whole repaint gives?"""
        App.paint(self.app)
        before = self.game.window.surface.get_buffer().raw
        self.post(pygame.WINDOWEXPOSED)
        App.paint(self.app)
        return before == self.game.window.surface.get_buffer().raw


@contextmanager
def fresh_stage(size: Size, deal: Deal | None = None) -> Iterator[Stage]:
    """A stage with an empty data folder, on which the same deals come up every time."""
    random.seed(7)
    with (
        patch.dict(os.environ, HEADLESS | os.environ),
        TemporaryDirectory() as folder,
        closing(Stage(Path(folder), size, deal)) as stage,
    ):
        yield stage
