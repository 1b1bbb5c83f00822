"""Aldous-Broder: walk at random, and open the wall whenever the step leads into a fresh cell.

Every possible maze is equally likely. It is by far the slowest, as the walker must stumble on the
last few cells by luck: n cells take about n·log²n steps.
"""

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, WALL, CarvingGrid
from gridcade.levels.mazes.random_numbers import roll

STEPS_A_ROLL = 15  # A step needs two random bits, and one roll gives thirty.


def carve(grid: CarvingGrid, rng: Rng) -> None:
    grid.run(stumble, rng, grid.cells, effort=20)


@kernel
def stumble(tiles: Numbers, stride: int, dice: Numbers, cells: Numbers) -> None:
    steps = (-stride, 1, stride, -1)
    cell = cells[roll(dice, len(cells))]
    tiles[cell] = FLOOR
    fresh = len(cells) - 1
    while True:
        ways = roll(dice, 1 << 2 * STEPS_A_ROLL)
        for _ in range(STEPS_A_ROLL):
            step = steps[ways & 3]
            ways >>= 2
            ahead = cell + 2 * step
            found = tiles[ahead]
            if found == WALL:
                continue
            if found == FRESH:
                tiles[cell + step] = FLOOR
                fresh -= 1
            tiles[ahead] = FLOOR
            cell = ahead
            if not fresh:
                return
