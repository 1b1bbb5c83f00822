"""`gridcade maze`: make mazes."""

import sys
from concurrent.futures import Future
from threading import Thread
from typing import Any

import click

from gridcade.cli.headings import HeadedCommand
from gridcade.cli.options import click_option, count_option, is_typed, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.cli.watch import WatchOptions, show_animations, watch_options
from gridcade.formats.maze_series import grids_in, maze_plans, words_in
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.plan import GridPlan
from gridcade.levels.level import Level
from gridcade.levels.mazes.carving_grid import CarvingGrid
from gridcade.levels.mazes.options import MAZE_OPTIONS
from gridcade.levels.mazes.plan import Plan

LONG_WORK = 250_000  # Cells, from which one maze gets a progress bar of its own.
GLANCE_SECONDS = 0.25


@click.command(cls=HeadedCommand, params=[*map(click_option, MAZE_OPTIONS.values())])
@watch_options("Show the carving, then the search. -o FILE.gif records them.")
@seed_option
@count_option
@output_options
def maze(
    watching: WatchOptions, seed: int | None, count: int, output: Output, **options: Any
) -> None:
    """Make a maze, and show, export or print it."""
    count = count if is_typed("count") else len(words_in(options["word"]))
    given = {**options, "story": output.options.story}
    plans = maze_plans(given, count, on_paper=output.is_worksheet)
    grids = grids_in(options["grid"])
    # A maze of cells has no text to print once it has been watched.
    has_no_text = set(grids) != {"square"} and output.path is None and output.format is None
    only_an_animation = output.extension == "gif" or (watching.on_screen and has_no_text)
    for grid in () if only_an_animation else grids:
        output.check_grid(grid)
    chosen = seeds(seed, count)

    def plan(seed: int) -> Plan | GridPlan:
        return plans[seed - chosen.start]

    if watching.wants_animation(output):
        from gridcade.app.visualizer.carving import carving_animation

        show_animations(lambda seed: carving_animation(plan(seed), seed), chosen, watching, output)
    if only_an_animation:
        return
    if count == 1:
        output.write_each(chosen, lambda seed: _make_with_progress(plan(seed), seed))
    else:  # Several have a bar that counts them.
        output.write_each(chosen, lambda seed: plan(seed).make(seed))


def _make_with_progress(plan: Plan | GridPlan, seed: int) -> Level | GridMaze:
    if isinstance(plan, Plan) and plan.shape.size >= LONG_WORK:
        return _carve_under_a_bar(plan, seed)
    with working():
        return plan.make(seed)


def _carve_under_a_bar(plan: Plan, seed: int) -> Level:
    """A kernel never stops to report, so it runs in a thread while we look at its grid.

    That also keeps Ctrl+C working, which compiled code does not hear.
    """
    grid, result = CarvingGrid(plan.shape), Future[Level]()

    def build() -> None:
        try:
            result.set_result(plan.build(grid, seed))
        except Exception as error:
            result.set_exception(error)

    worker = Thread(target=build, daemon=True)
    worker.start()
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=100, label="Carving", file=sys.stderr, hidden=hidden) as bar:
        while worker.is_alive():
            worker.join(GLANCE_SECONDS)
            bar.update(max(0, int(99 * grid.share_carved) - bar.pos))
        bar.update(100 - bar.pos)
    return result.result()
