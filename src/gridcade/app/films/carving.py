"""The film of one maze: its carving, any braiding, the search, and the way back.

The changes of the carving come from the site's journal, so they are the steps that the algorithm
really took. What some algorithms keep in mind besides is worked out from those steps.
"""

from dataclasses import replace

import numpy as np

from gridcade.app.films.film import Film
from gridcade.app.films.maze_reel import LATEST, SET, Change, MazeReel, in_beats
from gridcade.app.films.reel import Act, Meaning, check_watchable
from gridcade.app.films.sets import colored_sets
from gridcade.app.films.solving import search_acts
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.mazes.generate import Plan
from gridcade.levels.mazes.journal import Journal
from gridcade.levels.mazes.site import FLOOR, FRESH, MARKED, Site
from gridcade.levels.solvers.tiles import TileGround

CARVING_SECONDS, BRAIDING_SECONDS, SEARCH_SECONDS = 12, 2, 5

NOW, DONE = Meaning((LATEST,), "now"), Meaning((FLOOR,), "maze")
UNTOUCHED = Meaning((FRESH,), "fresh cell")
MARKED_MEANS = {
    "backtracker": "on the stack",
    "prim": "frontier",
    "wilson": "the walk",
    "growing-tree": "active",
}


def carving_film(plan: Plan, seed: int) -> Film:
    rows, columns = plan.shape.shape
    check_watchable(2 * columns + 1, 2 * rows + 1)
    site = Site(plan.shape, watched=True)
    level = plan.build(site, seed)
    carving, *braidings = site.journals
    acts = [
        _carving(plan.algorithm, carving, site.stride),
        *(
            _from_journal("Braid: open up dead ends.", braiding, BRAIDING_SECONDS)
            for braiding in braidings
            if braiding.places
        ),
        *search_acts(TileGround(level), "bfs", SEARCH_SECONDS),
    ]
    return Film(MazeReel(plan.algorithm, level, acts))


def _carving(algorithm: str, journal: Journal, stride: int) -> Act:
    act = _from_journal(ALGORITHMS[algorithm].idea, journal, CARVING_SECONDS)
    if algorithm in ("kruskal", "eller"):
        alone = np.where(act.before == FLOOR, FRESH, act.before)
        sets = Meaning((SET, SET + 1, SET + 2), "sets of joined cells")
        legend = NOW, sets, Meaning((FRESH,), "cell on its own")
        return _retold(replace(act, before=alone, legend=legend), colored_sets(journal, stride))
    if algorithm == "sidewinder":
        legend = NOW, Meaning((MARKED,), "this run"), DONE
        return _retold(replace(act, legend=(*legend, UNTOUCHED)), _runs(journal))
    marked = [Meaning((MARKED,), MARKED_MEANS[algorithm])] if algorithm in MARKED_MEANS else []
    return replace(act, legend=(NOW, *marked, DONE, *([UNTOUCHED] if FRESH in act.before else [])))


def _from_journal(caption: str, journal: Journal, seconds: float) -> Act:
    places, kinds = np.asarray(journal.places), np.asarray(journal.kinds)
    return Act(caption, journal.before, places, kinds, seconds, legend=(NOW, DONE))


def _retold(act: Act, changes: list[list[Change]]) -> Act:
    places, kinds, beats = in_beats(changes)
    return replace(act, places=places, kinds=kinds, beats=beats, slowest=8)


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
