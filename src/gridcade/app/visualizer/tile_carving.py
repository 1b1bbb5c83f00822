"""The steps in which a maze of tiles was carved and braided.

They come from the grid's journal, so they are the steps that the algorithm really took. The sets of
Kruskal and Eller, and Sidewinder's runs, are worked out from them.
"""

from collections.abc import Iterator

import numpy as np

from gridcade.app.visualizer.maze_palette import OUTSIDE
from gridcade.app.visualizer.maze_timeline import Change, carving_clip
from gridcade.app.visualizer.sets import Carved, colored_sets
from gridcade.app.visualizer.timeline import Clip, check_watchable
from gridcade.levels.level import Level, buried
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, WALL, CarvingGrid
from gridcade.levels.mazes.journal import Journal
from gridcade.levels.mazes.plan import Plan


def tile_carving(plan: Plan, seed: int) -> tuple[Level, list[Clip]]:
    rows, columns = plan.shape.shape
    check_watchable(2 * columns + 1, 2 * rows + 1)
    grid = CarvingGrid(plan.shape, watched=True)
    level = plan.build(grid, seed)
    journal, *braidings = grid.journals
    carving = _recorded(journal, grid)
    if plan.algorithm in ("kruskal", "eller"):
        offsets = (-2, 2, -2 * grid.stride, 2 * grid.stride)
        sets = colored_sets(_openings(journal, grid.stride), lambda at: [at + n for n in offsets])
        carving = carving_clip(np.where(carving.before == FLOOR, FRESH, carving.before), sets)
    elif plan.algorithm == "sidewinder":
        carving = carving_clip(carving.before, _runs(journal))
    return level, [carving, *(_recorded(each, grid) for each in braidings if each.places)]


def _recorded(journal: Journal, grid: CarvingGrid) -> Clip:
    tiles = journal.before[: grid.array.size].reshape(grid.array.shape)
    before = np.where(buried(tiles == WALL), OUTSIDE, tiles).ravel()  # A mask leaves such tiles.
    return Clip("", before, np.asarray(journal.places), np.asarray(journal.kinds), 0)


def _openings(journal: Journal, stride: int) -> Iterator[Carved]:
    for place in journal.places:
        y, x = divmod(place, stride)
        along = 1 if y % 2 else stride
        yield place, () if x % 2 and y % 2 else (place - along, place + along)


def _runs(journal: Journal) -> list[list[Change]]:
    """Sidewinder's journal has each cell and then a passage: to its right, or down from its run."""
    steps: list[list[Change]] = []
    run: list[int] = []
    for cell, passage in zip(journal.places[::2], journal.places[1::2], strict=True):
        grown = [cell - 1, cell] if run else [cell]
        steps.append([(place, MARKED) for place in grown])
        run += grown
        if passage != cell + 1:
            if passage != cell:  # The last run has no way down.
                steps.append([(passage, FLOOR)])
            steps.append([(place, FLOOR) for place in run])
            run = []
    return steps
