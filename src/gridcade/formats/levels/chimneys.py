"""A masked maze's ends lie in the level's border, so a *chimney* joins each to the shape.

A game needs them. A drawing leaves out their rows, which puts the openings on the outline.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Pos
from gridcade.levels.level import Grid, Level


class Chimneys(NamedTuple):
    """How many rows of tiles the start's takes at the top, and the exit's at the bottom."""

    above: int = 0
    below: int = 0


def chimneys_of(level: Level) -> Chimneys:
    if level.rooms or level.markers or not _runs_top_to_bottom(level):
        return Chimneys()
    above, below = _length(level.walls), _length(level.walls[::-1])
    if isinstance(mask := level.recipe.get("mask"), str):  # A star's tip is no chimney.
        above = min(above, 2 * mask.partition("#")[0].count("\n"))
        below = min(below, 2 * mask.rpartition("#")[2].count("\n"))
    return Chimneys(above, below) if above + below < level.height - 2 else Chimneys()


def without_chimneys(level: Level) -> Level:
    above, below = chimneys_of(level)
    return _with_ends_in_border(level, level.walls[above : level.height - below], above + below)


def with_chimneys(level: Level, chimneys: Chimneys) -> Level:
    """The level that was drawn without them, unless someone has since moved its ends."""
    if not _runs_top_to_bottom(level):
        return level
    walls = np.pad(level.walls, (chimneys, (0, 0)), "edge")
    return _with_ends_in_border(level, walls, sum(chimneys))


def _runs_top_to_bottom(level: Level) -> bool:
    rows = [end.y for end in (level.start, *level.exits) if end]
    return level.start is not None and rows == [0, level.height - 1]


def _with_ends_in_border(level: Level, walls: Grid, changed_rows: int) -> Level:
    if not changed_rows:
        return level
    exits = tuple(Pos(goal.x, len(walls) - 1) for goal in level.exits)
    return replace(level, walls=walls, exits=exits)


def _length(walls: Grid) -> int:
    """The first rows that are solid but for one column, less one that stays as the outer wall."""
    if np.count_nonzero(~walls[0]) != 1:
        return 0
    rows = 1
    while rows < len(walls) and np.array_equal(walls[rows], walls[0]):
        rows += 1
    return (rows - 1) // 2 * 2
