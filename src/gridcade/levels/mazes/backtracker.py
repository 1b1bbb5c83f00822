"""The recursive backtracker: wander into fresh cells, and back up when there is none.

It goes as far as it can before it branches, so it makes long winding passages and few dead ends.
"""

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, CarvingGrid, step_toward
from gridcade.levels.mazes.random_numbers import roll


def carve(grid: CarvingGrid, rng: Rng) -> None:
    grid.run(explore, rng, grid.cells, grid.scratch())


@kernel
def explore(tiles: Numbers, stride: int, dice: Numbers, cells: Numbers, trail: Numbers) -> None:
    cell = cells[roll(dice, len(cells))]
    tiles[cell] = MARKED
    depth = 0  # The trail is a stack of the steps that led here.
    while True:
        step = step_toward(FRESH, tiles, stride, dice, cell)
        if step:
            tiles[cell + step] = tiles[cell + 2 * step] = MARKED
            cell += 2 * step
            trail[depth] = step
            depth += 1
        elif depth:
            depth -= 1
            step = trail[depth]
            tiles[cell] = tiles[cell - step] = FLOOR
            cell -= 2 * step
        else:
            tiles[cell] = FLOOR
            return
