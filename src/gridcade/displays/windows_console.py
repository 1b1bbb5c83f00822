"""What every command needs of a Windows console: escape codes, and time to end if it is closed.

This is apart from `terminal/`, which loads NumPy.
"""

import ctypes
import msvcrt
import signal
import sys
import threading
from contextlib import ExitStack
from ctypes import wintypes
from typing import TextIO

assert sys.platform == "win32"

_PROCESSED_OUTPUT, _ESCAPE_CODES = 0x1, 0x4
_CONSOLE_CLOSED = 2
_GRACE_SECONDS = 4  # Windows allows five.

_kernel = ctypes.WinDLL("kernel32")
_Handler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)


def handle_of(stream: TextIO) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))


def borrow_mode(handle: wintypes.HANDLE, undo: ExitStack) -> int | None:
    """A mode outlives the program, so `undo` restores it. None for no console, such as NUL."""
    mode = wintypes.DWORD()
    if not _kernel.GetConsoleMode(handle, ctypes.byref(mode)):
        return None
    undo.callback(_kernel.SetConsoleMode, handle, mode)
    return mode.value


def allow_escape_codes(undo: ExitStack) -> bool:
    """Whether standard output now obeys them. A legacy console refuses to."""
    handle = handle_of(sys.stdout)
    if (mode := borrow_mode(handle, undo)) is None:
        return False
    return bool(_kernel.SetConsoleMode(handle, mode | _PROCESSED_OUTPUT | _ESCAPE_CODES))


def end_in_order_if_closed(undo: ExitStack) -> None:
    """When its console is closed, a program lives only until this handler returns. It runs in a
    thread of its own, and holds out until `undo` is closed, when all has been saved."""
    ended = threading.Event()

    def hold_out(event: int) -> bool:
        if event == _CONSOLE_CLOSED:
            signal.raise_signal(signal.SIGBREAK)
            ended.wait(_GRACE_SECONDS)
        return event == _CONSOLE_CLOSED

    handler = _Handler(hold_out)
    _kernel.SetConsoleCtrlHandler(handler, True)
    undo.callback(_kernel.SetConsoleCtrlHandler, handler, False)
    undo.callback(ended.set)
