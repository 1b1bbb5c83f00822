"""From a level's tiles to an engine's pixels."""

from gridcade.core.errors import GridcadeError
from gridcade.core.geometry import Point, Pos, Rect
from gridcade.levels.level import Level

TileSize = int | tuple[int, int]  # A square's side, or a width and a height.

MAX_SIDE = 2_001  # A maze this large has over half a million colliders.


def check_size(level: Level) -> None:
    if level.width * level.height > MAX_SIDE**2:
        raise GridcadeError(
            f"a level for an engine has at most {MAX_SIDE:,}x{MAX_SIDE:,} tiles, and this one has"
            f" {level.width:,}x{level.height:,}; make a smaller one, or write it as .csv or .txt"
        )


def sides(tile_size: TileSize) -> tuple[int, int]:
    return (tile_size, tile_size) if isinstance(tile_size, int) else tile_size


def half(length: int) -> float:
    """A whole number where it can be, which a file then shows without a decimal point."""
    return length / 2 if length % 2 else length // 2


def middle(tile: Pos, tile_size: TileSize) -> Point:
    width, height = sides(tile_size)
    return tile.x * width + half(width), tile.y * height + half(height)


def scaled(tiles: Rect, tile_size: TileSize) -> Rect:
    x, y, columns, rows = tiles
    width, height = sides(tile_size)
    return Rect(x * width, y * height, columns * width, rows * height)
