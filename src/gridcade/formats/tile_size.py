"""The pixels to a tile, in the exports of both levels and patterns."""

from numbers import Integral

from gridcade.core.errors import GridcadeError

TILE_SIZE = 16
MAX_TILE_SIZE = 256


def checked_tile_size(size: object) -> int:
    if not isinstance(size, Integral) or not 1 <= int(size) <= MAX_TILE_SIZE:
        raise GridcadeError(f"a tile size is 1 to {MAX_TILE_SIZE} pixels, not {size!r}")
    return int(size)
