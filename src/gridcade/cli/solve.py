"""`gridcade level solve`: find the way through a level, or watch solvers look for it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import click

from gridcade.cli.headings import HeadedCommand
from gridcade.cli.level_options import ReadOptions, read_options
from gridcade.cli.options import json_option, note, print_json
from gridcade.cli.output import Output, file_options
from gridcade.cli.progress import working
from gridcade.cli.watch import WatchOptions, show_animation, watch_options
from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Pos
from gridcade.core.text import counted
from gridcade.levels.grids.cells import Cell
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Level
from gridcade.levels.pathfinding.solvers import SOLVERS
from gridcade.levels.pathfinding.solvers.cells import CellGraph
from gridcade.levels.pathfinding.solvers.graph import Graph
from gridcade.levels.pathfinding.solvers.tiles import TileGraph
from gridcade.levels.pathfinding.walkthrough import (
    LOCKED_OUT,
    is_locked_out,
    keys_fetched,
    legs,
    walkthrough,
)

NO_WAY = 1  # The exit status.
SIDE_BY_SIDE = 2
# It holds 512×512. An animation keeps every event, and starts seconds later.
MAX_WATCHED_TILES = 300_000

Maze = Level | GridMaze
Way = Sequence[Any]  # Its tiles or its cells.


class Solution(NamedTuple):
    """The way that was found, if any, and by which solver, if one was named."""

    way: Way | None
    solver: str | None = None
    visited: int = 0


def _solver_names(ctx: click.Context, param: click.Parameter, given: Sequence[str]) -> list[str]:
    names: list[str] = []
    for name in (name.strip().lower() for each in given for name in each.split(",")):
        if name != "all" and name not in SOLVERS:
            raise click.BadParameter(f"{name!r} is not one of {', '.join(SOLVERS)}, or all")
        names += SOLVERS if name == "all" else [name]
    return list(dict.fromkeys(names))


@click.command(cls=HeadedCommand)
@click.argument("file")
@read_options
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
    reading: ReadOptions,
    solvers: list[str],
    watching: WatchOptions,
    as_json: bool,
    output: Output,
) -> None:
    """Find the way to an exit, or watch a solver."""
    maze = reading.with_ends(reading.load(file), file)
    diagonal = output.options.diagonal
    if diagonal and isinstance(maze, GridMaze):
        raise FileError(file, f"--diagonal needs square tiles, and a {maze.grid} maze has none")
    with working():
        answer = _answer(maze, diagonal)
    if watching.wants_animation(output):
        solvers = solvers or ["astar" if diagonal else "bfs"]
        _watch(maze, answer, solvers, watching, output)
    with working():
        solutions = [_try(solver, _graphs(maze, answer, diagonal)) for solver in solvers]
    solutions = solutions or [Solution(answer)]

    way = next((solution.way for solution in solutions if solution.way), None)
    is_printed = isinstance(maze, Level) and not as_json and len(solutions) == 1
    if way and output.extension != "gif" and (output.path or is_printed):
        replace(output, options=output.options.marking(way)).write(maze)
    for solution in solutions:
        if as_json:
            print_json(_record(solution))
        elif solution.way or solution.solver:
            click.echo(_summary(solution, maze))
    if answer is None:
        is_one = isinstance(maze, GridMaze) or len(maze.exits) == 1
        target = _name(maze.exit) if is_one else "any exit"
        why = f": {LOCKED_OUT}" if isinstance(maze, Level) and is_locked_out(maze) else ""
        note(f"There is no path from {_name(maze.start)} to {target}{why}.")
    elif not all(solution.way for solution in solutions):
        note("The wall follower went all the way round its wall, and no exit lies beside it.")
    if way is None:
        raise SystemExit(NO_WAY)


def _watch(
    maze: Maze, answer: Way | None, solvers: list[str], watching: WatchOptions, output: Output
) -> None:
    from gridcade.app.visualizer.cell_board import CellBoard
    from gridcade.app.visualizer.solving import solving_animation
    from gridcade.app.visualizer.tile_board import TileBoard

    if len(solvers) > SIDE_BY_SIDE:
        raise click.UsageError(f"an animation shows one solver or two, not {len(solvers)}")
    if isinstance(maze, Level) and maze.walls.size > MAX_WATCHED_TILES:
        raise GridcadeError(
            f"a search to watch has at most {MAX_WATCHED_TILES:,} tiles,"
            f" not {maze.width}x{maze.height}; --solver gives its result without watching"
        )
    board = TileBoard(maze) if isinstance(maze, Level) else CellBoard(maze)
    with working():
        graphs = list(_graphs(maze, answer, output.options.diagonal))
        animation = solving_animation(graphs, board, solvers)
    show_animation(animation, watching, output)


def _answer(maze: Maze, diagonal: bool) -> Way | None:
    return maze.solution() if isinstance(maze, GridMaze) else walkthrough(maze, diagonal=diagonal)


def _graphs(maze: Maze, answer: Way | None, diagonal: bool) -> Iterator[Graph[Any]]:
    """What a solver searches: for each key that the answer fetches, and then for an exit."""
    if isinstance(maze, GridMaze):
        yield CellGraph(maze)
    else:
        yield from (TileGraph(leg, diagonal=diagonal) for leg in legs(maze, answer))


def _try(solver: str, graphs: Iterator[Graph[Any]]) -> Solution:
    way, traces = SOLVERS[solver].solve_legs(graphs)
    return Solution(way, solver, sum(len(trace.visited) for trace in traces))


def _record(solution: Solution) -> dict[str, object]:
    way, solver, visited = solution
    record: dict[str, object] = {"steps": None, "length": None, "path": None}
    if way:
        record = {"steps": len(way) - 1, "length": _length(way), "path": way}
    return {"solver": solver, "visited": visited, **record} if solver else record


def _summary(solution: Solution, maze: Maze) -> str:
    way, solver, visited = solution
    outcome = "did not arrive"
    if way:
        steps, length = len(way) - 1, _length(way)
        measure = "" if length == steps else f", length {length:.3f}"
        outcome = f"{counted(steps, 'step')} from {_name(way[0])} to {_name(way[-1])}{measure}"
        if isinstance(maze, Level) and (fetched := keys_fetched(maze, way)):
            outcome += f", fetching {counted(sum(map(len, fetched.values())), 'key')}"
    effort = counted(visited, "tile" if isinstance(maze, Level) else "cell")
    return f"{solver}: {outcome}; visited {effort}" if solver else outcome


def _name(place: Pos | Cell | None) -> str:
    return f"cell {place}" if isinstance(place, Cell) else str(place)


def _length(way: Way) -> float:
    steps = len(way) - 1
    if isinstance(way[0], Cell):
        return steps
    diagonals = sum(a.x != b.x and a.y != b.y for a, b in pairwise(way))
    return steps + diagonals * (math.sqrt(2) - 1) if diagonals else steps
