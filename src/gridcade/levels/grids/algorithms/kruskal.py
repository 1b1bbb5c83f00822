"""Kruskal's algorithm: take the walls in random order, and open each one that joins two parts.

The maze grows everywhere at once, as scraps that merge. A wall inside one scrap stays, for opening
it would make a loop.
"""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Link, Neighbours


def carve(neighbours: Neighbours, rng: Rng) -> Iterator[Link]:
    cells = range(len(neighbours))
    walls = [(cell, near) for cell in cells for near in neighbours[cell] if cell < near]
    rng.shuffle(walls)
    part_of = [[cell] for cell in cells]  # Cells that are joined share one list.
    for one, other in walls:
        if part_of[one] is not part_of[other]:
            yield one, other
            # Moving the smaller part means that no cell moves more than log n times.
            smaller, larger = sorted((part_of[one], part_of[other]), key=len)
            larger.extend(smaller)
            for cell in smaller:
                part_of[cell] = larger
