"""`gridcade dungeon`: make dungeons."""

from contextlib import nullcontext
from typing import Any

import click

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.timeline import check_watchable
from gridcade.cli.headings import HeadedCommand
from gridcade.cli.options import SIZE, WholeType, count_option, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.cli.watch import Watching, show_animations, watch_options
from gridcade.formats.blueprints import load_blueprint
from gridcade.levels.dungeons import (
    ALL_LAYOUTS,
    DEFAULT_LOOPS,
    DEFAULT_SIZE,
    WIDEST_CORRIDOR,
    generate_dungeon,
    watch_dungeon,
)
from gridcade.levels.dungeons.shapes import SHAPES
from gridcade.levels.level import Level


@click.command(cls=HeadedCommand)
@click.option(
    "--size",
    type=SIZE,
    help="Tiles across and down, walls included.  [default: {}x{}, or to suit the rooms]".format(
        *DEFAULT_SIZE
    ),
)
@click.option(
    "--layout",
    type=click.Choice(ALL_LAYOUTS, case_sensitive=False),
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
    "--shapes", metavar="NAME,...", help=f"The rooms' shapes: {', '.join(SHAPES)}, or all."
)
@click.option(
    "--corridor-width",
    type=WholeType(1, WIDEST_CORRIDOR),
    default=1,
    metavar=f"1..{WIDEST_CORRIDOR}",
    help="In tiles.  [default: 1]",
)
@click.option(
    "--blueprint", metavar="FILE.toml", help="Your own rooms; `gridcade new FILE.toml` starts one."
)
@watch_options("Show it being dug and locked. -o FILE.gif records that.")
@seed_option
@count_option
@output_options
def dungeon(
    size: tuple[int, int] | None,
    blueprint: str | None,
    seed: int | None,
    count: int,
    watching: Watching,
    output: Output,
    **design: Any,
) -> None:
    """Make a dungeon of rooms and corridors, and show or export it."""
    design["width"], design["height"] = size or (None, None)
    design["blueprint"] = None if blueprint is None else load_blueprint(blueprint)

    def make(seed: int) -> Level:
        with working() if count == 1 else nullcontext():  # Several have a bar that counts them.
            return generate_dungeon(seed=seed, **design)

    chosen = seeds(seed, count)
    if watching.wants_animation(output):
        from gridcade.app.visualizer.digging import digging_animation

        def animation(seed: int) -> Animation:
            return digging_animation(watch_dungeon(seed=seed, **design))

        check_watchable(*(size or DEFAULT_SIZE))
        show_animations(animation, chosen, watching, output)
    if output.extension != "gif":
        output.write_each(chosen, make)
