"""What a tiling must say of the endless plane that it covers.

Lengths are in cells: neighbours' centres lie about 1 apart. As on a screen, y grows downward.
"""

from typing import NamedTuple, Protocol

from gridcade.core.geometry import Point

Place = tuple[int, int]  # A column and a row; in a circle, a sector and a ring.


class Arc(NamedTuple):
    """Part of a circle about 0,0. Angles are in degrees, clockwise from straight up."""

    radius: float
    start: float
    end: float  # Less than `start` if it runs anticlockwise.


class Edge(NamedTuple):
    start: Point
    end: Point
    arc: Arc | None = None  # None if it is straight.


class Tiling(Protocol):
    SPACING: tuple[float, float]  # From one column to the next, and from one row to the next.

    def around(self, place: Place) -> list[Place]:
        """The place beyond each of its edges, clockwise."""

    def edges(self, place: Place) -> list[Edge]:
        """In the same order, each starting where the last one ends."""

    def centre(self, place: Place) -> Point: ...

    def place_of(self, centre: Point) -> Place: ...


def polygon(*corners: Point) -> list[Edge]:
    return list(map(Edge, corners, corners[1:] + corners[:1]))
