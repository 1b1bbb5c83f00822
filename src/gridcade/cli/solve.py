"""`gridcade level solve`: find the way through a level."""

import math
from dataclasses import replace
from itertools import pairwise

import click

from gridcade.app.ends import with_ends
from gridcade.cli.level_options import from_option, map_option, read_level, solid_option, to_option
from gridcade.cli.options import json_option, note, print_json
from gridcade.cli.output import Output, file_options
from gridcade.cli.progress import working
from gridcade.core.geometry import Pos
from gridcade.core.text import counted
from gridcade.levels.paths import shortest_path

NO_WAY = 1  # The exit status.


@click.command()
@click.argument("file")
@from_option
@to_option
@solid_option
@map_option
@click.option("--diagonal", is_flag=True, help="Allow diagonal steps, which cut no corners.")
@json_option
@file_options
def solve(
    file: str,
    start: Pos | None,
    goal: Pos | None,
    solid: str | None,
    map: str | None,
    as_json: bool,
    output: Output,
) -> None:
    """Find a shortest way to the nearest exit."""
    maze = with_ends(read_level(file, solid, map), file, start, goal)
    with working():
        way = shortest_path(maze, maze.start, maze.exits, diagonal=output.options.diagonal)
    if way is None:
        if as_json:
            print_json({"steps": None, "length": None, "path": None})
        target = maze.exit if len(maze.exits) == 1 else "any exit"
        note(f"There is no path from {maze.start} to {target}.")
        raise SystemExit(NO_WAY)
    if output.path or not as_json:
        replace(output, options=replace(output.options, solve=True)).write(maze)
    steps = len(way) - 1
    diagonals = sum(a.x != b.x and a.y != b.y for a, b in pairwise(way))
    length = steps + diagonals * (math.sqrt(2) - 1) if diagonals else steps
    if as_json:
        print_json({"steps": steps, "length": length, "path": way})
    else:
        measure = f", length {length:.3f}" if diagonals else ""
        click.echo(f"{counted(steps, 'step')} from {way[0]} to {way[-1]}{measure}")
