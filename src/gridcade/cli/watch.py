"""`--watch`, `--window` and `-o FILE.gif`, for any command that has an animation to show.

@click.command()
@watch_options("Show it being made.")
@output_options
def maze(watching, output):
    if watching.wants_animation(output):
        show_animations(animation_of, seeds, watching, output)
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from itertools import chain
from typing import TYPE_CHECKING, Any

import click

from gridcade.cli.options import Command, Decorator
from gridcade.cli.output import Output
from gridcade.formats.files import write_bytes

if TYPE_CHECKING:  # Making a level loads nothing of the arcade, unless it is watched.
    from gridcade.app.visualizer.animation import Animation


@dataclass(frozen=True)
class WatchOptions:
    on_screen: bool
    window: bool

    def wants_animation(self, output: Output) -> bool:
        return self.on_screen or output.extension == "gif"


def watch_options(help: str) -> Decorator:
    """Give a command `--watch` and `--window`, as one `watching`."""

    def decorate(command: Command) -> Command:
        @click.option("--watch", is_flag=True, help=help)
        @click.option("--window", is_flag=True, help="Watch in a window, not the terminal.")
        @wraps(command)
        def gather(watch: bool, window: bool, **given: Any) -> None:
            command(watching=WatchOptions(watch or window, window), **given)

        return gather

    return decorate


def show_animations(
    animation_of: Callable[[int], Animation], seeds: range, watching: WatchOptions, output: Output
) -> None:
    """Show each seed's animation if that was asked for, and record it if the output is a GIF."""
    gifs = output.files(seeds) if output.extension == "gif" else ()  # A bad name is refused first.
    _show(map(animation_of, seeds), watching, output, waits=watching.window)
    for seed, path in gifs:
        _record(animation_of(seed), path, shows_progress=len(seeds) == 1)


def show_animation(animation: Animation, watching: WatchOptions, output: Output) -> None:
    """The same for a single animation, which stays on its result."""
    _show(iter([animation]), watching, output, waits=True)
    if output.path and output.extension == "gif":
        _record(animation, output.path, shows_progress=True)


def _show(
    animations: Iterator[Animation], watching: WatchOptions, output: Output, *, waits: bool
) -> None:
    if not watching.on_screen:
        return
    from gridcade.app.host import has_terminal, run
    from gridcade.app.visualizer.screen import AnimationScreen

    if watching.window or has_terminal():
        first = next(animations)  # If it is refused, no window has flashed by.
        screens = (AnimationScreen(each, waits=waits) for each in chain([first], animations))
        run(screens, window=watching.window, mute=True)
    elif output.extension != "gif":
        raise click.UsageError(
            "--watch needs a terminal; add --window, or record it with -o FILE.gif"
        )


def _record(animation: Animation, path: str, *, shows_progress: bool) -> None:
    from gridcade.app.visualizer.gif import frame_count, frames
    from gridcade.drawing.gif import encode_gif

    hidden = not (shows_progress and sys.stderr.isatty())
    count = frame_count(animation)
    with click.progressbar(frames(animation), count, file=sys.stderr, hidden=hidden) as bar:
        write_bytes(path, encode_gif(bar))
