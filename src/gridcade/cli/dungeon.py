"""`gridcade dungeon`: make dungeons."""

from contextlib import nullcontext
from typing import Any

import click

from gridcade.cli.options import SIZE, count_option, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.levels.dungeons import (
    DEFAULT_LOOPS,
    DEFAULT_SIZE,
    LAYOUTS,
    generate_dungeon,
    watch_dungeon,
)
from gridcade.levels.dungeons.history import History
from gridcade.levels.level import Level


@click.command()
@click.option(
    "--size",
    type=SIZE,
    default="{}x{}".format(*DEFAULT_SIZE),
    show_default=True,
    help="Tiles across and down, walls included.",
)
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS, case_sensitive=False),
    default="scatter",
    show_default=True,
    help="How the rooms are placed and joined.",
)
@click.option(
    "--rooms", type=int, metavar="N", help="Exactly this many rooms.  [default: to suit the size]"
)
@click.option(
    "--loops",
    type=float,
    default=DEFAULT_LOOPS,
    show_default=True,
    metavar="0..1",
    help="The share of neighbouring rooms that get a second way between them.",
)
@click.option("--locks", type=int, default=0, metavar="N", help="Locked doors, each with its key.")
@click.option(
    "--watch",
    is_flag=True,
    help="Show it being dug and locked. -o FILE.gif records that.",
)
@seed_option
@count_option
@output_options
def dungeon(
    size: tuple[int, int], seed: int | None, count: int, watch: bool, output: Output, **design: Any
) -> None:
    """Make a dungeon of rooms and corridors, and show or export it."""

    def make(seed: int) -> Level:
        with working() if count == 1 else nullcontext():  # Several have a bar that counts them.
            return generate_dungeon(*size, seed=seed, **design)

    chosen = seeds(seed, count)
    is_gif = output.extension == "gif"
    if watch or is_gif:
        from gridcade.cli import dungeon_watch

        def history(seed: int) -> History:
            return watch_dungeon(*size, seed=seed, **design)

        dungeon_watch.watch(history, chosen, output, on_screen=watch)
    if not is_gif:
        output.write_each(chosen, make)
