"""The animation of one square maze: its carving, any braiding, the search, and the way back.

The changes of the carving come from the site's journal, so they are the steps that the algorithm
really took. What some algorithms keep in mind besides is worked out from those steps.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from gridcade.app.visualizer.animation import Animation
from gridcade.app.visualizer.maze_looks import OUTSIDE, SET
from gridcade.app.visualizer.maze_timeline import Change, MazeTimeline, in_beats
from gridcade.app.visualizer.sets import Carved, colored_sets
from gridcade.app.visualizer.solving import NOW, search_acts
from gridcade.app.visualizer.tile_board import TileBoard
from gridcade.app.visualizer.timeline import Act, Meaning, check_watchable
from gridcade.core.language import Phrase
from gridcade.levels.level import buried
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.mazes.carving_grid import FLOOR, FRESH, MARKED, WALL, CarvingGrid
from gridcade.levels.mazes.journal import Journal
from gridcade.levels.mazes.plan import Plan
from gridcade.levels.pathfinding.solvers.tiles import TileGraph

CARVING_SECONDS, BRAIDING_SECONDS, SEARCH_SECONDS = 12, 2, 5
BRAIDING = Phrase("Braid: open up dead ends.")

MAZE = Meaning((FLOOR,), Phrase("maze"))
UNTOUCHED = Meaning((FRESH,), Phrase("fresh cell"))
SETS_LEGEND = (
    NOW,
    Meaning((SET, SET + 1, SET + 2), Phrase("sets of joined cells")),
    Meaning((FRESH,), Phrase("cell on its own")),
)
MARKED_MEANS = {
    "backtracker": Phrase("on the stack"),
    "prim": Phrase("frontier"),
    "wilson": Phrase("the walk"),
    "sidewinder": Phrase("this run"),
    "growing-tree": Phrase("can still grow"),
}


def carving_animation(plan: Plan, seed: int) -> Animation:
    rows, columns = plan.shape.shape
    check_watchable(2 * columns + 1, 2 * rows + 1)
    site = CarvingGrid(plan.shape, watched=True)
    level = plan.build(site, seed)
    carving, *braidings = site.journals
    board = TileBoard(level)
    acts = [
        _carving(plan.algorithm, carving, site),
        *(_told(BRAIDING, each, site, BRAIDING_SECONDS) for each in braidings if each.places),
        *search_acts(TileGraph(level), board, "bfs", SEARCH_SECONDS),
    ]
    return Animation(MazeTimeline(plan.algorithm, board, acts))


def _carving(algorithm: str, journal: Journal, site: CarvingGrid) -> Act:
    act = _told(ALGORITHMS[algorithm].idea, journal, site, CARVING_SECONDS)
    if algorithm in ("kruskal", "eller"):
        steps = (-2, 2, -2 * site.stride, 2 * site.stride)
        sets = colored_sets(_openings(journal, site.stride), lambda at: [at + n for n in steps])
        alone = np.where(act.before == FLOOR, FRESH, act.before)
        return _retold(replace(act, before=alone, legend=SETS_LEGEND), sets)
    if algorithm == "sidewinder":
        act = _retold(act, _runs(journal))
    marked = [Meaning((MARKED,), MARKED_MEANS[algorithm])] if algorithm in MARKED_MEANS else []
    return replace(act, legend=(NOW, *marked, MAZE, *([UNTOUCHED] if FRESH in act.before else [])))


def _told(caption: str, journal: Journal, site: CarvingGrid, seconds: float) -> Act:
    """Just as the journal has it."""
    grid = journal.before[: site.grid.size].reshape(site.grid.shape)
    before = np.where(buried(grid == WALL), OUTSIDE, grid).ravel()  # A mask leaves such tiles.
    places, kinds = np.asarray(journal.places), np.asarray(journal.kinds)
    return Act(caption, before, places, kinds, seconds, legend=(NOW, MAZE))


def _retold(act: Act, changes: list[list[Change]]) -> Act:
    places, kinds, beats = in_beats(changes)
    return replace(act, places=places, kinds=kinds, beats=beats, slowest=8)


def _openings(journal: Journal, stride: int) -> Iterator[Carved]:
    for place in journal.places:
        y, x = divmod(place, stride)
        along = 1 if y % 2 else stride
        yield place, () if x % 2 and y % 2 else (place - along, place + along)


def _runs(journal: Journal) -> list[list[Change]]:
    """Sidewinder's journal has each cell and then a passage: to its right, or down from its run."""
    beats: list[list[Change]] = []
    run: list[int] = []
    for cell, passage in zip(journal.places[::2], journal.places[1::2], strict=True):
        grown = [cell - 1, cell] if run else [cell]
        beats.append([(place, MARKED) for place in grown])
        run += grown
        if passage != cell + 1:
            if passage != cell:  # The last run has no way down.
                beats.append([(passage, FLOOR)])
            beats.append([(place, FLOOR) for place in run])
            run = []
    return beats
