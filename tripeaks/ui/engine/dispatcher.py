"""Speech Dispatcher, the voice of a Linux desktop, through its own C library.

`prismatoid` can speak through it too, but cannot empty its queue, so that quick presses leave the
voice behind for good. Nor can it tell which voice the player has chosen.
"""

from tripeaks.ui.engine.native import connect_to_speech_dispatcher

MESSAGE_PRIORITY = 2  # Speech Dispatcher's SPD_MESSAGE


class Dispatcher:
    """A `Reader` that speaks through Speech Dispatcher.

    It raises `OSError` if the service is missing, or has gone.
    """

    def __init__(self) -> None:
        self._library, self._connection = connect_to_speech_dispatcher()

    def choose_voice(self, language: str) -> bool:
        own = self._ask("get_language").lower()
        if own.partition("-")[0] != language.partition("-")[0]:
            self._send("set_language", language.encode())
        if "espeak" not in self._ask("get_output_module"):
            return True
        if language.startswith("zh"):
            self._send("set_language", b"cmn-latn-pinyin")  # its usual Mandarin reads as English
        return language != "ja"  # eSpeak cannot read kanji

    def change_rate(self, change: float) -> None:
        own = self._library.spd_get_voice_rate(self._connection)
        self._send("set_voice_rate", min(max(round(own + 200 * change), -100), 100))

    def say(self, words: str) -> None:
        self._send("say", MESSAGE_PRIORITY, words.encode())

    def stop(self) -> None:
        self._send("cancel")

    def close(self) -> None:
        self._library.spd_close(self._connection)

    def _ask(self, question: str) -> str:
        answer: bytes | None = getattr(self._library, f"spd_{question}")(self._connection)
        return (answer or b"").decode()

    def _send(self, command: str, *arguments: object) -> None:
        if getattr(self._library, f"spd_{command}")(self._connection, *arguments) < 0:
            raise ConnectionError(command)
