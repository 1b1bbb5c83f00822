"""The pixels to a tile, in the exports of both levels and patterns."""

from numbers import Integral

from gridcade.core.errors import GridcadeError

TILE_SIZE = 16
MAX_TILE_SIZE = 256


def checked_tile_size(size: object) -> int:
    if not isinstance(size, Integral) or not 1 <= int(size) <= MAX_TILE_SIZE:
        raise GridcadeError(f"a tile size is 1 to {MAX_TILE_SIZE} pixels, not {size!r}")
    return int(size)


def checked_tile_sides(size: object) -> tuple[int, int]:
    """The width and height of a tile, from both or from the side of a square one."""
    width, height = size if isinstance(size, tuple | list) and len(size) == 2 else (size, size)
    return checked_tile_size(width), checked_tile_size(height)
