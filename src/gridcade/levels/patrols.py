"""Whether a monster's patrol keeps to the floor.

The crawler takes a monster from its tile to each point and home again, diagonally and then
straight. An export joins the points by straight lines. So a leg must be clear in both ways.
"""

from itertools import pairwise

import numpy as np

from gridcade.core.geometry import Pos, sign
from gridcade.levels.level import Grid, Level, Marker


def patrol_problem(level: Level, monster: Marker) -> str | None:
    stops = [monster.pos, *monster.patrol]
    tile_by_tile = all(here.steps_to(there) <= 1 for here, there in pairwise(stops))
    if not (tile_by_tile and level.recipe.get("generator") == "maze"):
        stops.append(monster.pos)  # Only a maze's own monsters go home the way they came.
    for here, there in dict.fromkeys(pairwise(stops)):
        x, y = there - here
        bend = here + Pos(sign(x), sign(y)) * min(abs(x), abs(y))
        for line in dict.fromkeys([(here, there), (here, bend), (bend, there)]):
            if wall := _wall_on_line(level.walls, *line):
                return (
                    f"the patrol of the monster at {monster.pos} meets the wall at {wall} "
                    f"on its way from {here} to {there}"
                )
    return None


def _wall_on_line(walls: Grid, here: Pos, there: Pos) -> Pos | None:
    """The first wall that a line between the middles of two tiles touches, even at a corner."""
    gap = there - here
    steps = max(map(abs, gap))
    if not steps:
        return None
    # Halfway through each step, it is on the edge of two tiles or four: round both ways.
    halves, roundings = np.arange(1, 2 * steps, 2)[:, None], np.array([steps - 1, steps])
    xs = here.x + (gap.x * halves + roundings) // (2 * steps)
    ys = here.y + (gap.y * halves + roundings) // (2 * steps)
    touched = np.argwhere(walls[ys[:, :, None], xs[:, None, :]])
    if not touched.size:
        return None
    step, row, column = touched[0]
    return Pos(int(xs[step, column]), int(ys[step, row]))
