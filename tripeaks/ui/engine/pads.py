"""Gamepads, plugged in and out at any time: their events become named buttons going down or up."""

from contextlib import suppress

import pygame
from pygame.event import Event

try:
    from pygame._sdl2 import controller
except ImportError:  # as it is on old firmware
    controller = None  # type: ignore[assignment]

MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "L1",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "R1",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "Up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "Down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "Left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "Right",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "L2", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "R2"}
# The usual order on Linux, for a pad that SDL has no mapping for.
RAW_BUTTONS = dict(enumerate(("A", "B", "X", "Y", "L1", "R1", "Select", "Start")))
# A stick or trigger is let go once it has come back some way from its furthest, or it would chatter
# at the edge. A worn one never comes back to the middle, so no fixed place will do.
PUSHED, WAY_BACK = 0.6, 0.16
LET_GO = 0.53  # however far it was pushed

SONY = "4c05"  # its USB vendor number, as it stands in a pad's GUID

Change = tuple[str, bool]  # a button, and whether it is now down


class Pads:
    """All the pads that are plugged in, as one."""

    def __init__(self) -> None:
        self.playstation = False  # the pad last used has shapes on its buttons
        self._furthest: dict[str, float] = {}  # of each stick, hat or trigger that is pushed
        self._raw: dict[int, pygame.joystick.JoystickType] = {}
        self._mapped: dict[int, controller.Controller] = {}
        self._stick = [0.0, 0.0]
        self._pointing: dict[str, str] = {}  # the button that each of those stands for

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            if controller:
                controller.init()

    def stop(self) -> None:
        if controller:
            controller.quit()  # pygame.quit does this only the first time

    def plug(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            pad = pygame.joystick.Joystick(index)
            self._raw[pad.get_instance_id()] = pad
            self._note_maker(pad.get_instance_id())
            if controller and controller.is_controller(index):
                self._mapped[pad.get_instance_id()] = controller.Controller(index)

    def unplug(self, instance: int) -> None:
        for pad in (self._mapped.pop(instance, None), self._raw.pop(instance, None)):
            if pad:
                pad.quit()
        self._stick, self._pointing = [0.0, 0.0], {}

    def changes(self, event: Event) -> list[Change]:
        """Return the buttons that an event presses or releases. Sticks and hats count as arrows."""
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                self._note_maker(event.instance_id)
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                return [(MAPPED_BUTTONS.get(event.button, f"#{event.button}"), down)]
            case pygame.CONTROLLERAXISMOTION if event.axis in TRIGGERS:
                trigger = TRIGGERS[event.axis]
                return self._lean(trigger, {trigger: event.value / 32768})
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(event.axis, event.value / 32768)
            case _ if getattr(event, "instance_id", None) in self._mapped:
                return []  # a mapped pad sends each press twice, and this is the raw one
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                self._note_maker(event.instance_id)
                down = event.type == pygame.JOYBUTTONDOWN
                return [(RAW_BUTTONS.get(event.button, f"#{event.button}"), down)]
            case pygame.JOYAXISMOTION:
                return self._tilt(event.axis, event.value)
            case pygame.JOYHATMOTION:
                return self._point("hat", event.value[0], -event.value[1])
        return []

    def _note_maker(self, instance: int) -> None:
        self.playstation = instance in self._raw and self._raw[instance].get_guid()[8:12] == SONY

    def _tilt(self, axis: int, value: float) -> list[Change]:
        if axis > 1:
            return []  # the right stick, or a trigger
        self._stick[axis] = value
        return self._point("stick", *self._stick)

    def _point(self, source: str, x: float, y: float) -> list[Change]:
        return self._lean(source, {"Left": -x, "Right": x, "Up": -y, "Down": y})

    def _lean(self, source: str, leans: dict[str, float]) -> list[Change]:
        """Turn how far a stick, hat or trigger leans towards each button into a press of one."""
        changes = []
        if old := self._pointing.get(source):
            furthest = self._furthest[source] = max(self._furthest[source], leans[old])
            if leans[old] > min(LET_GO, furthest - WAY_BACK):
                return []
            changes.append((self._pointing.pop(source), False))
        if leans[new := max(leans, key=leans.__getitem__)] > PUSHED:
            self._pointing[source], self._furthest[source] = new, leans[new]
            changes.append((new, True))
        return changes
