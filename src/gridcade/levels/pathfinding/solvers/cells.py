"""A maze on another grid as a graph for a solver. A place is the number of a cell."""

from collections.abc import Sequence
from math import sqrt

from gridcade.levels.grids.cells import Cell
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.tilings import TILINGS


class CellGraph:
    """Every link is one step, however far apart its cells are drawn."""

    def __init__(self, maze: GridMaze) -> None:
        self.maze, self.start = maze, maze.start
        self._longest_step = max((self._apart(*link) for link in maze.links), default=1)

    def is_exit(self, place: Cell) -> bool:
        return place == self.maze.exit

    def places(self) -> range:
        return range(len(self.maze.cells))

    def neighbours(self, place: Cell) -> Sequence[Cell]:
        return self.maze.ways[place]

    def sides(self, place: Cell) -> list[Cell | None]:
        """They begin at the outline, so that a walker who enters there holds the outer wall."""
        grid = self.maze.cell_grid
        around = list(map(grid.cell_at.get, TILINGS[grid.name].around(grid.places[place])))
        first = around.index(None) if None in around else 0
        found = [self._beyond(place, beside) for beside in around[first:] + around[:first]]
        # Cells meet at posts, so even one that is open all round has some wall to hold.
        return found if None in found else [None, *found]

    def cost(self, place: Cell, neighbour: Cell) -> int:
        return 1

    def guess(self, place: Cell) -> float:
        return self._apart(place, self.maze.exit) / self._longest_step

    def _apart(self, cell: Cell, other: Cell) -> float:
        (x, y), (u, v) = self.maze.cells[cell], self.maze.cells[other]
        return sqrt((x - u) * (x - u) + (y - v) * (y - v))

    def _beyond(self, cell: Cell, beside: Cell | None) -> Cell | None:
        """Where a step toward `beside` leads: there, under it, or nowhere."""
        if beside is not None and cell in (tunnel := self.maze.tunnels.get(beside, ())):
            return next(end for end in tunnel if end != cell)
        return beside if beside in self.maze.ways[cell] else None
