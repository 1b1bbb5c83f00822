"""Cutting a grid to the shape of a mask: a cell stays if the mask covers its centre."""

from itertools import compress

import numpy as np

from gridcade.core.errors import GridcadeError
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.cells import Cell, Neighbours
from gridcade.levels.grids.silhouettes import WIDTH, Reals, Silhouette
from gridcade.levels.grids.tilings import TILINGS
from gridcade.levels.level import Grid

Mask = Silhouette | Grid
CRUMB = 2  # So few cells, cut off at the edge of a drawing, are no part that anyone drew.


def extent(mask: Mask) -> tuple[int, int]:
    """Its width and height, in its own units."""
    return (WIDTH, mask.height) if isinstance(mask, Silhouette) else (mask.shape[1], mask.shape[0])


def covers(mask: Mask, x: Reals, y: Reals, room: tuple[float, float]) -> Grid:
    """Which points are in the mask, when it is centred on 0,0 and as large as fits the room."""
    width, height = extent(mask)
    scale = max(width / room[0], height / room[1])
    x, y = x * scale + width / 2, y * scale + height / 2
    in_box = ((x >= 0) & (x < width)) & ((y >= 0) & (y < height))
    if isinstance(mask, Silhouette):
        return in_box & mask.covers(x, y)
    inked: Grid = mask[y.astype(int).clip(0, height - 1), x.astype(int).clip(0, width - 1)]
    return in_box & inked


def cut_out(block: CellGrid, mask: Mask) -> CellGrid:
    across, down = TILINGS[block.name].SPACING
    columns, rows = (last + 1 for last in block.places[-1])
    x, y = np.array(block.centres).T
    x, y = x - (columns - 1) * across / 2, y - (y.min() + y.max()) / 2
    covered = covers(mask, x, y, (columns * across, rows * down))
    grid = CellGrid(block.name, tuple(compress(block.places, covered)))
    if grid.name == "triangle":  # One that hangs on by a single side is a tooth in the outline.
        grid = _only(grid, [cell for cell, near in enumerate(grid.neighbours) if len(near) > 1])

    largest, *others = sorted(_pieces(grid.neighbours), key=len, reverse=True) or [[]]
    if len(largest) < 2:
        raise GridcadeError("the mask leaves fewer than two cells; ask for a larger maze")
    if others and len(others[0]) > CRUMB and not isinstance(mask, Silhouette):
        raise GridcadeError(
            f"on this {grid.name} grid the mask is in several pieces. The maze fills what is drawn;"
            " join that up, or ask for a larger maze, in which thin parts survive"
        )
    return _only(grid, sorted(largest))


def _only(grid: CellGrid, cells: list[Cell]) -> CellGrid:
    return CellGrid(grid.name, tuple(grid.places[cell] for cell in cells))


def _pieces(neighbours: Neighbours) -> list[list[Cell]]:
    pieces = []
    seen: set[Cell] = set()
    for first in range(len(neighbours)):
        if first not in seen:
            seen.add(first)
            piece = [first]
            for cell in piece:
                unseen = [near for near in neighbours[cell] if near not in seen]
                piece.extend(unseen)
                seen.update(unseen)
            pieces.append(piece)
    return pieces
