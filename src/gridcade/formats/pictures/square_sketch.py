"""A level whose walls run between cells, as lines. Tile x,y lies at x/2,y/2."""

from collections.abc import Iterator

import numpy as np

from gridcade.core.geometry import Point, Pos
from gridcade.drawing.shapes import row_runs
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures.maze import has_cells, way_out
from gridcade.formats.pictures.outline import outlined, raster_of
from gridcade.formats.pictures.sketch import End, Patch, Sketch
from gridcade.formats.pictures.solution import corners_of
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.fitting import MOST_FITTED, Raster
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.level import Grid, Level, buried
from gridcade.levels.mazes.stencils import stencil_for
from gridcade.levels.pathfinding import distance_map

Post = tuple[int, int]


def is_all_lines(level: Level) -> bool:
    """Whether there is floor, and every wall that it touches lies between cells."""
    if not has_cells(level) or level.walls[1::2, 1::2].all():
        return False
    return not (level.walls & ~buried(level.walls))[1::2, 1::2].any()


def square_sketch(level: Level, options: ExportOptions) -> Sketch:
    inked = level.walls & ~buried(level.walls)  # Which gives a masked maze its outline.
    ys, xs = (np.flatnonzero(inked.any(axis)).tolist() for axis in (1, 0))
    way = options.solution(level)
    return Sketch(
        corner=(xs[0] / 2, ys[0] / 2),
        width=(xs[-1] - xs[0]) / 2,
        height=(ys[-1] - ys[0]) / 2,
        passage=1,
        walls=list(_walls(inked)),
        start=_end(level, level.start) if level.start else None,
        exits=[_end(level, goal) for goal in level.exits],
        way=[[_point(pos) for pos in corners_of(way)]] if len(way) > 1 else [],
        floor=list(_floor(level)) if options.distances else [],
    )


def shaped_sketch(level: Level, options: ExportOptions) -> Sketch | None:
    """Inside its true outline, if it has one."""
    if level.walls.size > 5 * MOST_FITTED or options.diagonal:
        return None
    stencil = stencil_for(level.recipe)
    maze = stencil and _as_cells(level, stencil.raster(2))
    if maze is None or (shape := raster_of(maze)) is None:
        return None
    cell_at = maze.cell_grid.cell_at
    places = ((x // 2, y // 2) for x, y in options.solution(level) if x % 2 and y % 2)
    way = [cell_at[place] for place in places if place in cell_at]
    return outlined(maze, shape, way, maze.distances() if options.distances else [])


def _as_cells(level: Level, shape: Raster) -> GridMaze | None:
    """Without the straight passages that lead to its ends from the level's border."""
    if level.start is None or len(level.exits) != 1:
        return None
    floor, ends = ~level.walls, []
    for end in level.start, level.exits[0]:
        out = way_out(level, end)
        while out and not out.x and _is_outside(end, floor, shape):
            floor[end.y, end.x], end = False, end - out
        ends.append((end.x // 2, end.y // 2))
    links = [
        ((x, y), (x + dx, y + dy))
        for dx, dy in ((1, 0), (0, 1))
        for y, x in np.argwhere(floor[1 + dy :: 2, 1 + dx :: 2]).tolist()
    ]
    grid = CellGrid.joining("square", links)
    if not all(end in grid.cell_at for end in ends):
        return None
    numbered = tuple((grid.cell_at[one], grid.cell_at[other]) for one, other in links)
    return GridMaze(grid, numbered, grid.cell_at[ends[0]], grid.cell_at[ends[1]], level.recipe)


def _is_outside(pos: Pos, floor: Grid, shape: Raster) -> bool:
    """Whether a tile is only part of a passage through the margin."""
    if not (0 <= pos.y < len(floor) and floor[pos.y, pos.x]):
        return False
    is_shaft = floor[pos.y, pos.x - 1 : pos.x + 2].sum() == 1
    centre = np.array(complex(*pos) - 1 - 1j) / 2
    return not pos.y % 2 or bool(is_shaft and not shape.covers(centre))


def _walls(inked: Grid) -> Iterator[tuple[Post, Post]]:
    """Each unbroken stretch along a row or a column of posts, from its first post to its last."""
    tiles_a_post = 1, 2, 2  # For a run's row, first tile and end. The rows are posts already.
    for y, left, right in (row_runs(inked[::2]) // tiles_a_post).tolist():
        has_upright = inked[max(0, 2 * y - 1) : 2 * y + 2, 2 * left].sum() > 1
        if left < right or not has_upright:  # A post that stands alone is a dot.
            yield (left, y), (right, y)
    for x, top, bottom in (row_runs(inked.T[::2]) // tiles_a_post).tolist():
        if top < bottom:
            yield (x, top), (x, bottom)


def _floor(level: Level) -> Iterator[Patch]:
    for y, row in enumerate(distance_map(level, level.start)[1::2, 1::2].tolist()):
        for x, steps in enumerate(row):
            if steps >= 0:
                yield Patch(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)), steps)


def _end(level: Level, pos: Pos) -> End:
    return End(_point(pos), way_out(level, pos))


def _point(pos: Pos) -> Point:
    return pos.x / 2, pos.y / 2
