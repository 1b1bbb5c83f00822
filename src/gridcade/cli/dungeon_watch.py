"""`gridcade dungeon --watch`, and its recording as a GIF."""

from collections.abc import Callable

import click

from gridcade.cli.output import Output
from gridcade.levels.dungeons.history import History


def watch(
    history: Callable[[int], History], seeds: range, output: Output, *, on_screen: bool
) -> None:
    """Show each seed's making if `on_screen`, and record it if the output is a GIF."""
    raise click.UsageError("a dungeon cannot be watched or recorded yet")
