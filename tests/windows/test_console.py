"""The terminal display in a hidden console of its own, which we feed with input records."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryFile
from textwrap import dedent

import pytest
from support.programs import windows_only

pytestmark = windows_only

PRELUDE = """
import ctypes, os, runpy, signal, sys, time
from ctypes import wintypes
from msvcrt import get_osfhandle
from support.records import *
from gridcade.displays.terminal import open_terminal

os.dup2(os.open("CONOUT$", os.O_RDWR), 1)  # Only a standard stream can be asked for its size.
sys.stdin, sys.stdout = open("CONIN$"), open(1, "w", encoding="utf-8")
kernel = ctypes.WinDLL("kernel32")
IN, OUT = (wintypes.HANDLE(get_osfhandle(each.fileno())) for each in (sys.stdin, sys.stdout))
kernel.SetConsoleCtrlHandler(None, False)  # A parent may have had Ctrl+C ignored.
kernel.SetConsoleMode(OUT, 3)  # No escape codes, as in a new classic console.

def mode_of(handle):
    mode = wintypes.DWORD()
    assert kernel.GetConsoleMode(handle, ctypes.byref(mode))
    return mode.value

def send(*records):
    data, count = b"".join(records), wintypes.DWORD()
    assert kernel.WriteConsoleInputW(IN, data, len(records), ctypes.byref(count))

def gridcade(*words):
    sys.argv[1:] = words
    runpy.run_module("gridcade")

found = mode_of(IN), mode_of(OUT)
try:
    exec(sys.argv[1])
finally:
    if found != (left := (mode_of(IN), mode_of(OUT))):
        print("The modes", found, "were left as", left, file=sys.stderr, flush=True)
        os._exit(99)
"""


def in_a_console(program):
    """Its exit status and its errors. It fails if the console is not left as it was found."""
    path = os.pathsep.join([str(Path(__file__).parent.parent), *sys.path])
    with TemporaryFile() as output:  # Wine's desktop would inherit a pipe, and keep it open.
        status = subprocess.call(
            [sys.executable, "-c", PRELUDE, dedent(program)],
            env={**os.environ, "PYTHONPATH": path, "NO_COLOR": ""},
            creationflags=subprocess.CREATE_NO_WINDOW,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            timeout=120,
        )
        output.seek(0)
        errors = output.read().decode(errors="replace").strip()
    assert status != 99, errors
    return status, errors


def test_quick_edit_is_turned_off_with_the_flag_that_makes_it_count():
    assert in_a_console("""
        QUICK_EDIT, EXTENDED = 0x40, 0x80
        kernel.SetConsoleMode(IN, 7)
        with open_terminal():
            assert mode_of(IN) & (QUICK_EDIT | EXTENDED) == EXTENDED
        kernel.SetConsoleMode(IN, found[0])
    """) == (0, "")


def test_keys_come_from_records_and_nothing_blocks():
    assert in_a_console("""
        with open_terminal() as display:
            def seen(*records):
                send(*records)
                display.wait(600)
                return [(event.key, event.phase.name) for event in display.poll()]

            assert mode_of(OUT) & 4
            assert display.poll() == []
            assert seen(down((0x10, 0x2A), held=SHIFT)) == []
            assert not mode_of(IN) & 1  # Or the classic console would keep releases from us.
            assert seen(up((0x10, 0x2A))) == []
            assert mode_of(IN) & 1
            assert seen(down((0xE5, 0x11))) == [("w", "PRESS")]
            assert seen(up((0x57, 0x11))) == [("w", "RELEASE")]
            assert display.reports_releases
            assert seen(focus(False)) == [("focus-lost", "PRESS")]
            display.set_unsaved(True)
            assert seen(down((0x43, 0x2E), "\\x03", CTRL)) == [("close", "PRESS")]
    """) == (0, "")


@pytest.mark.parametrize(
    ("ending", "status"),
    [
        ("kernel.GenerateConsoleCtrlEvent(signal.CTRL_C_EVENT, 0)", 130),
        ("signal.raise_signal(signal.SIGBREAK)", 149),  # Wine 8 cannot send the key itself.
        ("1 / 0", 1),
    ],
    ids=["Ctrl+C", "Ctrl+Break", "an error"],
)
def test_the_console_is_restored_after(ending, status):
    ended, errors = in_a_console(f"""
        with open_terminal() as display:
            assert (mode_of(IN), mode_of(OUT)) != found
            {ending}
            while True:
                display.poll()
                display.wait(0.05)
    """)
    assert ended == status, errors
    assert ("ZeroDivisionError" in errors) == (status == 1)


@pytest.mark.parametrize("display", [[], ["--window"]], ids=["terminal", "window"])
def test_closing_the_console_leaves_time_to_save_the_run(display, tmp_path):
    """`CtrlRoutine` is what Windows runs in a new thread, and the program ends when that does."""
    replay = tmp_path / "run.replay"
    _, errors = in_a_console(f"""
        import threading
        from gridcade.app.play import PlayScreen
        from gridcade.displays import windows_console

        def close():
            thread = kernel.CreateThread(None, 0, kernel.CtrlRoutine, ctypes.c_void_p(2), 0, None)
            kernel.WaitForSingleObject(thread, -1)
            os._exit(0)

        def tick(screen, tick=PlayScreen.tick, closing=threading.Thread(target=close)):
            tick(screen)
            if screen.attempt.run.ticks and not closing.ident:
                closing.start()

        PlayScreen.tick = tick
        windows_console._GRACE_SECONDS = 100  # However busy this machine is.
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        gridcade("play", "runner", "--bot", "--mute", "--record", {str(replay)!r}, *{display})
    """)
    assert replay.exists(), errors


def test_symbols_may_be_wide_where_blocks_are_not():
    assert in_a_console("""
        from gridcade.displays.terminal.windows import Console
        from gridcade.engine.canvas import Canvas

        canvas, written = Canvas(80, 48), []
        canvas.text("←→ walk", 0, 0)
        canvas.fill(0xFF0000, 0, 3, 1, 1)
        Console.write = lambda _, data, seconds: written.append(data.decode()) or b""
        Console.cells_taken = lambda _, text: sum(1 + (c < "─" or c > "▟") for c in text.decode())
        with open_terminal() as display:
            display.show(canvas)
            assert "<> walk" in written[-1] and "▄" in written[-1]
    """) == (0, "")


def test_escape_codes_are_on_while_a_command_prints_in_colour():
    assert in_a_console("""
        import click
        click.echo = lambda text, **_: print("\\x1b[" in text, mode_of(OUT) & 4, file=sys.stderr)
        gridcade("maze", "--size", "5", "--seed", "1")
    """) == (0, "True 4")


def test_what_only_looks_like_a_console_is_refused_with_advice():
    status, errors = in_a_console("""
        console, sys.stdout = sys.stdout, open("NUL", "w")
        gridcade("play", "maze")
    """)
    assert status == 2
    assert "add --window" in errors
