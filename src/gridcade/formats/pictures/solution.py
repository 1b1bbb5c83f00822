"""The line of a solution.

One that doubles back, as to fetch a key, keeps to the right of its tiles and has arrowheads. So the
way there and the way back are two lines, and each shows where it is going.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import atan2, hypot, tan

from gridcade.core.geometry import Point, Pos
from gridcade.drawing.shapes import Polyline
from gridcade.formats.pictures import inks

# In tiles.
LANE = 0.22  # From the middle of a tile to the line.
LANE_WIDTH = 0.14
BARB = 0.2  # How far an arrowhead reaches back, and to each side.
ARROW_EVERY = 4


def solution_lines(
    way: Sequence[Pos], middle: Callable[[Pos], Point], tile: float, width: float
) -> Iterator[Polyline]:
    """`middle` places a tile in the picture. `width` is that of a line that never doubles back."""
    if len(set(way)) < len(way):
        yield from _in_lanes(way, middle, tile)
    elif len(way) > 1:
        yield Polyline(list(map(middle, corners_of(way))), inks.SOLUTION, width)


def corners_of(way: Sequence[Pos]) -> list[Pos]:
    """A way's two ends, and the places where it turns."""
    triples = zip(way, way[1:], way[2:], strict=False)
    return [way[0], *(b for a, b, c in triples if b - a != c - b), way[-1]]


def _in_lanes(
    way: Sequence[Pos], middle: Callable[[Pos], Point], tile: float
) -> Iterator[Polyline]:
    def place(pos: Pos, step: Pos, right: float, ahead: float = 0) -> Point:
        (x, y), scale = middle(pos), tile / hypot(*step)
        dx, dy = step.x * scale, step.y * scale
        return x + ahead * dx - right * dy, y + ahead * dy + right * dx

    steps = [there - here for here, there in pairwise(way)]
    line = [place(way[0], steps[0], LANE)]
    for pos, (before, after) in zip(way[1:], pairwise(steps), strict=False):
        if after == before * -1:
            line += place(pos, before, LANE), place(pos, after, LANE)
        elif after != before:  # Where the two lanes meet.
            turn = atan2(before.x * after.y - before.y * after.x, _dot(before, after))
            line.append(place(pos, before, LANE, -LANE * tan(turn / 2)))
    line.append(place(way[-1], steps[-1], LANE))
    yield Polyline(line, inks.SOLUTION, LANE_WIDTH * tile)

    for pos, (before, after) in zip(way[1:], pairwise(steps), strict=False):
        # By the tile, so that two passes in one lane share their arrowheads.
        if before == after and _dot(pos, after) // _dot(after, after) % ARROW_EVERY == 1:
            barbs = ((LANE - BARB, -BARB), (LANE, BARB / 2), (LANE + BARB, -BARB))
            head = [place(pos, after, *barb) for barb in barbs]
            yield Polyline(head, inks.SOLUTION, LANE_WIDTH * tile)


def _dot(one: Pos, other: Pos) -> int:
    return one.x * other.x + one.y * other.y
