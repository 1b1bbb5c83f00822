"""The page's canvas. Its script scales the dots, and names the keys of every kind of control."""

import time
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import clamp
from gridcade.displays.keys import FOCUS_LOST, KeyEvent
from gridcade.displays.window.held import HeldKeys
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import HEIGHT, LINE, WIDTH, Canvas
from gridcade.render.pixels import rasterize

# Spare room goes to a larger canvas, up to a size that a phone still paints in time.
WIDEST, TALLEST = 128, 80
WHOLE_ZOOM_SHARE = 0.85  # A whole zoom is the crispest, but not worth a much smaller picture.


class Stage(Protocol):
    """What `stage.js` offers. Its size is in the screen's own pixels."""

    width: int
    height: int

    def paint(self, dots: NDArray[np.uint32], zoom: float) -> None: ...


class BrowserDisplay:
    reports_releases = True
    coarse = False
    frame_seconds: float | None = 1 / 60

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._least = WIDTH, HEIGHT + LINE
        self._held = HeldKeys()
        self._events: list[KeyEvent] = []

    def hold(self, switch: str, key: str) -> None:
        """A key cap, a gamepad's button or a finger now holds this key down, or with "" none."""
        self._events += self._held.press(switch, key) if key else self._held.release(switch)

    def lose_focus(self) -> None:
        self._events += [*self._held.release_all(), KeyEvent(FOCUS_LOST)]

    def size(self, wanted: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        width, height = wanted if wanted[0] <= WIDEST and wanted[1] <= TALLEST else (0, 0)
        self._least = max(WIDTH, width), max(HEIGHT + LINE, height)
        pixel = DOTS * self._zoom()
        width, lines = int(self._stage.width / pixel), int(self._stage.height / pixel) // LINE
        return clamp(width, self._least[0], WIDEST), clamp(lines * LINE, self._least[1], TALLEST)

    def poll(self) -> list[KeyEvent]:
        events, self._events = self._events, []
        return events + self._held.repeats(time.monotonic())

    def wait(self, seconds: float) -> None:
        """A page never sleeps: the browser calls it for each frame."""

    def show(self, canvas: Canvas) -> None:
        self._stage.paint(rasterize(canvas), self._zoom())

    def set_typing(self, typing: bool) -> None:
        """No screen in a page has a prompt."""

    def set_unsaved(self, unsaved: bool) -> None:
        """No screen in a page edits a file."""

    def _zoom(self) -> float:
        """The screen's pixels to a dot."""
        width, height = max(1, self._stage.width), max(1, self._stage.height)
        most = min(width / self._least[0], height / self._least[1]) / DOTS
        return int(most) if int(most) >= most * WHOLE_ZOOM_SHARE else most
