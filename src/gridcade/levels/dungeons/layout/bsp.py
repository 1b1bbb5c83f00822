"""Binary space partition: cut the area in two, share the rooms between the halves, and repeat.

A part with one room left is that room's plot. Plots never overlap, and a room leaves the last
column and row of its plot free, so that there is always space for a corridor between two rooms.
"""

from collections.abc import Iterator

from gridcade.core.geometry import Rect, clamp
from gridcade.core.rng import Rng

SMALLEST_PLOT = 3  # Cells a side: a room of 3×3 tiles, and the gap beside it.
LONGEST_ROOM = 8  # Cells: 15 tiles.
OBLONG = 3  # Cells by which a room may be longer than it is wide.
FIGHTING_ROOM = 4  # Cells: 7 tiles. A room is smaller only where its plot is.


def capacity(area: Rect) -> int:
    """The most rooms that fit."""
    return (area.width // SMALLEST_PLOT) * (area.height // SMALLEST_PLOT)


def partition_rooms(area: Rect, count: int, rng: Rng) -> list[Rect]:
    """Exactly `count` rooms, for any count up to the area's capacity."""
    rooms = []
    for plot in _plots(area, count, rng):
        width, height = _room_side(plot.width - 1, rng), _room_side(plot.height - 1, rng)
        width, height = min(width, height + OBLONG), min(height, width + OBLONG)
        x, y = plot.x + rng.below(plot.width - width), plot.y + rng.below(plot.height - height)
        rooms.append(Rect(x, y, width, height))
    return rooms


def _plots(area: Rect, count: int, rng: Rng) -> Iterator[Rect]:
    if count == 1:
        yield area
        return
    share = count // 2
    length = max(area.width, area.height)
    sway = length // 10
    cut = length * share // count + rng.between(-sway, sway + 1)
    cut = clamp(cut, SMALLEST_PLOT, length - SMALLEST_PLOT)
    if sum(map(capacity, _halves(area, cut))) < count:
        cut -= cut % SMALLEST_PLOT  # A cut between the smallest plots wastes none of them.
    first, second = _halves(area, cut)
    share = clamp(share, count - capacity(second), capacity(first))
    yield from _plots(first, share, rng)
    yield from _plots(second, count - share, rng)


def _halves(area: Rect, cut: int) -> tuple[Rect, Rect]:
    x, y, width, height = area
    if width >= height:
        return Rect(x, y, cut, height), Rect(x + cut, y, width - cut, height)
    return Rect(x, y, width, cut), Rect(x, y + cut, width, height - cut)


def _room_side(space: int, rng: Rng) -> int:
    longest = min(space, LONGEST_ROOM)
    shortest = min(longest, max(FIGHTING_ROOM, longest - 2))
    return rng.between(shortest, longest + 1)
