"""Rings about a round cell at 0,0, each cut into sectors that count clockwise from the top.

Ring n lies between the radii n and n + 1. Sectors widen as the rings grow, so every so often a ring
has twice as many as the one inside it.
"""

from functools import lru_cache
from itertools import pairwise
from math import sqrt

from gridcade.core.angles import bearing, sine_and_cosine
from gridcade.core.geometry import Point
from gridcade.levels.grids.tilings.tiling import Arc, Edge, Place

MIDDLE = (0, 0)
SPACING = (1.0, 1.0)  # Sectors are only about that wide.


def sectors_in(ring: int) -> int:
    """Six in the first ring, and doubled at rings 2, 3, 6, 12, 24 and so on."""
    return 6 * 2 ** (2 * ring // 3).bit_length() if ring else 1


def around(place: Place) -> list[Place]:
    sector, ring = place
    outward = [(outer, ring + 1) for outer in _outer_sectors(place)]
    if place == MIDDLE:
        return outward
    count = sectors_in(ring)
    inward = (sector * sectors_in(ring - 1) // count, ring - 1)
    return [*outward, ((sector + 1) % count, ring), inward, ((sector - 1) % count, ring)]


def edges(place: Place) -> list[Edge]:
    _, ring = place
    outer = _outer_sectors(place)
    angles = [360 * n / sectors_in(ring + 1) for n in range(outer.start, outer.stop + 1)]
    outward = [_curved(ring + 1, start, end) for start, end in pairwise(angles)]
    if place == MIDDLE:
        return outward
    inward = _curved(ring, angles[-1], angles[0])
    return [
        *outward,
        Edge(outward[-1].end, inward.start),
        inward,
        Edge(inward.end, outward[0].start),
    ]


def centre(place: Place) -> Point:
    sector, ring = place
    if place == MIDDLE:
        return 0.0, 0.0
    return point_at(ring + 0.5, 360 * (sector + 0.5) / sectors_in(ring))


def place_of(centre: Point) -> Place:
    x, y = centre
    ring = int(sqrt(x * x + y * y))
    return int(bearing(x, y) * sectors_in(ring) / 360), ring


@lru_cache(maxsize=2**14)  # Four cells ask for each corner.
def point_at(radius: float, degrees: float) -> Point:
    sin, cos = sine_and_cosine(degrees)
    return radius * sin, 0.0 - radius * cos


def _outer_sectors(place: Place) -> range:
    """Those of the next ring that touch it."""
    sector, ring = place
    each = sectors_in(ring + 1) // sectors_in(ring)
    return range(sector * each, (sector + 1) * each)


def _curved(radius: int, start: float, end: float) -> Edge:
    return Edge(point_at(radius, start), point_at(radius, end), Arc(radius, start, end))
