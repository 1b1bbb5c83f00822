"""Points that may lie between whole units, and the offsets from one to another."""

from math import sqrt
from typing import Literal

from gridcade.core.geometry import Point

Axis = Literal["x", "y"]


def offset(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]


def distance(start: Point, end: Point) -> float:
    dx, dy = offset(start, end)
    return sqrt(dx * dx + dy * dy)


def ahead_of(point: Point, way: Point, times: float = 1) -> Point:
    return point[0] + way[0] * times, point[1] + way[1] * times


def between(start: Point, end: Point, share: float) -> Point:
    return ahead_of(start, offset(start, end), share)
