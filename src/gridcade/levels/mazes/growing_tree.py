"""The growing tree, which is written once for every grid, in `grids/algorithms/growing_tree.py`.

This numbers the grid's cells for it, and opens the tiles of each link that it carves.
"""

import numpy as np

from gridcade.core.rng import Rng
from gridcade.levels.grids.algorithms import growing_tree
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, CarvingGrid, step_toward


def carve(grid: CarvingGrid, rng: Rng) -> None:
    rows, columns = grid.shape.nonzero()
    cell_grid = CellGrid("square", tuple(zip(columns.tolist(), rows.tolist(), strict=True)))
    links = np.array(list(growing_tree.carve(cell_grid.neighbours, rng)))
    grid.run(grow_along, rng, grid.cells[links[:, 0]], grid.cells[links[:, 1]], effort=0)


@kernel
def grow_along(tiles: Numbers, stride: int, dice: Numbers, froms: Numbers, tos: Numbers) -> None:
    """For whoever watches, a cell stays marked while it can still grow."""
    tiles[froms[0]] = MARKED
    for link in range(len(froms)):
        new = tos[link]
        tiles[(froms[link] + new) // 2] = FLOOR
        tiles[new] = MARKED
        for step in (-stride, 1, stride, -1, 0):
            cell = new + 2 * step
            if tiles[cell] == MARKED and not step_toward(FRESH, tiles, stride, 0, cell):
                tiles[cell] = FLOOR
