"""Running the app on a desktop: open a display, then call for frames and sleep between them."""

import gc
import sys
import time
from collections.abc import Iterable
from contextlib import AbstractContextManager, closing

from gridcade.app.loop import App
from gridcade.app.screen import Screen
from gridcade.core.errors import GridcadeError
from gridcade.core.language import ENGLISH, chosen_language, locale_language, speaking, tr
from gridcade.displays.display import Display
from gridcade.displays.sound.speaker import ProcessSpeaker
from gridcade.storage.scores import ScoreStore


def run(screens: Iterable[Screen], *, window: bool = False, mute: bool = False) -> None:
    """Show the screens one after another, until the last is done or the player quits."""
    with (
        _open_display(window) as display,
        speaking(_language_to_show(window)),
        closing(ProcessSpeaker()) as speaker,
        closing(App(screens, display, speaker, ScoreStore(), muted=mute)) as app,
    ):
        gc.freeze()  # Walking all that was imported would cost a busy game a frame now and then.
        # On Windows before Python 3.13, `time.monotonic` moves in steps of 16 ms.
        while (next_frame := app.frame(time.perf_counter())) is not None:
            display.wait(max(0.0, next_frame - time.perf_counter()))


def has_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _language_to_show(window: bool) -> str:
    """That of `--lang` or of the locale, unless the terminal's encoding lacks its letters."""
    language = chosen_language() or locale_language()
    with speaking(language):
        name = tr("English", context="the name of this language")
    fits = window or b"?" not in name.encode(sys.stdout.encoding, "replace")
    return language if fits else ENGLISH


def _open_display(window: bool) -> AbstractContextManager[Display]:
    # Each display's library is slow to import, so only the one in use is.
    if window:
        from gridcade.displays.window import open_window

        return open_window()
    if not has_terminal():
        raise GridcadeError("this needs a terminal; run it in one, or add --window")
    from gridcade.displays.terminal import open_terminal

    return open_terminal()
