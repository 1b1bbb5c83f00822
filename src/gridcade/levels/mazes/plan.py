"""From a shape and a seed to a finished square maze: carve, braid, and choose the ends."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.levels.grids.algorithms import CARVERS
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.cells import Cell, ways_out
from gridcade.levels.grids.grades import Grade, Measures, measure
from gridcade.levels.grids.tilings.tiling import Place
from gridcade.levels.kernel import Numbers, kernel
from gridcade.levels.level import Grid, Level
from gridcade.levels.mazes.algorithms import ALGORITHMS
from gridcade.levels.mazes.braid import remove_dead_ends
from gridcade.levels.mazes.carving_grid import FLOOR, CarvingGrid
from gridcade.levels.mazes.ends import ENDS, opened


@dataclass(frozen=True, eq=False)
class Plan:
    """Options that have been checked. With a seed, they decide a maze."""

    shape: Grid
    options: Mapping[str, object]  # As the recipe gives them.
    algorithm: str
    ends: str
    braid: float
    grade: Grade | None = None
    fitted: CellGrid | None = None  # The shape's cells, if some that touch may not be linked.
    gates: tuple[Place, Place] | None = None  # The cells at which the border is to be opened.

    def make(self, seed: int) -> Level:
        return self.build(CarvingGrid(self.shape), seed)

    def build(self, grid: CarvingGrid, seed: int) -> Level:
        """Make it on a grid that the caller can watch."""
        rng = Rng(self.grade.choose(seed, self.try_out) if self.grade else seed)
        if self.fitted:
            links = list(CARVERS[self.algorithm](self.fitted.neighbours, rng.fork("carve")))
            grid.run(open_links, rng, *grid.cells[np.transpose(links)], effort=0)
        else:
            ALGORITHMS[self.algorithm].carve(grid, rng.fork("carve"))
        if self.braid:
            remove_dead_ends(grid, self.braid, rng.fork("braid"))
        if self.gates and self.ends == "border":
            start, exit_ = opened(grid, *(Pos(2 * x + 1, 2 * y + 1) for x, y in self.gates))
        else:
            start, exit_ = ENDS[self.ends](grid, rng.fork("ends"))
        recipe = {"generator": "maze", "seed": operator.index(seed), **self.options}
        return Level(grid.array != FLOOR, start=start, exits=(exit_,), recipe=recipe)

    def try_out(self, seed: int) -> Measures:
        """Effort counts cells, as on the other grids, so the tiles are turned into links."""
        level = replace(self, grade=None, braid=0.0).make(seed)
        assert level.start and level.exit
        shape, columns = self.shape, self.shape.shape[1]
        right = ~level.walls[1::2, 2::2]
        down = ~level.walls[2::2, 1::2] & shape
        down[:-1] &= shape[1:]  # An opening in the border is no link.
        down[-1] = False
        links = [(cell, cell + 1) for cell in np.flatnonzero(right).tolist()]
        links += [(cell, cell + columns) for cell in np.flatnonzero(down).tolist()]
        ways = ways_out(links, shape.size)
        return measure(ways, self._cell_by(level.start), self._cell_by(level.exit))

    def _cell_by(self, end: Pos) -> Cell:
        """The nearest in its column, since an end on the border lies outside the cells."""
        rows = np.flatnonzero(self.shape[:, end.x // 2])
        row = int(rows[abs(2 * rows + 1 - end.y).argmin()])
        return row * int(self.shape.shape[1]) + end.x // 2


@kernel
def open_links(tiles: Numbers, stride: int, dice: Numbers, froms: Numbers, tos: Numbers) -> None:
    for link in range(len(froms)):
        for tile in (froms[link], (froms[link] + tos[link]) // 2, tos[link]):
            tiles[tile] = FLOOR
