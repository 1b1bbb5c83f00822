"""Sidewinder: cut each row into runs, and open down from one cell of every run.

Each cell tosses a coin. It either opens right and so extends the run, or it ends the run. The last
row has no way down, so it is one corridor. No row needs to know about another, so all of them are
made at once.
"""

import numpy as np

from gridcade.core.rng import Rng
from gridcade.levels.mazes.carving_grid import CarvingGrid
from gridcade.levels.mazes.random_numbers import roll_each, toss_coins


def carve(grid: CarvingGrid, rng: Rng) -> None:
    ends_run = toss_coins(rng, grid.rows - 1, grid.columns)
    ends_run[:, -1] = True
    run_ends = np.flatnonzero(ends_run).astype(np.int32)  # Half the memory, and so half the time.
    run_lengths = np.diff(run_ends, prepend=np.int32(-1))
    ways_down = run_ends - roll_each(rng, run_lengths)

    right, down = np.ones_like(grid.shape), np.zeros_like(grid.shape)
    right[:-1] = ~ends_run
    right[-1, -1] = False  # The last cell has nowhere to go.
    down.ravel()[ways_down] = True
    grid.open_all(right, down)
