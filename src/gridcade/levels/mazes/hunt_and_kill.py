"""Hunt-and-kill: wander until stuck, then hunt for a fresh cell beside the maze and go on there.

Its passages wind like the backtracker's, but it needs no memory of the way it came. The hunt goes
in reading order, and takes up where the last one stopped.
"""

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, CarvingGrid, step_toward


def carve(grid: CarvingGrid, rng: Rng) -> None:
    grid.run(hunt, rng, grid.cells)


@kernel
def hunt(tiles: Numbers, stride: int, dice: Numbers, cells: Numbers) -> None:
    fresh = len(cells) - wander(tiles, stride, dice, cells[0])
    while fresh:  # One sweep finishes a rectangle. The arms of a mask can take more.
        for cell in cells:
            if tiles[cell] != FRESH:
                continue
            step = step_toward(FLOOR, tiles, stride, dice, cell)
            if step:
                tiles[cell + step] = FLOOR
                fresh -= wander(tiles, stride, dice, cell)


@kernel
def wander(tiles: Numbers, stride: int, dice: Numbers, cell: int) -> int:
    """Carve through fresh cells until there is none to go to, and say how many that took."""
    tiles[cell] = FLOOR
    carved = 1
    while True:
        step = step_toward(FRESH, tiles, stride, dice, cell)
        if not step:
            return carved
        tiles[cell + step] = tiles[cell + 2 * step] = FLOOR
        cell += 2 * step
        carved += 1
