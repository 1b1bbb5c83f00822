"""From a shape of pixels to smooth lines. Points are complex numbers here, and lengths cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from gridcade.core.geometry import Point
from gridcade.levels.grids.contours import contours
from gridcade.levels.grids.fitting import Points, Raster
from gridcade.levels.level import Grid

BLUR = np.hanning(19) / 9  # Along a contour, to take its pixels' steps out.
SPACING = 3.5  # Pixels between the points that are kept.
AROUND = np.exp(2j * np.pi * np.arange(12) / 12)


@lru_cache(maxsize=4)
def traced(raster: Raster) -> list[Points]:
    """Its smooth contours, in cells."""
    loops = (loop for loop in contours(raster.ink) if len(loop) > 2 * len(BLUR))
    smooth = (np.convolve(np.pad(loop, len(BLUR) // 2, "wrap"), BLUR, "valid") for loop in loops)
    return [(_evenly(loop) - 0.5 - 0.5j) / raster.per_cell + raster.corner for loop in smooth]


def _evenly(loop: np.ndarray) -> Points:
    along = abs(np.diff(loop, prepend=loop[0])).cumsum()
    return np.asarray(np.interp(np.arange(0, along[-1], SPACING), along, loop), np.complex128)


def widened(raster: Raster, strokes: Iterator[tuple[Points, float]]) -> Raster:
    """With lines of these widths drawn on it, each as a row of discs."""
    ink = raster.ink.copy()
    for points, width in strokes:
        pixels = (points - raster.corner) * raster.per_cell
        middles = np.append(_evenly(pixels), pixels[-1]).round()
        radius = round(width * raster.per_cell / 2)
        square = np.mgrid[-radius : radius + 1, -radius : radius + 1]
        ys, xs = square[:, np.hypot(*square) < radius + 0.5]
        rows = (middles.imag[:, None] + ys).astype(np.intp).clip(0, len(ink) - 1)
        ink[rows, (middles.real[:, None] + xs).astype(np.intp).clip(0, ink.shape[1] - 1)] = True
    return replace(raster, ink=ink)


def as_trace(points: Points) -> list[Point]:
    return list(zip(points.real.tolist(), points.imag.tolist(), strict=True))


def ring_in(shape: Raster, points: Points, radius: float) -> Grid:
    """For each point, which of a ring of points round it are in the shape."""
    return shape.covers(np.add(points[..., None], radius * AROUND, dtype=np.complex128))


def points_along(sides: Sequence[tuple[Point, Point]], steps: int) -> Points:
    """A row of evenly spaced points for each."""
    starts, ends = as_points(sides).reshape(-1, 2).T
    return np.asarray(np.linspace(starts, ends, steps + 1, axis=1))


def runs(flags: ArrayLike) -> list[list[int]]:
    """Where each run of true begins and ends."""
    return list(np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2).tolist())


def as_points(points: ArrayLike) -> Points:
    return np.array(points, float).ravel().view(np.complex128)


def as_point(point: complex) -> Point:
    return float(point.real), float(point.imag)
