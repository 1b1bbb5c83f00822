"""A masked maze's ends lie in the level's border, so a straight passage joins each to the shape.

A game needs them, and so does a picture, which is the level tile for tile. A worksheet leaves out
their rows, which puts the openings on the outline.
"""

from dataclasses import replace

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.levels.level import Grid, Level


def without_chimneys(level: Level) -> Level:
    if level.rooms or level.markers or not _runs_top_to_bottom(level):
        return level
    above, below = _length(level.walls), _length(level.walls[::-1])
    if "#" in (drawn := str(level.recipe.get("mask"))):  # A stalk that was drawn is part of it.
        above = min(above, 2 * drawn.partition("#")[0].count("\n"))
        below = min(below, 2 * drawn.rpartition("#")[2].count("\n"))
    if not 0 < above + below < level.height - 2:
        return level
    walls = level.walls[above : level.height - below]
    exits = tuple(Pos(goal.x, len(walls) - 1) for goal in level.exits)
    return replace(level, walls=walls, exits=exits)


def _runs_top_to_bottom(level: Level) -> bool:
    rows = [end.y for end in (level.start, *level.exits) if end]
    return level.start is not None and rows == [0, level.height - 1]


def _length(walls: Grid) -> int:
    """The first rows that are solid but for one column, less one that stays as the outer wall."""
    if np.count_nonzero(~walls[0]) != 1:
        return 0
    rows = 1
    while rows < len(walls) and np.array_equal(walls[rows], walls[0]):
        rows += 1
    return (rows - 1) // 2 * 2
