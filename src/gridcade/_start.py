"""Where the `gridcade` command starts: ready for Ctrl+C before anything slow is loaded."""

import sys


def start() -> None:
    try:
        import signal
    except KeyboardInterrupt:
        sys.exit(1)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    from gridcade.cli import main

    main(prog_name="gridcade")


def _interrupt(*_: object) -> None:
    """End with no traceback, whatever error a half-done import turns this one into."""
    sys.excepthook = lambda *_: None
    sys.unraisablehook = lambda _: None
    raise KeyboardInterrupt
