"""Checking what is asked for before any digging, so that a refusal comes at once."""

from numbers import Integral, Real
from typing import NamedTuple

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Rect
from gridcade.levels.dungeons.layout.bsp import SMALLEST_PLOT, capacity

DEFAULT_SIZE = (80, 50)
MIN_SIDE = 5
MAX_SIDE = 2_001
CELLS_PER_ROOM = 80  # This gives 80×50 a dozen rooms.


class Request(NamedTuple):
    width: int
    height: int
    rooms: int
    loops: float
    locks: int


def plot_area(width: int, height: int) -> Rect:
    """The cells of a level, and one more column and row for the gaps of the last plots."""
    return Rect(0, 0, (width + 1) // 2, (height + 1) // 2)


def checked_request(
    width: int, height: int, rooms: int | None, loops: float, locks: int
) -> Request:
    """The options as plain numbers, with `rooms` filled in, if a dungeon can be made of them."""
    width, height = checked_size(width, height)

    area = plot_area(width, height)
    if rooms is None:
        usual = max(2, area.width * area.height // CELLS_PER_ROOM)
        rooms = max(min(usual, capacity(area)), locks + 1)
    rooms = checked_whole("rooms", rooms, 1)
    check_locks(rooms, locks)
    if rooms > capacity(area):
        reason = f", which {locks:,} locks need," if rooms == locks + 1 else ""
        raise GridcadeError(
            f"{rooms:,} rooms{reason} do not fit in {width}x{height}, which holds "
            f"{capacity(area):,} at most; {_size_that_would_do(width, height, rooms)}"
        )
    return Request(width, height, rooms, loops, locks)


def checked_size(width: int, height: int) -> tuple[int, int]:
    width, height = checked_whole("width", width, 1), checked_whole("height", height, 1)
    if min(width, height) < MIN_SIDE or max(width, height) > MAX_SIDE:
        raise GridcadeError(
            f"a dungeon is {MIN_SIDE} to {MAX_SIDE:,} tiles a side, not {width}x{height}"
        )
    return width, height


def checked_loops(loops: float) -> float:
    if not isinstance(loops, Real) or not 0 <= loops <= 1:
        raise GridcadeError(f"loops is a share from 0 to 1, not {loops!r}")
    return float(loops)


def check_locks(rooms: int, locks: int) -> None:
    if locks >= rooms:
        raise GridcadeError(
            f"each lock needs a room behind it: ask for at least {locks + 1:,} rooms, "
            f"or at most {rooms - 1:,} locks"
        )


def checked_whole(name: str, number: object, least: int) -> int:
    if not isinstance(number, Integral) or int(number) < least:
        raise GridcadeError(f"{name} is a whole number, {least} or more, not {number!r}")
    return int(number)


def _size_that_would_do(width: int, height: int, rooms: int) -> str:
    while (most := capacity(plot_area(width, height))) < rooms:
        if width == height == MAX_SIDE:
            return f"even the largest dungeon, {MAX_SIDE:,} tiles a side, holds only {most:,}"
        width, height = (min(side + 2 * SMALLEST_PLOT, MAX_SIDE) for side in (width, height))
    return f"a size of {width}x{height} would do"
