"""`--watch` and `-o FILE.gif`, for any command that has a reel to show."""

import sys
from collections.abc import Callable

import click

from gridcade.app.carving.reel import Reel
from gridcade.cli.output import Output


def show_films(
    film_of: Callable[[int], Reel], seeds: range, output: Output, *, on_screen: bool
) -> None:
    """Show each seed's film if `on_screen`, and record it if the output is a GIF."""
    is_gif = output.extension == "gif"
    if on_screen:
        from gridcade.app.carving.screen import CarvingScreen
        from gridcade.app.host import has_terminal, run

        if has_terminal():
            run((CarvingScreen(film_of(seed)) for seed in seeds), mute=True)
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
