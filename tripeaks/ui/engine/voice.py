"""Speech, through the player's screen reader or the system's voice.

All of it happens on a thread of its own, the import of the library too, so that a slow or stuck
speech service holds up no frame.
"""

import threading
from queue import SimpleQueue
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism import Backend


def open_reader(language: str) -> "Backend":
    """The best that is running. A screen reader keeps its own voice, and any other gets ours."""
    import prism

    reader = prism.Context().create_best()
    if reader.features.supports_set_voice and reader.features.supports_get_voice_language:
        spoken = [reader.get_voice_language(n).lower() for n in range(reader.voices_count)]
        code = language.lower().replace("_", "-")
        for start in (code, code.partition("-")[0], *(["cmn"] if "zh" in code else [])):
            if near := [n for n, name in enumerate(spoken) if f"{name}-".startswith(f"{start}-")]:
                reader.voice = min(near, key=lambda n: len(spoken[n]))
                break
    return reader


class Voice:
    """Says what it is given until it is closed, or until the service fails."""

    def __init__(self, language: str) -> None:
        self.language, self.failed = language, False
        self._queue: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        threading.Thread(target=self._work, name="voice", daemon=True).start()

    def say(self, words: str, *, interrupt: bool) -> None:
        if not self.failed:
            self._queue.put((words, interrupt))

    def close(self) -> None:
        self._queue.put(None)

    def _work(self) -> None:
        try:
            reader = open_reader(self.language)
            for words, interrupt in iter(self._queue.get, None):
                if words:
                    reader.output(words, interrupt)
                elif reader.features.supports_stop:
                    reader.stop()
        except Exception:  # the library may be missing, and each backend fails in its own way
            self.failed = True
