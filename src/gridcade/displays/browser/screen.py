"""The page's canvas. Its script scales the dots, and names the keys of every kind of control."""

import time
from math import ceil
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Rect, clamp
from gridcade.core.palette import Color
from gridcade.displays.browser.captions import captions_of, draw_captions
from gridcade.displays.display import Display
from gridcade.displays.keys import FOCUS_LOST, KeyEvent, MouseEvent, Phase
from gridcade.displays.window.held import HeldKeys
from gridcade.drawing.sprite import DOTS
from gridcade.engine.canvas import HEIGHT, LINE, NARROW, NARROW_HEIGHT, WIDTH, Canvas
from gridcade.render.pixels import rasterize

# Spare room goes to a larger canvas, up to a size that a phone still paints in time.
WIDEST, TALLEST = 128, 80
WHOLE_ZOOM_SHARE = 0.85  # A whole zoom is the crispest, but not worth a much smaller picture.
CAPTION_LINES = 10  # Under the picture on an upright phone, with the line of keys.
SEE_THROUGH = 0x000000


class Stage(Protocol):
    """What `stage.js` offers. Its size is in the screen's own pixels."""

    width: int
    height: int
    upright: bool  # It is a phone's, too narrow for 80 letters.
    touch: bool

    def paint(self, dots: NDArray[np.uint32], zoom: float) -> None: ...

    def overlay(self, dots: NDArray[np.uint32] | None, zoom: float) -> None:
        """Lay a second picture over it, or with None take that away."""


class BrowserDisplay(Display):
    frame_seconds = 1 / 60

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._least = WIDTH, HEIGHT + LINE
        self._held = HeldKeys()
        self._events: list[KeyEvent | MouseEvent] = []
        self._caption_size = 2  # Until some do not fit.
        self._overlaid: object = None

    def hold(self, switch: str, key: str) -> None:
        """A key cap, a gamepad's button or a finger now holds this key down, or with "" none."""
        self._events += self._held.press(switch, key) if key else self._held.release(switch)

    def point(self, x: float, y: float, phase: str) -> None:
        """The mouse or a finger is at this dot. `phase` names a Phase, or is "" for a move."""
        self._events.append(MouseEvent(x / DOTS, y / DOTS, Phase[phase] if phase else None))

    def lose_focus(self) -> None:
        self._events += [*self._held.release_all(), KeyEvent(FOCUS_LOST)]

    def size(self, wanted: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        width, height = wanted if wanted[0] <= WIDEST and wanted[1] <= TALLEST else (0, 0)
        self._least = max(WIDTH, width), max(HEIGHT + LINE, height)
        if self._stage.upright:
            self._least = self._upright_size(wanted[0] == NARROW)
            return self._least
        pixel = DOTS * self._zoom()
        width, lines = int(self._stage.width / pixel), int(self._stage.height / pixel) // LINE
        return clamp(width, self._least[0], WIDEST), clamp(lines * LINE, self._least[1], TALLEST)

    def prepare(self, canvas: Canvas) -> None:
        canvas.touch = self._stage.touch
        if self._stage.upright and canvas.width > NARROW:
            canvas.overlay = Canvas(NARROW, self._narrow_height())
            canvas.overlay.placed = 0, 0, canvas.width / NARROW
        else:
            self._caption_size = 2

    def poll(self) -> list[KeyEvent | MouseEvent]:
        events, self._events = self._events, []
        return events + self._held.repeats(time.monotonic())

    def show(self, canvas: Canvas) -> None:
        self._stage.paint(rasterize(canvas), self._zoom())
        words = canvas.overlay and (canvas.overlay.items, captions_of(canvas), self._zoom())
        if words != self._overlaid:
            self._overlaid = words
            dots = rasterize(self._captioned(canvas, canvas.overlay)) if canvas.overlay else None
            self._stage.overlay(dots, self._zoom() * canvas.width / NARROW)

    def _narrow_height(self) -> int:
        lines = NARROW * self._stage.height // max(1, self._stage.width) // LINE
        return clamp(lines * LINE, NARROW_HEIGHT, TALLEST)

    def _upright_size(self, narrow: bool) -> tuple[int, int]:
        """A picture takes the whole width, and the captions cover its line of keys."""
        if narrow:
            return NARROW, self._narrow_height()
        room = max(self._narrow_height() - CAPTION_LINES * LINE, HEIGHT * NARROW / WIDTH) / NARROW
        width = max(self._least[0], round((self._least[1] - LINE) / room))
        return width, max(self._least[1], int(width * room) // LINE * LINE + LINE)

    def _captioned(self, canvas: Canvas, overlay: Canvas) -> Canvas:
        whole, top = Canvas(NARROW, overlay.height), (canvas.height - LINE) * NARROW / canvas.width
        whole.fill(SEE_THROUGH, 0, 0, NARROW, top)
        whole.fill(Color.NIGHT, 0, top, NARROW, whole.height)
        area = Rect(1, ceil(top) + 1, NARROW - 2, whole.height - LINE - ceil(top) - 1)
        captions = captions_of(canvas)
        if not draw_captions(Canvas(), captions, area, self._caption_size):
            self._caption_size = 1
        draw_captions(whole, captions, area, self._caption_size)
        whole.items += overlay.items
        return whole

    def _zoom(self) -> float:
        """The screen's pixels to a dot."""
        width, height = max(1, self._stage.width), max(1, self._stage.height)
        if self._stage.upright:
            return min(width, height * NARROW / self._narrow_height()) / self._least[0] / DOTS
        most = min(width / self._least[0], height / self._least[1]) / DOTS
        return int(most) if int(most) >= most * WHOLE_ZOOM_SHARE else most
