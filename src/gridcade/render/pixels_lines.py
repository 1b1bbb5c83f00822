"""Which dots a line passes through. Segments are cut to the view first, so length costs nothing."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Point, Rect
from gridcade.drawing.pixel_font.sheet import Ink
from gridcade.drawing.sprite import DOTS

PEN = 2  # The side of its square tip, in dots.
BATCH = 256  # Segments walked at once, which bounds the memory that a scribble takes.

Whole = NDArray[np.intp]


def trace(points: Sequence[Point], shift: Point, clip: Rect) -> tuple[Ink, int, int]:
    """The ink of a line through the middles of these pixels, and the x and y of its top left."""
    # The pen is followed by its top left dot, which may lie just outside the view.
    area = clip.grown(PEN - 1)
    corners = np.fromiter(chain.from_iterable(points), float).reshape(-1, 2).T.copy()
    corners = np.floor((corners + np.array(shift)[:, None]) * DOTS) + (DOTS - PEN) // 2
    corners -= [[area.x], [area.y]]
    if corners.shape[1] == 1:
        corners = corners.repeat(2, axis=1)
    segments = _cut(corners[:, :-1], corners[:, 1:], area.width, area.height)
    if not segments.size:
        return np.zeros((0, 0), bool), 0, 0

    x, y = int(segments[::2].min()), int(segments[1::2].min())
    segments -= [[x], [y], [x], [y]]
    width, height = segments[::2].max() + PEN, segments[1::2].max() + PEN
    if segments.shape[1] > BATCH:  # A patrol goes over the same ground again and again.
        shape = width, height, width, height
        codes = np.sort(np.ravel_multi_index(tuple(segments), shape))
        segments = np.array(np.unravel_index(codes[np.diff(codes, prepend=-1) > 0], shape))
    ink = np.zeros((height, width), bool)
    for first in range(0, segments.shape[1], BATCH):
        ink[_walk(*segments[:, first : first + BATCH])] = True
    for _ in range(PEN - 1):
        ink[1:] |= ink[:-1]
        ink[:, 1:] |= ink[:, :-1]
    return ink, area.x + x, area.y + y


def _cut(starts: NDArray[np.float64], ends: NDArray[np.float64], width: int, height: int) -> Whole:
    """Rows of x, y, end x and end y for the part of each segment that lies in a box at (0, 0)."""
    last = np.array([[width - 1], [height - 1]])
    near = ((np.maximum(starts, ends) >= 0) & (np.minimum(starts, ends) <= last)).all(axis=0)
    starts, ends = starts.compress(near, axis=1), ends.compress(near, axis=1)
    spans = ends - starts
    # How far along each segment the box's edges come (Liang and Barsky). With no span, infinitely.
    with np.errstate(divide="ignore"):
        low, high = (-0.5 - starts) / spans, (last + 0.5 - starts) / spans
    enter = np.minimum(low, high).max(axis=0, initial=0)
    leave = np.maximum(low, high).min(axis=0, initial=1)
    tips = np.vstack([(starts + spans * share).round().clip(0, last) for share in (enter, leave)])
    return tips.compress(enter <= leave, axis=1).astype(np.intp)


def _walk(x: Whole, y: Whole, end_x: Whole, end_y: Whole) -> tuple[Whole, Whole]:
    """The ys and xs of every dot along these segments."""
    steps = np.maximum(abs(end_x - x), abs(end_y - y))
    counts = steps + 1
    taken = np.arange(counts.sum()) - (counts.cumsum() - counts).repeat(counts)

    def along(start: Whole, end: Whole) -> Whole:
        slope = (end - start) / np.maximum(steps, 1)
        return np.array((start + 0.5).repeat(counts) + slope.repeat(counts) * taken, np.intp)

    return along(y, end_y), along(x, end_x)
