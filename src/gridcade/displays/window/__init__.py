"""Opening the window. This module works without pygame, so that it can say what is missing."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from gridcade.core.errors import GridcadeError
from gridcade.displays.display import Display


@contextmanager
def open_window() -> Iterator[Display]:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    try:
        # This fails for the original pygame too, which has no Window.
        from gridcade.displays.window.screen import Window
    except ImportError as error:
        if error.name and not error.name.startswith("pygame"):
            raise
        raise GridcadeError(
            "the window needs pygame-ce; install gridcade's [window] extra, or pygame-ce itself "
            "(uninstall pygame first, if you have it), or leave out --window"
        ) from None
    with closing(Window()) as window:
        yield window
