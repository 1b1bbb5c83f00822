"""Recursive division: split an empty chamber by a wall with one gap, then split both halves.

It is the one algorithm here that builds walls instead of opening them. Its long straight walls
show how it was made.
"""

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, WALL, CarvingGrid
from gridcade.levels.mazes.random_numbers import roll


def carve(grid: CarvingGrid, rng: Rng) -> None:
    grid.array[1:-1, 1:-1] = FLOOR
    grid.run(divide, rng, grid.columns, grid.rows, effort=1)


@kernel
def divide(tiles: Numbers, stride: int, dice: Numbers, columns: int, rows: int) -> None:
    chambers = [(stride + 1, columns, rows)]  # Each is its top left cell and its size in cells.
    while chambers:
        corner, columns, rows = chambers.pop()
        while columns > 1 and rows > 1:  # Split off one half for later, and go on with the other.
            if roll(dice, columns + rows) < columns:  # A wide chamber tends to be cut upright.
                left = 1 + roll(dice, columns - 1)
                build_wall(tiles, corner + 2 * left - 1, stride, rows, roll(dice, rows))
                chambers.append((corner + 2 * left, columns - left, rows))
                columns = left
            else:
                above = 1 + roll(dice, rows - 1)
                first = corner + (2 * above - 1) * stride
                build_wall(tiles, first, 1, columns, roll(dice, columns))
                chambers.append((corner + 2 * above * stride, columns, rows - above))
                rows = above


@kernel
def build_wall(tiles: Numbers, first: int, step: int, cells: int, gap: int) -> None:
    """Build along that many cells, except beside the one numbered `gap`."""
    doorway = first + 2 * gap * step
    for tile in range(first, doorway, step):
        tiles[tile] = WALL
    for tile in range(doorway + step, first + (2 * cells - 1) * step, step):
        tiles[tile] = WALL
