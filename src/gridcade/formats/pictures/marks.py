"""What every picture of a maze has besides walls: arrows, a star, and colours for distance."""

from collections.abc import Iterable
from itertools import pairwise
from math import cos, pi, sin

from gridcade.core.geometry import Point
from gridcade.core.palette import mix
from gridcade.drawing.shapes import Polygon
from gridcade.formats.pictures import inks

HEAT_STEPS = 12  # Shades from one of the heat's colours to the next.
HEAT_RAMP = tuple(
    mix(near, far, step / HEAT_STEPS)
    for near, far in pairwise(inks.HEAT)
    for step in range(HEAT_STEPS)
)
# An arrow along x, in units of a mark's radius.
ARROW = ((1.1, 0), (-0.1, 1), (-0.1, 0.42), (-1.2, 0.42), (-1.2, -0.42), (-0.1, -0.42), (-0.1, -1))
STAR = tuple(
    (reach * sin(index * pi / 5), -reach * cos(index * pi / 5))
    for index, reach in enumerate((1.2, 0.58) * 5)
)


def arrow(middle: Point, heading: Point, radius: float, color: int) -> Polygon:
    return Polygon(placed(ARROW, middle, heading, radius), fill=color)


def star(middle: Point, radius: float, color: int) -> Polygon:
    return Polygon(placed(STAR, middle, (1, 0), radius), fill=color)


def placed(outline: Iterable[Point], at: Point, heading: Point, scale: float = 1) -> list[Point]:
    """An outline that points along x, turned to a heading of length 1."""
    dx, dy = heading
    turned = ((x * dx - y * dy, x * dy + y * dx) for x, y in outline)
    return [(at[0] + x * scale, at[1] + y * scale) for x, y in turned]
