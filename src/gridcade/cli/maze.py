"""`gridcade maze`: make mazes."""

import sys
from concurrent.futures import Future
from threading import Thread

import click

from gridcade.cli.films import Watching, show_mazes, watch_options
from gridcade.cli.options import SIZE, count_option, seed_option, seeds
from gridcade.cli.output import Output, output_options
from gridcade.formats.masks import load_mask
from gridcade.levels.level import Level
from gridcade.levels.mazes import ALGORITHMS, ENDS
from gridcade.levels.mazes.generate import DEFAULT_SIDE, Plan, plan_maze
from gridcade.levels.mazes.site import Site

LONG_WORK = 250_000  # Cells, from which one maze gets a progress bar of its own.
GLANCE_SECONDS = 0.25


@click.command()
@click.option(
    "--size",
    type=SIZE,
    help=f"Tiles across and down, walls included; odd.  [default: {DEFAULT_SIDE}, or to suit "
    "the mask]",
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
    help="Where the start and exit are.  [default: random; border in a PDF]",
)
@click.option(
    "--braid", type=float, default=0.0, metavar="0..1", help="The share of dead ends to remove."
)
@click.option(
    "--mask",
    metavar="FILE",
    help="Fill this shape: the dark part of a picture, or the # of a text drawing.",
)
@watch_options("Show the carving, then the search. -o FILE.gif records them.")
@seed_option
@count_option
@output_options
def maze(
    size: tuple[int, int] | None,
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
    plan = plan_maze(
        *(size or (None, None)),
        algorithm=algorithm,
        ends=ends or ("border" if output.is_worksheet else "random"),
        braid=braid,
        mask=None if mask is None else load_mask(mask),
    )
    chosen = seeds(seed, count)
    if watching.wants_film(output):
        show_mazes(plan, chosen, watching, output)
    if output.extension == "gif":
        return
    if count == 1 and plan.shape.size >= LONG_WORK:
        output.write_each(chosen, lambda seed: _build_with_progress(plan, seed))
    else:
        output.write_each(chosen, lambda seed: plan.build(Site(plan.shape), seed))


def _build_with_progress(plan: Plan, seed: int) -> Level:
    """A kernel never stops to report, so it runs in a thread while we glance at the site.

    That also keeps Ctrl+C working, which compiled code does not hear.
    """
    site, result = Site(plan.shape), Future[Level]()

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
