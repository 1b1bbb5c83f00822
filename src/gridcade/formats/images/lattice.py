"""Finding the grid in a picture of a maze, whose lines may be thin, soft or between pixels.

Along each axis the picture is cut into bands, one for each column or row of tiles, at the places
where ink starts and stops. A grid is believed only if every tile is then all ink or all paper.
"""

from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.levels.level import Grid

Box = tuple[slice, slice]  # Rows and columns of pixels.
Edges = NDArray[np.float64]  # Where each band starts, in pixels, and where the last one ends.

NOISES = (0.02, 0.06, 0.15, 0.3)  # In a soft picture, edges this much shorter may be specks.
SOFT_DOUBT = 0.3  # So much of a tile in a soft picture may be of the other shade.
LEAST_BLOCK = 3  # Pixels. Smaller blocks cannot be told from their own soft edges.
MOST_LONE_POSTS = 0.15
LEAST_TILES = 5
THIN = 2.5  # Cells this many times as wide as the walls are not blocks.


class Lattice(NamedTuple):
    xs: Edges
    ys: Edges
    walls: Grid

    @property
    def is_thin(self) -> bool:
        return _is_thin(self.xs) and _is_thin(self.ys)


def frame(ink: Grid) -> Box | None:
    """The rows and columns within an outer wall, without the margin and any words in that."""
    spans = []
    for counts in ink.sum(axis=1), ink.sum(axis=0):
        long = np.flatnonzero(2 * counts > counts.max())
        if not long.size:
            return None
        spans.append(slice(int(long[0]), int(long[-1]) + 1))
    rows, columns = spans
    inside = ink[rows, columns]
    if min(inside.shape) < 3 or 4 * np.count_nonzero(inside) < 3 * np.count_nonzero(ink):
        return None
    sides = inside[0], inside[-1], inside[:, 0], inside[:, -1]
    return (rows, columns) if min(side.mean() for side in sides) > 0.5 else None


def find_lattice(ink: Grid, *, is_crisp: bool) -> Lattice | None:
    across, down = _edge_lengths(ink), _edge_lengths(ink.T)
    for noise, cut in product((0,) if is_crisp else NOISES, (_walls_and_cells, _blocks)):
        xs = cut(_places(across[0], noise), _places(across[1], noise), ink.shape[1])
        ys = cut(_places(down[0], noise), _places(down[1], noise), ink.shape[0])
        if xs is None or ys is None or min(len(xs), len(ys)) <= LEAST_TILES:
            continue
        shares = _core_shares(_core_shares(ink, ys).T, xs).T
        if _is_thin(xs) and _is_thin(ys):
            if not is_crisp and _lone_posts(shares > 0.5) > MOST_LONE_POSTS:
                continue  # A smudged solution has passed for walls, at half the pitch.
            shares[::2, ::2] = 1  # A post that no wall touches is not drawn.
            if not is_crisp:  # A letter or a dot may stand in a cell.
                shares[1::2, 1::2] = shares[1::2, 1::2] > 1 - SOFT_DOUBT
        is_sure = np.minimum(shares, 1 - shares).max() <= (0 if is_crisp else SOFT_DOUBT)
        inked = np.count_nonzero(ink)
        unexplained = abs(np.diff(ys) @ (shares > 0.5) @ np.diff(xs) - inked)
        if is_sure and unexplained <= SOFT_DOUBT * min(inked, ink.size - inked):
            return Lattice(xs, ys, shares > 0.5)
    return None


def _edge_lengths(ink: Grid) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """For each place from left to right, in how many rows ink starts there, and stops there."""
    padded = np.pad(ink, ((0, 0), (1, 1)))
    left, right = padded[:, :-1], padded[:, 1:]
    return (left < right).sum(axis=0), (left > right).sum(axis=0)


def _places(lengths: NDArray[np.intp], noise: float) -> Edges:
    """Where the edges are. Of those that touch, the longest stands for all."""
    places = np.flatnonzero(lengths > noise * lengths.max())
    near = np.split(places, np.flatnonzero(np.diff(places) > 1) + 1) if places.size else []
    return np.array([each[lengths[each].argmax()] for each in near], float)


def _paired(starts: Edges, stops: Edges) -> tuple[Edges, Edges]:
    """A start and a stop for each line. Where only the ends of walls meet it, it lacks one."""
    widths = stops[np.searchsorted(stops, starts, "right").clip(max=len(stops) - 1)] - starts
    wall = np.sort(widths)[(len(widths) - 1) // 2]
    slack = max(1, wall / 4)
    has_stop = np.abs(widths - wall) <= slack
    has_stop[[0, -1]] = True  # The outer wall may be bolder.
    paired = starts + np.where(has_stop, widths, wall)
    lone = stops[~np.isin(stops, paired)]
    return np.sort([*starts, *(lone - wall)]), np.sort([*paired, *lone])


def _walls_and_cells(starts: Edges, stops: Edges, length: int) -> Edges | None:
    """Bands for lines of wall at an even pitch, with cells between them."""
    if min(len(starts), len(stops)) < 2:
        return None
    starts, stops = _paired(starts, stops)
    walls, cells = stops - starts, starts[1:] - stops[:-1]
    if walls.min() <= 0 or cells.min() < 2 or starts[0] > 1 or stops[-1] < length - 1:
        return None
    wall = float(np.median(walls[1:-1] if len(walls) > 2 else walls))  # The outer may be bolder.
    if len(walls) > 2 and np.abs(walls[1:-1] - wall).max() > max(1, wall / 4):
        return None
    if max(walls[0], walls[-1]) > max(wall + 1, 1.25 * wall, cells.min() / 2):
        return None
    counts = _multiples(cells + wall)  # More than one where a line has no wall along it.
    if counts is None or 3 * len(counts) < 2 * counts.sum():  # A speck has halved the pitch.
        return None
    edges = [starts[0]]
    for stop, start, count in zip(stops, starts[1:], counts, strict=False):
        for first in np.linspace(stop, start + wall, count, endpoint=False):
            edges += [first, first + (start + wall - stop) / count - wall]
    return np.array([*edges, stops[-1]])


def _blocks(starts: Edges, stops: Edges, length: int) -> Edges | None:
    """Bands of one width, which need not be a whole number of pixels."""
    places = np.unique([0, *starts, *stops, length])
    near = np.split(places, np.flatnonzero(np.diff(places) >= LEAST_BLOCK) + 1)
    if len(near) < LEAST_TILES or max(np.ptp(each) for each in near) >= LEAST_BLOCK:
        return None
    edges = np.array([each.mean() for each in near])
    counts = _multiples(np.diff(edges))
    if counts is None or 2 * len(counts) < counts.sum():
        return None
    bands: Edges = np.interp(np.arange(counts.sum() + 1), np.cumsum([0, *counts]), edges)
    return bands


def _multiples(widths: Edges) -> NDArray[np.int64] | None:
    """How many times each width holds the least of them, if each is near a whole number."""
    unit = widths[widths <= 1.5 * widths.min()].mean()
    counts: NDArray[np.int64] = np.rint(widths / unit).astype(np.int64)
    is_even = np.abs(widths - counts * unit).max() <= max(1.5, unit / 7)
    return counts if is_even and unit > 2 else None


def _lone_posts(walls: Grid) -> float:
    """The share of the inner posts that no wall touches."""
    beside, above = walls[2:-1:2, 1::2], walls[1::2, 2:-1:2]
    touched = beside[:, :-1] | beside[:, 1:] | above[:-1] | above[1:]
    return 1 - float(touched.mean())


def _is_thin(edges: Edges) -> bool:
    widths = np.diff(edges)
    return len(widths) % 2 == 1 and bool(widths[1::2].mean() >= THIN * np.median(widths[::2]))


def _core_shares(ink: NDArray[np.generic], edges: Edges) -> NDArray[np.float32]:
    """The mean of each band of rows, without the pixels at its edges."""
    rows = []
    for start, stop in pairwise(edges):
        inset = max(1, (stop - start) / 10)
        first, last = round(start + inset), round(stop - inset)
        if first >= last:
            first = int((start + stop) / 2)
            last = first + 1
        rows.append(ink[first:last].mean(axis=0, dtype=np.float32))
    return np.array(rows)
