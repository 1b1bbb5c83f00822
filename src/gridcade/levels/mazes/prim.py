"""Prim's algorithm: grow from one cell, each time joining a random cell of the frontier.

The frontier is the cells that touch the maze so far. It spreads like a stain, and leaves short
passages with very many dead ends.
"""

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, CarvingGrid, step_toward
from gridcade.levels.mazes.random_numbers import roll


def carve(grid: CarvingGrid, rng: Rng) -> None:
    grid.run(spread, rng, grid.cells, grid.scratch())


@kernel
def spread(tiles: Numbers, stride: int, dice: Numbers, cells: Numbers, frontier: Numbers) -> None:
    frontier[0] = cells[roll(dice, len(cells))]
    waiting = 1
    while waiting:
        pick = roll(dice, waiting)
        cell = frontier[pick]
        waiting -= 1
        frontier[pick] = frontier[waiting]  # The last one fills the gap.

        step = step_toward(FLOOR, tiles, stride, dice, cell)
        tiles[cell + step] = tiles[cell] = FLOOR
        for neighbour in (cell - 2 * stride, cell + 2, cell + 2 * stride, cell - 2):
            if tiles[neighbour] == FRESH:
                tiles[neighbour] = MARKED
                frontier[waiting] = neighbour
                waiting += 1
