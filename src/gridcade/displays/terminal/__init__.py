"""The terminal as a display. However the program ends, the terminal is left as it was found."""

import os
import select
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

# blessed reads this as it is imported, and would wait 5 s for each answer that never comes.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.2")

from blessed import Terminal

from gridcade.displays.keys import CLOSE, FOCUS_LOST, KeyEvent
from gridcade.displays.terminal.keyboard import INTERRUPT, SUSPEND, read_keys
from gridcade.engine.canvas import LINE, Canvas
from gridcade.render.cells import Look
from gridcade.render.escapes import Painter

# Written by hand because, under NO_COLOR, blessed drops these along with the colours.
_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h"  # Second screen, no cursor, no wrap, focus.
_LEAVE = "\x1b[0m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l"
_KITTY_ON, _KITTY_OFF = "\x1b[>15u", "\x1b[<u"  # Every key, with its repeats and its release.

_PATIENCE_SECONDS = 0.05  # The longest that a frame holds up the game.

_SIGNALS = [name for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT") if hasattr(signal, name)]


class TerminalDisplay:
    frame_seconds: float | None = None

    def __init__(self) -> None:
        self._terminal = Terminal()
        self._modes = ExitStack()
        self._size = 0, 0
        self._unsent = b""  # The rest of a frame that the terminal has not yet taken.
        self._kitty = self._typing = self._unsaved = self._suspending = False
        self._fatal_signal = 0
        self.reports_releases = False
        # The half block cannot be written here, or else turns out to be two cells wide.
        self.coarse = "▄".encode(sys.stdout.encoding, "replace") == b"?"
        self._painter = Painter(self._terminal.number_of_colors)

    def size(self) -> tuple[int, int]:
        size = self._terminal.width, self._terminal.height * LINE
        if size != self._size:
            self._size = size
            self._painter.forget()
        return size

    def poll(self) -> list[KeyEvent]:
        try:
            events = list(read_keys(self._terminal))
        except (EOFError, OSError):  # The terminal has been closed.
            raise SystemExit(1) from None
        if KeyEvent(INTERRUPT) in events and not self._unsaved:
            self._fatal_signal = signal.SIGINT
        if self._fatal_signal:
            raise SystemExit(128 + self._fatal_signal)
        if self._suspending or KeyEvent(SUSPEND) in events:
            self._suspend()
            return [KeyEvent(FOCUS_LOST)]
        return [KeyEvent(CLOSE) if event.key == INTERRUPT else event for event in events]

    def wait(self, seconds: float) -> None:
        with suppress(EOFError, OSError):  # The next poll finds out that the terminal is gone.
            self._terminal.kbhit(timeout=max(0, seconds))

    def show(self, canvas: Canvas) -> None:
        """A terminal that is still taking in an earlier frame misses this one."""
        if frame := self._unsent or self._painted(canvas):
            self._unsent = _write_awhile(frame)

    def _painted(self, canvas: Canvas) -> bytes:
        look = Look.WHOLE_CELLS if self.coarse else Look.HALF_BLOCKS
        if self._terminal.number_of_colors < 8:
            look = Look.GLYPHS
        text = self._painter.paint_canvas(canvas, look, ambiguous_wide=self.coarse)
        return text.encode(sys.stdout.encoding, "replace")

    def set_typing(self, typing: bool) -> None:
        self._typing = typing
        self._set_kitty(self.reports_releases and not typing)

    def set_unsaved(self, unsaved: bool) -> None:
        self._unsaved = unsaved

    def open(self) -> None:
        self._take_signals()
        self._enter()
        _write("\x1b[H")
        # One unanswered question is enough to know that the next would go unanswered too.
        if self._terminal.get_location() != (-1, -1):
            _write("▄")
            self.coarse |= self._terminal.get_location() == (0, 2)
            self.reports_releases = self._terminal.get_kitty_keyboard_state() is not None
        self.set_typing(self._typing)

    def close(self) -> None:
        self._modes.close()

    def _enter(self) -> None:
        self._modes.enter_context(self._terminal.cbreak())
        if sys.platform != "win32":
            _read_control_keys()
        self._modes.callback(_write, _LEAVE)
        self._modes.callback(self._set_kitty, False)
        _write(_ENTER)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._unsent = b""
        self._painter.forget()

    def _set_kitty(self, on: bool) -> None:
        if on != self._kitty:
            self._kitty = on
            _write(_KITTY_ON if on else _KITTY_OFF)
            self._start_afresh()  # That may have cut into a frame.

    def _take_signals(self) -> None:
        handlers = dict.fromkeys(_SIGNALS, self._end_soon)
        if sys.platform != "win32":
            handlers["SIGTSTP"] = self._suspend_soon
        for name, handler in handlers.items():
            number = getattr(signal, name)
            self._modes.callback(signal.signal, number, signal.signal(number, handler))

    def _end_soon(self, number: int, frame: FrameType | None) -> None:
        """Stop between two ticks, so that a recording is whole. A second signal does not wait."""
        if self._fatal_signal:
            raise SystemExit(128 + number)
        self._fatal_signal = number

    def _suspend_soon(self, number: int, frame: FrameType | None) -> None:
        self._suspending = True

    def _suspend(self) -> None:
        self._suspending = False
        if sys.platform != "win32":
            self.close()
            os.killpg(os.getpgrp(), signal.SIGTSTP)  # It returns at `fg`.
            self.open()


@contextmanager
def open_terminal() -> Iterator[TerminalDisplay]:
    display = TerminalDisplay()
    try:
        display.open()
        yield display
    finally:
        display.close()


def _write(text: str) -> None:
    with suppress(OSError):  # The next poll finds out that the terminal is gone.
        sys.stdout.buffer.write(text.encode(sys.stdout.encoding, "replace"))
        sys.stdout.buffer.flush()


def _write_awhile(data: bytes) -> bytes:
    """Write what the terminal will take without a long wait, and return the rest."""
    if sys.platform == "win32":  # Its console cannot be asked whether it is ready.
        _write(data.decode(sys.stdout.encoding))
        return b""
    out, end = sys.stdout.fileno(), time.monotonic() + _PATIENCE_SECONDS
    with suppress(OSError):
        os.set_blocking(out, False)  # Only for now, as the shell shares this setting.
        try:
            while data and select.select([], [out], [], max(0, end - time.monotonic()))[1]:
                data = data[os.write(out, data) :]
        finally:
            os.set_blocking(out, True)
    return data


if sys.platform != "win32":
    import termios

    def _read_control_keys() -> None:
        """As a signal Ctrl+Z would also stop a parent such as `uv run`, and the shell would take
        the terminal back before we could restore it. Ctrl+S would freeze the picture, and
        Ctrl+C could not be told from `kill`."""
        settings = termios.tcgetattr(sys.stdin)
        settings[0] &= ~termios.IXON
        for key in termios.VSUSP, termios.VINTR:
            settings[-1][key] = os.fpathconf(sys.stdin.fileno(), "PC_VDISABLE")
        termios.tcsetattr(sys.stdin, termios.TCSANOW, settings)
