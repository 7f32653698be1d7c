"""Keeps a press that was meant for one screen from acting on the next.

A double click, or a button tapped through the end of a round, is a *volley*: presses of one key,
button or place in quick succession. The player aimed at the screen on which it began. So once the
screen has changed, the rest of the volley does nothing, unless it would do the same thing again.
"""

import math
from collections.abc import Hashable

from tripeaks.ui.engine.input import Source

VOLLEY_SECONDS = 0.7  # the longest gap between two presses of a volley


class Guard:
    """Remembers the last press, and what the last one that counted was aimed at."""

    def __init__(self) -> None:
        self._source: Source = ""
        self._time = -math.inf
        self._screen: Hashable = None
        self._meaning: Hashable = None
        self._counted = -math.inf
        self.second_press = 0.0  # seconds in which another of the same is taken for a tremor

    def admit(
        self, source: Source, now: float, reach: int, screen: Hashable, meaning: Hashable
    ) -> bool:
        """Note a press, and return whether it counts.

        Two clicks within `reach` pixels of each other have the same source.
        """
        if isinstance(source, tuple) and isinstance(self._source, tuple):
            same_source = math.dist(source, self._source) <= reach
        else:
            same_source = source == self._source
        in_volley = same_source and now - self._time < VOLLEY_SECONDS
        self._source, self._time = source, now
        if in_volley and screen != self._screen and meaning != self._meaning:
            return False
        if same_source and now - self._counted < self.second_press:
            return False
        self._screen, self._meaning, self._counted = screen, meaning, now
        return True
