"""`--watch`, `--window` and `-o FILE.gif`, for any command that has a film to show.

@click.command()
@watch_options("Show it being made.")
@output_options
def maze(watching, output):
    if watching.wants_film(output):
        show_mazes(plan, seeds, watching, output)
"""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

import click

from gridcade.app.carving.reel import Reel
from gridcade.cli.output import Command, Decorator, Output
from gridcade.levels.mazes.generate import Plan


@dataclass(frozen=True)
class Watching:
    on_screen: bool
    window: bool

    def wants_film(self, output: Output) -> bool:
        return self.on_screen or output.extension == "gif"


def watch_options(help: str) -> Decorator:
    """Give a command `--watch` and `--window`, as one `watching`."""

    def decorate(command: Command) -> Command:
        @click.option("--watch", is_flag=True, help=help)
        @click.option("--window", is_flag=True, help="Watch in a window, not the terminal.")
        @wraps(command)
        def gather(watch: bool, window: bool, **given: Any) -> None:
            command(watching=Watching(watch or window, window), **given)

        return gather

    return decorate


def show_mazes(plan: Plan, seeds: range, watching: Watching, output: Output) -> None:
    from gridcade.app.carving.film import Film

    show_films(lambda seed: Film(plan, seed), seeds, watching, output)


def show_films(
    film_of: Callable[[int], Reel], seeds: range, watching: Watching, output: Output
) -> None:
    """Show each seed's film if that was asked for, and record it if the output is a GIF."""
    is_gif = output.extension == "gif"
    if watching.on_screen:
        from gridcade.app.carving.screen import CarvingScreen
        from gridcade.app.host import has_terminal, run

        if watching.window or has_terminal():
            run((CarvingScreen(film_of(seed)) for seed in seeds), window=watching.window, mute=True)
        elif not is_gif:
            raise click.UsageError(
                "--watch needs a terminal; to record it instead, use -o FILE.gif"
            )
    if is_gif:
        for seed, path in output.files(seeds):
            _record(film_of(seed), path, shows_progress=len(seeds) == 1)


def _record(film: Reel, path: str, *, shows_progress: bool) -> None:
    from gridcade.app.carving.gif import frame_count, frames
    from gridcade.formats.pictures import save_gif

    hidden = not (shows_progress and sys.stderr.isatty())
    with click.progressbar(frames(film), frame_count(film), file=sys.stderr, hidden=hidden) as bar:
        save_gif(bar, path)
