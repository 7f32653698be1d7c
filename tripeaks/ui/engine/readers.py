"""Finds what can speak on this system: a screen reader, or else the system's own voice."""

from contextlib import suppress
from typing import Any, Protocol


class Reader(Protocol):
    """A speech service. Each fails in its own way, by any exception."""

    def choose_voice(self, language: str) -> bool:
        """Choose a voice for a language, such as "pt-br", and return whether there is one.

        The player's own voice is kept if it speaks that language.
        """

    def change_rate(self, change: float) -> None:
        """Move the player's own rate by a share of the whole range that the service has."""

    def say(self, words: str) -> None:
        """Start to speak, and return. Some services finish what they are saying, and some not."""

    def stop(self) -> None:
        """Fall silent, and forget all that was waiting."""

    def close(self) -> None: ...


def open_reader() -> Reader:
    """Open the best speech service that answers.

    If none does, raise `ImportError` where `prismatoid` is missing, and otherwise
    `ConnectionError`.
    """
    try:
        import prism
    except ImportError:
        with suppress(OSError):
            return open_dispatcher()
        raise
    context = prism.Context()
    for id in map(context.id_of, range(context.backends_count)):  # the best comes first
        with suppress(OSError, ValueError, prism.PrismError):
            if id == prism.BackendId.SPEECH_DISPATCHER:
                return open_dispatcher()
            return PrismReader(context, context.create(id))
    raise ConnectionError


def open_dispatcher() -> Reader:
    from tripeaks.ui.engine.dispatcher import Dispatcher  # the handheld port has no ctypes

    return Dispatcher()


class PrismReader:
    """A `Reader` from `prismatoid`. A screen reader keeps its own voice and rate."""

    def __init__(self, context: Any, backend: Any) -> None:
        self._context, self._backend = context, backend

    def choose_voice(self, language: str) -> bool:
        backend, family = self._backend, language.partition("-")[0]
        if not backend.features.supports_set_voice:
            return True
        spoken = [backend.get_voice_language(n).lower() for n in range(backend.voices_count)]
        able = [n for n, name in enumerate(spoken) if name.partition("-")[0] == family]
        if able and backend.voice not in able:
            usual = (language, f"{family}-{family}")  # so French is France's, and not Belgium's
            backend.voice = next((spoken.index(it) for it in usual if it in spoken), able[0])
        return bool(able)

    def change_rate(self, change: float) -> None:
        if self._backend.features.supports_set_rate:
            self._backend.rate = min(max(self._backend.rate + change, 0), 1)

    def say(self, words: str) -> None:
        self._backend.output(words)

    def stop(self) -> None:
        if self._backend.features.supports_stop:
            self._backend.stop()

    def close(self) -> None:
        del self._backend, self._context  # in this order: a context shuts the library down
