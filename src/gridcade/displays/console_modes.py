"""The modes of a Windows console. They outlive a program, so each is put back as it was found."""

import ctypes
import msvcrt
import sys
from contextlib import ExitStack
from ctypes import wintypes
from typing import TextIO

assert sys.platform == "win32"

_PROCESSED_OUTPUT, _ESCAPE_CODES = 0x1, 0x4

_kernel = ctypes.WinDLL("kernel32")


def handle_of(stream: TextIO) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno()))


def borrow_mode(handle: wintypes.HANDLE, undo: ExitStack) -> int | None:
    """The mode that `undo` will restore. None for what is no console, such as NUL."""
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
