"""Prim's algorithm: grow from one cell, each time joining a random cell of the frontier.

The frontier is the cells that touch the maze so far. It spreads like a stain, and leaves short
passages with very many dead ends.
"""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Link, Neighbours


def carve(neighbours: Neighbours, rng: Rng) -> Iterator[Link]:
    first = rng.below(len(neighbours))
    in_maze = {first}
    frontier = list(neighbours[first])
    seen = {first, *frontier}
    while frontier:
        cell = frontier.pop(rng.below(len(frontier)))
        yield rng.choice([near for near in neighbours[cell] if near in in_maze]), cell
        in_maze.add(cell)
        unseen = [near for near in neighbours[cell] if near not in seen]
        frontier.extend(unseen)
        seen.update(unseen)
