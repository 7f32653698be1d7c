"""A stand-in for a speech service: it takes time to speak, by the game's clock, and has a queue.

The game can reach it in both of the ways that it reaches real ones: as a voice of `prismatoid`,
and over Speech Dispatcher's socket.
"""

import socketserver
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

LETTERS_A_SECOND = 15


@dataclass
class Utterance:
    """Words that the service was given, and when it is heard to say them."""

    words: str
    start: float
    end: float

    @property
    def is_whole(self) -> bool:
        return self.end >= self.start + len(self.words) / LETTERS_A_SECOND


class Service:
    """With no `queue`, new words cut the old ones off, as they do with Windows' own voice."""

    def __init__(self, now: Callable[[], float], *, queue: bool) -> None:
        self.now, self.queue = now, queue
        self.given: list[Utterance] = []
        self.settings = {"language": "en-US", "output_module": "espeak-ng", "rate": "0"}

    @property
    def saying(self) -> str:
        return next((it.words for it in self.given if it.start <= self.now() < it.end), "")

    def say(self, words: str) -> None:
        if not self.queue:
            self.cancel()
        start = max([self.now(), *(it.end for it in self.given)])
        self.given.append(Utterance(words, start, start + len(words) / LETTERS_A_SECOND))

    def cancel(self) -> None:
        for utterance in self.given:
            utterance.end = min(utterance.end, self.now())

    def stop(self) -> None:
        """End only what is being said, and go on with the queue."""
        waiting = [it for it in self.given if self.now() < it.start < it.end]
        self.cancel()
        for utterance in waiting:
            self.say(utterance.words)


def as_a_library(service: Service, languages: list[str]) -> SimpleNamespace:
    """Return a stand-in for the `prism` module. Its `backend` has a voice for each language."""
    backend = SimpleNamespace(
        features=SimpleNamespace(
            supports_set_voice=True, supports_set_rate=True, supports_stop=True
        ),
        output=service.say,
        stop=service.cancel,
        voices_count=len(languages),
        get_voice_language=languages.__getitem__,
        voice=0,
        rate=0.5,
    )
    context = SimpleNamespace(backends_count=1, id_of=lambda n: "ours", create=lambda id: backend)
    return SimpleNamespace(
        Context=lambda: context,
        BackendId=SimpleNamespace(SPEECH_DISPATCHER="another"),
        PrismError=RuntimeError,
        backend=backend,
    )


@contextmanager
def on_a_socket(service: Service, path: Path) -> Iterator[None]:
    """Answer as much of Speech Dispatcher's protocol, SSIP, as the game uses."""

    class Connection(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            lines = (line.decode().removesuffix("\r\n") for line in self.rfile)
            for line in lines:
                match line.lower().split():
                    case ["speak"]:
                        self.wfile.write(b"230 OK RECEIVING DATA\r\n")
                        service.say("\n".join(iter(lines.__next__, ".")))
                        self.wfile.write(b"225-1\r\n")
                    case ["cancel", _]:
                        service.cancel()
                    case ["stop", _]:
                        service.stop()
                    case ["set", _, name, value]:
                        service.settings[name] = value
                    case ["get", name]:
                        self.wfile.write(f"251-{service.settings[name]}\r\n".encode())
                self.wfile.write(b"200 OK\r\n")

    with socketserver.ThreadingUnixStreamServer(str(path), Connection) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield
        finally:
            server.shutdown()
