"""Braiding: opening a second way out of dead ends, which gives the maze loops."""

from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.mazes.carving_grid import FLOOR, WALL, CarvingGrid
from gridcade.levels.mazes.random_numbers import roll, shuffle


def remove_dead_ends(grid: CarvingGrid, share: float, rng: Rng) -> None:
    steps = (-grid.stride, 1, grid.stride, -1)
    ways_out = sum((grid.tiles[grid.cells + step] == FLOOR).view("u1") for step in steps)
    dead_ends = grid.cells[ways_out == 1]
    grid.run(open_up, rng, dead_ends, round(share * len(dead_ends)), effort=1)


@kernel
def open_up(tiles: Numbers, stride: int, dice: Numbers, dead_ends: Numbers, quota: int) -> None:
    shuffle(dice, dead_ends)
    for cell in dead_ends:
        if quota <= 0:
            return
        step = step_to_wall(tiles, stride, dice, cell)
        if step and is_dead_end(tiles, stride, cell):  # A neighbour may have opened into it.
            quota -= 2 if is_dead_end(tiles, stride, cell + 2 * step) else 1
            tiles[cell + step] = FLOOR


@kernel
def is_dead_end(tiles: Numbers, stride: int, cell: int) -> bool:
    ways_out = 0
    for step in (-stride, 1, stride, -1):
        ways_out += tiles[cell + step] == FLOOR
    return ways_out == 1


@kernel
def step_to_wall(tiles: Numbers, stride: int, dice: Numbers, cell: int) -> int:
    """The step to a random wall with a cell behind it, or 0: the tip of a mask may have none."""
    chosen = seen = 0
    for step in (-stride, 1, stride, -1):
        if tiles[cell + step] == WALL and tiles[cell + 2 * step] == FLOOR:
            seen += 1
            if roll(dice, seen) == 0:  # This leaves each one seen so far equally likely.
                chosen = step
    return chosen
