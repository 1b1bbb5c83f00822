"""`gridcade pattern`: view, check and convert movement patterns."""

from collections.abc import Iterator

import click

from gridcade.cli.losses import noting_losses
from gridcade.cli.options import SIZE, json_option, lang_option, note, print_json, window_option
from gridcade.cli.progress import working
from gridcade.core.errors import GridcadeError
from gridcade.core.text import printable
from gridcade.formats.files import STANDARD_STREAM, write_files
from gridcade.formats.hints import PATH
from gridcade.formats.paths.options import PathOptions
from gridcade.formats.pattern_files import export_movement, load_movement
from gridcade.formats.tile_size import TILE_SIZE, checked_tile_sides
from gridcade.patterns.checks import curve_warnings, field_warnings, journey
from gridcade.patterns.curves.curve import FIELD_SIZE, Curve
from gridcade.patterns.curves.text import numeral, point_name
from gridcade.patterns.pattern import Pattern
from gridcade.patterns.points import Axis
from gridcade.patterns.text import direction_name

HEADINGS = ("row", "direction", "steps", "interval", "distance", "ends at", "after ms")
CURVE_HEADINGS = ("part", "kind", "easing", "length", "ms", "speed", "ends at", "after ms")
ROWS_FIELD = 80, 24

files_argument = click.argument("files", nargs=-1, required=True, metavar="FILE...")
path_option = click.option("--path", metavar=PATH.metavar, help=PATH.help)


@click.group()
def pattern() -> None:
    """View, check and convert enemy paths.

    A FILE holds rows or a curve as text or JSON, or a curve drawn in SVG, Tiled or Godot. It may
    also be the name of a bundled one, such as dive, zigzag or galaga.
    """


@pattern.command()
@click.argument("files", nargs=-1, metavar="[FILE...]")
@path_option
@window_option
@lang_option
def view(files: tuple[str, ...], path: str | None, window: bool) -> None:
    """Draw, run and tune patterns. Saving a file updates the view."""
    from gridcade.app.host import run
    from gridcade.app.viewer import ViewerMenu

    if path is not None and not files:
        raise click.UsageError("--path goes with a FILE; give both")
    run([ViewerMenu(files, path)], window=window)


@pattern.command()
@files_argument
@path_option
@click.option(
    "--field",
    type=SIZE,
    help="Warn where a path leaves a field of this size: 80x24 for rows, and 60x46 for a curve.",
)
@json_option
def check(
    files: tuple[str, ...], path: str | None, field: tuple[int, int] | None, as_json: bool
) -> None:
    """Print each pattern's waypoints and their times."""
    if field and 0 in field:
        raise click.BadParameter("a field is at least 1x1", param_hint="'--field'")
    failed = False
    for file in files:
        try:
            loaded = load_movement(file, path)
        except GridcadeError as error:  # The other files still get their turn.
            note(f"Error: {error}")
            failed = True
            continue
        if isinstance(loaded, Curve):
            warnings = list(curve_warnings(loaded, *(field or FIELD_SIZE)))
        else:
            warnings = list(field_warnings(loaded, *(field or ROWS_FIELD)))
        (_print_record if as_json else _print_table)(file, loaded, warnings)
    if failed:
        raise click.exceptions.Exit(2)


@pattern.command()
@files_argument
@path_option
@click.option(
    "--mirror",
    type=click.Choice(["x", "y"], case_sensitive=False),
    help="About the start, swap left and right (x) or up and down (y).",
)
@click.option("--reverse", is_flag=True, help="Travel from the end to the start.")
@click.option("--repeat", type=int, default=1, metavar="N", help="Play it N times.")
@click.option("--speed", type=float, default=1, metavar="F", help="2 is twice as fast.")
@click.option(
    "--tile-size",
    type=SIZE,
    default=str(TILE_SIZE),
    show_default=True,
    help="Pixels a unit, in Tiled and Godot. 8x16 gives rows the shape that the viewer shows.",
)
@click.option(
    "--godot",
    type=click.Choice([3, 4]),
    default=4,
    show_default=True,
    help="The version that a .tscn is for.",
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
    path: str | None,
    mirror: Axis | None,
    reverse: bool,
    repeat: int,
    speed: float,
    tile_size: tuple[int, int],
    godot: int,
    output: str,
) -> None:
    """Join patterns end to end, change them, and export the result.

    The options are applied in the order in which they are listed here.
    """
    joined = _joined([load_movement(file, path) for file in files])
    if mirror:
        joined = joined.mirrored(mirror)
    if reverse:
        joined = joined.reversed()
    options = PathOptions(checked_tile_sides(tile_size), godot)
    with noting_losses(output), working(hidden=output == STANDARD_STREAM):
        write_files(export_movement(joined.repeated(repeat).at_speed(speed), output, options))


def _joined(movements: list[Pattern | Curve]) -> Pattern | Curve:
    patterns = [each for each in movements if isinstance(each, Pattern)]
    curves = [each for each in movements if isinstance(each, Curve)]
    if patterns and curves:
        raise GridcadeError("rows and curves cannot be joined; give files of one kind")
    return Pattern.then(*patterns) if patterns else Curve.then(*curves)


def _print_record(file: str, pattern: Pattern | Curve, warnings: list[str]) -> None:
    print_json(
        {
            "file": printable(file),
            "start": pattern.start,
            "waypoints": [[round(n, 6) for n in corner] for corner in pattern.corners[1:]],
            "times_ms": [round(ms, 3) for ms in pattern.times[1:]],
            "duration_ms": pattern.duration_ms,
            **({"length": round(pattern.length, 6)} if isinstance(pattern, Curve) else {}),
            "warnings": warnings,
        }
    )


def _print_table(file: str, pattern: Pattern | Curve, warnings: list[str]) -> None:
    table = _part_table(pattern) if isinstance(pattern, Curve) else _row_table(pattern)
    cells = [list(map(str, line)) for line in table]
    widths = [max(map(len, column)) + 2 for column in zip(*cells, strict=True)]
    click.echo(f"{printable(file)}: from {journey(pattern)}")
    click.echo("\n".join("".join(map(str.rjust, line, widths)) for line in cells))
    for warning in warnings:
        note(f"Warning: {file}: {warning}")


def _row_table(pattern: Pattern) -> Iterator[tuple[object, ...]]:
    yield HEADINGS
    arrivals = zip(pattern.rows, pattern.waypoints, pattern.times[1:], strict=True)
    for number, (row, waypoint, ms) in enumerate(arrivals, 1):
        yield number, direction_name(row.direction), *row[1:], waypoint, ms


def _part_table(curve: Curve) -> Iterator[tuple[object, ...]]:
    yield CURVE_HEADINGS
    for number, (part, length) in enumerate(zip(curve.parts, curve.part_lengths, strict=True), 1):
        begins, ends = curve.times[number - 1 : number + 1]
        speed = numeral(1000 * length / (ends - begins), 1) if ends > begins else "-"
        pace = numeral(length, 1), round(ends - begins), speed
        yield number, part.kind, part.easing, *pace, point_name(curve.corners[number]), round(ends)
