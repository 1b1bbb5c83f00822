"""The recursive backtracker: wander into fresh cells, and back up when there is none.

It is a depth-first search in random order. It goes as far as it can before it branches, so it makes
long winding passages and few dead ends.
"""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Link, Neighbours


def carve(neighbours: Neighbours, rng: Rng) -> Iterator[Link]:
    first = rng.below(len(neighbours))
    visited = {first}
    trail = [first]
    while trail:
        cell = trail[-1]
        fresh = [near for near in neighbours[cell] if near not in visited]
        if fresh:
            ahead = rng.choice(fresh)
            yield cell, ahead
            visited.add(ahead)
            trail.append(ahead)
        else:
            trail.pop()
