"""A maze's cells, as the outline of its shape cuts through them.

A scrap of the shape that has no cell of its own belongs to the cell beside it. Where the outline
would pinch a passage shut, it gives way, so the maze on paper is always the maze that was carved.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

import numpy as np

from gridcade.drawing.shapes import Trace
from gridcade.formats.pictures.tracing import AROUND, as_trace, points_along, ring_in, runs, widened
from gridcade.levels.grids.cells import Cell, Link
from gridcade.levels.grids.fitting import Points, Raster
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.tilings import TILINGS
from gridcade.levels.grids.tilings.tiling import Place
from gridcade.levels.level import Grid

PASSAGE, BRIDGE = 0.5, 0.8  # The least widths, in cells.


def middles_of(centres: Points, shape: Raster) -> Points:
    """The middle of what the outline leaves of each cell."""
    offsets = np.outer([0.2, 0.3, 0.4], AROUND).ravel()
    covered = shape.covers(centres[:, None] + offsets)
    covered &= covered[:, : len(AROUND)].any(axis=1, keepdims=True)  # A bridge stays straight.
    middles: Points = centres + 1.3 * (covered @ offsets) / covered.sum(axis=1).clip(1)
    return middles


def doors_of(maze: GridMaze, shape: Raster) -> dict[Link, complex]:
    """The middle of what the outline leaves of each open side."""
    links = [(min(link), max(link)) for link in maze.links]
    tiling, places = TILINGS[maze.grid], maze.cell_grid.places
    sides = [tiling.edges(places[a])[tiling.around(places[a]).index(places[b])] for a, b in links]
    points = points_along([side[:2] for side in sides], 16)[:, 1:-1]
    covered = shape.covers(points)
    weights = covered | (covered.mean(axis=1, keepdims=True) < 0.5)  # With less, it must give way.
    return dict(zip(links, np.average(points, 1, weights).tolist(), strict=True))


def with_passages(
    shape: Raster, maze: GridMaze, middles: Points, doors: dict[Link, complex]
) -> Raster:
    """A dead end in a sharp tip may stay narrow."""
    one, other = np.array(list(doors)).T
    lines = np.stack([middles[one], list(doors.values()), middles[other]], axis=1)
    is_bridge = np.asarray(~ring_in(shape, middles, 0.3).any(axis=1))
    is_tip: Grid = (np.array(list(map(len, maze.ways))) == 1) & shape.covers(middles)
    is_tip[[maze.start, maze.exit]] = False
    samples = np.hstack([np.linspace(lines[:, n], lines[:, n + 1], 4, axis=1) for n in (0, 1)])
    is_clear = np.asarray(ring_in(shape, samples, 0.4 * PASSAGE).all(axis=2))
    is_clear[is_tip[one], :3] = is_clear[is_tip[other], -3:] = True
    widths = np.where(is_bridge[one] | is_bridge[other], BRIDGE, PASSAGE)
    pinched = ~is_clear.all(axis=1)
    strokes = zip(lines[pinched], widths[pinched], strict=True)
    return widened(shape, strokes) if pinched.any() else shape


def owners_of(maze: GridMaze, floor: Raster) -> dict[Place, Cell]:
    """The cell that each place belongs to. A scrap goes to the one that it is most open to."""
    tiling, grid = TILINGS[maze.grid], maze.cell_grid
    owners = dict(grid.cell_at)
    queue: list[tuple[float, Place, Cell]] = []
    fresh = [grid.places[cell] for cell in grid.rim]
    while fresh:
        edges = [edge[:2] for place in fresh for edge in tiling.edges(place)]
        widths = floor.covers(points_along(edges, 16)).mean(axis=1)
        sides = ((owners[place], beyond) for place in fresh for beyond in tiling.around(place))
        for (cell, beyond), width in zip(sides, widths.tolist(), strict=True):
            if width and beyond not in owners:  # An end needs the scrap that it is to open through.
                heappush(queue, (-width - (cell in maze.openings), beyond, cell))
        fresh = []
        while queue:
            _, place, cell = heappop(queue)
            if place not in owners:
                owners[place] = cell
                fresh.append(place)
    return owners


def walls_of(maze: GridMaze, owners: dict[Place, Cell], floor: Raster) -> Iterator[Trace]:
    tiling = TILINGS[maze.grid]
    sides = [
        tiling.edges(place)[side][:2]
        for place, owner in owners.items()
        for side, beyond in enumerate(tiling.around(place))
        if (other := owners.get(beyond, owner)) > owner and other not in maze.ways[owner]
    ]
    points = points_along(sides, 2 * floor.per_cell)
    for side, along, inside in zip(sides, points, floor.covers(points).tolist(), strict=True):
        if all(inside):
            yield side
        else:
            yield from (as_trace(along[[begin, end - 1]]) for begin, end in runs(inside))
