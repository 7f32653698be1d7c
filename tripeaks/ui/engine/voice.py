"""Speech, through the player's screen reader or the system's voice.

All of it happens on a thread of its own, the import of the library too, so that a slow or stuck
speech service holds up no frame.
"""

import threading
from queue import SimpleQueue
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prism import Backend, Context


def open_reader(context: "Context", language: str) -> "Backend":
    """The best that is running. A screen reader keeps its own voice, and any other gets ours."""
    reader = context.create_best()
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
            import prism

            reader = open_reader(context := prism.Context(), self.language)
            for words, interrupt in iter(self._queue.get, None):
                if words:
                    reader.output(words, interrupt)
                elif reader.features.supports_stop:
                    reader.stop()
            del reader, context  # in this order: a context shuts the library down as it goes
        except Exception:  # the library may be missing, and each backend fails in its own way
            self.failed = True
