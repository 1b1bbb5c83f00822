"""The console of Windows, told to speak in escape sequences as any other terminal does."""

import ctypes
import msvcrt
import signal
import sys
import time
from contextlib import ExitStack, suppress
from ctypes import wintypes

assert sys.platform == "win32"

USUAL_COLORS = 2**24
ENDING_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGBREAK

# Bits of SetConsoleMode.
_PROCESSED, _LINE_INPUT, _ECHO_INPUT, _SEQUENCES_IN, _SEQUENCES_OUT = 0x1, 0x2, 0x4, 0x200, 0x4
_GLANCE_SECONDS = 0.005

_kernel = ctypes.WinDLL("kernel32")


class Console:
    """Keys come one by one, unechoed, until `undo` is closed."""

    asked_to_suspend = False

    def __init__(self, undo: ExitStack) -> None:
        self._in = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdin.fileno()))
        out = wintypes.HANDLE(msvcrt.get_osfhandle(sys.stdout.fileno()))
        for handle in self._in, out:
            undo.callback(_kernel.SetConsoleMode, handle, _mode_of(handle))
        _kernel.SetConsoleMode(out, _mode_of(out) | _PROCESSED | _SEQUENCES_OUT)
        self.read_ctrl_c(False)

    def read_ctrl_c(self, as_key: bool) -> None:
        mode = _mode_of(self._in) & ~(_PROCESSED | _LINE_INPUT | _ECHO_INPUT) | _SEQUENCES_IN
        _kernel.SetConsoleMode(self._in, mode if as_key else mode | _PROCESSED)

    def read(self, seconds: float) -> str:
        """What has come in. It waits that long for the first of it."""
        end = time.monotonic() + seconds
        while not msvcrt.kbhit() and time.monotonic() < end:
            time.sleep(_GLANCE_SECONDS)
        text = ""
        while msvcrt.kbhit():
            text += msvcrt.getwch()
        return text

    def write(self, data: bytes, seconds: float) -> bytes:
        """All is written, since this console cannot be asked whether it is ready."""
        with suppress(OSError):
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()
        return b""


def suspend() -> None:
    """Windows has no job control, so Ctrl+Z only pauses."""


def _mode_of(handle: wintypes.HANDLE) -> int:
    mode = wintypes.DWORD()
    _kernel.GetConsoleMode(handle, ctypes.byref(mode))
    return mode.value
