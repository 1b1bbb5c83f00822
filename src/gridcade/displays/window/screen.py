"""The window: the rasteriser's dots, enlarged without blurring.

Fine art is drawn in pairs of dots, and a pair always covers a whole number of the screen's pixels,
so it stays even as it moves. What is left over goes to a larger canvas, as in a larger terminal.
"""

import os
import signal
import sys
import time
from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Window as SystemWindow

from gridcade.core.errors import GridcadeError
from gridcade.displays.display import Display
from gridcade.displays.keys import AWAY, CLOSE, FOCUS_LOST, KeyEvent, MouseEvent, Phase
from gridcade.displays.window.frame_rate import FRAME_SECONDS, FrameRate
from gridcade.displays.window.gamepads import Gamepads
from gridcade.displays.window.held import HeldKeys
from gridcade.displays.window.keyboard import key_name, typed_by
from gridcade.drawing.sprite import CLEAR, DOTS, Sprite
from gridcade.engine.canvas import BACKGROUND, HEIGHT, LINE, WIDTH, Canvas
from gridcade.formats.files import ENDING_SIGNALS
from gridcade.render.pixels import rasterize
from gridcade.render.pixels_art import enlarged

Dots = NDArray[np.uint32]

TITLE = "gridcade"
SMALLEST = WIDTH * DOTS, (HEIGHT + LINE) * DOTS
USUAL_ZOOM = 2
ROWS_PER_ZOOM = 540  # On a denser screen than 1080p, the window keeps its size to the eye.
PAIR = 2  # Dots.
BAND = 32  # Rows of dots that are compared and enlarged together.
DESKTOP_MARGIN = 96  # Left for a title bar and a task bar.
DOT_FORMAT = 4, (0xFF0000, 0x00FF00, 0x0000FF)  # Its bytes, and the bits of each colour.
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI  # The right Alt types letters.
MOUSE_PHASES = {
    pygame.MOUSEBUTTONDOWN: Phase.PRESS,
    pygame.MOUSEMOTION: Phase.REPEAT,
    pygame.MOUSEBUTTONUP: Phase.RELEASE,
}

ICON = Sprite("""
    .KKKKKKKKKKKKKK.
    KKKKKKKKKKKKKKKK
    KKbbbbbbbbbKKKKK
    KKbKKKKKKKKKllKK
    KKbKKKKKKKKKllKK
    KKbKKbbbbbbKKKKK
    KKbKKbKKKKbKKbKK
    KKbKKbKyyKbKKbKK
    KKbKKbKyyKbKKbKK
    KKbKKbKKKKbKKbKK
    KKbKKbKKbbbKKbKK
    KKbKKKKKKKKKKbKK
    KKbKKKKKKKKKKbKK
    KKbbbbbbbbbbbbKK
    KKKKKKKKKKKKKKKK
    .KKKKKKKKKKKKKK.
""")


class Window(Display):
    frame_seconds = FRAME_SECONDS

    def __init__(self) -> None:
        _start_video()
        # SDL would report SIGTERM as a wish to close, which may be met with a question.
        self._fatal_signal = 0
        self._handlers = {each: signal.signal(each, self._end_soon) for each in ENDING_SIGNALS}
        self._window = SystemWindow(TITLE, _opening_size(), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(_icon())
        self._full_screen = self._typing = self._hovers = False
        pygame.key.stop_text_input()
        self._pace = FrameRate(time.process_time())
        self._held = HeldKeys()
        self._gamepads = Gamepads(self._held)
        self._woken_by: list[pygame.event.Event] = []
        self._wanted = 0, 0
        self._shown: Dots | None = None

    def close(self) -> None:
        self._gamepads.close()
        self._window.destroy()
        pygame.quit()
        for number, handler in self._handlers.items():
            signal.signal(number, handler)

    def size(self, wanted: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        width, height = self._window.get_surface().size
        self._wanted, pixel = wanted, DOTS // PAIR * _pair_size(width, height)
        fits = min(width // max(1, wanted[0]), height // max(1, wanted[1]))
        if DOTS <= fits < pixel:
            pixel = fits - fits % (DOTS // PAIR)
        return max(WIDTH, width // pixel), max(HEIGHT + LINE, height // (pixel * LINE) * LINE)

    def poll(self) -> list[KeyEvent | MouseEvent]:
        if self._fatal_signal:
            raise SystemExit(128 + self._fatal_signal)
        events, self._woken_by = self._woken_by + pygame.event.get(), []
        keys = [key for event in events for key in self._translate(event)]
        return [*keys, *self._held.repeats(time.perf_counter())]

    def wait(self, seconds: float) -> None:
        """pygame's own wait looks a thousand times a second, which costs 3% of a core."""
        end = time.perf_counter() + seconds
        while not self._woken_by and (left := end - time.perf_counter()) > 0:
            time.sleep(min(left, FRAME_SECONDS))
            self._woken_by = pygame.event.get()

    def show(self, canvas: Canvas) -> None:
        self.frame_seconds = self._pace.after_frame(time.process_time())
        dots = rasterize(canvas)
        if self._shown is not None and np.array_equal(dots, self._shown):
            return
        screen = self._window.get_surface()
        if self._shown is None or self._shown.shape != dots.shape:
            screen.fill(BACKGROUND)
            self._shown = None
        _present(dots, self._shown, screen)
        self._shown = dots
        self._window.flip()

    def set_typing(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def set_mouse(self, wanted: bool) -> None:
        self._hovers = wanted

    def _end_soon(self, number: int, frame: object) -> None:
        """Stop between two ticks, so that a recording is whole."""
        self._fatal_signal = number

    def _translate(self, event: pygame.event.Event) -> Sequence[KeyEvent | MouseEvent]:
        match event.type:
            case pygame.KEYDOWN:
                return self._press(event)
            case pygame.KEYUP:
                return self._held.release(event.scancode)
            case pygame.TEXTINPUT if self._typing:
                return [KeyEvent("", text=event.text)]
            case pygame.TEXTEDITING if self._typing:
                return [KeyEvent("", composing=event.text)]
            case kind if kind in (*MOUSE_PHASES, pygame.WINDOWLEAVE):
                return self._mouse(event)
            case pygame.WINDOWFOCUSGAINED if not self._typing:
                pygame.key.stop_text_input()  # On Windows this reaches only a focused window.
            case pygame.WINDOWFOCUSLOST:
                return [*self._held.release_all(), KeyEvent(FOCUS_LOST)]
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return [KeyEvent(CLOSE)]
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._shown = None
        return self._gamepads.translate(event)

    def _mouse(self, event: pygame.event.Event) -> list[MouseEvent]:
        if event.type == pygame.WINDOWLEAVE:
            return [AWAY] if self._hovers else []
        pygame.mouse.set_visible(True)
        moved = event.type == pygame.MOUSEMOTION
        is_main = event.buttons[0] if moved else event.button == pygame.BUTTON_LEFT
        if not (is_main or self._hovers):
            return []
        width, height = self.size(self._wanted)
        room = self._window.get_surface().get_rect()
        place = _place_for(width * DOTS, height * DOTS, room)
        density = room.width / self._window.size[0]  # On a Retina screen, the mouse is in points.
        (x, y), pixel = (density * each for each in event.pos), place.width / width
        phase = MOUSE_PHASES[event.type] if is_main else None
        return [MouseEvent((x - place.x) / pixel, (y - place.y) / pixel, phase)]

    def _press(self, event: pygame.event.Event) -> list[KeyEvent]:
        pygame.mouse.set_visible(not self._full_screen)  # Out of a game's way, until it is moved.
        key = key_name(event.key, event.scancode, event.mod)
        if event.key == pygame.K_F11 or (key == "enter" and event.mod & pygame.KMOD_ALT):
            self._toggle_full_screen()
        elif key == "c" and event.mod & pygame.KMOD_CTRL and not event.mod & pygame.KMOD_ALT:
            return [KeyEvent(CLOSE)]
        elif key and not event.mod & SHORTCUT:
            # In a prompt the system says what was typed, in events of its own.
            text = "" if self._typing else typed_by(key, event.mod)
            return self._held.press(event.scancode, key, text)
        return []

    def _toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        pygame.mouse.set_visible(not self._full_screen)
        if self._full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()


def _pair_size(width: int, height: int) -> int:
    """How many of the screen's pixels a pair of dots covers, in a window of this size."""
    return max(PAIR, min(PAIR * width // SMALLEST[0], PAIR * height // SMALLEST[1]))


def _place_for(width: int, height: int, room: pygame.Rect) -> pygame.Rect:
    """Where a picture of so many dots goes: in the middle, and shrunk only if it must be."""
    fits = min(PAIR * room.width // width, PAIR * room.height // height)
    pair = max(PAIR, min(_pair_size(*room.size), fits))
    place = pygame.Rect(0, 0, width // PAIR * pair, height // PAIR * pair)
    place.center = room.center
    return place if room.contains(place) else place.fit(room)


def _present(dots: Dots, shown: Dots | None, screen: pygame.Surface) -> None:
    height, width = dots.shape
    place = _place_for(width, height, screen.get_rect())
    enlarging = place.width >= width
    if enlarging and (screen.get_bytesize(), screen.get_masks()[:3]) == DOT_FORMAT:
        area = pygame.surfarray.pixels2d(screen.subsurface(place)).T
        _enlarge(dots, shown, area)
        return
    # Slower, for a screen of unusual colours, or a tiling desktop that ignores the minimum size.
    picture = pygame.Surface((width, height), 0, 32, (*DOT_FORMAT[1], 0))
    pygame.surfarray.blit_array(picture, dots.T)
    scale = pygame.transform.scale if enlarging else pygame.transform.smoothscale
    screen.blit(scale(picture, place.size), place)


def _enlarge(dots: Dots, shown: Dots | None, area: Dots) -> None:
    """Only what differs from `shown` is painted, a band at a time.

    Where a pair covers an odd number of pixels, its first dot has the one more.
    """
    height, width = dots.shape
    pair = PAIR * len(area) // height
    first = pair - pair // PAIR
    columns = np.arange(area.shape[1]) * width // area.shape[1]  # The dot that each one shows.
    rows = area.reshape(height // PAIR, pair, -1)  # The screen's rows, by the pair that they show.
    for top in range(0, height, BAND):
        band, span = dots[top : top + BAND], slice(None)
        if shown is not None:
            (changed,) = (band != shown[top : top + BAND]).any(axis=0).nonzero()
            if not changed.size:
                continue
            span = slice(changed[0] // PAIR * pair, (changed[-1] // PAIR + 1) * pair)
        wide = band.take(columns[span], axis=1, mode="wrap")  # This mode checks no bounds.
        target = rows[top // PAIR : (top + BAND) // PAIR, :, span]
        target[:, :first], target[:, first:] = wide[::PAIR, None], wide[1::PAIR, None]


def _start_video() -> None:
    # Or one click would ask to close twice, and so answer its own question about unsaved changes.
    os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"
    # Or Windows would stretch the picture at 125% or 150%, and blur it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # An input method's own list of candidates.
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")  # Trying Wayland prints an error.
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
    except pygame.error:
        driver = None
    # With no display, SDL settles for a driver that shows nothing.
    if driver in (None, "offscreen", "dummy") and driver != os.environ.get("SDL_VIDEODRIVER", ""):
        pygame.quit()
        raise GridcadeError(
            "there is no display to open a window on; run this on a desktop, "
            "or leave out --window to use the terminal"
        )
    if driver == "x11":  # Its shared memory is far cheaper than SDL's detour through OpenGL.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _opening_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    usual = max(USUAL_ZOOM, height // ROWS_PER_ZOOM)
    zoom = min(usual, _pair_size(width, height - DESKTOP_MARGIN) // PAIR)
    return SMALLEST[0] * zoom, SMALLEST[1] * zoom


def _icon() -> pygame.Surface:
    pixels = enlarged(ICON.pixels, 4).T
    icon = pygame.Surface(pixels.shape, pygame.SRCALPHA, 32)
    pygame.surfarray.blit_array(icon, np.where(pixels == CLEAR, 0, pixels | ~0xFFFFFF))
    return icon
