"""`gridcade level`: solve, check and convert level files."""

from dataclasses import asdict, replace

import click

from gridcade.cli.headings import HeadedCommand
from gridcade.cli.level_options import ReadOptions, read_options
from gridcade.cli.options import json_option, note, print_json, showing_remarks
from gridcade.cli.output import Output, output_options
from gridcade.cli.progress import working
from gridcade.cli.solve import solve
from gridcade.core.errors import GridcadeError
from gridcade.core.text import counted, printable
from gridcade.formats.given_ends import with_ends
from gridcade.formats.level_files import load_tile_level
from gridcade.formats.maps.findings import Findings, gathering_findings, listed
from gridcade.formats.tile_size import MAX_TILE_SIZE
from gridcade.levels.checks import Report, check_level
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level

FAILED, BAD_INPUT = 1, 2
ENGINE_FORMATS = ("tmx", "tmj", "tscn")


@click.group()
def level() -> None:
    """Solve, check or convert a level file.

    FILE is a grid of characters, a table or array, a drawing of walls, a Moving AI map, a
    picture, a Tiled or LDtk map, or gridcade's JSON. Give - for standard input.
    """


level.add_command(solve)


@level.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@read_options
@json_option
def check(files: tuple[str, ...], reading: ReadOptions, as_json: bool) -> None:
    """Report what cannot be reached, and statistics."""
    status = 0
    for file in files:
        try:
            with gathering_findings(is_check=True) as found, showing_remarks(), working():
                loaded = load_tile_level(file, solid=reading.solid, map=reading.map)
            if reading.start or reading.goal:
                loaded = with_ends(loaded, file, reading.start, reading.goal)
            with working():
                report = check_level(loaded)
            report = replace(report, problems=(*report.problems, *found.problems))
        except GridcadeError as error:  # One bad file does not stop the rest from being checked.
            note(f"Error: {error}")
            status = BAD_INPUT
            continue
        if as_json:
            print_json({"file": printable(file), **asdict(report)})
        else:
            _print_report(file, report)
        status = max(status, FAILED if report.problems else 0)
    raise SystemExit(status)


@level.command(cls=HeadedCommand)
@click.argument("file", nargs=-1, required=True)
@read_options
@output_options
def convert(file: tuple[str, ...], reading: ReadOptions, output: Output) -> None:
    """Write a level in another format, or several as one PDF booklet."""
    if file[1:] and not output.is_worksheet:
        raise click.UsageError("several files make one booklet; name it with -o FILE.pdf")
    levels = []
    for name in file:
        with gathering_findings() as found:
            loaded = reading.load(name)
        needs_ends = reading.start or reading.goal or _needs_ends(loaded, output)
        levels.append(reading.with_ends(loaded, name) if needs_ends else loaded)
        if len(file) == 1:
            with showing_remarks():
                (output := _with_tile_size_of_map(output, found, loaded)).write(levels[0])
        if lost := [*output.lost_art(loaded), *found.left_out]:
            note(f"Left out of {printable(name)}: {listed(lost)}.")
    if file[1:]:
        output.write_all(levels)


def _needs_ends(level: Level | GridMaze, output: Output) -> bool:
    options = output.options
    is_solved = options.solve or (output.is_worksheet and options.answers_per_page)
    return bool(is_solved or (options.distances and level.start is None))


def _with_tile_size_of_map(output: Output, found: Findings, level: Level | GridMaze) -> Output:
    """A game's speeds and sprites are in pixels, so a map for an engine keeps its scale."""
    options = output.options
    is_settled = options.tile_size_is_chosen or options.tileset is not None
    if found.tile_size is None or is_settled or output.extension not in ENGINE_FORMATS:
        return output
    width, height = found.tile_size
    if width != height or width > MAX_TILE_SIZE:
        art = level.art if options.art and isinstance(level, Level) else None
        if not (art and art.painting.layers):
            found.left_out.append(f"its tile size of {width}x{height}")
        return output
    return replace(output, options=replace(options, tile_size=width))


def _print_report(file: str, report: Report) -> None:
    verdict = counted(len(report.problems), "problem") if report.problems else "no problems"
    color = "red" if report.problems else "green"
    click.echo(f"{printable(file)}: {click.style(verdict, fg=color)}")
    for problem in report.problems:
        click.echo(f"  - {problem}")
    figures = [
        f"{report.width}x{report.height}",
        counted(report.floor, "floor tile"),
        counted(report.dead_ends, "dead end"),
        counted(report.junctions, "junction"),
        counted(report.loops, "loop"),
    ]
    if report.solution_steps is not None:
        figures.append(f"solved in {counted(report.solution_steps, 'step')}")
    click.echo(f"  {', '.join(figures)}")
