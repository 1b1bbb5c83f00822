"""A maze on another grid as ground for a solver. A place is the number of a cell."""

from math import sqrt

from gridcade.levels.grids.cells import Cell
from gridcade.levels.grids.maze import GridMaze


class CellGround:
    """Every link is one step, however far apart its cells are drawn."""

    def __init__(self, maze: GridMaze) -> None:
        self.maze, self.start = maze, maze.start
        self._longest_step = max((self._apart(*link) for link in maze.links), default=1)

    def is_exit(self, place: Cell) -> bool:
        return place == self.maze.exit

    def places(self) -> range:
        return range(len(self.maze.cells))

    def neighbours(self, place: Cell) -> list[Cell]:
        return [side for side in self.sides(place) if side is not None]

    def sides(self, place: Cell) -> list[Cell | None]:
        maze = self.maze
        found: list[Cell | None] = []
        for beside in maze.cell_grid.neighbours[place]:
            if place in (tunnel := maze.tunnels.get(beside, ())):
                found += [end for end in tunnel if end != place]
            else:
                found.append(beside if beside in maze.ways[place] else None)
        # Cells meet at posts, so even one that is open all round has some wall to hold.
        return found if None in found else [None, *found]

    def cost(self, place: Cell, neighbour: Cell) -> int:
        return 1

    def guess(self, place: Cell) -> float:
        return self._apart(place, self.maze.exit) / self._longest_step

    def _apart(self, cell: Cell, other: Cell) -> float:
        (x, y), (u, v) = self.maze.cells[cell], self.maze.cells[other]
        return sqrt((x - u) * (x - u) + (y - v) * (y - v))
