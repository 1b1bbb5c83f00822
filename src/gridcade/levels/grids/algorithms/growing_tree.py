"""The growing tree: keep a list of the cells that may still grow, and carve on from one of them.

Which one decides the look. Always the newest is the backtracker, and always a random one is much
like Prim's. Mostly the newest, as here, makes winding passages that often branch.
"""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Link, Neighbours

NEWEST_CHANCE = (3, 4)


def carve(neighbours: Neighbours, rng: Rng) -> Iterator[Link]:
    first = rng.below(len(neighbours))
    visited = {first}
    growing = [first]
    while growing:
        pick = -1 if rng.chance(*NEWEST_CHANCE) else rng.below(len(growing))
        cell = growing[pick]
        fresh = [near for near in neighbours[cell] if near not in visited]
        if fresh:
            ahead = rng.choice(fresh)
            yield cell, ahead
            visited.add(ahead)
            growing.append(ahead)
        else:
            del growing[pick]
