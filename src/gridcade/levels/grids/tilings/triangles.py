"""Triangles in rows, pointing up and down by turns."""

from math import sqrt

from gridcade.core.geometry import Point
from gridcade.levels.grids.tilings.tiling import Edge, Place, polygon

HALF_EDGE = sqrt(3) / 2
ROW_HEIGHT = 1.5
SPACING = (HALF_EDGE, ROW_HEIGHT)


def points_up(place: Place) -> bool:
    return sum(place) % 2 == 0


def around(place: Place) -> list[Place]:
    column, row = place
    if points_up(place):
        return [(column - 1, row), (column + 1, row), (column, row + 1)]
    return [(column, row - 1), (column + 1, row), (column - 1, row)]


def edges(place: Place) -> list[Edge]:
    column, row = place
    left, middle, right = ((column + n) * HALF_EDGE for n in (-1, 0, 1))
    top, bottom = row * ROW_HEIGHT, (row + 1) * ROW_HEIGHT
    if points_up(place):
        return polygon((left, bottom), (middle, top), (right, bottom))
    return polygon((left, top), (right, top), (middle, bottom))


def centre(place: Place) -> Point:
    column, row = place
    return column * HALF_EDGE, row * ROW_HEIGHT + (1 if points_up(place) else 0.5)


def place_of(centre: Point) -> Place:
    x, y = centre
    return round(x / HALF_EDGE), int(y // ROW_HEIGHT)
