"""Hunt-and-kill: wander until stuck, then hunt for a fresh cell beside the maze and go on there.

Its passages wind like the backtracker's, but it needs no memory of the way it came. The hunt goes
through the cells in order, and takes up where the last one stopped.
"""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Cell, Link, Neighbours


def carve(neighbours: Neighbours, rng: Rng) -> Iterator[Link]:
    visited: set[Cell] = set()

    def wander(cell: Cell) -> Iterator[Link]:
        visited.add(cell)
        while fresh := [near for near in neighbours[cell] if near not in visited]:
            ahead = rng.choice(fresh)
            yield cell, ahead
            visited.add(ahead)
            cell = ahead

    yield from wander(0)
    while len(visited) < len(neighbours):  # The arms of a mask can take more than one sweep.
        for cell in range(len(neighbours)):
            if cell not in visited and not visited.isdisjoint(neighbours[cell]):
                yield rng.choice([near for near in neighbours[cell] if near in visited]), cell
                yield from wander(cell)
