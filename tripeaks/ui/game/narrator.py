"""Speaks what is on screen now. It reads the widgets that are drawn, so no scene is mute.

The answer to a press, a new screen and a move of the focus are spoken at once, in place of whatever
was being said. Other news waits until that should have ended, and is then taken from the screen
afresh. So nothing waits in the speech service, where it would grow stale.
"""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakKeyDictionary

from tripeaks.ui.engine.actions import DIRECTIONS, Action, Command
from tripeaks.ui.engine.clock import Clock
from tripeaks.ui.engine.voice import Manner, Trouble, Voice
from tripeaks.ui.kit.notices import Notice, Notices
from tripeaks.ui.kit.scene import Scene, enabled
from tripeaks.ui.kit.widgets import Control, Readout, Widget
from tripeaks.words import N_, tr

PAUSE_MARKS = tuple(".!?…:。！？")  # noqa: RUF001
WORK_ANYWHERE = {*DIRECTIONS, Action.NEXT, Action.PREVIOUS, Action.JUMP_ON, Action.JUMP_BACK}
WORK_ANYWHERE |= {Action.CONFIRM, Action.FULLSCREEN}
TROUBLES = {
    Trouble.NO_LIBRARY: N_(
        "This copy of the game has no speech. On a computer, add it with: pip install prismatoid"
    ),
    Trouble.NO_ANSWER: N_("No screen reader or voice answers, so the game cannot speak."),
    Trouble.NO_VOICE: N_("The system's voice cannot read this language. Install one that can."),
}


def join_phrases(parts: Iterable[str]) -> str:
    """Join phrases, with a pause after each."""
    parts = (part for part in parts if any(sign.isalnum() for sign in part))
    return " ".join(part if part.endswith(PAUSE_MARKS) else f"{part}." for part in parts)


@dataclass
class Heard:
    """The labels that the player has heard on one page of a scene."""

    page: Hashable
    last: set[str] = field(default_factory=set)  # those that it had when it last spoke
    ever: set[str] = field(default_factory=set)


class Narrator:
    """Decides what to speak, and when. It costs nothing until it is switched on."""

    def __init__(self, clock: Clock, notices: Notices) -> None:
        self.clock, self.notices = clock, notices
        self.on = False
        self.voice: Voice | None = None
        self._trouble: Trouble | None = None  # what the player has been told of
        self._last = ""  # for Say it again
        self._quiet_at = 0.0
        self._line: int | None = None  # of the screen, while the player goes through them
        # What has yet to be said.
        self._press: Command | None = None
        self._told: list[str] = []
        self._mentioned: list[str] = []
        self._changes = -1  # the clock's, when the screen was last looked over
        self._put_off = False  # a change on it waits for the speech to end
        # What the player has heard of.
        self._screen: Hashable = None
        self._heard: WeakKeyDictionary[Scene[Any], Heard] = WeakKeyDictionary()
        self._focus: tuple[Hashable, str] = None, ""
        self._notices: list[Notice] = []

    @property
    def speaking(self) -> bool:
        """Whether the last words should still be under way, by an estimate of their length."""
        return self.on and self.clock.now < self._quiet_at

    def switch(self, manner: Manner | None) -> None:
        """Turn speech on in some manner, or else off."""
        if manner and not (self.on and self.voice and self.voice.manner == manner):
            self.close()
            self.voice, self._trouble = Voice(manner, after=self.voice), None
        elif self.on and not manner:
            self._say(tr("Speech off"), interrupt=True)
            self._forget()
        self.on = bool(manner)

    def close(self) -> None:
        if self.voice:
            self.voice.close()

    def tell(self, parts: Iterable[str]) -> None:
        """Say something at once, before what the screen has to say."""
        if self.on:
            self._told += parts

    def mention(self, words: str) -> None:
        """Say something when there is time."""
        if self.on:
            self._mentioned.append(words)

    def hear(self, press: Command) -> None:
        """Note a press, which ends what is being said and wants an answer."""
        self._press = press
        if press not in (Action.SAY_NEXT, Action.SAY_PREVIOUS, Action.SAY_AGAIN):
            self._line = None

    def ask(self, scene: Scene[Any], question: Action) -> None:
        """Answer one of the keys that ask about the screen."""
        if question is Action.SAY_AGAIN:
            self.tell([self._last])
        elif question in (Action.SAY_NEXT, Action.SAY_PREVIOUS):
            notices = [notice.message for notice in self.notices.queue[:1]]
            lines = [
                *(it for it in scene.lines() + notices if join_phrases([it])),
                tr("That is all."),
            ]
            here = -1 if self._line is None else self._line
            self._line = (here + (1 if question is Action.SAY_NEXT else -1)) % len(lines)
            self.tell([lines[self._line]])
        else:
            self.tell(scene.answer(question))

    def follow(self, scene: Scene[Any], *, watched: bool) -> None:
        """Say what is due. Call it once a frame."""
        if not self.on or not self.voice:
            return
        if (trouble := self.voice.trouble) and trouble != self._trouble:
            self._trouble = trouble
            self.notices.tell(tr(TROUBLES[trouble]))
        if not watched:
            if self._screen:
                self._say("", interrupt=True)
            self._forget()
        elif self._has_news:
            self._catch_up(scene)

    @property
    def _has_news(self) -> bool:
        changed = self.clock.changes != self._changes
        return bool(changed or self._press or self._told or (self._put_off and not self.speaking))

    def _forget(self) -> None:
        """Have the whole screen spoken afresh, when there is next a listener."""
        self._screen, self._told, self._mentioned = None, [], []
        self._heard.clear()

    def _catch_up(self, scene: Scene[Any]) -> None:
        """Compare the screen with what the player has heard, and speak the difference."""
        widgets, screen = scene.arranged, (scene, scene.subject, scene.subpage)
        control = scene.focused(enabled(widgets))
        focus = (control.id, control.words) if control else (None, "")
        notices = [it.message for it in self.notices.queue if it not in self._notices]
        self._notices = list(self.notices.queue)
        arrived, moved = screen != self._screen, focus[0] != self._focus[0]
        urgent = bool(self._press or self._told or arrived or moved)
        self._changes = self.clock.changes
        self._put_off = self.speaking and not urgent
        if self._put_off:
            self._mentioned += notices
            return

        name, heard = focus[1], self._heard.get(scene)
        if not heard or heard.page != screen[1:]:
            heard = self._heard[scene] = Heard(screen[1:])
            self._changed(heard, widgets)
            news = [*(it for it in scene.opening_words() if it != name), name]
        else:
            changed = [it for it in self._changed(heard, widgets) if it != name]
            if arrived:  # back from a screen that lay on top
                where = [it for it in scene.opening_words() if it and it not in changed][:1]
                news = [*changed, *where, name]
            elif not self._told:
                news = [name, *changed] if focus != self._focus else changed
            else:
                # After a move the focus falls on any card. Only one switch needs to hear which.
                news = [*changed, name] if scene.game.input.scanning else changed
        news = [it for it in (*notices, *news) if it not in self._told]
        words = join_phrases([*self._told, *news]) or self._nothing_new(scene, name)
        self._say(join_phrases([words, *self._mentioned]), interrupt=urgent)

        if arrived:
            self._line = None
        self._screen, self._focus = screen, focus
        self._press, self._told, self._mentioned = None, [], []

    def _changed(self, heard: Heard, widgets: list[Widget]) -> list[str]:
        """Return the labels that are news. What comes back by itself, such as a lesson, is not."""
        still = [it for it in widgets if not (isinstance(it, Control) or it.restless)]
        known = heard.last if self._press else heard.ever
        # What a move does to the figures is told with the move.
        wanted = (it for it in still if not (self._told and isinstance(it, Readout)))
        changed = [it.words for it in wanted if it.words not in known]
        heard.last = {it.words for it in still}
        heard.ever |= heard.last
        return changed

    def _nothing_new(self, scene: Scene[Any], focus: str) -> str:
        """Answer a press that has changed nothing. A key with no meaning only ends the speech."""
        press, waiting = self._press, scene.chore or scene.game.input.repeating
        if not isinstance(press, Action) or press is Action.OTHER or waiting:
            return ""
        if press in WORK_ANYWHERE or scene.target(press):
            return focus
        disabled = (it for it in scene.arranged if isinstance(it, Control) and it.action is press)
        return next((it.spoken for it in disabled), tr("That does nothing here."))

    def _say(self, words: str, *, interrupt: bool) -> None:
        if self.voice and (words or interrupt):
            self.voice.say(words, interrupt=interrupt)
            self._last = words or self._last
            self._quiet_at = self.clock.now + self.voice.manner.seconds_for(words)
