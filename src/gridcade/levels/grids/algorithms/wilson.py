"""Wilson's algorithm: walk at random from a fresh cell to the maze, and erase any loop on the way.

What is left of the walk joins the maze. Every possible maze is equally likely. The first walks are
long, for the maze is a small target, and the last are very short.
"""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Link, Neighbours


def carve(neighbours: Neighbours, rng: Rng) -> Iterator[Link]:
    in_maze = {rng.below(len(neighbours))}
    for first in range(len(neighbours)):
        # Only the last way out of each cell is remembered, and that is what erases the loops.
        way_out = {}
        cell = first
        while cell not in in_maze:
            way_out[cell] = rng.choice(neighbours[cell])
            cell = way_out[cell]

        cell = first
        while cell not in in_maze:
            yield cell, way_out[cell]
            in_maze.add(cell)
            cell = way_out[cell]
