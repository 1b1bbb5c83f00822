"""A maze on another grid as a board. Its places are its cells, its links, the walls and the rest.

A link lies where a wall stands until it is carved. Only the command line shows these mazes, so
Pillow is there to draw them: with places' numbers for ink.
"""

from collections.abc import Iterator
from math import ceil

import numpy as np
from PIL import Image, ImageDraw

from gridcade.app.visualizer.board import Board
from gridcade.app.visualizer.maze_palette import OUTSIDE
from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos
from gridcade.levels.grids.cell_grid import Side
from gridcade.levels.grids.cells import Cell
from gridcade.levels.grids.maze import GridMaze
from gridcade.levels.grids.tilings.rings import point_at
from gridcade.levels.kernel import Numbers
from gridcade.levels.mazes.carving_grid import FLOOR, WALL

MAX_ACROSS = 70  # Cells.
LEAST_CELL = 4  # Pixels.
WALL_WIDTH, WEAVE_WALL_WIDTH, RAIL_WIDTH = 0.2, 0.42, 0.07  # In cells.
ARC_DEGREES = 4  # An arc is drawn as straight pieces of at most this much.


class CellBoard(Board):
    def __init__(self, maze: GridMaze) -> None:
        self.maze, self.start, self.exits = maze, maze.start, [maze.exit]
        self._links = {frozenset(link): n for n, link in enumerate(maze.links, len(maze.cells))}
        self._wall = len(maze.cells) + len(maze.links)
        self._thickness = WEAVE_WALL_WIDTH if maze.grid == "weave" else WALL_WIDTH
        left, top, right, bottom = maze.cell_grid.bounds
        if (across := max(right - left, bottom - top)) > MAX_ACROSS:
            raise GridcadeError(
                f"a {maze.grid} maze to watch is at most {MAX_ACROSS} cells across,"
                f" and this is {ceil(across):,}"
            )
        self._corner = np.array([left, top]) - self._thickness / 2
        self._extent = np.array([right - left, bottom - top]) + self._thickness
        self.size = self._size_at(LEAST_CELL)
        self._drawn = (0, np.empty(0, np.int32))  # The latest scale, and its picture.

    def place_of(self, cell: Cell) -> int:
        return cell

    def between(self, cell: Cell, neighbour: Cell) -> list[int]:
        return [] if cell == neighbour else [self._links[frozenset((cell, neighbour))]]

    def finished(self) -> Numbers:
        return np.array([*[FLOOR] * self._wall, WALL, OUTSIDE])

    def size_in(self, room: Pos) -> Pos:
        return self._size_at(self._scale(room))

    def spread(self, values: Numbers, room: Pos) -> Numbers:
        if (scale := self._scale(room)) != self._drawn[0]:
            self._drawn = scale, self._draw(scale)
        picture: Numbers = values[self._drawn[1]]
        return picture

    def middle_of(self, places: Numbers) -> Pos:
        cells = self.maze.cells
        centres = [cells[place] for place in places.tolist() if place < len(cells)]
        x, y = (np.mean(centres or [cells[self.start]], axis=0) - self._corner) * LEAST_CELL
        return Pos(int(x), int(y))

    def _scale(self, room: Pos) -> int:
        return max(LEAST_CELL, int(min(room / self._extent)))

    def _size_at(self, scale: int) -> Pos:
        return Pos(*map(ceil, self._extent * scale))

    def _draw(self, scale: int) -> Numbers:
        def scaled(points: list[Point]) -> list[float]:
            flat: list[float] = ((points - self._corner) * scale).ravel().tolist()
            return flat

        image = Image.new("I", self._size_at(scale), self._wall + 1)
        pen, grid = ImageDraw.Draw(image), self.maze.cell_grid
        sides = [(cell, side) for cell in range(len(grid.places)) for side in grid.sides(cell)]
        for cell in range(len(grid.places)):
            pen.polygon(scaled([p for side in grid.sides(cell) for p in _points(side)]), cell)
        width = max(1, round(self._thickness * scale))
        lines = [(self._place_along(cell, side), side) for cell, side in sides]
        for place, side in sorted(lines, key=lambda line: line[0] == self._wall):  # Walls on top.
            if place is not None:
                pen.line(scaled(_points(side)), place, width, joint="curve")
        for rail in self._rails():
            pen.line(scaled(rail), self._wall, max(1, round(RAIL_WIDTH * scale)))
        post = pen.rectangle if self.maze.grid == "weave" else pen.ellipse
        for _, side in sides:
            x, y = (int(each) - (width - 1) // 2 for each in scaled([side.start]))
            post((x, y, x + width - 1, y + width - 1), self._wall)
        return np.asarray(image)

    def _place_along(self, cell: Cell, side: Side) -> int | None:
        """A side is part of the walls or of a link, unless it is a way in or out."""
        maze = self.maze
        if side.beyond is None:
            return None if maze.is_open(cell, side) else self._wall
        for bridge, mouth in ((cell, side.beyond), (side.beyond, cell)):
            if mouth in maze.tunnels.get(bridge, ()):
                return self._links[frozenset(maze.tunnels[bridge])]
        return self._links.get(frozenset((cell, side.beyond)), self._wall)

    def _rails(self) -> Iterator[list[Point]]:
        """The edges of each bridge, where the tunnel goes under."""
        for bridge, mouths in self.maze.tunnels.items():
            centre = np.array(self.maze.cells[bridge])
            for side in self.maze.cell_grid.sides(bridge):
                if side.beyond in mouths:
                    inward = (centre - side.middle) * (self._thickness - RAIL_WIDTH)
                    yield [side.start + inward, side.end + inward]


def _points(side: Side) -> list[Point]:
    if side.arc is None:
        return [side.start, side.end]
    radius, start, end = side.arc
    angles = np.linspace(start, end, 1 + ceil(abs(end - start) / ARC_DEGREES))
    return [point_at(radius, angle) for angle in angles.tolist()]
