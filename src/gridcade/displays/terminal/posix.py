"""The console of Linux and macOS: a tty, set up through termios."""

import codecs
import os
import select
import signal
import sys
import termios
import time
import tty
from contextlib import ExitStack, suppress
from typing import Any

from gridcade.displays.keys import KeyEvent, MouseEvent
from gridcade.displays.terminal.keyboard import ESC, parse_keys

assert sys.platform != "win32"

USUAL_COLORS = 256
ENDING_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT

_ESCAPE_SECONDS = 0.02  # How long a lone Esc waits for the rest of a sequence.
_ALT_KEYS = f"{ESC}[", f"{ESC}O"  # Alt+[ and Alt+Shift+O, unless the rest of a sequence follows.
_OPENING_SECONDS = 0.1


class Console:
    """Keys come one by one, unechoed, until `undo` is closed."""

    reports_releases = False  # Not unless the display turns on the kitty protocol.

    def __init__(self, undo: ExitStack) -> None:
        self._in, self._out = sys.stdin.fileno(), sys.stdout.fileno()
        self._decoder = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")
        self._found = termios.tcgetattr(self._in)
        self._no_key = os.fpathconf(self._in, "PC_VDISABLE")
        self._unread = ""
        self.asked_to_suspend = False
        undo.callback(self._apply, self._found)
        self._wake_on_signals(undo)
        self.read_ctrl_c(False)

    def read_ctrl_c(self, as_key: bool) -> None:
        """Ctrl+Z is always a key: as a signal it would also stop a parent such as `uv run`, and
        the shell would take the terminal back before we could restore it."""
        keys = [*self._found[tty.CC]]
        keys[termios.VMIN], keys[termios.VTIME], keys[termios.VSUSP] = 1, 0, self._no_key
        if as_key:
            keys[termios.VINTR] = self._no_key
        settings: list[Any] = [*self._found[: tty.CC], keys]
        settings[tty.IFLAG] &= ~termios.IXON  # Ctrl+S would freeze the picture.
        # On macOS, IEXTEN lets Ctrl+Y (VDSUSP) suspend the game, and Ctrl+O discard its picture.
        settings[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        self._apply(settings)

    def keys(self) -> list[KeyEvent | MouseEvent]:
        self.wait(0)
        if self._unread.endswith(ESC):
            self.wait(_ESCAPE_SECONDS)
        elif self._unread.endswith(_ALT_KEYS) and not self.listen(_OPENING_SECONDS):
            self._unread = self._unread[:-2]  # Or it would swallow the next key.
        events, self._unread = parse_keys(self._unread)
        return events

    def wait(self, seconds: float) -> None:
        """Sleep that long, or until a key or a signal comes."""
        self.listen(seconds)

    def listen(self, seconds: float) -> str:
        """What comes in, such as an answer. Any keys among it are kept for `keys`."""
        ready, _, _ = select.select([self._in, self._signalled], [], [], seconds)
        if self._signalled in ready:
            os.read(self._signalled, 4096)
        if self._in not in ready:
            return ""
        with suppress(OSError):
            if data := os.read(self._in, 4096):
                self._unread += (text := self._decoder.decode(data))
                return text
        raise SystemExit(128 + signal.SIGHUP)  # The terminal has been closed.

    def write(self, data: bytes, seconds: float) -> bytes:
        """Write what the terminal will take in that time, and return the rest."""
        end = time.monotonic() + seconds
        with suppress(OSError):  # The next read finds out that the terminal is gone.
            os.set_blocking(self._out, False)  # Only for now, as the shell shares this setting.
            try:
                while data and select.select([], [self._out], [], _until(end))[1]:
                    data = data[os.write(self._out, data) :]
            finally:
                os.set_blocking(self._out, True)
        return data

    def _apply(self, settings: list[Any]) -> None:
        with suppress(termios.error):  # The terminal may be gone.
            termios.tcsetattr(self._in, termios.TCSANOW, settings)

    def _wake_on_signals(self, undo: ExitStack) -> None:
        """Python goes back to waiting after a signal, unless that also writes to a pipe."""
        self._signalled, writer = os.pipe()
        undo.callback(os.close, self._signalled)
        undo.callback(os.close, writer)
        os.set_blocking(writer, False)
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer, warn_on_full_buffer=False))
        for number in signal.SIGTSTP, signal.SIGWINCH:
            undo.callback(signal.signal, number, signal.signal(number, self._note_signal))

    def _note_signal(self, number: int, frame: object) -> None:
        self.asked_to_suspend |= number == signal.SIGTSTP


def suspend() -> None:
    """Stop, as Ctrl+Z does. It returns at `fg`."""
    os.killpg(os.getpgrp(), signal.SIGTSTP)


def _until(moment: float) -> float:
    return max(0, moment - time.monotonic())
