"""The walls of a level as a few solid rectangles.

Solid rectangles are the safe collider: a fast body slips through an outline, and a sliding one
snags on the seams between one box per tile. Each row of tiles is cut into runs of wall, and a run
joins the one above it when the two match exactly.
"""

import numpy as np

from gridcade.core.geometry import Rect
from gridcade.levels.level import Level, check_has_tiles


def colliders(level: Level) -> tuple[Rect, ...]:
    """Rectangles that never overlap and cover exactly the wall tiles, in reading order."""
    check_has_tiles(level, "colliders")
    ys, edges = np.nonzero(np.diff(level.walls, axis=1, prepend=False, append=False))
    y, left, right = ys[::2], edges[::2], edges[1::2]
    order = np.lexsort((y, right, left))  # Runs that stack now follow one another.
    y, left, right = y[order], left[order], right[order]
    is_top = np.ones(len(y), np.bool_)
    is_top[1:] = (np.diff(y) != 1) | (np.diff(left) != 0) | (np.diff(right) != 0)
    tops = np.flatnonzero(is_top)
    heights = np.diff(tops, append=len(y))
    boxes = np.column_stack((left[tops], y[tops], (right - left)[tops], heights))
    return tuple(map(Rect._make, boxes[np.lexsort((left[tops], y[tops]))].tolist()))
