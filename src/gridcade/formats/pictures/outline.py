"""A maze inside the true outline of its shape, with a gap in that at each end."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from gridcade.formats.pictures import cut_cells
from gridcade.formats.pictures.sketch import End, Patch, Sketch, joined
from gridcade.formats.pictures.tracing import (
    as_point,
    as_points,
    as_trace,
    points_along,
    ring_in,
    runs,
    traced,
)
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.cells import Cell
from gridcade.levels.grids.contours import area
from gridcade.levels.grids.fitting import Points, Raster
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.mazes.stencils import stencil_for

PIXELS, FEWEST_A_CELL = 600, 8  # The shape is traced at this many, along the side of a square.
UP, DOWN = -1j, 1j


def raster_of(maze: GridMaze) -> Raster | None:
    """The maze's shape, if it has one that its cells fit, and its steps would show."""
    if (stencil := stencil_for(maze.recipe)) is None:
        return None
    raster = stencil.raster(max(FEWEST_A_CELL, round(PIXELS / stencil.area**0.5)))
    centres = as_points(maze.cells)
    is_within = max(abs(centres - raster.corner)) * raster.per_cell < np.hypot(*raster.ink.shape)
    return raster if is_within and raster.covers(centres).mean() > 0.5 else None


def outlined(maze: GridMaze, shape: Raster, way: Sequence[Cell], steps: Sequence[int]) -> Sketch:
    """`steps` is each cell's distance from the start, if the floor is to show that."""
    middles = cut_cells.middles_of(as_points(maze.cells), shape)
    doors = cut_cells.doors_of(maze, shape)
    floor = cut_cells.with_passages(shape, maze, middles, doors)
    owners = cut_cells.owners_of(maze, floor)
    tiles = CellGrid(maze.grid, tuple(owners))
    loops = traced(floor)
    every = np.concatenate(loops)
    corner = complex(every.real.min(), every.imag.min())
    size = complex(every.real.max(), every.imag.max()) - corner

    gap = min(max(abs(size) / 30, 0.6), 0.85)
    outer, *inner = sorted(loops, key=area, reverse=True)
    ends, is_drawn = [], np.ones(len(outer), np.bool_)
    for cell, outward in (maze.start, UP), (maze.exit, DOWN):
        ends.append(End(as_point(middles[cell])))
        if cell in maze.openings:
            is_own = np.array(list(owners.values()))[_nearest(tiles, outer, middles[cell])] == cell
            ends[-1], opening = _opening(outer, is_own, middles[cell], outward, gap)
            is_drawn[opening] = False
    lines = [np.append(loop, loop[0]) for loop in inner]
    outer, is_drawn = np.append(outer, outer[0]), np.append(is_drawn, is_drawn[0])
    lines += [outer[begin:end] for begin, end in runs(is_drawn)]
    outline, rails = [], []  # A bridge has thin rails, so that it is not read as part of a letter.
    for points in lines:
        is_edge = ring_in(shape, points, 0.2).any(axis=1)
        outline += [as_trace(points[begin:end]) for begin, end in runs(is_edge)]
        rails += [as_trace(points[max(0, begin - 1) : end + 1]) for begin, end in runs(~is_edge)]

    through = [at for a, b in pairwise(way) for at in (middles[a], doors[min(a, b), max(a, b)])]
    line = [ends[0].at, *map(as_point, [*through, *middles[way[-1:]]]), ends[1].at]
    if steps:
        patches = list(_patches(tiles, [steps[cell] for cell in owners.values()], floor, every))
    else:
        patches = list(_tints(shape)) if shape.parts else []
    return Sketch(
        as_point(corner),
        size.real,
        size.imag,
        passage=1,
        walls=[*joined(cut_cells.walls_of(maze, owners, floor)), *rails],
        start=ends[0],
        exits=ends[1:],
        way=[line] if way else [],
        floor=patches,
        outline=outline,
    )


def _opening(
    loop: Points, is_own: np.ndarray, middle: complex, outward: complex, width: float
) -> tuple[End, np.ndarray]:
    """A gap in the cell's own stretch of the outline, where that is straight, to spare a tip."""
    half = max(1, round(width / 2 / abs(np.diff(loop)).mean()))
    windows = (np.arange(len(loop))[:, None] + np.arange(-half, half + 1)) % len(loop)
    chords = loop[windows[:, -1]] - loop[windows[:, 0]]
    outs = -1j * chords / abs(chords).clip(1e-9)
    straightness = abs(chords) / abs(np.diff(loop[windows])).sum(axis=1)
    rays = loop - middle
    facing, head_on = (outs / outward).real, (rays / abs(rays).clip(1e-9) * outs.conj()).real
    ownership = is_own[windows].mean(axis=1)
    best = (8 * ownership + 6 * straightness + facing + 3 * head_on - abs(rays)).argmax()
    return End(as_point(loop[best]), as_point(outs[best].round(1))), windows[best, 1:-1]


def _nearest(tiles: CellGrid, points: Points, near: complex) -> np.ndarray:
    """The tile that each point lies in. Only those round `near` are told apart."""
    centres = as_points(tiles.centres)
    some = abs(centres - near).argsort()[:40]
    return np.asarray(some[abs(points[:, None] - centres[some]).argmin(axis=1)])


def _tints(shape: Raster) -> Iterator[Patch]:
    """A colour for each letter, which sets it off from the bridges."""
    for loop in sorted(traced(shape), key=area, reverse=True):
        yield Patch(as_trace(loop), bisect(shape.parts, loop.real.mean()) if area(loop) > 0 else -1)


def _patches(tiles: CellGrid, steps: list[int], floor: Raster, outline: Points) -> Iterator[Patch]:
    """What the outline leaves of each tile."""
    for tile, distance in enumerate(steps):
        sides = [side[:2] for side in tiles.sides(tile)]
        edge = points_along(sides, 16)
        if (covered := floor.covers(edge)).all():
            yield Patch([start for start, _ in sides], distance)
        elif covered.any():
            is_inside = ((outline[:, None] - edge[:, 0]) / (edge[:, -1] - edge[:, 0])).imag > 0
            points = np.append(edge[covered], outline[is_inside.all(axis=1)])
            yield Patch(as_trace(points[np.angle(points - points.mean()).argsort()]), distance)
