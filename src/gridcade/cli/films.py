"""`--watch`, `--window` and `-o FILE.gif`, for any command that has a film to show.

@click.command()
@watch_options("Show it being made.")
@output_options
def maze(watching, output):
    if watching.wants_film(output):
        show_mazes(plan, seeds, watching, output)
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from itertools import chain
from typing import Any

import click

from gridcade.app.films.film import Film
from gridcade.cli.output import Command, Decorator, Output
from gridcade.levels.grids.plan import GridPlan
from gridcade.levels.mazes.plan import Plan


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


def show_mazes(plan: Plan | GridPlan, seeds: range, watching: Watching, output: Output) -> None:
    from gridcade.app.films.carving import carving_film
    from gridcade.app.films.cell_carving import cell_carving_film

    def film(seed: int) -> Film:
        if isinstance(plan, GridPlan):
            return cell_carving_film(plan.make(seed))
        return carving_film(plan, seed)

    show_films(film, seeds, watching, output)


def show_films(
    film_of: Callable[[int], Film], seeds: range, watching: Watching, output: Output
) -> None:
    """Show each seed's film if that was asked for, and record it if the output is a GIF."""
    _show(map(film_of, seeds), watching, output, waits=watching.window)
    if output.extension == "gif":
        for seed, path in output.files(seeds):
            _record(film_of(seed), path, shows_progress=len(seeds) == 1)


def show_film(film: Film, watching: Watching, output: Output) -> None:
    """The same for a single film, which stays on its result."""
    _show(iter([film]), watching, output, waits=True)
    if output.path and output.extension == "gif":
        _record(film, output.path, shows_progress=True)


def _show(films: Iterator[Film], watching: Watching, output: Output, *, waits: bool) -> None:
    if not watching.on_screen:
        return
    from gridcade.app.films.screen import FilmScreen
    from gridcade.app.host import has_terminal, run

    if watching.window or has_terminal():
        first = next(films)  # If it is refused, no window has flashed by.
        screens = (FilmScreen(film, waits=waits) for film in chain([first], films))
        run(screens, window=watching.window, mute=True)
    elif output.extension != "gif":
        raise click.UsageError(
            "--watch needs a terminal; add --window, or record it with -o FILE.gif"
        )


def _record(film: Film, path: str, *, shows_progress: bool) -> None:
    from gridcade.app.films.gif import frame_count, frames
    from gridcade.formats.pictures import save_gif

    hidden = not (shows_progress and sys.stderr.isatty())
    with click.progressbar(frames(film), frame_count(film), file=sys.stderr, hidden=hidden) as bar:
        save_gif(bar, path)
