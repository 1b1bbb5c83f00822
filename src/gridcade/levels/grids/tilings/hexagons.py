"""Hexagons that stand on a point, in rows. Each odd row is pushed half a cell to the right."""

from math import sqrt

from gridcade.core.geometry import Point
from gridcade.levels.grids.tilings.tiling import Edge, Place, polygon

HALF_EDGE = sqrt(3) / 6
ROW_HEIGHT = 3 * HALF_EDGE
SPACING = (1.0, ROW_HEIGHT)


def around(place: Place) -> list[Place]:
    column, row = place
    right = column + row % 2  # Of the two cells that it touches in the row above, or below.
    left = right - 1
    return [
        (left, row - 1),
        (right, row - 1),
        (column + 1, row),
        (right, row + 1),
        (left, row + 1),
        (column - 1, row),
    ]


def edges(place: Place) -> list[Edge]:
    x, _ = centre(place)
    _, row = place
    # Counted from the origin, so that cells which share a corner agree on it to the last bit.
    top, upper, lower, bottom = ((3 * row + n) * HALF_EDGE for n in (-2, -1, 1, 2))
    left, right = x - 0.5, x + 0.5
    return polygon(
        (left, upper), (x, top), (right, upper), (right, lower), (x, bottom), (left, lower)
    )


def centre(place: Place) -> Point:
    column, row = place
    return column + row % 2 / 2, row * ROW_HEIGHT


def place_of(centre: Point) -> Place:
    x, y = centre
    row = round(y / ROW_HEIGHT)
    return round(x - row % 2 / 2), row
