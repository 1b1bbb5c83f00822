"""`gridcade bullets`: view and trace BulletML scripts."""

from collections.abc import Iterator

import click

from gridcade.cli.options import (
    ParsedType,
    WholeType,
    json_option,
    lang_option,
    print_json,
    seed_option,
    seeds,
    window_option,
)
from gridcade.cli.progress import working
from gridcade.core.geometry import Point
from gridcade.formats.bullet_files import load_bullets
from gridcade.formats.bullet_traces import save_trace, traced
from gridcade.formats.files import STANDARD_STREAM
from gridcade.patterns.bullets.barrage import DEFAULT_TARGET, Barrage
from gridcade.patterns.bullets.script import DEFAULT_RANK

MAX_TICKS = 100_000
TICKS_PER_LINE = 30


def _point_in(text: str) -> Point | None:
    try:
        x, y = map(float, text.split(","))
    except ValueError:
        return None
    return x, y


@click.group()
def bullets() -> None:
    """View and trace bullet patterns written in BulletML.

    A FILE is a BulletML script, or the name of a bundled one, such as darts or snowflake.
    """


@bullets.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@window_option
@lang_option
def view(files: tuple[str, ...], window: bool) -> None:
    """Watch scripts, scrub through them and change the rank. Saving a file updates the view."""
    from gridcade.app.host import run
    from gridcade.app.viewer.bullets import BulletView

    run([BulletView(files)], window=window)


@bullets.command()
@click.argument("file")
@click.option(
    "--ticks",
    type=WholeType(1, MAX_TICKS),
    default=300,
    show_default=True,
    metavar="N",
    help="How long to run. 60 ticks are a second.",
)
@click.option(
    "--rank",
    type=float,
    default=DEFAULT_RANK,
    show_default=True,
    metavar="0..1",
    help="The difficulty, $rank.",
)
@click.option(
    "--target",
    type=ParsedType("X,Y", _point_in, "a point; write x and y, like -30,200"),
    default="{:g},{:g}".format(*DEFAULT_TARGET),
    show_default=True,
    help="What is aimed at. The emitter starts at 0,0, and y goes down.",
)
@seed_option
@json_option
@click.option("-o", "--output", metavar="FILE", help="Write a .csv or .gif file; - prints CSV.")
def trace(
    file: str,
    ticks: int,
    rank: float,
    target: Point,
    seed: int | None,
    as_json: bool,
    output: str | None,
) -> None:
    """Run a script, and tell where its bullets are in each tick.

    Without --json or -o, only count them.
    """
    if as_json and output is not None:
        raise click.UsageError("give either --json or -o, not both")
    script = load_bullets(file)
    if "$rand" in script.xml.lower():  # Otherwise a seed is not worth a mention.
        seed = seeds(seed, 1)[0]
    barrage = script.start(rank=rank, seed=seed)
    if output is not None:
        with working(hidden=output == STANDARD_STREAM):
            save_trace(barrage, ticks, target, output)
    elif as_json:
        for step in traced(barrage, ticks, target):
            print_json({"tick": step.tick, "bullets": step.positions.tolist()})
    else:
        _print_counts(traced(barrage, ticks, target), ticks)


def _print_counts(steps: Iterator[Barrage], ticks: int) -> None:
    click.echo("   tick  bullets")
    ended = False
    for barrage in steps:
        if barrage.finished and not ended:
            click.echo(f"{barrage.tick:7}{len(barrage.ids):9}  the top actions end")
            ended = True
        elif barrage.tick % TICKS_PER_LINE == 0 or barrage.tick == ticks:
            click.echo(f"{barrage.tick:7}{len(barrage.ids):9}")
