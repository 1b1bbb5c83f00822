"""Which keys are down in the window, and their repeats.

Several switches may stand for one key: Enter twice on a keyboard, or a stick and a d-pad. The key
is down for as long as any of them is. Repeats are timed here, because pygame drops the system's
and a gamepad has none.
"""

from collections.abc import Hashable
from dataclasses import replace

from gridcade.displays.keys import KeyEvent, Phase

FIRST_REPEAT_SECONDS = 0.3
REPEAT_SECONDS = 0.045


class HeldKeys:
    def __init__(self) -> None:
        # A key is named when it is pressed, so letting go of Shift first cannot make it stick.
        self._presses: dict[Hashable, KeyEvent] = {}
        self._repeat_at: float | None = None

    def press(self, switch: Hashable, key: str, text: str = "") -> list[KeyEvent]:
        if switch in self._presses:
            return []
        self._presses[switch], self._repeat_at = KeyEvent(key, text=text), None
        return [self._presses[switch]]

    def release(self, switch: Hashable) -> list[KeyEvent]:
        if switch not in self._presses:
            return []
        key, self._repeat_at = self._presses.pop(switch).key, None
        still_down = any(press.key == key for press in self._presses.values())
        return [] if still_down else [KeyEvent(key, Phase.RELEASE)]

    def release_all(self) -> list[KeyEvent]:
        return [event for switch in list(self._presses) for event in self.release(switch)]

    def repeats(self, now: float) -> list[KeyEvent]:
        """A repeat of the latest key that is still down, if one is due. They never pile up."""
        if self._repeat_at is None:
            self._repeat_at = now + FIRST_REPEAT_SECONDS
        if not self._presses or now < self._repeat_at:
            return []
        self._repeat_at = now + REPEAT_SECONDS
        return [replace(next(reversed(self._presses.values())), phase=Phase.REPEAT)]
