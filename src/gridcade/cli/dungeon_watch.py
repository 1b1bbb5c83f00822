"""`gridcade dungeon --watch`, and its recording as a GIF."""

from collections.abc import Callable

from gridcade.app.digging.film import DungeonFilm
from gridcade.cli.films import show_films
from gridcade.cli.output import Output
from gridcade.levels.dungeons.history import History


def watch(
    history: Callable[[int], History], seeds: range, output: Output, *, on_screen: bool
) -> None:
    """Show each seed's making if `on_screen`, and record it if the output is a GIF."""
    show_films(lambda seed: DungeonFilm(history(seed)), seeds, output, on_screen=on_screen)
