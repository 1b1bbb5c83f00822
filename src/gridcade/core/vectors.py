"""Lengths of offsets, in whole numbers that are the same on every machine.

The two ways to resize an offset round differently, and stored replays depend on each.
"""

from math import isqrt

from gridcade.core.geometry import Pos


def distance(here: Pos, there: Pos) -> int:
    return isqrt((here.x - there.x) ** 2 + (here.y - there.y) ** 2)


def resized(way: Pos, length: int) -> Pos:
    """An offset of this length that points the same way, to the nearest unit."""
    fine = isqrt((way.x**2 + way.y**2) << 16) or 1  # In 256ths, so that (1, 1) is not 1 long.
    x, y = way * (length * 256)
    return Pos((x + fine // 2) // fine, (y + fine // 2) // fine)


def resized_rounding_down(way: Pos, length: int) -> Pos:
    old = isqrt(way.x**2 + way.y**2)
    return Pos(way.x * length // old, way.y * length // old)
