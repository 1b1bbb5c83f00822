"""`gridcade dungeon`: make dungeons."""

from contextlib import nullcontext
from typing import Any

import click

from gridcade.cli.options import SIZE, count_option, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.levels.dungeons import DEFAULT_LOOPS, DEFAULT_SIZE, LAYOUTS, generate_dungeon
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
@seed_option
@count_option
@output_options
def dungeon(
    size: tuple[int, int], seed: int | None, count: int, output: Output, **design: Any
) -> None:
    """Make a dungeon of rooms and corridors, and show or export it."""

    def make(seed: int) -> Level:
        with working() if count == 1 else nullcontext():  # Several have a bar that counts them.
            return generate_dungeon(*size, seed=seed, **design)

    output.write_each(seeds(seed, count), make)
