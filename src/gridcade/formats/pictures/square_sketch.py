"""A level whose walls run between cells, as lines. Tile x,y lies at x/2,y/2."""

from collections.abc import Iterator

import numpy as np

from gridcade.core.geometry import Point, Pos
from gridcade.drawing.shapes import Trace
from gridcade.formats.options import ExportOptions
from gridcade.formats.pictures.maze import has_cells, way_out
from gridcade.formats.pictures.outline import has_named_mask, smoothed
from gridcade.formats.pictures.sketch import End, Patch, Sketch
from gridcade.formats.pictures.solution import corners_of
from gridcade.levels.level import Grid, Level, buried
from gridcade.levels.pathfinding import distance_map

Post = tuple[int, int]


def is_all_lines(level: Level) -> bool:
    """Whether there is floor, and every wall that it touches lies between cells."""
    if not has_cells(level) or level.walls[1::2, 1::2].all():
        return False
    return not (level.walls & ~buried(level.walls))[1::2, 1::2].any()


def square_sketch(level: Level, options: ExportOptions) -> Sketch:
    inked = level.walls & ~buried(level.walls)  # Which gives a masked maze its outline.
    ys, xs = (np.flatnonzero(inked.any(axis)).tolist() for axis in (1, 0))
    way = options.solution(level)
    bends = has_named_mask(level.recipe)
    sketch = Sketch(
        corner=(xs[0] / 2, ys[0] / 2),
        width=(xs[-1] - xs[0]) / 2,
        height=(ys[-1] - ys[0]) / 2,
        passage=1,
        walls=[_post_by_post(*wall) if bends else wall for wall in _walls(inked)],
        start=_end(level, level.start) if level.start else None,
        exits=[_end(level, goal) for goal in level.exits],
        way=[[_point(pos) for pos in corners_of(way)]] if len(way) > 1 else [],
        floor=list(_floor(level)) if options.distances else [],
    )
    return smoothed(sketch, _outline(~level.walls[1::2, 1::2])) if bends else sketch


def _walls(inked: Grid) -> Iterator[tuple[Post, Post]]:
    for y, left, right in _stretches(inked):
        has_upright = inked[max(0, 2 * y - 1) : 2 * y + 2, 2 * left].sum() > 1
        if left < right or not has_upright:  # A post that stands alone is a dot.
            yield (left, y), (right, y)
    for x, top, bottom in _stretches(inked.T):
        if top < bottom:
            yield (x, top), (x, bottom)


def _post_by_post(first: Post, last: Post) -> Trace:
    posts = [(x, y) for x in range(first[0], last[0] + 1) for y in range(first[1], last[1] + 1)]
    return [first, *posts[1:-1], last]


def _outline(cells: Grid) -> Iterator[tuple[Post, Post]]:
    """Each side that no other cell shares, clockwise round its own."""
    padded = np.pad(cells, 1)
    for beyond, (x0, y0), (x1, y1) in (
        (padded[:-2, 1:-1], (0, 0), (1, 0)),
        (padded[1:-1, 2:], (1, 0), (1, 1)),
        (padded[2:, 1:-1], (1, 1), (0, 1)),
        (padded[1:-1, :-2], (0, 1), (0, 0)),
    ):
        for y, x in np.argwhere(cells & ~beyond).tolist():
            yield (x + x0, y + y0), (x + x1, y + y1)


def _stretches(inked: Grid) -> Iterator[tuple[int, int, int]]:
    """Each unbroken stretch along a row of posts: the row, its first post and its last."""
    rows, edges = np.nonzero(np.diff(inked[::2], prepend=False, append=False))
    posts = (edges // 2).tolist()
    return zip(rows[::2].tolist(), posts[::2], posts[1::2], strict=True)


def _floor(level: Level) -> Iterator[Patch]:
    for y, row in enumerate(distance_map(level, level.start)[1::2, 1::2].tolist()):
        for x, steps in enumerate(row):
            if steps >= 0:
                yield Patch(((x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)), steps)


def _end(level: Level, pos: Pos) -> End:
    return End(_point(pos), way_out(level, pos))


def _point(pos: Pos) -> Point:
    return pos.x / 2, pos.y / 2
