"""A weave as pipes on shaded ground. Each passage has walls of its own, so it can cross another.

 | |
─┤ ├─     A bridge's walls run on unbroken, and its shadow falls on the passage below.
─┤ ├─
 | |
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, count, pairwise
from math import pi

import numpy as np

from gridcade.core.geometry import Point
from gridcade.drawing.shapes import Arc, Copies, Trace, moved
from gridcade.formats.pictures.sketch import Patch, Sketch, joined
from gridcade.levels.grids.cells import UNREACHED, Cell
from gridcade.levels.grids.maze import GridMaze

GAP = 0.16  # From a cell's edge to the wall of its pipe.
HALF_PIPE = 0.5 - GAP
OUTWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))  # From each of a cell's sides, in their order.
MOST_JOINED = 10_000  # With more cells, each kind is copied, and their walls are not joined up.
QUARTER = pi / 2
STRAIGHT = (True, False, True, False), (False, True, False, True)


def woven(blank: Sketch, maze: GridMaze, way: Sequence[Cell], distances: Sequence[int]) -> Sketch:
    """The blank sketch, which has the size and the ends, with all else drawn in."""
    walls: list[Trace] = []
    floor, shadows, alike = [], [], defaultdict(list)
    for cell, centre in enumerate(maze.cells):
        x, y = centre
        beyond = [maze.cell_grid.cell_at.get((int(x + dx), int(y + dy)), -1) for dx, dy in OUTWARD]
        is_open = [it in maze.ways[cell] or cell in maze.tunnels.get(it, ()) for it in beyond]
        if cell in maze.openings:
            is_open = [maze.is_open(cell, side) for side in maze.cell_grid.sides(cell)]
        if len(maze.cells) > MOST_JOINED and not distances:
            alike[tuple(is_open)].append(centre)
        else:
            pipe = [moved(wall, x, y) for wall in _pipe(tuple(is_open))]
            walls += pipe
            floor.append(Patch(list(chain(*pipe)), distances[cell] if distances else UNREACHED))
        for n, near in enumerate(beyond):
            if near in maze.tunnels.get(cell, ()):
                left, right = _mouth(centre, n, -HALF_PIPE), _mouth(centre, n, HALF_PIPE)
                walls += left, right
                shadows.append([*left, *reversed(right)])
    return replace(
        blank,
        walls=joined(walls),
        way=list(_way(blank, maze, way)) if way else [],
        floor=floor,
        ground=list(_ground(maze)),
        shadows=shadows,
        pipes=[Copies(_pipe(is_open), np.array(at, float)) for is_open, at in alike.items()],
    )


def _ground(maze: GridMaze) -> Iterator[Trace]:
    """A strip under each unbroken row of cells."""
    places = maze.cell_grid.cell_at
    for x, y in places:
        if (x - 1, y) not in places:
            left, right = x - 0.5, next(end for end in count(x) if (end, y) not in places) - 0.5
            yield (left, y - 0.5), (right, y - 0.5), (right, y + 0.5), (left, y + 0.5)


@cache
def _pipe(is_open: tuple[bool, ...]) -> list[Trace]:
    """The walls of a cell at the origin, clockwise."""
    if is_open in STRAIGHT:  # The commonest, and its four corners would come to just this.
        side = is_open.index(True)
        return [(_at(end, 0.5, HALF_PIPE), _at(end, -0.5, HALF_PIPE)) for end in (side, side + 2)]
    return [_corner(n, is_open[n], is_open[(n + 1) % 4]) for n in range(4)]


def _corner(side: int, is_open: bool, next_is_open: bool) -> Trace:
    """A pipe's wall, clockwise from the middle of this side to the middle of the next."""
    facing = (side - 1) * QUARTER
    if is_open and next_is_open:
        return [Arc(_at(side, 0.5, 0.5), GAP, facing + 3 * QUARTER, facing + 2 * QUARTER)]
    if is_open:
        return _at(side, 0.5, HALF_PIPE), _at(side, 0, HALF_PIPE)
    if next_is_open:
        return _at(side, HALF_PIPE, 0), _at(side, HALF_PIPE, 0.5)
    return [Arc((0, 0), HALF_PIPE, facing, facing + QUARTER)]


def _mouth(bridge: Point, side: int, across: float) -> tuple[Point, Point]:
    """The last stretch of a tunnel's wall, before the bridge hides it."""
    return _at(side, 0.5, across, bridge), _at(side, HALF_PIPE, across, bridge)


def _at(side: int, out: float, across: float, centre: Point = (0, 0)) -> Point:
    """So far out toward that side, and so far across toward the next."""
    dx, dy = OUTWARD[side]
    return centre[0] + out * dx - across * dy, centre[1] + out * dy + across * dx


def _way(blank: Sketch, maze: GridMaze, cells: Sequence[Cell]) -> Iterator[Trace]:
    """The line breaks off wherever it goes under a bridge."""
    assert blank.start is not None
    line = [blank.start.at, maze.cells[cells[0]]]
    for (x, y), (next_x, next_y) in pairwise(maze.cells[cell] for cell in cells):
        if abs(next_x - x) + abs(next_y - y) > 1:
            dx, dy = (next_x - x) / 4, (next_y - y) / 4
            yield [*line, (x + dx, y + dy)]
            line = [(next_x - dx, next_y - dy)]
        line.append((next_x, next_y))
    yield [*line, blank.exits[0].at]
