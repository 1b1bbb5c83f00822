"""From a grid and a seed to a finished maze: carve, braid, and choose the ends."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass, replace

from gridcade.core.rng import Rng
from gridcade.levels.grids import weave
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.braid import loops
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.ends import END_CHOOSERS
from gridcade.levels.grids.grades import Grade, Measures, measure
from gridcade.levels.grids.maze import GridMaze


@dataclass(frozen=True, eq=False)
class GridPlan:
    """Options that have been checked. With a seed, they decide a maze."""

    grid: CellGrid
    options: Mapping[str, object]  # As the recipe gives them.
    algorithm: str
    ends: str
    braid: float
    grade: Grade | None = None

    def make(self, seed: int) -> GridMaze:
        grid = self.grid
        rng = Rng(self.grade.choose(seed, self.try_out) if self.grade else seed)
        is_weave = grid.name == "weave"
        neighbours = weave.with_bridges(grid, rng.fork("weave")) if is_weave else grid.neighbours
        links = list(CARVERS[self.algorithm](neighbours, rng.fork("carve")))
        if self.braid:
            links += list(loops(neighbours, links, self.braid, rng.fork("braid")))
        if is_weave:
            links = weave.without_broken_bridges(grid, links)
        start, exit_ = END_CHOOSERS[self.ends](grid, links, rng.fork("ends"))
        recipe = {"generator": "maze", "seed": operator.index(seed), **self.options}
        return GridMaze(grid, tuple(links), start, exit_, recipe)

    def try_out(self, seed: int) -> Measures:
        maze = replace(self, grade=None, braid=0.0).make(seed)
        if self.grid.name == "weave" and not maze.tunnels and weave.has_room(self.grid):
            return Measures(effort=0, solution=0)  # With no bridge, it is passed over.
        return measure(maze.ways, maze.start, maze.exit)
