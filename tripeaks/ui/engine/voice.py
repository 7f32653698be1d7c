"""Speaks on a thread of its own, so that a slow or stuck speech service holds up no frame."""

import atexit
import math
import re
import threading
from contextlib import closing
from enum import Enum, auto
from queue import SimpleQueue
from typing import NamedTuple

from tripeaks.ui.engine.readers import open_reader

LETTERS_A_SECOND = 15
# These take as long to say as several letters: a digit, a sign of Chinese or Japanese, a pause.
SLOW_SIGNS, SLOW_SIGN_LETTERS = r"[\d\u3000-\uffef.,:!?]", 4
RATE_RANGE = 9  # a service's fastest is about this many times its slowest
CLOSING_SECONDS = 5  # the longest that a stuck service can hold up the exit


class Manner(NamedTuple):
    """How to speak."""

    language: str
    rate: float = 1  # times the voice's own

    def seconds_for(self, words: str) -> float:
        """Estimate how long some words take. Most services do not say when they have finished."""
        letters = len(words) + (SLOW_SIGN_LETTERS - 1) * len(re.findall(SLOW_SIGNS, words))
        return letters / LETTERS_A_SECOND / self.rate


class Trouble(Enum):
    """Why the player hears nothing, or nothing that can be understood."""

    NO_LIBRARY = auto()
    NO_ANSWER = auto()
    NO_VOICE = auto()  # for this language


class Speech(NamedTuple):
    """Words to say, and whether they take the place of all before them."""

    words: str
    interrupts: bool


class Voice:
    """Says what it is given until it is closed, or until the service fails.

    It starts once the voice that it comes `after` has ended, whose last act is to stop the speech.
    """

    def __init__(self, manner: Manner, after: "Voice | None" = None) -> None:
        self.manner = manner
        self.trouble: Trouble | None = None
        self._queue: SimpleQueue[Speech | None] = SimpleQueue()
        self._latest: Speech | None = None  # the last that interrupts
        self._thread = threading.Thread(target=self._work, args=[after], name="voice", daemon=True)
        self._thread.start()
        # If Python ended while the thread was inside a library, the process would crash.
        atexit.register(self._thread.join, CLOSING_SECONDS)
        if after:
            atexit.unregister(after._thread.join)  # this thread waits for that one

    def say(self, words: str, *, interrupt: bool) -> None:
        """Queue some words. If they `interrupt`, all that came before them is dropped."""
        if self._thread.is_alive():
            speech = Speech(words, interrupt)
            if interrupt:
                self._latest = speech
            self._queue.put(speech)

    def close(self) -> None:
        """Fall silent and end, without waiting for either."""
        self.say("", interrupt=True)
        self._queue.put(None)

    def _work(self, after: "Voice | None") -> None:
        if after:
            after._thread.join(CLOSING_SECONDS)
        try:
            with closing(open_reader()) as reader:
                if not reader.choose_voice(self.manner.language.lower().replace("_", "-")):
                    self.trouble = Trouble.NO_VOICE
                if self.manner.rate != 1:
                    reader.change_rate(math.log(self.manner.rate, RATE_RANGE))
                current = None
                for speech in iter(self._queue.get, None):
                    if speech.interrupts:
                        current = speech
                        reader.stop()
                    if speech.words and current is self._latest:  # or it is out of date already
                        reader.say(speech.words)
        except ImportError:
            self.trouble = Trouble.NO_LIBRARY
        except Exception:
            self.trouble = Trouble.NO_ANSWER
