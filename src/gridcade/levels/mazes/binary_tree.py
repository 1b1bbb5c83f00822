"""Binary tree: every cell tosses a coin, and opens right or down.

No cell needs to know about another, so all of them choose at once. The price is a slant: the way
to the bottom right corner never goes up or left.
"""

from gridcade.core.rng import Rng
from gridcade.levels.mazes.carving_grid import CarvingGrid
from gridcade.levels.mazes.random_numbers import toss_coins


def carve(grid: CarvingGrid, rng: Rng) -> None:
    down = toss_coins(rng, grid.rows, grid.columns)
    down[:, -1] = True
    down[-1, :] = False
    right = ~down
    right[-1, -1] = False  # The last cell has nowhere to go.
    grid.open_all(right, down)
