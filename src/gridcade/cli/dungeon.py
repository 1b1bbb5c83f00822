"""`gridcade dungeon`: make dungeons."""

from contextlib import nullcontext
from typing import Any

import click

from gridcade.cli.headings import HeadedCommand
from gridcade.cli.options import click_option, count_option, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.cli.watch import WatchOptions, show_animations, watch_options
from gridcade.formats.blueprints import load_blueprint
from gridcade.levels.dungeons import DEFAULT_SIZE, generate_dungeon, watch_dungeon
from gridcade.levels.dungeons.options import DUNGEON_OPTIONS
from gridcade.levels.level import Level


@click.command(cls=HeadedCommand, params=[*map(click_option, DUNGEON_OPTIONS.values())])
@watch_options("Show it being dug and locked. -o FILE.gif records that.")
@seed_option
@count_option
@output_options
def dungeon(
    size: tuple[int, int] | None,
    blueprint: str | None,
    seed: int | None,
    count: int,
    watching: WatchOptions,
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
        from gridcade.app.visualizer.timeline import check_watchable

        check_watchable(*(size or DEFAULT_SIZE))
        show_animations(
            lambda seed: digging_animation(watch_dungeon(seed=seed, **design)),
            chosen,
            watching,
            output,
        )
    if output.extension != "gif":
        output.write_each(chosen, make)
