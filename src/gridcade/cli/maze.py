"""`gridcade maze`: make mazes."""

import re
import sys
from concurrent.futures import Future
from functools import cache
from itertools import groupby
from threading import Thread
from typing import Any

import click

from gridcade.cli.headings import HeadedCommand
from gridcade.cli.options import SIZE, count_option, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.cli.watch import Watching, show_mazes, watch_options
from gridcade.formats.masks import find_mask
from gridcade.levels.grids.grades import EFFORTS, rising
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.plan import GridPlan
from gridcade.levels.grids.silhouettes import SILHOUETTES
from gridcade.levels.grids.tilings import TILINGS
from gridcade.levels.level import Level
from gridcade.levels.mazes import ALGORITHMS, ENDS
from gridcade.levels.mazes.carving_grid import CarvingGrid
from gridcade.levels.mazes.generate import plan_on_grid
from gridcade.levels.mazes.plan import Plan

LONG_WORK = 250_000  # Cells, from which one maze gets a progress bar of its own.
GLANCE_SECONDS = 0.25


class GradesType(click.ParamType):  # type: ignore[type-arg]  # Not generic in click 8.3.
    name = "N|LOW-HIGH"

    def convert(
        self, value: Any, param: click.Parameter | None, ctx: click.Context | None
    ) -> range:
        match = re.fullmatch(r"\s*(\d{1,2})\s*(?:(?:[-–~]|\.\.)\s*(\d{1,2})\s*)?", value)
        low, high = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if low not in EFFORTS or high not in EFFORTS or high < low:
            advice = "write one from 1 to 10, or a rising range like 2-6"
            self.fail(f"{value!r} is not a grade; {advice}", param, ctx)
        return range(low, high + 1)


@click.command(cls=HeadedCommand)
@click.option(
    "--grid",
    type=click.Choice(TILINGS, case_sensitive=False),
    default="square",
    show_default=True,
    help="The kind of cell.",
)
@click.option(
    "--size",
    type=SIZE,
    help="Tiles across and down, walls included; odd. On other grids: cells, or a circle's rings."
    "  [default: 25, or to suit the grid, mask or difficulty]",
)
@click.option(
    "--difficulty",
    "grades",
    type=GradesType(),
    help="From 1, for a four-year-old, to 10, a full page. A range rises through --count.",
)
@click.option(
    "--algorithm",
    type=click.Choice(ALGORITHMS, case_sensitive=False),
    default="backtracker",
    show_default=True,
    metavar="NAME",
    help=f"One of {', '.join(ALGORITHMS)}.",
)
@click.option(
    "--ends",
    type=click.Choice(ENDS, case_sensitive=False),
    help="Where the start and exit are.  [default: random; border in a PDF or with a difficulty]",
)
@click.option(
    "--braid", type=float, default=0.0, metavar="0..1", help="The share of dead ends to remove."
)
@click.option(
    "--mask",
    metavar="NAME|FILE",
    help=f"Fill this shape: {', '.join(SILHOUETTES)}, the dark part of a picture, or the # of a"
    " text drawing.",
)
@watch_options("Show the carving, then the search. -o FILE.gif records them.")
@seed_option
@count_option
@output_options
def maze(
    grid: str,
    size: tuple[int, int] | None,
    grades: range | None,
    algorithm: str,
    ends: str | None,
    braid: float,
    mask: str | None,
    watching: Watching,
    seed: int | None,
    count: int,
    output: Output,
) -> None:
    """Make a maze, and show, export or print it."""
    if grades and grades[1:] and count == 1:
        raise click.UsageError(f"a range of grades needs several mazes; try --count {len(grades)}")
    if grades and ends == "random":
        raise click.UsageError("--difficulty takes --ends border, corners or farthest")
    # A maze of cells has no text to print once it has been watched.
    has_no_text = grid != "square" and output.path is None and output.format is None
    only_an_animation = output.extension == "gif" or (watching.on_screen and has_no_text)
    if not only_an_animation:
        output.check_grid(grid)
    outline = None if mask is None else find_mask(mask)

    @cache
    def plan_for(grade: int | None) -> Plan | GridPlan:
        return plan_on_grid(
            grid,
            *(size or (None, None)),
            algorithm=algorithm,
            ends=ends or ("border" if output.is_worksheet else "random"),
            braid=braid,
            mask=outline,
            difficulty=grade,
        )

    plans = [plan_for(grade) for grade in (rising(grades, count) if grades else [None] * count)]
    chosen = seeds(seed, count)
    if watching.wants_animation(output):
        _show(plans, chosen, watching, output)
    if only_an_animation:
        return
    if count == 1:
        output.write_each(chosen, lambda seed: _make_with_progress(plans[0], seed))
    else:  # Several have a bar that counts them.
        output.write_each(chosen, lambda seed: plans[seed - chosen.start].make(seed))


def _show(plans: list[Plan | GridPlan], chosen: range, watching: Watching, output: Output) -> None:
    """Each grade's mazes in turn."""
    if output.extension == "gif":
        output.files(
            chosen
        )  # Refuses one name for several animations, as a single grade might not.
    for plan, run in groupby(chosen, lambda seed: plans[seed - chosen.start]):
        own = list(run)
        show_mazes(plan, range(own[0], own[-1] + 1), watching, output)


def _make_with_progress(plan: Plan | GridPlan, seed: int) -> Level | GridMaze:
    if isinstance(plan, Plan) and plan.shape.size >= LONG_WORK:
        return _carve_under_a_bar(plan, seed)
    with working():
        return plan.make(seed)


def _carve_under_a_bar(plan: Plan, seed: int) -> Level:
    """A kernel never stops to report, so it runs in a thread while we glance at the site.

    That also keeps Ctrl+C working, which compiled code does not hear.
    """
    site, result = CarvingGrid(plan.shape), Future[Level]()

    def build() -> None:
        try:
            result.set_result(plan.build(site, seed))
        except Exception as error:
            result.set_exception(error)

    worker = Thread(target=build, daemon=True)
    worker.start()
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=100, label="Carving", file=sys.stderr, hidden=hidden) as bar:
        while worker.is_alive():
            worker.join(GLANCE_SECONDS)
            bar.update(max(0, int(99 * site.share_carved) - bar.pos))
        bar.update(100 - bar.pos)
    return result.result()
