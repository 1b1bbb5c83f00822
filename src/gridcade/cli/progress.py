"""Progress bars. They go to standard error, and only when that is a terminal."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

import click

PATIENCE = 1.0  # Seconds of work that need no bar.
FRAME = 0.1
TRACK, SLIDER = 36, "######"


def counting(seeds: range) -> Iterator[int]:
    """The seeds, under a bar that fills as they are taken."""
    hidden = len(seeds) == 1 or not sys.stderr.isatty()
    with click.progressbar(seeds, file=sys.stderr, hidden=hidden, show_pos=True) as bar:
        yield from bar


@contextmanager
def working(*, hidden: bool = False) -> Iterator[None]:
    """For one long job whose end cannot be foreseen: a sliding bar, wiped when it is done."""
    done = Event()
    slider = Thread(target=_slide, args=(done, hidden))
    slider.start()
    try:
        yield
    finally:
        done.set()
        slider.join()


def _slide(done: Event, hidden: bool) -> None:
    began = time.monotonic()
    if hidden or not sys.stderr.isatty() or done.wait(PATIENCE):
        return
    line = ""
    while not done.wait(FRAME):
        seconds = time.monotonic() - began
        behind = "-" * (int(seconds / FRAME) % (TRACK - len(SLIDER) + 1))
        line = f"  [{behind + SLIDER:-<{TRACK}}]  {seconds:.0f} s"
        click.echo(f"\r{line}", nl=False, err=True)
    click.echo(f"\r{' ' * len(line)}\r", nl=False, err=True)
