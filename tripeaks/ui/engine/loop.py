"""The fixed-timestep loop.

The game's time moves in steps of 1/60 s, however fast frames come, so a round plays the same on any
machine. Frames come at the screen's own rate. What is left over, the lag, tells the drawing how
far it is into the next step.
"""

import time
from typing import Protocol

import pygame
from pygame.event import Event

STEP = 1 / 60
LONGEST_FRAME = 0.5  # a longer gap is a stall, and the game did not run during it
SUSPEND_SECONDS = 3.0  # and after one this long, the player is no longer looking
# `event.wait` would wake hundreds of times a second, so an idle game sleeps and then looks.
IDLE_FRAME, HIDDEN_FRAME = 1 / 27, 1 / 5
CHORE_SHARE = 0.8  # slow work may run until this much of a frame has gone


class Program(Protocol):
    """What the loop runs."""

    @property
    def running(self) -> bool: ...
    @property
    def visible(self) -> bool: ...
    @property
    def busy(self) -> bool: ...
    @property
    def frame_seconds(self) -> float: ...
    def handle(self, event: Event) -> None: ...
    def update(self, seconds: float) -> None: ...
    def draw(self, lag: float) -> None: ...
    def save_changes(self) -> None: ...
    def look_away(self) -> None: ...
    def do_chore(self) -> bool: ...


class Loop:
    """Runs a program until it stops."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.lag = 0.0
        self._last = time.perf_counter(), time.time()  # when the last turn began, by two clocks

    def frame(self, elapsed: float) -> None:
        program = self.program
        if elapsed > SUSPEND_SECONDS:
            program.look_away()
        elif elapsed <= LONGEST_FRAME and program.visible:
            self.lag += elapsed
        while self.lag >= STEP:
            program.update(STEP)
            self.lag -= STEP
        for event in pygame.event.get():
            program.handle(event)
        program.draw(self.lag)
        program.save_changes()

    def run(self) -> None:
        while self.program.running:
            self.turn()

    def turn(self) -> None:
        """One frame, slow work in what is left of its time, and sleep."""
        now, on_the_wall = time.perf_counter(), time.time()
        gap = on_the_wall - self._last[1]  # only the wall clock runs during a suspend
        self.frame(gap if gap > SUSPEND_SECONDS else now - self._last[0])
        self._last = now, on_the_wall
        deadline = now + CHORE_SHARE * self.program.frame_seconds
        while self.program.do_chore() and time.perf_counter() < deadline:
            pass
        time.sleep(max(0.0, now + self.pace() - time.perf_counter()))

    def pace(self) -> float:
        if not self.program.visible:
            return HIDDEN_FRAME
        return self.program.frame_seconds if self.program.busy else IDLE_FRAME
