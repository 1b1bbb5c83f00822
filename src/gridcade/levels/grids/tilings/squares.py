"""Squares, in rows and columns."""

from gridcade.core.geometry import Point
from gridcade.levels.grids.tilings.tiling import Edge, Place, polygon

SPACING = (1.0, 1.0)


def around(place: Place) -> list[Place]:
    column, row = place
    return [(column, row - 1), (column + 1, row), (column, row + 1), (column - 1, row)]


def edges(place: Place) -> list[Edge]:
    x, y = centre(place)
    left, right, top, bottom = x - 0.5, x + 0.5, y - 0.5, y + 0.5
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def centre(place: Place) -> Point:
    column, row = place
    return float(column), float(row)


def place_of(centre: Point) -> Place:
    x, y = centre
    return round(x), round(y)
