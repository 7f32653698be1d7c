"""The fixed-timestep loop.

The game's time moves in steps of 1/60 s, however fast frames come, so a round plays the same on any
machine. Frames come at the screen's own rate. What is left over, the lag, tells the drawing how
far it is into the next step.
"""

import os
import time
from typing import Protocol

import pygame
from pygame.event import Event

from tripeaks.ui.engine.rest import can_wake, rest

STEP = 1 / 60
LONGEST_FRAME = 0.5  # a longer gap, beyond any rest, is a stall: the game did not run during it
SUSPEND_SECONDS = 3.0  # and after one this long, the player is no longer looking
IDLE_FRAME = 1 / 27  # when nothing moves
HIDDEN_FRAME = 1 / 3  # when the window is hidden, and nothing would wake the game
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
    def may_doze_for(self) -> float: ...
    @property
    def frame_seconds(self) -> float: ...
    def handle(self, event: Event) -> None: ...
    def update(self, seconds: float) -> None: ...
    def tend(self, seconds: float) -> None: ...
    def draw(self, lag: float) -> None: ...
    def save_changes(self) -> None: ...
    def look_away(self) -> None: ...
    def do_chore(self) -> bool: ...
    def prepare(self) -> bool: ...


def waiting_events() -> list[Event]:
    """Take all events off the queue, one at a time, so that a bad one costs no other.

    pygame raises a SystemError for a dropped file whose name is not UTF-8. The cause has the name.
    """
    events: list[Event] = []
    while True:
        try:
            if not (event := pygame.event.poll()):
                return events
            events.append(event)
        except SystemError as error:
            if not isinstance(error.__cause__, UnicodeDecodeError):
                raise
            if os.path.exists(name := error.__cause__.object):  # or else it was dropped text
                events.append(Event(pygame.DROPFILE, file=os.fsdecode(name)))


class Loop:
    """Runs a program until it stops."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.lag = 0.0
        self._rested = 0.0  # how long the last turn meant to last
        self._save_is_overdue = False
        # When the last turn began, by two clocks.
        self._last_counter = time.perf_counter()
        self._last_wall = time.time()

    def frame(self, elapsed: float) -> None:
        """Run one frame: update for the `elapsed` seconds, handle events and draw."""
        program, steps = self.program, 0
        if elapsed > SUSPEND_SECONDS:
            program.look_away()
        elif elapsed <= self._rested + LONGEST_FRAME and program.visible:
            self.lag += elapsed
        while self.lag >= STEP:
            program.update(STEP)
            self.lag, steps = self.lag - STEP, steps + 1
        if steps:
            program.tend(steps * STEP)
        for event in waiting_events():
            program.handle(event)
        program.draw(self.lag)

    def run(self) -> None:
        while self.program.running:
            self.turn()

    def turn(self) -> None:
        """Run one frame, do other work in what is left of its time, and then sleep."""
        program, now, wall = self.program, time.perf_counter(), time.time()
        gap = wall - self._last_wall  # only the wall clock runs during a suspend
        self.frame(gap if gap > SUSPEND_SECONDS else now - self._last_counter)
        self._last_counter, self._last_wall = now, wall
        self.work_until(now + CHORE_SHARE * program.frame_seconds)
        # Input ends a rest, but must not hurry the frames of a motion.
        sleep = time.sleep if program.visible and program.busy else rest
        self._rested = self.pace()
        if program.running:
            sleep(max(0.0, now + self._rested - time.perf_counter()))

    def work_until(self, deadline: float) -> None:
        """Save, do chores, and then prepare pictures. A late frame puts the save off, but once."""
        program = self.program
        self._save_is_overdue = time.perf_counter() > deadline and not self._save_is_overdue
        if not self._save_is_overdue:
            program.save_changes()
        while program.do_chore() and time.perf_counter() < deadline:
            pass
        while time.perf_counter() < deadline and program.prepare():
            pass

    def pace(self) -> float:
        """Return the seconds from one frame to the next. They are longer when nothing moves."""
        program = self.program
        if program.visible and program.busy:
            return program.frame_seconds
        if can_wake():
            return max(IDLE_FRAME, program.may_doze_for)
        return IDLE_FRAME if program.visible else HIDDEN_FRAME
