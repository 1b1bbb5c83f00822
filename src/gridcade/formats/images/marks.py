"""Which tiles the green and red pixels of a picture mark as the start and exits."""

import numpy as np

from gridcade.formats.images.lattice import Box, Lattice
from gridcade.formats.tile_codes import TileCode, Tiles
from gridcade.levels.grids.contours import grown
from gridcade.levels.level import Grid

MARK_TILES = 3  # A mark is at most this many tiles across. A longer one is a solution.


def erase_solution(tiles: Tiles) -> bool:
    """Make floor of a bent line of marks, and say if there was one.

    A red line is a row of exits if it lies apart from the start or, with none, along the edge.
    """
    green, red = tiles == TileCode.START.value, tiles == TileCode.EXIT.value
    line = green if _is_bent_line(green) else np.zeros_like(green)
    if _is_bent_line(red):
        on_edge = np.count_nonzero(red) - np.count_nonzero(red[1:-1, 1:-1])
        if (grown(green, 1) & red).any() or (not green.any() and on_edge <= 2):
            line = line | red
    tiles[line] = TileCode.FLOOR
    return bool(line.any())


def _is_bent_line(marked: Grid) -> bool:
    """Whether marked tiles run on round a corner, as a solution does."""
    across, down = marked[:, 1:] & marked[:, :-1], marked[1:] & marked[:-1]
    is_block = (across[1:] & across[:-1]).any()
    joins = np.count_nonzero(across) + np.count_nonzero(down)
    return bool(joins > MARK_TILES and across.any() and down.any() and not is_block)


def with_marks(lattice: Lattice, marks: Tiles, box: Box) -> Tiles:
    """The tiles with their ends. A mark in the margin belongs to the gap beside it."""
    tiles = lattice.walls.astype(np.uint8)
    for end in TileCode.START, TileCode.EXIT:
        ys, xs = np.nonzero(marks == end.value)
        rows = np.searchsorted(lattice.ys[1:-1], ys - box[0].start, "right")
        columns = np.searchsorted(lattice.xs[1:-1], xs - box[1].start, "right")
        pixels = np.bincount(rows * tiles.shape[1] + columns, minlength=tiles.size)
        pixels = np.where(tiles == TileCode.FLOOR.value, pixels.reshape(tiles.shape), 0)
        if not pixels.any():
            continue
        if np.ptp(np.argwhere(pixels), axis=0).max() < MARK_TILES:
            tiles.flat[pixels.argmax()] = end
        elif not _is_bent_line(pixels > 0) and not _has_runs(pixels > 0):
            tiles[2 * pixels > pixels.max()] = end
    return tiles


def _has_runs(marked: Grid) -> bool:
    """Whether more tiles in a row or a column are marked than one mark covers."""
    return any(
        (each[3:] & each[2:-1] & each[1:-2] & each[:-3]).any() for each in (marked, marked.T)
    )
