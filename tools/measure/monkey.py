"""Throw seeded random input at the game, and check that it holds up and its memory stays flat."""

import argparse
import random
from collections import Counter

import pygame

from tools.harness.profiles import give_stars
from tools.harness.stage import Stage, fresh_stage
from tools.harness.virtual_pad import VirtualPad
from tools.measure import peak_memory
from tripeaks import hint
from tripeaks.modes.expedition.levels import last_level
from tripeaks.ui.engine.bindings import BUTTONS, KEYS
from tripeaks.ui.engine.canvas import Point
from tripeaks.ui.engine.keys import NAMES
from tripeaks.ui.scenes.play import Play
from tripeaks.ui.table.view import poses

SOME_KEYS = [key for key, name in NAMES.items() if name in KEYS]
SOME_KEYS += [ord(sign.lower()) for sign in [*KEYS, *"0179QZ?"] if len(sign) == 1]
SOME_BUTTONS = [button for button in BUTTONS if "+" not in button]
MODIFIERS = [0] * 12 + [pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_CAPS]
WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)
POINTER_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)


class Monkey:
    """A hand that does anything, at any moment."""

    def __init__(self, stage: Stage, seed: int) -> None:
        self.stage, self.rng = stage, random.Random(seed)
        stage.hasty = True
        self.pad: VirtualPad | None = None
        self.visits, self.themes = Counter[str](), Counter[str]()

    def run(self, events: int) -> None:
        """Go on until this many events have been posted in all. The pad's come on top."""
        odds = {self.click: 60, self.point: 50, self.key: 70, self.button: 50, self.tilt: 10}
        odds |= {self.window: 4, self.resize: 1, self.plug: 1, self.play_well: 3}
        while self.stage.posted < events:
            self.rng.choices(list(odds), list(odds.values()))[0]()
            self.visits[self.stage.scene] += 1
            self.themes[self.stage.game.theme.name] += 1
            self.stage.app.do_chore()
            if self.rng.random() < 0.3:
                self.stage.frame(self.rng.choice((0.004, 0.02, 0.1, 0.45, 3000)))
            if self.rng.random() < 0.002:
                self.check()
        self.check()

    def somewhere(self) -> Point:
        if self.rng.random() < 0.7:
            return self.rng.choice(self.stage.app.scene.controls()).rect.center
        width, height = self.stage.game.window.surface.size
        return self.rng.randint(-20, width + 20), self.rng.randint(-20, height + 20)

    def click(self) -> None:
        start = self.somewhere()
        end = start if self.rng.random() < 0.8 else self.somewhere()
        self.stage.stroke(start, end, touch=self.rng.random() < 0.3)

    def point(self) -> None:
        kind, touch = self.rng.choice(POINTER_EVENTS), self.rng.random() < 0.3
        self.stage.point(kind, self.somewhere(), touch=touch)

    def key(self) -> None:
        key, mod = self.rng.choice(SOME_KEYS), self.rng.choice(MODIFIERS)
        if key != pygame.K_F11 or self.rng.random() < 0.1:
            self.stage.key(key, mod, hold=self.rng.choice([0] * 30 + [0.6]))

    def button(self) -> None:
        if self.pad:
            self.pad.set(button := self.rng.choice(SOME_BUTTONS), True)
            self.pad.set(button, self.rng.random() < 0.02)
        else:
            self.key()

    def tilt(self) -> None:
        if self.pad:
            self.pad.tilt(axis := self.rng.randrange(6), self.rng.uniform(-1, 1))
            self.pad.tilt(axis, 0)
        else:
            self.point()

    def window(self) -> None:
        self.stage.post(self.rng.choice((*WINDOW_EVENTS, pygame.WINDOWMINIMIZED)))
        self.stage.post(pygame.WINDOWRESTORED)

    def resize(self) -> None:
        width, height = (self.rng.choice((1, 7, 90, 320, 480, 640, 900)) for _ in "xy")
        self.stage.resize((width, height))

    def plug(self) -> None:
        if self.pad:
            self.pad.unplug()
        self.pad = (
            None if self.pad else VirtualPad(self.stage.frame, mapped=self.rng.random() < 0.7)
        )

    def play_well(self) -> None:
        """Random input alone would never reach the screens at the end of a round."""
        for _ in range(self.rng.choice((5, 60))):
            scene = self.stage.app.scene
            if isinstance(scene, Play) and (advice := hint(scene.position)):
                self.stage.drag(advice.move)

    def check(self) -> None:
        app = self.stage.app
        self.stage.post(pygame.WINDOWFOCUSLOST)
        self.stage.settle()
        if isinstance(scene := app.scene, Play):
            shown = {card: sprite.pose for card, sprite in scene.view.sprites.items()}
            assert shown.items() >= poses(scene.position, scene.view.layout).items(), (
                "the picture is adrift"
            )
        assert self.stage.repaints_the_same(), "the window holds stale pixels"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=300_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with fresh_stage((480, 320)) as stage:
        monkey = Monkey(stage, args.seed)
        for tenth in range(1, 11):
            if tenth > 3:  # by chance it would never reach the late levels and their themes
                levels = range(1, min(12 * (tenth - 3), last_level()))
                give_stars(stage.profile, dict.fromkeys(levels, 3))
            monkey.run(tenth * args.events // 10)
            print(f"{stage.posted} events: peak memory {peak_memory():.0f} MiB", flush=True)
        for seen in (monkey.visits, monkey.themes):
            print(len(seen), dict(seen.most_common()))


if __name__ == "__main__":
    main()
