"""`gridcade pattern`: view, check and convert movement patterns."""

import click

from gridcade.cli.losses import noting_losses
from gridcade.cli.options import SIZE, json_option, note, print_json, window_option
from gridcade.core.errors import GridcadeError
from gridcade.core.text import printable
from gridcade.formats.patterns import load_pattern, save_pattern
from gridcade.formats.tile_size import TILE_SIZE
from gridcade.patterns.checks import field_warnings
from gridcade.patterns.movement import Axis
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.text import direction_name

HEADINGS = ("row", "direction", "steps", "interval", "distance", "ends at", "after ms")

files_argument = click.argument("files", nargs=-1, required=True, metavar="FILE...")


@click.group()
def pattern() -> None:
    """View, check and convert enemy paths.

    A FILE is a pattern as text or JSON, or the name of a bundled one, such as dive, zigzag or loop.
    """


@pattern.command()
@click.argument("files", nargs=-1, metavar="[FILE...]")
@window_option
def view(files: tuple[str, ...], window: bool) -> None:
    """Draw, run and tune patterns. Saving a file updates the view."""
    from gridcade.app.host import run
    from gridcade.app.viewer import ViewerMenu

    run([ViewerMenu(files)], window=window)


@pattern.command()
@files_argument
@click.option(
    "--field",
    type=SIZE,
    default="80x24",
    show_default=True,
    help="Warn where a path leaves a field of this size.",
)
@json_option
def check(files: tuple[str, ...], field: tuple[int, int], as_json: bool) -> None:
    """Print each pattern's waypoints and their times."""
    if 0 in field:
        raise click.BadParameter("a field is at least 1x1", param_hint="'--field'")
    failed = False
    for file in files:
        try:
            loaded = load_pattern(file)
        except GridcadeError as error:  # The other files still get their turn.
            note(f"Error: {error}")
            failed = True
        else:
            warnings = list(field_warnings(loaded, *field))
            (_print_record if as_json else _print_table)(file, loaded, warnings)
    if failed:
        raise click.exceptions.Exit(2)


@pattern.command()
@files_argument
@click.option(
    "--mirror",
    type=click.Choice(["x", "y"], case_sensitive=False),
    help="About the start, swap left and right (x) or up and down (y).",
)
@click.option("--reverse", is_flag=True, help="Travel from the end to the start.")
@click.option("--repeat", type=int, default=1, metavar="N", help="Play the rows N times.")
@click.option("--speed", type=float, default=1, metavar="F", help="2 is twice as fast.")
@click.option(
    "--tile-size",
    type=int,
    default=TILE_SIZE,
    show_default=True,
    metavar="N",
    help="Pixels a unit, in Tiled and Godot.",
)
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="FILE",
    help="Write a .txt, .json, .csv, .svg, .png, .gif, .tmx, .tmj or .tscn file; - prints text.",
)
def convert(
    files: tuple[str, ...],
    mirror: Axis | None,
    reverse: bool,
    repeat: int,
    speed: float,
    tile_size: int,
    output: str,
) -> None:
    """Join patterns end to end, change them, and export the result.

    The options are applied in the order in which they are listed here.
    """
    joined = Pattern.then(*map(load_pattern, files))
    if mirror:
        joined = joined.mirrored(mirror)
    if reverse:
        joined = joined.reversed()
    with noting_losses(output):
        save_pattern(joined.repeated(repeat).at_speed(speed), output, tile_size=tile_size)


def _print_record(file: str, pattern: Pattern, warnings: list[str]) -> None:
    print_json(
        {
            "file": printable(file),
            "start": pattern.start,
            "waypoints": pattern.waypoints,
            "times_ms": pattern.times[1:],
            "duration_ms": pattern.duration_ms,
            "warnings": warnings,
        }
    )


def _print_table(file: str, pattern: Pattern, warnings: list[str]) -> None:
    table: list[tuple[object, ...]] = [HEADINGS]
    arrivals = zip(pattern.rows, pattern.waypoints, pattern.times[1:], strict=True)
    for number, (row, waypoint, ms) in enumerate(arrivals, 1):
        table.append((number, direction_name(row.direction), *row[1:], waypoint, ms))
    cells = [list(map(str, line)) for line in table]
    widths = [max(map(len, column)) + 2 for column in zip(*cells, strict=True)]
    span = f"from {pattern.start} to {pattern.end} in {pattern.duration_ms:,} ms"
    click.echo(f"{printable(file)}: {span}")
    click.echo("\n".join("".join(map(str.rjust, line, widths)) for line in cells))
    for warning in warnings:
        note(f"Warning: {file}: {warning}")
