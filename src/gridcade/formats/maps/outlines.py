"""From tiles to the polygon round them, and back."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from gridcade.core.angles import sine_and_cosine
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.levels.level import Grid, Marker

QUARTER_SIDES = 8


def outline(tiles: Grid) -> list[Pos]:
    """The corners round the first piece, clockwise. Holes in it are passed over."""
    padded = np.pad(tiles, 1)
    y, x = divmod(int(tiles.argmax()), tiles.shape[1])
    corners = [Pos(x, y)]
    dx, dy = 1, 0
    while (x := x + dx, y := y + dy) != corners[0]:  # Walk with the piece on the right hand.
        ahead_right = padded[y + (dy + dx > 0), x + (dx - dy > 0)]
        ahead_left = padded[y + (dy - dx > 0), x + (dx + dy > 0)]
        if ahead_left or not ahead_right:
            dx, dy = (dy, -dx) if ahead_right else (-dy, dx)
            corners.append(Pos(x, y))
    return corners


def bounds(corners: Sequence[Point]) -> Rect:
    """The tiles whose middles lie between the corners."""
    xs, ys = zip(*corners, strict=True)
    left, top, right, bottom = (ceil(edge - 0.5) for edge in (min(xs), min(ys), max(xs), max(ys)))
    return Rect(left, top, right - left, bottom - top)


def enclosed(corners: Sequence[Point], area: Rect) -> Grid:
    """Which tiles of `area` have their middles inside the polygon: past an odd number of sides."""
    crossed = np.zeros((area.height, area.width + 1), np.bool_)
    middles = np.arange(area.y, area.bottom) + 0.5
    for (x1, y1), (x2, y2) in zip(corners, [*corners[1:], corners[0]], strict=True):
        if y1 != y2:
            rows = np.flatnonzero((y1 <= middles) != (y2 <= middles))
            xs = x1 + (middles[rows] - y1) / (y2 - y1) * (x2 - x1)
            crossed[rows, np.ceil(xs - 0.5 - area.x).clip(0, area.width).astype(int)] ^= True
    return np.logical_xor.accumulate(crossed[:, :-1], axis=1)


def rounded_outline(width: float, height: float, *, is_capsule: bool) -> list[Point]:
    """Points round an ellipse or a capsule, from the top left corner of its box."""
    across, down = (min(width, height) / 2,) * 2 if is_capsule else (width / 2, height / 2)
    points = []
    for quarter, (right, low) in enumerate(((1, 1), (0, 1), (0, 0), (1, 0))):
        x, y = width - across if right else across, height - down if low else down
        for side in range(QUARTER_SIDES + is_capsule):
            sin, cos = sine_and_cosine(90 * (quarter + side / QUARTER_SIDES))
            points.append((x + across * cos, y + down * sin))
    return points


def marker_outline(marker: Marker) -> Sequence[Point]:
    """Points round its true shape, in tiles from the middle of its own."""
    if marker.shape not in ("ellipse", "capsule") or not (marker.width and marker.height):
        return marker.corners
    origin, right, _, below = (complex(*corner) for corner in marker.corners)
    across, down = right - origin, below - origin
    width, height = abs(across) or 1, abs(down) or 1
    points = rounded_outline(width, height, is_capsule=marker.shape == "capsule")
    places = (origin + across * x / width + down * y / height for x, y in points)
    return [(at.real, at.imag) for at in places]
