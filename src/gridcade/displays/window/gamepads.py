"""Gamepads, which press the same keys as the keyboard. SDL knows where each model's buttons are."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from gridcade.displays.keys import FOCUS_LOST, KeyEvent
from gridcade.displays.window.held import HeldKeys

BUTTON_KEYS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "space",
    pygame.CONTROLLER_BUTTON_B: "x",
    pygame.CONTROLLER_BUTTON_X: "c",
    pygame.CONTROLLER_BUTTON_Y: "tab",
    pygame.CONTROLLER_BUTTON_START: "enter",
    pygame.CONTROLLER_BUTTON_BACK: "escape",
}
STICK_KEYS = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}

# A stick leans up to 32,767. The gap between these two keeps a trembling thumb from rattling a key.
PUSHED, LET_GO = 16_000, 11_000


class Gamepads:
    def __init__(self, held: HeldKeys) -> None:
        self._held = held
        self._pads: dict[int, controller.Controller] = {}  # Only an open pad sends events.
        with suppress(pygame.error):  # The keyboard is enough.
            controller.init()  # Pads that are already plugged in are announced like any other.

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].quit()
        controller.quit()

    def translate(self, event: pygame.event.Event) -> list[KeyEvent]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):  # It may be gone again.
                    pad = controller.Controller(event.device_index)
                    self._pads[pad.as_joystick().get_instance_id()] = pad
            case pygame.CONTROLLERDEVICEREMOVED if event.instance_id in self._pads:
                return self._unplug(event.instance_id)
            case pygame.CONTROLLERBUTTONDOWN if event.button in BUTTON_KEYS:
                switch = event.instance_id, event.button
                return self._held.press(switch, BUTTON_KEYS[event.button])
            case pygame.CONTROLLERBUTTONUP:
                return self._held.release((event.instance_id, event.button))
            case pygame.CONTROLLERAXISMOTION if event.axis in STICK_KEYS:
                return self._lean(event.instance_id, event.axis, event.value)
        return []

    def _lean(self, pad: int, axis: int, value: int) -> list[KeyEvent]:
        back, forth = STICK_KEYS[axis]
        toward, away = (forth, back) if value > 0 else (back, forth)
        events = self._held.release((pad, away))
        if abs(value) >= PUSHED:
            events += self._held.press((pad, toward), toward)
        elif abs(value) <= LET_GO:
            events += self._held.release((pad, toward))
        return events

    def _unplug(self, pad: int) -> list[KeyEvent]:
        """A flat battery must neither leave a key down nor cost the player a life."""
        self._pads.pop(pad).quit()
        return [*self._held.release_all(), KeyEvent(FOCUS_LOST)]
