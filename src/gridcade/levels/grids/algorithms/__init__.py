"""The algorithms that need no rows, by name.

Each takes the cells' neighbours, and yields the links of a perfect maze as it carves them.
"""

from collections.abc import Callable, Iterator, Mapping

from gridcade.core.rng import Rng
from gridcade.levels.grids.algorithms import (
    aldous_broder,
    backtracker,
    growing_tree,
    hunt_and_kill,
    kruskal,
    prim,
    wilson,
)
from gridcade.levels.grids.cells import Link, Neighbours

CARVERS: Mapping[str, Callable[[Neighbours, Rng], Iterator[Link]]] = {
    "backtracker": backtracker.carve,
    "kruskal": kruskal.carve,
    "prim": prim.carve,
    "wilson": wilson.carve,
    "aldous-broder": aldous_broder.carve,
    "hunt-and-kill": hunt_and_kill.carve,
    "growing-tree": growing_tree.carve,
}
