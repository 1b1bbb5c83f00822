"""From a grid and a seed to a finished maze: carve, braid, and choose the ends."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass

from gridcade.core.rng import Rng
from gridcade.levels.grids import weave
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.braid import loops
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.ends import END_CHOOSERS
from gridcade.levels.grids.maze import GridMaze


@dataclass(frozen=True)
class GridPlan:
    """Options that have been checked. With a seed, they decide a maze."""

    grid: CellGrid
    outline: Mapping[str, object]  # The size and the mask, as the recipe gives them.
    algorithm: str
    ends: str
    braid: float

    def make(self, seed: int) -> GridMaze:
        grid, rng = self.grid, Rng(seed)
        is_weave = grid.name == "weave"
        neighbours = weave.with_bridges(grid, rng.fork("weave")) if is_weave else grid.neighbours
        links = list(CARVERS[self.algorithm](neighbours, rng.fork("carve")))
        if self.braid:
            links += list(loops(neighbours, links, self.braid, rng.fork("braid")))
        if is_weave:
            links = weave.without_broken_bridges(grid, links)
        start, exit_ = END_CHOOSERS[self.ends](grid, links, rng.fork("ends"))
        recipe = {
            "generator": "maze",
            "seed": operator.index(seed),
            "grid": grid.name,
            **self.outline,
            "algorithm": self.algorithm,
            "ends": self.ends,
            "braid": self.braid,
        }
        return GridMaze(grid, tuple(links), start, exit_, recipe)
