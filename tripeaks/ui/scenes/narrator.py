"""Speaks what has changed on screen. It reads the widgets that are drawn, so no scene is mute."""

from collections.abc import Hashable, Iterable
from typing import Any

from tripeaks.ui.engine.actions import Action
from tripeaks.ui.engine.voice import Voice
from tripeaks.ui.kit.notices import Notices
from tripeaks.ui.kit.scene import Scene, enabled
from tripeaks.ui.kit.widgets import Control, Readout
from tripeaks.words import tr

ENDS = tuple(".!?…:。！？")  # noqa: RUF001


def run_on(parts: Iterable[str]) -> str:
    """With a pause after each part, and nothing twice."""
    parts = dict.fromkeys(part for part in parts if any(sign.isalnum() for sign in part))
    return " ".join(part if part.endswith(ENDS) else f"{part}." for part in parts)


class Narrator:
    """Silent, and costing nothing, while it has no voice."""

    def __init__(self, notices: Notices) -> None:
        self.notices = notices
        self.voice: Voice | None = None
        self.last = ""
        self._waiting: list[str] = []  # these come before what the screen has to say
        self._pressed = self._mourned = False
        self._screen: Hashable = None
        self._heard: set[str] = set()  # the labels and the notice that were there last time
        self._focus: Hashable = None
        self._changes = -1

    def switch(self, language: str | None) -> None:
        """On in a language, or else off."""
        if language != (self.voice and self.voice.language):
            if self.voice:
                self.voice.say("", interrupt=True)
                self.voice.close()
            self.voice = Voice(language) if language else None
            self._screen, self._mourned, self._waiting = None, False, []

    def tell(self, parts: Iterable[str]) -> None:
        if self.voice:
            self._waiting += parts

    def cut_short(self) -> None:
        """The player has pressed something, and wants no more of what is being said."""
        self._pressed = True

    def ask(self, scene: Scene[Any], question: Action) -> None:
        self.tell([self.last] if question is Action.SAY_AGAIN else scene.answer(question))

    def follow(self, scene: Scene[Any], changes: int) -> None:
        """Once a frame."""
        if not self.voice:
            return
        if self.voice.failed and not self._mourned:
            self._mourned = True
            self.notices.tell(tr("No screen reader or voice answers, so the game cannot speak."))
        if changes != self._changes:
            words = run_on([*self._waiting, *self._news(scene)])
            if words or self._pressed:
                self.voice.say(words, interrupt=self._pressed)
            self.last = words or self.last
            self._changes, self._waiting, self._pressed = changes, [], False

    def _news(self, scene: Scene[Any]) -> list[str]:
        widgets, screen = list(scene.arrange()), (scene, scene.subject, scene.leaf)
        arrived = screen != self._screen
        still = [widget for widget in widgets if not isinstance(widget, Control)]
        notices = [notice.message for notice in self.notices.queue[:1]]
        labels = notices + [it.words for it in still if not isinstance(it, Readout)]
        control = scene.focused(enabled(widgets))
        focus = control and (control.id, control.words)
        # After a move the focus falls on any card, and its name would only get in the way.
        named = [control.words] if control and not self._waiting else []
        if arrived:
            news = [*notices, *scene.opening_words(), *([control.words] if control else [])]
        else:
            news = (named if focus != self._focus else []) + [
                it for it in labels if it not in self._heard
            ]
        self._screen, self._heard, self._focus = screen, set(labels), focus
        return news
