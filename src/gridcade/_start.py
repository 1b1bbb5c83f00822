"""Where the `gridcade` command starts: ready for Ctrl+C before anything slow is loaded."""

import os
import sys


def start() -> None:
    try:
        import signal
    except KeyboardInterrupt:
        sys.exit(1)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    from contextlib import ExitStack

    from gridcade.cli import main

    with ExitStack() as undo:
        if sys.platform == "win32":
            from gridcade.displays.windows_console import allow_escape_codes, end_in_order_if_closed

            signal.signal(signal.SIGBREAK, _interrupt)  # Or Ctrl+Break would skip `undo`.
            end_in_order_if_closed(undo)
            if sys.stdout and sys.stdout.isatty() and not allow_escape_codes(undo):
                os.environ["NO_COLOR"] = "1"
                main.context_settings["color"] = False
            _keep_solid_as_typed(sys.argv)
        main(prog_name="gridcade")


def _keep_solid_as_typed(words: list[str]) -> None:
    """On Windows click expands wildcards, quoted or not, and `--solid '*'` means no files."""
    while "--solid" in words[:-1]:
        at = words.index("--solid")
        words[at : at + 2] = [f"--solid={words[at + 1]}"]


def _interrupt(*_: object) -> None:
    """End with no traceback, whatever error a half-done import turns this one into."""
    sys.excepthook = lambda *_: None
    sys.unraisablehook = lambda _: None
    raise KeyboardInterrupt
