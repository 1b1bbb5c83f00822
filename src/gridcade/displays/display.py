"""What the app needs of a terminal, a window or a page. Each leaves out what it has no use for."""

from collections.abc import Sequence

from gridcade.displays.keys import KeyEvent, MouseEvent
from gridcade.engine.canvas import Canvas


class Display:
    reports_releases = True
    coarse = False  # It shows only one of the two pixels in each cell.
    # Seconds between frames where motion is shown between ticks too; None for a frame a tick.
    frame_seconds: float | None = None

    def size(self, wanted: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        """The width and height of a canvas that fills it: at least `wanted`, if it can be."""
        raise NotImplementedError

    def poll(self) -> Sequence[KeyEvent | MouseEvent]:
        """What has happened since the last poll. It never waits."""
        raise NotImplementedError

    def show(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def prepare(self, canvas: Canvas) -> None:
        """Give a new canvas its `overlay` and `touch`, on a phone."""

    def wait(self, seconds: float) -> None:
        """Sleep that long, or until there may be something to poll. A page never sleeps."""

    def set_typing(self, typing: bool) -> None:
        """Let an input method compose text, as a prompt wants, or keep it off the game's keys."""

    def set_mouse(self, wanted: bool) -> None:
        """Report the mouse, moves and all. Meanwhile a terminal's text cannot be selected."""

    def set_unsaved(self, unsaved: bool) -> None:
        """While there is work to lose, Ctrl+C only asks to close. A signal still ends it all."""
