"""The scene stack, and what every scene shares: profile, clock, layout, input and sound."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import pygame
from pygame import Surface
from pygame.event import Event

from tripeaks.storage.saver import Saver
from tripeaks.ui import art, backdrop
from tripeaks.ui.actions import Action, Command, Device
from tripeaks.ui.audio import Audio
from tripeaks.ui.canvas import Canvas
from tripeaks.ui.input import Input
from tripeaks.ui.layout import Layout
from tripeaks.ui.notices import Notices
from tripeaks.ui.tween import Clock
from tripeaks.ui.window import Window

if TYPE_CHECKING:
    from tripeaks.ui.scenes.scene import Scene

ALERT_SECONDS = 0.5  # after input, the loop keeps its full pace this long
RESIZE_SECONDS = 0.15  # the backdrop is painted anew once the size has held this long


class App:
    def __init__(self, saver: Saver, window: Window) -> None:
        self.saver, self.window = saver, window
        self.profile, self.settings = saver.profile, saver.profile.settings
        self.clock, self.canvas = Clock(), Canvas()
        self.input, self.audio = Input(self.settings), Audio(self.settings)
        self.notices = Notices(self.clock, saver)
        self.scenes: list[Scene] = []
        self.running = self.visible = True
        self.last_input = 0.0
        self._layout = Layout(window.surface.size, self.settings.left_handed)
        self._backdrop = backdrop.paint(self._layout)
        self._resized = -math.inf

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.let_go()
        self.scenes.append(scene)
        self.refresh()

    def pop(self) -> None:
        self.return_to(self.scenes[-2])

    def return_to(self, scene: Scene) -> None:
        del self.scenes[self.scenes.index(scene) + 1 :]
        self.refresh()

    def home(self) -> None:
        self.return_to(self.scenes[0])

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        """Give up what must not outlive pygame."""
        self.input.pads.stop()
        art.forget()

    def save(self) -> None:
        self.saver.save()

    def refresh(self) -> None:
        self.clock.change()

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()
        self.settings.fullscreen = self.window.fullscreen
        self.canvas.forget()
        self.save()

    def toggle_mute(self) -> None:
        self.settings.muted = not self.settings.muted
        self.save()

    @property
    def layout(self) -> Layout:
        wanted = self.window.surface.size, self.settings.left_handed
        if wanted != (self._layout.size, self._layout.left_handed):
            if wanted[0] != self._layout.size:
                art.forget()
            self._layout, self._resized = Layout(*wanted), self.clock.now
            self.canvas.forget()
            self.refresh()
        return self._layout

    def handle(self, event: Event) -> None:
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.visible = False
                self.save()
            case pygame.WINDOWRESTORED | pygame.WINDOWSHOWN | pygame.WINDOWMAXIMIZED:
                self.visible = True
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.canvas.forget()
            case pygame.WINDOWLEAVE:
                self.input.hover = None
            case pygame.WINDOWFOCUSLOST:
                self.input.let_go()
                self.scene.let_go()
            case pygame.JOYDEVICEADDED:
                self.input.pads.plug(event.device_index)
                if not self.last_input:
                    self.input.use(Device.PAD)
            case pygame.JOYDEVICEREMOVED:
                self.input.pads.unplug(event.instance_id)
                self.input.let_go()
                self.scene.pause()
            case _:
                context = {"typing": self.scene.typing, "on_table": self.scene.on_table}
                for command in self.input.commands(event, **context):
                    self.obey(command)
                return
        self.refresh()

    def obey(self, command: Command) -> None:
        self.last_input = self.clock.now
        self.refresh()
        if command is Action.QUIT:
            self.quit()
        elif command is Action.FULLSCREEN:
            self.toggle_fullscreen()
        elif command is Action.MUTE:
            self.toggle_mute()
            self.notices.flash("Sound off" if self.settings.muted else "Sound on")
        else:
            self.scene.handle(command)

    def update(self, seconds: float) -> None:
        self.clock.now += seconds
        if action := self.input.repeats(seconds):
            self.obey(action)
        self.scene.update(seconds)
        self.notices.update()

    def draw(self, lag: float) -> None:
        clock = self.clock
        clock.shown = clock.now + lag
        if self.visible and clock.shown >= clock.next_change:
            clock.next_change, clock.reduced_motion = math.inf, self.settings.reduced_motion
            self.canvas.add(self._scenery(), (0, 0))
            self.scene.draw(self.canvas)
            self.notices.draw(self.canvas, self.layout)
            self.canvas.present(self.window.surface)

    def busy_within(self, seconds: float) -> bool:
        soon = self.clock.next_change < self.clock.now + seconds
        return soon or bool(self.scene.search) or self.clock.now < self.last_input + ALERT_SECONDS

    def _scenery(self) -> Surface:
        if self._backdrop.size != self.layout.screen.size:
            if self.clock.before(self._resized + RESIZE_SECONDS):
                return backdrop.stretch(self._backdrop, self.layout)
            self._backdrop = backdrop.paint(self.layout)
        return self._backdrop
