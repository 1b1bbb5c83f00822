"""Arcs, and smooth runs through points, as Bézier segments."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, sqrt

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Point
from gridcade.patterns.curves.segments import Segment
from gridcade.patterns.points import ahead_of, distance, offset

WIDEST_TURN = 45  # Degrees of arc in one segment, which is then round to 5 parts in a million.
TOUCHING = 1e-9  # Points as near as this differ only by rounding.


def arc_segment_count(degrees: float) -> int:
    return max(1, ceil(abs(degrees) / WIDEST_TURN))


def arc(start: Point, centre: Point, degrees: float) -> Iterator[Segment]:
    """From `start` round `centre`, clockwise on the screen if `degrees` is above 0."""
    count = arc_segment_count(degrees)
    sin, cos = sine_and_cosine(degrees / count / 4)
    reach = 4 / 3 * sin / cos  # Of a handle, in radii.
    spokes = [_turned(offset(centre, start), degrees * n / count) for n in range(count + 1)]
    for (x, y), (next_x, next_y) in pairwise(spokes):
        end = ahead_of(centre, (next_x, next_y))
        leaving, arriving = ahead_of(start, (-y, x), reach), ahead_of(end, (next_y, -next_x), reach)
        yield Segment(start, leaving, arriving, end)
        start = end


def smooth_run(points: Sequence[Point]) -> Iterator[Segment]:
    """Through every point with no corner, also where a loop closes.

    At each point it heads between the way it came and the way it goes on. Handles are as long as
    a circle's would be, so points spaced evenly round a circle give that circle. They are shorter
    where it bends one way and then the other, so that a zigzag becomes a wave.
    """
    stops = [points[0], *(b for a, b in pairwise(points) if distance(a, b) >= TOUCHING)]
    if len(stops) < 3:
        yield Segment.straight(stops[0], stops[-1])
        return
    ways = [_way_through(*stops[n : n + 3]) for n in range(len(stops) - 2)]
    if distance(stops[0], stops[-1]) < TOUCHING:
        first = last = _way_through(stops[-2], stops[0], stops[1])
    else:
        first, last = _way_at_end(ways[0], *stops[:2]), _way_at_end(ways[-1], *stops[-2:])
    for (start, out), (end, into) in pairwise(zip(stops, [first, *ways, last], strict=True)):
        roundness = (5 + 3 * _dot(_reflected(out, start, end), into)) / 8  # 1 for a circle.
        leaving = ahead_of(start, out, roundness * _reach(out, start, end))
        arriving = ahead_of(end, into, -roundness * _reach(into, start, end))
        yield Segment(start, leaving, arriving, end)


def _way_through(before: Point, point: Point, after: Point) -> Point:
    """The nearer neighbour has more say, which keeps a short leg from looping."""
    came, goes = _unit(offset(before, point)), _unit(offset(point, after))
    way = ahead_of((0, 0), came, sqrt(distance(point, after)))
    return _unit(ahead_of(way, goes, sqrt(distance(before, point))))


def _way_at_end(inner_way: Point, start: Point, end: Point) -> Point:
    """Halfway between a circle's, which would bulge, and straight on."""
    return _unit(ahead_of(_reflected(inner_way, start, end), _unit(offset(start, end))))


def _reflected(way: Point, start: Point, end: Point) -> Point:
    """The way at one end of a circular arc, given the way at its other."""
    chord = _unit(offset(start, end))
    return ahead_of((-way[0], -way[1]), chord, 2 * _dot(way, chord))


def _reach(way: Point, start: Point, end: Point) -> float:
    agreement = max(0, _dot(way, _unit(offset(start, end))))
    return 2 * distance(start, end) / (3 * (1 + agreement))


def _turned(spoke: Point, degrees: float) -> Point:
    (x, y), (sin, cos) = spoke, sine_and_cosine(degrees)
    return x * cos - y * sin, x * sin + y * cos


def _unit(way: Point) -> Point:
    length = distance((0, 0), way)
    return (way[0] / length, way[1] / length) if length > TOUCHING else (0, 0)


def _dot(a: Point, b: Point) -> float:
    return a[0] * b[0] + a[1] * b[1]
