"""Kruskal's algorithm: take the walls in random order, and open each one that joins two parts.

The maze grows everywhere at once, as scraps that merge. A wall inside one scrap stays, for opening
it would make a loop.
"""

import numpy as np

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, CarvingGrid
from gridcade.levels.mazes.disjoint_sets import unite
from gridcade.levels.mazes.random_numbers import shuffle


def carve(grid: CarvingGrid, rng: Rng) -> None:
    cells, stride = grid.cells, grid.stride
    walls = np.concatenate(
        [cells[grid.tiles[cells + 2 * step] == FRESH] + step for step in (1, stride)]
    )
    grid.tiles[cells] = FLOOR  # Each cell starts as a part of its own.
    sets = np.arange(grid.rows * grid.columns, dtype=np.int32)
    grid.run(merge, rng, walls, sets, effort=3)


@kernel
def merge(tiles: Numbers, stride: int, dice: Numbers, walls: Numbers, sets: Numbers) -> None:
    columns = stride // 2
    shuffle(dice, walls)
    for wall in walls:
        y, x = divmod(wall, stride)
        before = (y - 1) // 2 * columns + (x - 1) // 2  # The cell above it, or to its left.
        after = y // 2 * columns + x // 2  # The cell below it, or to its right.
        if unite(sets, before, after):
            tiles[wall] = FLOOR
