"""Sharing an area between rooms that each need a plot of some size.

Rooms that fit on shelves, tallest first, are known to fit. The area is cut in two only where both
halves' rooms still do, so a part that cannot be cut is shelved and no room is ever left out.
The rooms keep their order along a winding line, from one corner of the area to the opposite one.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise, product
from math import isqrt
from typing import NamedTuple

import numpy as np

from gridcade.core.geometry import Pos, Rect, clamp
from gridcade.core.rng import Rng

SPLITS_TRIED = 4
NUDGES = (0, 1, -1, 2, -2, 4, -4)  # Cells by which a cut may move from the fairest place.
FEW = 16  # Rooms. Among more, one cut hardly decides the shape of a plot.
DRIFTS = 6
ELBOW_ROOM = 2  # Cells: a lane of its own on either side of a footprint.


class SpaceNeeded(NamedTuple):
    """The least plot that a room needs, the gap after it included, and the area it would like."""

    width: int
    height: int
    wish: int


def shelved(area: Rect, claims: list[SpaceNeeded]) -> list[Rect] | None:
    """A plot for each claim, in rows, if they fit so."""
    plots = [area] * len(claims)
    x = y = shelf_height = 0
    for index in sorted(range(len(claims)), key=lambda i: (-claims[i].height, -claims[i].width)):
        width, height, _ = claims[index]
        if x + width > area.width:
            x, y, shelf_height = 0, y + shelf_height, 0
        if width > area.width or y + height > area.height:
            return None
        shelf_height = shelf_height or height
        plots[index] = Rect(area.x + x, area.y + y, width, shelf_height)
        x += width
    return plots


def share_out(area: Rect, claims: list[SpaceNeeded], rng: Rng) -> list[Rect]:
    """A plot for each of claims that can be shelved."""
    xs, ys = [area.x, area.right], [area.y, area.bottom]
    rng.shuffle(xs)
    rng.shuffle(ys)
    return list(_plots(area, claims, Pos(xs[0], ys[0]), Pos(xs[1], ys[1])))


def _plots(area: Rect, claims: list[SpaceNeeded], entry: Pos, leave: Pos) -> Iterator[Rect]:
    if len(claims) == 1:
        yield area
        return
    for count, first, second in _cuts(area, claims, leave - entry):
        if shelved(first, claims[:count]) and shelved(second, claims[count:]):
            border = first.grown(1).clipped(second)
            ends = (Pos(border.x, border.y), Pos(border.right, border.bottom))
            crossing = max(ends, key=entry.steps_to)
            yield from _plots(first, claims[:count], entry, crossing)
            yield from _plots(second, claims[count:], crossing, leave)
            return
    yield from shelved(area, claims) or ()


def _cuts(area: Rect, claims: list[SpaceNeeded], heading: Pos) -> Iterator[tuple[int, Rect, Rect]]:
    """Ways to cut the claims and the area in two, the fairest and squarest first."""
    *wished, total = accumulate(claim.wish for claim in claims)
    counts = sorted(range(1, len(claims)), key=lambda count: abs(2 * wished[count - 1] - total))

    def oblongness(choice: tuple[int, int]) -> int:
        axis, count = choice
        length, breadth = area[2 + axis], area[3 - axis]
        cut = length * wished[count - 1] // total
        others = len(claims) - count
        return _oblongness(cut, breadth, count) + _oblongness(length - cut, breadth, others)

    axes = (0, 1) if area.width >= area.height else (1, 0)
    choices = list(product(axes, counts[:SPLITS_TRIED]))
    for axis, count in sorted(choices, key=oblongness) if len(claims) <= FEW else choices:
        length = area[2 + axis]
        least = max(claim[axis] for claim in claims[:count])
        most = length - max(claim[axis] for claim in claims[count:])
        fair = clamp((length * wished[count - 1] + total // 2) // total, least, most)
        for cut in (fair + nudge for nudge in NUDGES if least <= fair + nudge <= most):
            if heading[axis] >= 0:
                yield count, _strip(area, axis, 0, cut), _strip(area, axis, cut, length)
            else:
                rest = length - cut
                yield count, _strip(area, axis, rest, length), _strip(area, axis, 0, rest)


def _oblongness(width: int, height: int, count: int) -> int:
    """How far from square that many plots are, in the best grid: 100 each if they are square."""
    sides = ((width * rows * rows + 1, height * count + 1) for rows in range(1, count + 1))
    return count * min(100 * max(pair) // min(pair) for pair in sides)


def _strip(area: Rect, axis: int, start: int, stop: int) -> Rect:
    if axis == 0:
        return Rect(area.x + start, area.y, stop - start, area.height)
    return Rect(area.x, area.y + start, area.width, stop - start)


def snaked(area: Rect, claims: list[SpaceNeeded], rng: Rng) -> list[Rect] | None:
    """Plots in rows that run to and fro, each beside the last, if they fit with rock to spare."""
    count, flip = len(claims), rng.below(2)
    squarest = max(1, isqrt(count * area.height // area.width))
    row_counts = range(1, min(count, 2 * squarest + 2) + 1)
    for row_count in sorted(row_counts, key=lambda n: abs(n - squarest)):
        firsts = [count * n // row_count for n in range(row_count + 1)]
        rows = [claims[first:stop] for first, stop in pairwise(firsts)]
        bands = _spans(area.height, [max(claim.height for claim in row) for row in rows])
        spans = [_spans(area.width, [claim.width for claim in row]) for row in rows]
        if bands and all(spans):
            plots = []
            for n, (top, bottom) in enumerate(bands):
                for left, right in spans[n]:
                    x = area.right - right if (n + flip) % 2 else area.x + left
                    plots.append(Rect(x, area.y + top, right - left, bottom - top))
            return plots
    return None


def _spans(length: int, needs: list[int]) -> list[tuple[int, int]]:
    """Stretches that fill the length, each with an equal share of what is spare."""
    spare = length - sum(needs)
    if spare < ELBOW_ROOM * len(needs):
        return []
    ends = enumerate(accumulate(needs, initial=0))
    return list(pairwise(end + spare * number // len(needs) for number, end in ends))


def drifted(area: Rect, footprints: list[Rect], rng: Rng) -> list[Rect]:
    """Each footprint after a few random moves into open rock, so that the cuts no longer show."""
    footprints, taken = list(footprints), np.zeros((area.bottom + 2, area.right + 2), np.bool_)
    inside = Rect(area.x, area.y, area.width - 1, area.height - 1)
    for footprint in footprints:
        taken[footprint.slices] = True
    for _, index in product(range(DRIFTS), range(len(footprints))):
        x, y, width, height = footprints[index]
        moved = Rect(x + rng.between(-2, 3), y + rng.between(-2, 3), width, height)
        if moved.clipped(inside) == moved:
            taken[footprints[index].slices] = False
            if not taken[moved.grown(2).clipped(area).slices].any():
                footprints[index] = moved
            taken[footprints[index].slices] = True
    return footprints
