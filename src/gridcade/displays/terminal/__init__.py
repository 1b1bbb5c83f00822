"""The terminal as a display. However the program ends, the terminal is left as it was found.

What differs between platforms is in `posix` and `windows`. They offer the same names, except that
a tty is asked what it can do, and a Windows console is measured.
"""

import os
import re
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

from gridcade.displays.display import Display
from gridcade.displays.keys import CLOSE, FOCUS_LOST, KeyEvent, MouseEvent
from gridcade.displays.terminal.colors import declared_colors
from gridcade.displays.terminal.keyboard import INTERRUPT, SUSPEND
from gridcade.engine.canvas import LINE, Canvas
from gridcade.render.cells import CellStyle
from gridcade.render.escapes import TRUE_COLOR, Painter

if sys.platform == "win32":
    from gridcade.displays.terminal import windows as system
else:
    from gridcade.displays.terminal import posix as system

_ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h"  # Second screen, no cursor, no wrap, focus.
_LEAVE = "\x1b[0m\x1b[?1004l\x1b[?7h\x1b[?25h\x1b[?1049l"
_BEGIN_FRAME, _END_FRAME = "\x1b[?2026h", "\x1b[?2026l"  # What lies between is shown at once.
_KITTY_ON, _KITTY_OFF = "\x1b[>15u", "\x1b[<u"  # Every key, with its repeats and its release.
_MOUSE_ON, _MOUSE_OFF = "\x1b[?1003h\x1b[?1006h", "\x1b[?1003l\x1b[?1006l"  # All moves, in digits.
_ALL_RELEASES = 0b1010  # The two of those four flags that holding a key depends on.

# What we ask a terminal, and the answers that we look for.
_ASK_CURSOR, _CURSOR = "\x1b[6n", re.compile(r"\x1b\[\d+;(\d+)R")
_ASK_KITTY, _KITTY_FLAGS = "\x1b[?u", re.compile(r"\x1b\[\?(\d+)u")
_ASK_MODEL, _VT220_OR_LATER = "\x1b[c", re.compile(r"\x1b\[\?6[1-9][;c]")
_ASK_RGB, _EIGHT_BITS_EACH = "\x1bP+q524742\x1b\\", re.compile(r"\x1bP1\+r524742=38")

_ANSWER_SECONDS = 0.2
_FRAME_SECONDS = 0.05  # The longest that a frame holds up the game.
_MODE_SECONDS = 10  # A change of mode may not be missed, as a frame may.


class TerminalDisplay(Display):
    def __init__(self) -> None:
        self._undo = ExitStack()
        self._size = 0, 0
        self._unsent = b""  # The rest of a frame that the terminal has not yet taken.
        self._has_kitty = self._kitty = self._unsaved = self._mouse = self._suspending = False
        self._fatal_signal = 0
        self._painter = Painter(declared_colors(system.USUAL_COLORS))
        self.reports_releases = False
        # The half block cannot be written here, or else turns out to be two cells wide.
        self.coarse = _encoded("▄") == b"?"
        self._wide_symbols = False  # As in Korea's classic console, where blocks are still narrow.

    def open(self) -> None:
        for number in system.ENDING_SIGNALS:
            self._undo.callback(_restore_handler, number, signal.signal(number, self._end_soon))
        self._console = system.Console(self._undo)
        self._console.read_ctrl_c(as_key=self._unsaved)
        self._undo.callback(self._send, _END_FRAME + _LEAVE)
        self._undo.callback(self._set_kitty, False)
        self._undo.callback(self.set_mouse, False)
        self._send(_ENTER)
        if sys.platform == "win32":
            self.coarse |= self._console.cells_taken(_encoded("▄")) == 2
            self._wide_symbols = self._console.cells_taken(_encoded("●←─")) > 3
        else:
            self._learn_abilities()
        self.reports_releases = self._has_kitty or self._console.reports_releases

    def close(self) -> None:
        self._undo.close()

    def size(self, wanted: tuple[int, int] = (0, 0)) -> tuple[int, int]:
        with suppress(OSError):  # The next poll finds out that the terminal is gone.
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
            if self._size != (columns, rows * LINE):
                self._size = columns, rows * LINE
                self._painter.forget()
        return self._size

    def poll(self) -> list[KeyEvent | MouseEvent]:
        if self._suspending:
            self._suspending = False
            self.close()
            system.suspend()
            self.open()
        events = self._console.keys()
        self.reports_releases = self._has_kitty or self._console.reports_releases
        keys = [event.key if isinstance(event, KeyEvent) else "" for event in events]
        if INTERRUPT in keys and not self._unsaved:
            self._fatal_signal = signal.SIGINT
        if self._fatal_signal:
            raise SystemExit(128 + self._fatal_signal)
        if SUSPEND in keys or self._console.asked_to_suspend:
            self._suspending = True  # After one more frame, in which the music stops.
            return [KeyEvent(FOCUS_LOST)]
        named = zip(keys, events, strict=True)
        return [KeyEvent(CLOSE) if key == INTERRUPT else event for key, event in named]

    def wait(self, seconds: float) -> None:
        if self._unsent or self._suspending:
            seconds = min(seconds, _FRAME_SECONDS)
        self._console.wait(max(0, seconds))

    def show(self, canvas: Canvas) -> None:
        """A terminal that is still taking in an earlier frame misses this one."""
        if self._unsent:
            self._unsent = self._console.write(self._unsent, _FRAME_SECONDS)
        if not self._unsent and (changes := self._paint(canvas)):
            frame = _encoded(_BEGIN_FRAME + changes + _END_FRAME)
            self._unsent = self._console.write(frame, _FRAME_SECONDS)

    def set_typing(self, typing: bool) -> None:
        self._set_kitty(self._has_kitty and not typing)

    def set_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            if sys.platform == "win32":
                self._console.read_mouse(wanted)
            else:
                self._send(_MOUSE_ON if wanted else _MOUSE_OFF)

    def set_unsaved(self, unsaved: bool) -> None:
        """At other times Ctrl+C stays a signal, which can end even a game that hangs."""
        if unsaved != self._unsaved:
            self._unsaved = unsaved
            self._console.read_ctrl_c(as_key=unsaved)

    def _paint(self, canvas: Canvas) -> str:
        look = CellStyle.WHOLE_CELLS if self.coarse else CellStyle.HALF_BLOCKS
        if not self._painter.colors:
            look = CellStyle.GLYPHS
        wide = self.coarse or self._wide_symbols
        return self._painter.paint_canvas(canvas, look, ambiguous_wide=wide)

    def _learn_abilities(self) -> None:
        """The first questions are safe anywhere. The rest go only to who will understand them."""
        answers = self._ask(f"{_ASK_MODEL}{_ASK_KITTY}\x1b[H▄")
        if cursor := _CURSOR.search(answers):
            self.coarse |= cursor[1] == "3"
        if _KITTY_FLAGS.search(answers):
            self._set_kitty(True)
            granted = _KITTY_FLAGS.search(self._ask(_ASK_KITTY))  # Zellij grants only some.
            flags = int(granted[1]) if granted else 0
            self._has_kitty = flags & _ALL_RELEASES == _ALL_RELEASES
            self._set_kitty(self._has_kitty)
        may_have_more = 0 < self._painter.colors < TRUE_COLOR and _VT220_OR_LATER.search(answers)
        if may_have_more and _EIGHT_BITS_EACH.search(self._ask(_ASK_RGB)):
            self._painter.colors = TRUE_COLOR

    def _ask(self, questions: str) -> str:
        """The answers. Nearly all terminals say where the cursor is, so that marks their end."""
        self._send(questions + _ASK_CURSOR)
        answers, end = "", time.monotonic() + _ANSWER_SECONDS
        while not _CURSOR.search(answers) and (seconds := end - time.monotonic()) > 0:
            answers += self._console.listen(seconds)  # type: ignore[attr-defined, unused-ignore]
        return answers

    def _set_kitty(self, on: bool) -> None:
        if on != self._kitty:
            self._kitty = on
            self._send(_KITTY_ON if on else _KITTY_OFF)

    def _send(self, sequences: str) -> None:
        """This may cut into a frame, so the next one starts afresh."""
        self._console.write(_encoded(sequences), _MODE_SECONDS)
        self._unsent = b""
        self._painter.forget()

    def _end_soon(self, number: int, frame: object) -> None:
        """Stop between two ticks, so that a recording is whole. A second signal does not wait,
        unless it is SIGHUP, which a closing terminal and its shell both send."""
        if self._fatal_signal and signal.Signals(number).name != "SIGHUP":
            raise SystemExit(128 + number)
        self._fatal_signal = number


@contextmanager
def open_terminal() -> Iterator[TerminalDisplay]:
    with closing(TerminalDisplay()) as display:
        display.open()
        yield display


def _restore_handler(number: int, handler: Any) -> None:
    """A closed terminal's shell hangs up too, perhaps while the recording is being saved."""
    has_hung_up = signal.Signals(number).name == "SIGHUP" and not sys.stdin.isatty()
    signal.signal(number, signal.SIG_IGN if has_hung_up else handler)


def _encoded(text: str) -> bytes:
    return text.encode(sys.stdout.encoding, "replace")
