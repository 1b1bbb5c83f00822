"""A weave: squares, where one passage may run under another.

Some cells are made bridges before the carving starts. A bridge has neighbours at its two ends only,
and the cells on either side of it are each other's neighbours, by a tunnel. An algorithm sees just
one more list of neighbours, so any of them can weave.
"""

from collections.abc import Iterable

from gridcade.core.rng import Rng
from gridcade.levels.grids.cell_grid import CellGrid
from gridcade.levels.grids.cells import Cell, Link, Neighbours, ways_out

BRIDGE_CHANCE = (2, 3)


def with_bridges(grid: CellGrid, rng: Rng) -> Neighbours:
    neighbours = [list(each) for each in grid.neighbours]
    bridges: set[Cell] = set()
    for cell, beside in enumerate(grid.neighbours):
        if bridges.isdisjoint(beside) and _is_inland(grid, cell) and rng.chance(*BRIDGE_CHANCE):
            bridges.add(cell)
            up, right, down, left = beside
            column, row = [up, down], [left, right]
            neighbours[cell], (one, other) = rng.choice([(column, row), (row, column)])
            neighbours[one][neighbours[one].index(cell)] = other
            neighbours[other][neighbours[other].index(cell)] = one
    return neighbours


def has_room(grid: CellGrid) -> bool:
    """Whether a bridge could stand anywhere."""
    return any(_is_inland(grid, cell) for cell in range(len(grid.places)))


def without_broken_bridges(grid: CellGrid, links: list[Link]) -> list[Link]:
    """A tunnel under a dead end looks like a mistake, so it comes up and takes over that cell."""
    ways = ways_out(links, len(grid.places))
    above = {link: cell for cell, link in tunnels(grid, links).items() if len(ways[cell]) == 1}
    broken = set(above.values())
    mended: list[Link] = []
    for one, other in links:
        if (one, other) in above:
            mended += [(one, above[one, other]), (above[one, other], other)]
        elif one not in broken and other not in broken:
            mended.append((one, other))
    return mended


def tunnels(grid: CellGrid, links: Iterable[Link]) -> dict[Cell, Link]:
    """Each cell that a link runs under, with that link."""
    long_links = [(one, other) for one, other in links if other not in grid.neighbours[one]]
    return {cell: link for link in long_links if (cell := _between(grid, *link)) is not None}


def _between(grid: CellGrid, one: Cell, other: Cell) -> Cell | None:
    """The cell that parts two which are in line, if there is just one."""
    (x, y), (far_x, far_y) = grid.places[one], grid.places[other]
    if (abs(far_x - x), abs(far_y - y)) not in ((2, 0), (0, 2)):
        return None
    return grid.cell_at.get(((x + far_x) // 2, (y + far_y) // 2))


def _is_inland(grid: CellGrid, cell: Cell) -> bool:
    """Whether cells lie all round it. With no bridge on a shore, the grid stays in one piece."""
    x, y = grid.places[cell]
    corners = (x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)
    return cell not in grid.rim and all(corner in grid.cell_at for corner in corners)
