"""Masks by name. Each is a rule and not a picture, so it is as smooth as the maze is fine.

A rule says which points it covers, in a box 100 wide and `height` high, with y downward. A seed
names the same maze for ever, so a shape that has been released never changes.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Point
from gridcade.levels.level import Grid

Reals = NDArray[np.float64]
Rule = Callable[[Reals, Reals], Grid]
WIDTH = 100


class Silhouette(NamedTuple):
    name: str
    height: int
    covers: Rule


def _disc(x: Reals, y: Reals, centre: Point, radius: float) -> Grid:
    dx, dy = x - centre[0], y - centre[1]
    return dx * dx <= radius * radius - dy * dy


def _polygon(x: Reals, y: Reals, *corners: Point) -> Grid:
    """A point is inside if an odd number of edges lie to its right."""
    inside = np.zeros(np.broadcast_shapes(x.shape, y.shape), np.bool_)
    for (x0, y0), (x1, y1) in zip(corners, corners[1:] + corners[:1], strict=True):
        if y0 != y1:
            inside ^= ((y0 <= y) != (y1 <= y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return inside


def heart(x: Reals, y: Reals) -> Grid:
    x = abs(x - 50)  # A shape with two like halves is drawn from its middle outward.
    return _disc(x, y, (24.5, 25.5), 25.5) | _polygon(x, y, (0, 22), (43.5, 42.5), (0, 92))


def star(x: Reals, y: Reals) -> Grid:
    half = (0, -4), (15, 30), (54, 35), (25, 60), (33, 99), (0, 79)
    return _polygon(abs(x - 50), y, *half)


def circle(x: Reals, y: Reals) -> Grid:
    return _disc(x, y, (50, 50), 50)


def ring(x: Reals, y: Reals) -> Grid:
    return circle(x, y) & ~_disc(x, y, (50, 50), 20)


def diamond(x: Reals, y: Reals) -> Grid:
    return _polygon(abs(x - 50), y, (0, -2), (52, 62), (0, 126))


def moon(x: Reals, y: Reals) -> Grid:
    return _disc(x, y, (60, 60), 60) & ~_disc(x, y, (98, 56), 46)


def tree(x: Reals, y: Reals) -> Grid:
    boughs = (0, -3), (29, 36), (17, 36), (41, 70), (27, 70), (53, 106)
    return _polygon(abs(x - 50), y, *boughs, (11, 106), (11, 124), (0, 124))


def house(x: Reals, y: Reals) -> Grid:
    walls = (0, -1), (53, 48), (39, 48), (39, 104), (10, 104), (10, 76), (0, 76)
    chimney = (70, 8), (82, 8), (82, 40), (70, 40)
    return _polygon(abs(x - 50), y, *walls) | _polygon(x, y, *chimney)


def cat(x: Reals, y: Reals) -> Grid:
    x = abs(x - 50)
    face = _disc(x, y * 1.25, (0, 75), 50)
    return face | _polygon(x, y, (8, 24), (46, -3), (46, 48))


SILHOUETTES: Mapping[str, Silhouette] = {
    rule.__name__: Silhouette(rule.__name__, height, rule)
    for rule, height in (
        (heart, 90),
        (star, 95),
        (circle, 100),
        (ring, 100),
        (diamond, 124),
        (moon, 120),
        (tree, 124),
        (house, 104),
        (cat, 100),
    )
}
