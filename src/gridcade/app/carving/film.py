"""The film of one maze: its carving, any braiding, the search, and the way back.

The changes of the carving come from the site's journal, so they are the steps that the algorithm
really took.
"""

import numpy as np

from gridcade.app.carving.reel import MAX_SIDE, Act, Reel
from gridcade.core.errors import GridcadeError
from gridcade.engine.canvas import BACKGROUND
from gridcade.engine.palette import Color, mix
from gridcade.levels.kernel import Numbers
from gridcade.levels.level import Level, buried
from gridcade.levels.mazes import ALGORITHMS
from gridcade.levels.mazes.generate import Plan
from gridcade.levels.mazes.journal import Journal
from gridcade.levels.mazes.site import FLOOR, FRESH, MARKED, WALL, Site
from gridcade.levels.paths import distance_map, shortest_path

# More kinds of tile than a site has. The search has one for each shade, from near to far.
PATH = FLOOR + 1
SEARCHED = PATH + 1
SHADES = 12
OUTSIDE, LATEST, START, EXIT = range(SEARCHED + SHADES, SEARCHED + SHADES + 4)
LOOKS = {
    WALL: (Color.SLATE, "#"),
    FRESH: (Color.NIGHT, ":"),
    MARKED: (Color.BLUE, "o"),
    FLOOR: (Color.WHITE, " "),
    PATH: (Color.YELLOW, "*"),
    **{SEARCHED + n: (mix(Color.SKY, Color.VIOLET, n / SHADES), ".") for n in range(SHADES)},
    OUTSIDE: (BACKGROUND, " "),
    LATEST: (Color.ORANGE, "@"),
    START: (Color.GREEN, "S"),
    EXIT: (Color.RED, "E"),
}

CARVING_SECONDS, BRAIDING_SECONDS, SEARCH_SECONDS, PATH_SECONDS, ENDING_SECONDS = 12, 2, 5, 1.5, 3


class Film(Reel):
    looks = tuple(LOOKS[kind] for kind in range(len(LOOKS)))
    wall = WALL
    scales = ((8, 2), (6, 2), (4, 2), (3, 1), (2, 1), (1, 1))

    def __init__(self, plan: Plan, seed: int) -> None:
        if 2 * max(plan.shape.shape) + 1 > MAX_SIDE:
            raise GridcadeError(f"a maze to watch has at most {MAX_SIDE} tiles a side")
        site = Site(plan.shape, watched=True)
        level = plan.build(site, seed)
        carving, *braidings = site.journals
        acts = [
            _from_journal(ALGORITHMS[plan.algorithm].idea, carving, CARVING_SECONDS),
            *(
                _from_journal("Braid: open up dead ends.", braiding, BRAIDING_SECONDS)
                for braiding in braidings
                if braiding.places
            ),
            *_solving(level),
        ]
        super().__init__(plan.algorithm, level, acts)
        cells = np.zeros(level.walls.shape, np.bool_)
        cells[1::2, 1::2] = plan.shape
        self._outside = buried(~cells)  # The tiles that touch no cell, which a mask leaves.

    def picture(self) -> Numbers:
        level, act = self.level, self.act
        tiles = act.tiles_after(self.changes)
        if self.changes and not act.shows_ends:
            tiles[act.places[self.changes - 1]] = LATEST
        grid = tiles[: level.walls.size].reshape(level.walls.shape)
        grid[self._outside & buried(grid == WALL)] = OUTSIDE
        if act.shows_ends and level.start and level.exit:
            grid[level.start[::-1]], grid[level.exit[::-1]] = START, EXIT
        return grid


def _from_journal(caption: str, journal: Journal, seconds: float) -> Act:
    places, kinds = np.asarray(journal.places), np.asarray(journal.kinds)
    return Act(caption, journal.before, places, kinds, seconds)


def _solving(level: Level) -> list[Act]:
    path = shortest_path(level, level.start, level.exits)
    assert path is not None, "every maze has a way through"
    steps = len(path) - 1
    distances = distance_map(level, level.start).ravel()
    reached = np.flatnonzero((distances >= 0) & (distances <= steps))
    reached = reached[distances[reached].argsort(kind="stable")]
    shades = SEARCHED + distances[reached] * SHADES // (steps + 1)
    maze = np.where(level.walls.ravel(), WALL, FLOOR).astype(np.uint8)
    way_back = np.array([y * level.width + x for x, y in reversed(path)])

    acts: list[Act] = []
    for caption, places, kinds, seconds in (
        ("Search: flood out from the start.", reached, shades, SEARCH_SECONDS),
        ("Follow the flood back from the exit.", way_back, [PATH] * len(path), PATH_SECONDS),
        (f"Solved in {steps} steps.", way_back[:0], [], ENDING_SECONDS),
    ):
        acts.append(Act(caption, maze, places, np.asarray(kinds), seconds, shows_ends=True))
        maze = acts[-1].tiles_after(len(places))
    return acts
