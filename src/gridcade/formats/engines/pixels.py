"""From a level's tiles to an engine's pixels."""

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Pos, Rect
from gridcade.levels.level import Level

Point = tuple[float, float]

MAX_SIDE = 2_001  # A maze this large has over half a million colliders.


def check_size(level: Level) -> None:
    if level.width * level.height > MAX_SIDE**2:
        raise GridcadeError(
            f"a level for an engine has at most {MAX_SIDE:,}x{MAX_SIDE:,} tiles, and this one has"
            f" {level.width:,}x{level.height:,}; make a smaller one, or write it as .csv or .txt"
        )


def middle(tile: Pos, tile_size: int) -> Point:
    half = tile_size / 2 if tile_size % 2 else tile_size // 2
    return tile.x * tile_size + half, tile.y * tile_size + half


def scaled(tiles: Rect, tile_size: int) -> Rect:
    return Rect._make(number * tile_size for number in tiles)
