"""Scatter: drop rooms of varied sizes anywhere, then push apart those that overlap.

What is pushed is a room's plot, which is the room and a margin. A plot that keeps being pushed
has no space where it is, and shrinks a little. The work is counted in pushes, never in time.
"""

from collections import defaultdict, deque
from math import isqrt

from gridcade.core.geometry import Rect, clamp
from gridcade.core.rng import Rng
from gridcade.levels.dungeons.layout.bsp import (
    FIGHTING_ROOM,
    SMALLEST_PLOT,
    capacity,
    partition_rooms,
)

USUAL_PLOT = 7  # Cells a side, where there is space.
PUSHES_TO_SHRINK = 7
PUSHES_PER_ROOM = 60
BLOCK = 12  # Cells. No plot is longer, so plots that overlap start in neighbouring blocks.


def scatter_rooms(area: Rect, count: int, rng: Rng) -> list[Rect]:
    """Exactly `count` rooms. Where they are too many to have any play, they are packed in rows."""
    if 2 * count <= capacity(area):
        usual = min(USUAL_PLOT, isqrt(area.width * area.height * 2 // (3 * count)))
        separator = PlotSeparator(area, [_drop_plot(area, usual, rng) for _ in range(count)])
        if separator.push_apart(rng):
            return [_room_within(plot, rng) for plot in separator.plots]
    return partition_rooms(area, count, rng)


def _drop_plot(area: Rect, usual: int, rng: Rng) -> Rect:
    size = usual + rng.choice((-2, -1, -1, 0, 0, 0, 1, 2))
    width = clamp(size + rng.below(3), SMALLEST_PLOT, area.width)
    height = clamp(size + rng.below(2), SMALLEST_PLOT, area.height)
    x, y = rng.below(area.width - width + 1), rng.below(area.height - height + 1)
    return Rect(x, y, width, height)


def _room_within(plot: Rect, rng: Rng) -> Rect:
    """The plot less the gap between rooms and, if it can spare them, one more column and row."""
    spare_x, spare_y = plot.width - 1 > FIGHTING_ROOM, plot.height - 1 > FIGHTING_ROOM
    x, y = plot.x + rng.below(1 + spare_x), plot.y + rng.below(1 + spare_y)
    return Rect(x, y, plot.width - 1 - spare_x, plot.height - 1 - spare_y)


class PlotSeparator:
    """Plots, filed by block so that finding an overlap does not mean looking at all of them."""

    def __init__(self, area: Rect, plots: list[Rect]) -> None:
        self.area, self.plots = area, plots
        self.pushes = [0] * len(plots)
        self.blocks: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for index, plot in enumerate(plots):
            self.blocks[plot.x // BLOCK, plot.y // BLOCK].append(index)

    def push_apart(self, rng: Rng) -> bool:
        """Push until no plots overlap. Returns False if they jam."""
        restless = deque(range(len(self.plots)))
        pushes_left = PUSHES_PER_ROOM * len(self.plots)
        while restless and pushes_left:
            one = restless.popleft()
            other = self._overlapping(one)
            if other is not None:
                dx, dy = _way_apart(self.plots[one], self.plots[other], rng)
                self._push(one, dx, dy)
                self._push(other, -dx, -dy)
                restless += (one, other)
                pushes_left -= 1
        return not restless

    def _overlapping(self, index: int) -> int | None:
        left, top, width, height = self.plots[index]
        right, bottom = left + width, top + height
        for row in range(top // BLOCK - 1, (bottom - 1) // BLOCK + 1):
            for column in range(left // BLOCK - 1, (right - 1) // BLOCK + 1):
                for other in self.blocks[column, row]:
                    x, y, w, h = self.plots[other]
                    if left - w < x < right and top - h < y < bottom and other != index:
                        return other
        return None

    def _push(self, index: int, dx: int, dy: int) -> None:
        x, y, width, height = self.plots[index]
        self.blocks[x // BLOCK, y // BLOCK].remove(index)
        self.pushes[index] += 1
        if self.pushes[index] % PUSHES_TO_SHRINK == 0:
            if width > height:
                width -= 1
            elif height > SMALLEST_PLOT:
                height -= 1
        if dx:
            x = clamp(x + dx, 0, self.area.width - width)
        else:
            y = clamp(y + dy, 0, self.area.height - height)
        self.plots[index] = Rect(x, y, width, height)
        self.blocks[x // BLOCK, y // BLOCK].append(index)


def _way_apart(one: Rect, other: Rect, rng: Rng) -> tuple[int, int]:
    """`one`'s half of a move that parts them. Not always the shortest, so that jams work loose."""
    left, right = one.right - other.x, other.right - one.x
    up, down = one.bottom - other.y, other.bottom - one.y
    across, along = (min(left, right) + 1) // 2, (min(up, down) + 1) // 2
    if rng.chance(along**2, across**2 + along**2):
        return (-across if left < right else across), 0
    return 0, (-along if up < down else along)
