"""Braiding: opening a second way out of dead ends, which gives the maze loops."""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Link, Neighbours, ways_out


def loops(neighbours: Neighbours, links: list[Link], share: float, rng: Rng) -> Iterator[Link]:
    """The further links that remove that share of the dead ends."""
    ways = ways_out(links, len(neighbours))
    dead_ends = [cell for cell in range(len(ways)) if len(ways[cell]) == 1]
    rng.shuffle(dead_ends)
    quota = round(share * len(dead_ends))
    for cell in dead_ends:
        # A neighbour may have opened into it by now, and a cell in a corner may have no other.
        walled_off = [near for near in neighbours[cell] if near not in ways[cell]]
        if quota > 0 and len(ways[cell]) == 1 and walled_off:
            other = rng.choice(walled_off)
            quota -= 2 if len(ways[other]) == 1 else 1
            yield cell, other
            ways[cell].append(other)
            ways[other].append(cell)
