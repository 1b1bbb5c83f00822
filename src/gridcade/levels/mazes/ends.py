"""The ways of choosing a maze's start and exit."""

from collections.abc import Callable, Mapping

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.core.rng import Rng
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level
from gridcade.levels.mazes.carving_grid import FLOOR, CarvingGrid
from gridcade.levels.pathfinding import distance_map


def at_random(site: CarvingGrid, rng: Rng) -> tuple[Pos, Pos]:
    """Any two cells with at least three quarters of the maze's longer side between them."""
    span = 2 * max(int(np.ptp(np.flatnonzero(site.shape.any(axis)))) for axis in (0, 1))
    while True:
        start, exit_ = (_pos(site, site.cells[rng.below(len(site.cells))]) for _ in range(2))
        if 4 * start.steps_to(exit_) >= 3 * span:
            return start, exit_


def in_corners(site: CarvingGrid, rng: Rng) -> tuple[Pos, Pos]:
    """The cells nearest to the top left corner and to the bottom right."""
    slant = site.cells % site.stride + site.cells // site.stride
    return _pos(site, site.cells[slant.argmin()]), _pos(site, site.cells[slant.argmax()])


def farthest_apart(site: CarvingGrid, rng: Rng) -> tuple[Pos, Pos]:
    """Without loops, what is farthest from anywhere is one end of the longest way of all."""
    level = Level(site.grid != FLOOR)
    start = _farthest_from(level, _pos(site, site.cells[0]))
    return start, _farthest_from(level, start)


def on_border(site: CarvingGrid, rng: Rng) -> tuple[Pos, Pos]:
    """An opening in the top wall, toward the left, and one in the bottom wall, toward the right."""
    top, bottom = _pos(site, site.cells[0]).y, _pos(site, site.cells[-1]).y
    start_x = _among_first_half(np.flatnonzero(site.grid[top, 1::2]), rng)
    exit_x = _among_first_half(np.flatnonzero(site.grid[bottom, 1::2])[::-1], rng)
    site.grid[:top, start_x] = site.grid[bottom:, exit_x] = FLOOR  # Through a mask's margin too.
    return Pos(start_x, 0), Pos(exit_x, len(site.grid) - 1)


ENDS: Mapping[str, Callable[[CarvingGrid, Rng], tuple[Pos, Pos]]] = {
    "random": at_random,
    "corners": in_corners,
    "farthest": farthest_apart,
    "border": on_border,
}


def _pos(site: CarvingGrid, tile: int) -> Pos:
    return Pos(int(tile) % site.stride, int(tile) // site.stride)


def _farthest_from(level: Level, source: Pos) -> Pos:
    distances = distance_map(level, source)[1::2, 1::2]
    row, column = divmod(int(distances.argmax()), distances.shape[1])
    return Pos(2 * column + 1, 2 * row + 1)


def _among_first_half(columns: Numbers, rng: Rng) -> int:
    return 2 * int(columns[rng.below((len(columns) + 1) // 2)]) + 1
