"""`gridcade level solve`: find the way through a level, or watch solvers look for it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import click

from gridcade.app.ends import with_ends
from gridcade.cli.films import Watching, show_film, watch_options
from gridcade.cli.level_options import from_option, map_option, read_level, solid_option, to_option
from gridcade.cli.options import json_option, note, print_json
from gridcade.cli.output import Output, file_options
from gridcade.cli.progress import working
from gridcade.core.geometry import Pos
from gridcade.core.text import counted
from gridcade.levels.level import Level
from gridcade.levels.paths import shortest_path
from gridcade.levels.solvers import SOLVERS
from gridcade.levels.solvers.notebook import Notebook
from gridcade.levels.solvers.tiles import TileGround

NO_WAY = 1  # The exit status.
SIDE_BY_SIDE = 2


class Finding(NamedTuple):
    """The way that was found, if any, and by which solver, if one was named."""

    way: Sequence[Any] | None
    solver: str | None = None
    visited: int = 0


def _solver_names(ctx: click.Context, param: click.Parameter, given: Sequence[str]) -> list[str]:
    names: list[str] = []
    for name in (name.strip().lower() for each in given for name in each.split(",")):
        if name != "all" and name not in SOLVERS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(SOLVERS)}, or all")
        names += SOLVERS if name == "all" else [name]
    return list(dict.fromkeys(names))


@click.command()
@click.argument("file")
@from_option
@to_option
@solid_option
@map_option
@click.option("--diagonal", is_flag=True, help="Allow diagonal steps, which cut no corners.")
@click.option(
    "--solver",
    "solvers",
    multiple=True,
    callback=_solver_names,
    metavar="NAME,...",
    help=f"Give a solver's way and effort, or compare several: {', '.join(SOLVERS)}, or all.",
)
@watch_options("Show a solver at work, or two side by side. -o FILE.gif records that.")
@json_option
@file_options
def solve(
    file: str,
    start: Pos | None,
    goal: Pos | None,
    solid: str | None,
    map: str | None,
    solvers: list[str],
    watching: Watching,
    as_json: bool,
    output: Output,
) -> None:
    """Find a shortest way to the nearest exit, or watch a solver look for one."""
    maze = with_ends(read_level(file, solid, map), file, start, goal)
    diagonal = output.options.diagonal
    if watching.wants_film(output):
        solvers = solvers or ["astar" if diagonal else "bfs"]
        _watch(maze, solvers, watching, output)
    with working():
        shortest = shortest_path(maze, maze.start, maze.exits, diagonal=diagonal)
        findings = [_try(solver, maze, diagonal) for solver in solvers] or [Finding(shortest)]

    way = next((finding.way for finding in findings if finding.way), None)
    is_printed = not as_json and len(findings) == 1
    if way and output.extension != "gif" and (output.path or is_printed):
        _write_marked(maze, way, output)
    for finding in findings:
        if as_json:
            print_json(_record(finding))
        elif finding.way or finding.solver:
            click.echo(_summary(finding))
    if shortest is None:
        target = maze.exit if len(maze.exits) == 1 else "any exit"
        note(f"There is no path from {maze.start} to {target}.")
    elif not all(finding.way for finding in findings):
        note("The wall follower went all the way round its wall, and no exit lies beside it.")
    if way is None:
        raise SystemExit(NO_WAY)


def _watch(maze: Level, solvers: list[str], watching: Watching, output: Output) -> None:
    from gridcade.app.films.reel import check_watchable
    from gridcade.app.films.solving import solving_film

    if len(solvers) > SIDE_BY_SIDE:
        raise click.UsageError(f"a film shows one solver or two, not {len(solvers)}")
    check_watchable(maze.width, maze.height)
    ground = TileGround(maze, diagonal=output.options.diagonal)
    show_film(solving_film(ground, solvers), watching, output)


def _try(solver: str, maze: Level, diagonal: bool) -> Finding:
    notebook = Notebook[Any]()
    way = SOLVERS[solver].solve(TileGround(maze, diagonal=diagonal), notebook)
    return Finding(way, solver, len(notebook.visited))


def _write_marked(maze: Level, way: Sequence[Pos], output: Output) -> None:
    """Left to themselves, the writers would mark a shortest way, which may not be this one."""

    class Marking(type(output.options)):  # type: ignore[misc]
        def solution(self, level: Level) -> tuple[Pos, ...]:
            return tuple(way)

    replace(output, options=Marking(**vars(output.options) | {"solve": True})).write(maze)


def _record(finding: Finding) -> dict[str, object]:
    way, solver, visited = finding
    record: dict[str, object] = {"steps": None, "length": None, "path": None}
    if way:
        record = {"steps": len(way) - 1, "length": _length(way), "path": way}
    return {"solver": solver, "visited": visited, **record} if solver else record


def _summary(finding: Finding) -> str:
    way, solver, visited = finding
    outcome = "did not arrive"
    if way:
        steps, length = len(way) - 1, _length(way)
        measure = "" if length == steps else f", length {length:.3f}"
        outcome = f"{counted(steps, 'step')} from {way[0]} to {way[-1]}{measure}"
    return f"{solver}: {outcome}; visited {counted(visited, 'tile')}" if solver else outcome


def _length(way: Sequence[Pos]) -> float:
    steps = len(way) - 1
    diagonals = sum(a.x != b.x and a.y != b.y for a, b in pairwise(way))
    return steps + diagonals * (math.sqrt(2) - 1) if diagonals else steps
