"""The fixed-timestep loop."""

import time

import pygame

from tripeaks.ui.app import App

STEP = 1 / 60  # of the game's time, whatever the frame rate
LONGEST_FRAME = 0.5  # a longer gap is a suspend or a stall, and the game did not run during it
# `event.wait` would wake hundreds of times a second, so an idle game sleeps and then looks.
IDLE_FRAME, HIDDEN_FRAME = 1 / 27, 1 / 5
THINKING_SHARE = 0.8  # a search may run until this much of a frame has gone


class Loop:
    def __init__(self, app: App) -> None:
        self.app = app
        self.lag = 0.0  # time that has passed but is too short for a step

    def frame(self, elapsed: float) -> None:
        if elapsed <= LONGEST_FRAME and self.app.visible:
            self.lag += elapsed
        while self.lag >= STEP:
            self.app.update(STEP)
            self.lag -= STEP
        for event in pygame.event.get():
            self.app.handle(event)
        self.app.draw(self.lag)

    def run(self) -> None:
        last = time.monotonic()
        while self.app.running:
            now = time.monotonic()
            self.frame(now - last)
            last = now
            while self.app.scene.search and time.monotonic() < now + STEP * THINKING_SHARE:
                self.app.scene.think()
            time.sleep(max(0.0, now + self.pace() - time.monotonic()))

    def pace(self) -> float:
        if not self.app.visible:
            return HIDDEN_FRAME
        return STEP if self.app.busy_within(IDLE_FRAME) else IDLE_FRAME
