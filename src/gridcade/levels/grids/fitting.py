"""Fitting cells to a true shape, so that passages keep inside it.

The cells are those whose centres the shape covers, and two are neighbours if it covers the line
between them. Pieces that this leaves apart are joined by the way that strays least from the shape.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.errors import GridcadeError
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.cells import Cell, Link, pieces_of, ways_out
from gridcade.levels.grids.silhouettes import Reals
from gridcade.levels.level import Grid

Points = NDArray[np.complex128]  # x + yj, so that they add and scale.
MOST_FITTED = 40_000  # Cells in the box round a shape. Finer steps do not show.
SAMPLES = 8  # To a cell.


@dataclass(frozen=True, eq=False)
class Raster:
    """A shape as pixels, with a clear border. `corner` is the centre of the first, in cells."""

    ink: Grid
    corner: complex
    per_cell: int
    parts: Sequence[float] = ()

    def covers(self, points: Points) -> Grid:
        pixels, (rows, columns) = (points - self.corner) * self.per_cell, self.ink.shape
        y, x = pixels.imag.round().clip(0, rows - 1), pixels.real.round().clip(0, columns - 1)
        covered: Grid = self.ink[y.astype(int), x.astype(int)]
        return covered


class Stencil(NamedTuple):
    """A shape laid over a grid. `covers` takes a rising row of x and a column of y, in cells."""

    covers: Callable[[Reals, Reals], Grid]
    box: tuple[float, float, float, float]  # Its left, top, right and bottom, roughly.
    parts: tuple[float, ...] = ()  # The x at which each letter of a word begins.

    @property
    def area(self) -> float:
        left, top, right, bottom = self.box
        return (right - left) * (bottom - top)

    @lru_cache(maxsize=4)  # noqa: B019 - A maze is drawn twice, and a class gets many of one shape.
    def raster(self, per_cell: int) -> Raster:
        left, top, right, bottom = (round(side) for side in self.box)
        margin = 2 + max(right - left, bottom - top) // 20
        xs, ys = (
            np.arange((first - margin) * per_cell, (last + margin) * per_cell + 1) / per_cell
            for first, last in ((left, right), (top, bottom))
        )
        ink = np.pad(self.covers(xs[1:-1], ys[1:-1, None]), 1)
        return Raster(ink, complex(xs[0], ys[0]), per_cell, self.parts)


def fitted(block: CellGrid, stencil: Stencil) -> CellGrid:
    raster, centres = stencil.raster(SAMPLES), np.array([complex(*at) for at in block.centres])
    pairs = [(cell, near) for cell, nears in enumerate(block.neighbours) for near in nears]
    froms, tos = centres[np.array(pairs).T]
    lines = np.linspace(froms, tos, SAMPLES + 1)
    strays = dict(zip(pairs, (~raster.covers(lines)).sum(axis=0).tolist(), strict=True))
    links = [pair for pair in pairs if not strays[pair]]
    inked = raster.covers(centres)
    pieces = [piece for piece in pieces_of(ways_out(links, len(centres))) if inked[piece[0]]]
    piece_of = {cell: piece for piece in pieces for cell in piece}

    # Dijkstra's search spreads from all that is joined, and takes in each piece that it reaches.
    came_from: dict[Cell, Cell | None] = {}
    queue: list[tuple[int, Cell, Cell]] = [(0, piece[0], piece[0]) for piece in pieces[:1]]
    while piece_of:
        cost, cell, before = heappop(queue)
        if cell in came_from:
            continue
        came_from[cell], reached = before, [cell]
        if cell in piece_of:
            links += _way_back(cell, came_from)
            cost, reached = 0, piece_of[cell]
            came_from |= {each: None for each in reached if piece_of.pop(each)}
        for here in reached:
            for near in block.neighbours[here]:
                heappush(queue, (cost + 1 + strays[here, near], near, here))
    if not links:
        raise GridcadeError("the mask leaves fewer than two cells; ask for a larger maze")
    return CellGrid.joining(block.name, [(block.places[a], block.places[b]) for a, b in links])


def _way_back(cell: Cell, came_from: dict[Cell, Cell | None]) -> list[Link]:
    way = [cell]
    while (before := came_from[way[-1]]) not in (None, way[-1]):
        way.append(before)
    return list(pairwise(way))
