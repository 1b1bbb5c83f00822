"""A screen: the launcher, a game being played, a page of the pattern viewer, a question."""

from typing import TYPE_CHECKING

from gridcade.displays.keys import KeyEvent, MouseEvent
from gridcade.engine.canvas import Canvas

if TYPE_CHECKING:
    from gridcade.app.loop import App


class Screen:
    """The app gives a screen its keys, ticks it every `tick_ms` and draws it, until it is done."""

    app: "App"  # Set when it is shown.
    tick_ms = 33
    done = False
    covered = False  # Another screen has been shown over it.
    is_popup = False  # The screen under it stays in sight, and keeps running.
    typing = False  # While true, keys are text for a prompt, and M does not mute.
    wants_mouse = False  # Even in a terminal, and even while no button is down.

    def finish(self) -> None:
        self.done = True

    def open(self) -> None:
        """It has been shown."""

    def resume(self) -> None:
        """The screen that covered it is done."""

    def close(self) -> None:
        """It is done, or the program is ending."""

    def press(self, event: KeyEvent) -> None:
        """A key went down, or is repeating."""

    def release(self, event: KeyEvent) -> None:
        """A key came up, where the display can tell."""

    def mouse(self, event: MouseEvent) -> None:
        """A click or a drag, where the display has a mouse."""

    def interrupt(self) -> None:
        """The player cannot be playing: it is covered, out of focus, or has too little room."""

    def tick(self) -> None:
        """`tick_ms` have passed."""

    def draw(self, canvas: Canvas) -> None:
        """Paint the whole display, which is at least 80×48, or else as narrow as it wanted."""
        raise NotImplementedError

    def wanted_size(self) -> tuple[int, int]:
        """A display that can scale its picture down gives a canvas at least this large."""
        return 0, 0

    def is_still(self) -> bool:
        """Whether, until the next key, nothing will happen that has to be seen at once."""
        return False

    def acts_at_next_tick(self, event: KeyEvent | MouseEvent) -> bool:
        """Whether this key will show nothing until then, as with a game's buttons."""
        return False

    def unsaved(self) -> str:
        """The names of the files whose changes would be lost if the program ended now."""
        return ""
