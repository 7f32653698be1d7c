"""The count of a card's score: each piece acts in turn on a running figure, and the bar follows.

The move is complete before any of this starts. The count is only a list of cues, each with its
moment, so the next move can cut it short at any time.
"""

import math
from bisect import bisect, insort
from collections.abc import Callable
from typing import NamedTuple

from tripeaks.rules.scoring import Step, Worth
from tripeaks.ui.engine.clock import Clock, Motion

SLOWEST_PACE, QUICKEST_PACE = 0.26, 0.05  # seconds from one piece's part to the next
LANDING_SECONDS = 0.12  # for the card to get near the waste
BEATS_BESIDES = 3  # a count has its steps, and these: the start, the total and its flight
HEATS = (20, 100, 400, 1500)  # the scores from which each next grade of effects is used


def heat_of(points: int) -> int:
    """Return how grand the effects for a score are, from 0 to 4."""
    return bisect(HEATS, points)


class Cues:
    """Things to do at moments to come."""

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._waiting: list[tuple[float, Callable[[], object]]] = []

    def at(self, moment: float, do: Callable[[], object]) -> None:
        """Do something at a moment, after all else that is due by then.

        If that shows on screen, it must tell the clock.
        """
        insort(self._waiting, (moment, do), key=lambda cue: cue[0])

    def update(self) -> None:
        while self._waiting and self._waiting[0][0] <= self.clock.now:
            self._waiting.pop(0)[1]()

    def clear(self) -> None:
        self._waiting.clear()


class Count(NamedTuple):
    """The timing of one card's count. Beat 0 shows its number, and each step then has a beat."""

    worth: Worth
    start: float = -math.inf
    pace: float = SLOWEST_PACE

    @classmethod
    def begin(cls, worth: Worth, clock: Clock, time_to_fill: float) -> "Count":
        """Start a count. It hurries, so as to be over within the time that the last move took."""
        slowest = SLOWEST_PACE * clock.slowness
        pace = min(max(time_to_fill / (len(worth.steps) + BEATS_BESIDES), QUICKEST_PACE), slowest)
        if clock.reduced_motion or not worth.steps:
            pace = 0
        count = cls(worth, clock.now + min(LANDING_SECONDS, pace), pace)
        clock.start(count.end - clock.now + SLOWEST_PACE)  # so that no cue is late
        return count

    def moment_of(self, beat: int) -> float:
        return self.start + beat * self.pace

    @property
    def end(self) -> float:
        """The moment of the total, which comes a beat after the last step."""
        return self.moment_of(len(self.worth.steps) + 1)

    def beat_on(self, clock: Clock) -> int:
        """Return the last beat that has come."""
        beats = range(1, len(self.worth.steps) + 2)
        return sum(clock.passed(self.moment_of(beat)) for beat in beats)

    def points_at(self, beat: int) -> int:
        return Worth(self.worth.number, self.worth.steps[:beat]).points

    @property
    def bounces(self) -> list[tuple[Step, Motion]]:
        """Each step, with the motion of its piece."""
        seconds, steps = max(1.3 * self.pace, 0.14), enumerate(self.worth.steps, start=1)
        return [(step, Motion(self.moment_of(n) - self.pace / 3, seconds)) for n, step in steps]
