"""Eller's algorithm: one row at a time, remembering only which of its cells are joined.

Neighbours in different sets join at random. Then cells open down at random, at least one of every
set, and hand their set on to the next row. The last row joins whatever is still apart.
"""

import numpy as np

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, CarvingGrid
from gridcade.levels.mazes.disjoint_sets import leader, unite
from gridcade.levels.mazes.random_numbers import roll

DOWN_ODDS = 3  # One cell in so many opens down without being forced to.
NOBODY = -1


def carve(grid: CarvingGrid, rng: Rng) -> None:
    sets = np.arange(grid.columns, dtype=np.int32)
    grid.run(join_rows, rng, grid.cells, sets)


@kernel
def join_rows(tiles: Numbers, stride: int, dice: Numbers, cells: Numbers, sets: Numbers) -> None:
    columns = len(sets)
    for first in range(0, len(cells), columns):
        row = cells[first : first + columns]
        is_last = first + columns == len(cells)
        tiles[row[0]] = FLOOR
        for x in range(1, columns):
            if (is_last or roll(dice, 2)) and unite(sets, x - 1, x):
                tiles[row[x] - 1] = FLOOR
            tiles[row[x]] = FLOOR
        if not is_last:
            open_down(tiles, stride, dice, row, sets)


@kernel
def open_down(tiles: Numbers, stride: int, dice: Numbers, row: Numbers, sets: Numbers) -> None:
    """Turn this row's sets into the next row's. A set's heir is its first cell to open down."""
    lasts, heirs = [NOBODY] * len(row), [NOBODY] * len(row)
    for x in range(len(row)):
        group = sets[x] = leader(sets, x)
        lasts[group] = x
    for x in range(len(row)):
        group = sets[x]
        last_chance = x == lasts[group] and heirs[group] == NOBODY
        if last_chance or roll(dice, DOWN_ODDS) == 0:
            tiles[row[x] + stride] = tiles[row[x] + 2 * stride] = FLOOR
            if heirs[group] == NOBODY:
                heirs[group] = x
            sets[x] = heirs[group]
        else:
            sets[x] = x
