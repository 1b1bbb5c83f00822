"""Aldous-Broder: walk at random, and open the wall whenever the step leads into a fresh cell.

Every possible maze is equally likely. It is by far the slowest, as the walker must stumble on the
last few cells by luck: n cells take about n·log²n steps.
"""

from collections.abc import Iterator

from gridcade.core.rng import Rng
from gridcade.levels.grids.cells import Link, Neighbours


def carve(neighbours: Neighbours, rng: Rng) -> Iterator[Link]:
    cell = rng.below(len(neighbours))
    visited = {cell}
    while len(visited) < len(neighbours):
        ahead = rng.choice(neighbours[cell])
        if ahead not in visited:
            yield cell, ahead
            visited.add(ahead)
        cell = ahead
