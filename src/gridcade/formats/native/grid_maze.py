"""A maze on another grid as JSON: its cells' centres, and the links between them."""

from typing import Annotated, Any, Literal

import msgspec

from gridcade.core.errors import FileError, GridcadeError
from gridcade.core.geometry import Point
from gridcade.formats.decoding import reading_json
from gridcade.formats.files import FilePath, OutputFile
from gridcade.formats.hints import Hints
from gridcade.formats.native.records import Header, record_file
from gridcade.formats.options import ExportOptions
from gridcade.levels.grids.cell_grid import MAX_CELLS, CellGrid
from gridcade.levels.grids.cells import Cell, Link
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.tilings import TILINGS
from gridcade.levels.grids.tilings.tiling import Place

FORMAT = "gridcade-maze"
VERSION = 1
DECIMALS = 4
TOLERANCE = 0.05  # Cells by which a centre may be off, as when a program has rounded it.
MAX_LINKS = 3 * MAX_CELLS  # Hexagons with every wall open.
MAX_MAZE_BYTES = 64 * 2**20  # The largest maze with a line for each number takes less.

Coordinate = Annotated[float, msgspec.Meta(ge=-MAX_CELLS, le=MAX_CELLS)]


class _Header(Header):
    """The lists stay as text, so that they can be weighed before they are unpacked."""

    cells: msgspec.Raw = msgspec.Raw()
    links: msgspec.Raw = msgspec.Raw()


class _Record(msgspec.Struct):
    grid: Literal["hex", "triangle", "circle", "weave"]
    cells: list[tuple[Coordinate, Coordinate]]
    links: tuple[Link, ...]
    start: Cell
    exit: Cell
    recipe: dict[str, Any] = {}


def export_json(maze: GridMaze, path: FilePath, options: ExportOptions) -> list[OutputFile]:
    record = {
        "format": FORMAT,
        "version": VERSION,
        "grid": maze.grid,
        "recipe": dict(maze.recipe),
        "cells": [(round(x, DECIMALS), round(y, DECIMALS)) for x, y in maze.cells],
        "links": maze.links,
        "start": maze.start,
        "exit": maze.exit,
    }
    if options.solve:
        record["solution"] = options.solution_cells(maze)
        if record["solution"] is None:
            problem = "there is no way from the start to the exit"
            raise GridcadeError(f"{problem}, so no solution to show")
    return [record_file(record, path)]


def read_json(data: bytes, path: FilePath, hints: Hints) -> GridMaze:
    hints.refuse_map(path)
    hints.refuse_solid(path, "gridcade's JSON")
    if len(data) > MAX_MAZE_BYTES:
        raise FileError(path, f"larger than a maze's limit of {MAX_MAZE_BYTES // 2**20} MiB")
    with reading_json(data, path) as text:
        try:
            # It is not strict because some engines save 7 as 7.0.
            _check_header(msgspec.json.decode(text, type=_Header, strict=False))
            record = msgspec.json.decode(text, type=_Record, strict=False)
        except msgspec.ValidationError as error:
            raise GridcadeError(f"this is not a valid maze: {error}") from None
        grid = _cell_grid(record)
        maze = GridMaze(grid, record.links, record.start, record.exit, record.recipe)
        _check_numbers(maze)
        _check_links(maze)
        return maze


def _check_header(header: _Header) -> None:
    header.check("maze", FORMAT, VERSION)
    for key, pairs, limit in ("cells", header.cells, MAX_CELLS), ("links", header.links, MAX_LINKS):
        if bytes(pairs).count(b",") >= 2 * limit:
            raise GridcadeError(f"it has more than the limit of {limit:,} {key}")


def _cell_grid(record: _Record) -> CellGrid:
    places = tuple(_place(record.grid, cell, centre) for cell, centre in enumerate(record.cells))
    grid = CellGrid(record.grid, places)
    for cell, place in enumerate(places):
        if grid.cell_at[place] != cell:
            raise GridcadeError(f"cells {cell} and {grid.cell_at[place]} are in the same place")
    return grid


def _place(grid: str, cell: Cell, centre: Point) -> Place:
    place = TILINGS[grid].place_of(centre)
    x, y = TILINGS[grid].centre(place)
    if max(abs(x - centre[0]), abs(y - centre[1])) > TOLERANCE:
        raise GridcadeError(
            f"cell {cell} is at {list(centre)}, which is off the {grid} grid;"
            f" a centre near it is {[round(x, DECIMALS), round(y, DECIMALS)]}"
        )
    return place


def _check_numbers(maze: GridMaze) -> None:
    count = len(maze.cell_grid.places)
    linked = (cell for link in maze.links for cell in link)
    for key, cells in ("start", [maze.start]), ("exit", [maze.exit]), ("links", linked):
        for cell in cells:
            if not 0 <= cell < count:
                problem = f'"{key}" names cell {cell}, but there are {count:,} cells'
                raise GridcadeError(f"{problem}, counted from 0")


def _check_links(maze: GridMaze) -> None:
    neighbours, tunnels = maze.cell_grid.neighbours, set(maze.tunnels.values())
    for one, other in maze.links:
        if other not in neighbours[one] and (one, other) not in tunnels:
            raise GridcadeError(f"cells {one} and {other} are linked, but are not neighbours")
    for cell, ways in enumerate(maze.ways):
        if len(set(ways)) < len(ways):
            raise GridcadeError(f"a link of cell {cell} is listed twice")
    for bridge, (one, other) in maze.tunnels.items():
        across = [cell for cell in neighbours[bridge] if cell not in (one, other)]
        if len(across) != 2 or sorted(maze.ways[bridge]) != sorted(across):
            raise GridcadeError(
                f"the link of cells {one} and {other} runs under cell {bridge},"
                " which must then be a straight passage across it"
            )
