"""Joins the loop to the game: it passes events to the top scene, draws it, and saves."""

import gc
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pygame
from pygame.event import Event

from tripeaks.languages import ENGLISH
from tripeaks.modes.upkeep import note_the_date
from tripeaks.player.device import FULL_VOLUME
from tripeaks.storage.saver import CHECKPOINT_SECONDS
from tripeaks.ui.engine.actions import QUESTIONS, Action, Device, Pointer, is_press
from tripeaks.ui.engine.canvas import Canvas, paint
from tripeaks.ui.engine.guard import Guard
from tripeaks.ui.engine.input import Signal
from tripeaks.ui.engine.keeping import Kept, kept_images
from tripeaks.ui.engine.loop import STEP
from tripeaks.ui.engine.reel import Reel
from tripeaks.ui.game.game import CONTROLS, Game
from tripeaks.ui.game.language import use_language
from tripeaks.ui.kit import style
from tripeaks.ui.kit.scene import Scene
from tripeaks.ui.scanner import Scanner
from tripeaks.ui.scenes.settings.trial import restore_bindings
from tripeaks.words import tr

ALERT_SECONDS = 0.5  # after input, the loop keeps its full pace this long
DOZE_SECONDS = 2  # longer than any pause in a game that plays itself
LONGEST_DOZE = 1.05  # a little more than from one tick of a clock to the next
AWAKE_SECONDS = 120  # the desktop does not see a pad, so after its use the screen is kept on


class App:
    """The program that `Loop` runs."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.reel, self.guard = Reel(game.clock, self.compose), Guard()
        self.scanner = Scanner(game)
        self.visible = True
        self._looks = Kept(game.clock, self.choose_looks)
        self._backdrop = kept_images(game.clock, self.draw_backdrop)
        self._notices = kept_images(game.clock, self.draw_notices)
        self._looked: tuple[float, ...] = ()  # when the profile was last looked over for changes
        self._failing = False
        self._swept = 0  # the id of the scene that was on top at the last collection

    @property
    def scene(self) -> Scene[Any]:
        return self.game.stack.top

    @property
    def running(self) -> bool:
        return self.game.running

    @property
    def busy(self) -> bool:
        """Must the loop keep its full pace, for recent input, an animation or slow work?"""
        game = self.game
        alert = game.clock.now < game.last_input + ALERT_SECONDS
        return alert or game.clock.still_for < 0 or game.clock.frame_due or bool(self.chore)

    @property
    def may_doze_for(self) -> float:
        """How many seconds the game can sleep unnoticed, if input would wake it."""
        game, clock = self.game, self.game.clock
        if not self.visible:
            return LONGEST_DOZE
        still_for = min(clock.still_for, clock.now - clock.changed_at)
        waiting = game.input.scanning or game.input.holding or game.narrator.speaking
        if still_for < DOZE_SECONDS or waiting or game.music.fading or self.scene.has_a_timer:
            return 0
        return min(LONGEST_DOZE, clock.next_frame - clock.shown)

    @property
    def frame_seconds(self) -> float:
        return 1 / self.game.window.refresh_rate

    @property
    def chore(self) -> Iterator[None] | None:
        """The most pressing slow work."""
        return self.game.backdrop.chore or self.scene.chore or next(iter(self.game.errands), None)

    def handle(self, event: Event) -> None:
        """Deal with one pygame event. Those that are not about the window or a device are input."""
        game = self.game
        match event.type:
            case pygame.QUIT:
                game.quit()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.visible = False
                if not game.device.music_behind:
                    game.music.silence()
                self.look_away()
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self.visible = True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.WINDOWMOVED:
                self.reel.forget()
                game.fit_window()
            case pygame.WINDOWLEAVE:
                game.input.hover = None
            case pygame.WINDOWFOCUSLOST:
                game.watched = False
                self.look_away()
            case pygame.WINDOWFOCUSGAINED:
                game.watched = True
                game.household.roster.look_for_players()
                game.look_for_files()  # the player may have been to the data folder
            case pygame.DROPFILE:
                game.run_errand(game.own.adopt(Path(event.file)))
            # A device whose number is 0 was not in use.
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:
                game.audio.close()  # it is opened again on whichever device is left
            case pygame.JOYDEVICEADDED:
                game.input.pads.plug(event.device_index)
                if not game.last_input:
                    game.input.use(Device.PAD)
            case pygame.JOYDEVICEREMOVED:
                game.input.pads.unplug(event.instance_id)
                game.input.let_go()
                self.scene.pause()
            case _:
                scene, event = self.scene, game.window.in_pixels(event)
                for signal in game.input.signals(
                    event, typing=scene.typing, listening=scene.listening, pad_map=scene.pad_map
                ):
                    self.dispatch(signal)
                return
        game.window.follow(event)
        game.clock.change()

    def dispatch(self, signal: Signal) -> None:
        """Carry out a command on the screen as it was last drawn, and then note the change."""
        clock, command = self.game.clock, signal.command
        self.game.last_input = clock.now
        self.carry_out(signal)
        if isinstance(command, Pointer) and command.phase != "up":
            clock.change_picture()
        else:
            clock.change()

    def carry_out(self, signal: Signal) -> None:
        """Carry out a command: here if it works on every screen, and otherwise in the top scene."""
        game, scene, command = self.game, self.scene, signal.command
        if is_press(command):
            game.watched = True
            screen, meaning = (scene, scene.subject), scene.meaning(command)
            reach = 2 * game.layout.px(style.TAP_SLOP)
            # A held key repeats on purpose, and is no tremor.
            milliseconds = 0 if game.input.repeating else game.settings.second_press
            self.guard.second_press = milliseconds / 1000
            if not self.guard.admit(signal.source, game.clock.now, reach, screen, meaning):
                return
            game.narrator.hear(command)
            self.scanner.linger()
            if not (scene.listening or scene.trying or game.input.steers(command)):
                game.drop_aids(*CONTROLS)
        if command is Action.QUIT:
            game.quit()
        elif command is Action.FULLSCREEN:
            game.toggle_fullscreen()
        elif command is Action.SPEECH:
            game.toggle_speech()
        elif command is Action.USUAL_BINDINGS:
            restore_bindings(game)
        elif isinstance(command, Action) and command in QUESTIONS and game.narrator.on:
            game.narrator.ask(scene, command)
        elif command is Action.MUTE:
            game.toggle_mute()
            game.notices.flash(tr("Sound off") if game.device.muted else tr("Sound on"))
        else:
            subpage = scene.subpage
            scene.handle(command)
            if scene.subpage != subpage:
                game.input.linger()

    def look_away(self) -> None:
        """Release what is held, tell the scene and save, as the player has left the window."""
        self.game.input.let_go()
        self.scene.let_go()
        self.scene.look_away()
        self.game.household.save(exactly=True)

    def update(self, seconds: float) -> None:
        """Move the game on by one step of time."""
        game = self.game
        game.clock.now += seconds
        if signal := game.input.repeat(seconds):
            self.dispatch(signal)
        self.scene.update(seconds)
        if game.watched and not game.input.holding:
            self.scanner.update(self.scene)

    def tend(self, seconds: float) -> None:
        """See to what needs no fixed step, such as the music's fade, after some steps."""
        game = self.game
        game.notices.update()
        game.window.update(round(seconds / STEP))
        heard = game.watched or game.device.music_behind
        game.music.follow(game.tune, game.device.music / FULL_VOLUME if heard else 0, seconds)
        game.keep_sound_device(at_rest=not self.busy)

    def do_chore(self) -> bool:
        """Do one step of slow work. Return False if there is none."""
        if chore := self.chore:
            next(chore, None)
        return bool(chore)

    def prepare(self) -> bool:
        """Make a frame ahead, or else a picture that is coming. Return False if there is none."""
        if not self.visible:
            return False
        ahead = self.scene.can_be_drawn_ahead and self.reel.make_one(self.frame_seconds)
        return ahead or self.scene.prepare() or self.sweep_up()

    def sweep_up(self) -> bool:
        """Collect the garbage once after each change of scene. Return whether it has.

        A closed scene refers to itself, so its pictures would wait long for Python's own turn.
        """
        if due := self._swept != id(self.scene):
            self._swept = id(self.scene)
            gc.collect()
        return due

    def draw(self, lag: float) -> None:
        """Paint a frame if one is due, and speak what has changed.

        `lag` is the time since the last update.
        """
        game, clock = self.game, self.game.clock
        clock.shown = clock.now + lag
        by_pad = game.input.device is Device.PAD and clock.now < game.last_input + AWAKE_SECONDS
        game.window.keep_awake(self.visible and by_pad)
        self.scanner.settle(self.scene)
        if self.visible:
            self._looks.get()
            if clock.frame_due:
                self.paint()
        game.input.write(self.scene.writing)
        game.narrator.follow(self.scene, watched=game.watched and self.visible and game.running)

    def choose_looks(self) -> None:
        self.game.fit_window()
        self.game.choose_theme()

    def paint(self) -> None:
        """Paint what has changed since the last frame, and show it."""
        if frame := self.reel.take(self.frame_seconds):
            paint(self.game.window.surface, frame.items, frame.areas)
            self.game.window.show(frame.areas)

    def compose(self, canvas: Canvas) -> None:
        """List the images of the backdrop, the top scene and the notices."""
        canvas.items += self._backdrop.get()
        self.scene.draw(canvas)
        canvas.items += self._notices.get()

    def draw_backdrop(self, canvas: Canvas) -> None:
        self.game.choose_backdrop()
        self.game.backdrop.draw(canvas)
        self.game.backdrop.draw_motes(canvas)

    def draw_notices(self, canvas: Canvas) -> None:
        self.game.notices.draw(canvas, self.game.layout, self.game.zoom)

    @property
    def moment(self) -> tuple[float, ...]:
        """A value that changes whenever the profile or the date may have."""
        clock = self.game.clock
        return clock.changes_to_save, clock.now // CHECKPOINT_SECONDS, time.time() // 60

    def save_changes(self) -> None:
        """Have the profile saved if it has changed, and pass on any news from the data folder."""
        game, household, clock = self.game, self.game.household, self.game.clock
        if household.take_news():
            if any(scene.overtaken for scene in game.stack.scenes):
                game.stack.home()
                game.notices.tell(tr("Your game has been played further on another device."))
            game.read_own_looks()
            game.apply_settings()
            game.judge_wins()
        game.announce_awards()
        # Looking for changes costs a little, so it waits for one on screen, or for a checkpoint.
        if self.moment != self._looked:
            if not self.scene.chooses_player and not game.input.scanning:  # one switch has no F2
                game.drop_aids("speak")
            if note_the_date(game.profile):
                clock.change()
            self._looked = self.moment
            household.save()
        while household.notices and game.running:
            game.notices.tell(str(household.notices.popleft()))
        trouble = household.trouble
        if bool(trouble) != self._failing:
            self._failing = bool(trouble)
            if trouble:
                game.notices.tell(
                    tr("Cannot save: {why}. Play on: saving resumes when it can.", why=trouble)
                )
            else:
                game.notices.flash(tr("Saved"))

    def close(self) -> None:
        """Save the window's place, and give up what must not outlive pygame."""
        game = self.game
        game.quit()
        game.household.choose(window=tuple(game.window.placement))
        self.save_changes()
        game.audio.close()
        game.narrator.close()
        game.input.pads.stop()
        game.window.close()
        use_language(ENGLISH)  # for the command line
