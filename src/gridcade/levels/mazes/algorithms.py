"""The algorithms, by name."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from gridcade.core.language import Phrase
from gridcade.core.rng import Rng
from gridcade.levels.grids.cell_grid import MAX_CELLS
from gridcade.levels.mazes import (
    aldous_broder,
    backtracker,
    binary_tree,
    division,
    eller,
    growing_tree,
    hunt_and_kill,
    kruskal,
    prim,
    sidewinder,
    wilson,
)
from gridcade.levels.mazes.carving_grid import CarvingGrid


class Algorithm(NamedTuple):
    carve: Callable[[CarvingGrid, Rng], None]
    idea: str
    follows_masks: bool = True
    max_cells: int | None = None


ALGORITHMS: Mapping[str, Algorithm] = {
    "backtracker": Algorithm(
        backtracker.carve, Phrase("Wander into fresh cells; back up when stuck.")
    ),
    "binary-tree": Algorithm(
        binary_tree.carve, Phrase("Every cell opens right or down."), follows_masks=False
    ),
    "sidewinder": Algorithm(
        sidewinder.carve,
        Phrase("Cut each row into runs; each run opens down."),
        follows_masks=False,
    ),
    "kruskal": Algorithm(kruskal.carve, Phrase("Open random walls that join two parts.")),
    "prim": Algorithm(prim.carve, Phrase("Join a random cell of the frontier.")),
    "wilson": Algorithm(wilson.carve, Phrase("Walk at random to the maze, erasing loops.")),
    "aldous-broder": Algorithm(
        aldous_broder.carve, Phrase("Walk at random; open into fresh cells.")
    ),
    "eller": Algorithm(
        eller.carve, Phrase("Row by row; every set of cells opens down."), follows_masks=False
    ),
    "hunt-and-kill": Algorithm(
        hunt_and_kill.carve, Phrase("Wander; when stuck, hunt for a new cell.")
    ),
    "division": Algorithm(
        division.carve, Phrase("Split each chamber by a wall with one gap."), follows_masks=False
    ),
    "growing-tree": Algorithm(
        growing_tree.carve, Phrase("Grow from the newest cell, or any."), max_cells=MAX_CELLS
    ),
}
