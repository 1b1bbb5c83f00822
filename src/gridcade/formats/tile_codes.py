"""What every reader comes down to: a grid of tile codes, which becomes a level."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from gridcade.core.errors import FileError
from gridcade.core.geometry import Pos
from gridcade.formats.files import FilePath
from gridcade.levels.level import MAX_SIDE, Grid, Level

MAX_EXITS = 10_000

Tiles = NDArray[np.uint8]


class TileCode(IntEnum):
    FLOOR = 0
    WALL = 1
    START = 2
    EXIT = 3
    SOLUTION = 4


def tiles_of(level: Level, solution: tuple[Pos, ...] = ()) -> Tiles:
    tiles = level.walls.astype(np.uint8)
    for x, y in solution:
        tiles[y, x] = TileCode.SOLUTION
    for x, y in level.exits:
        tiles[y, x] = TileCode.EXIT
    if level.start:
        tiles[level.start.y, level.start.x] = TileCode.START
    return tiles


def spell(level: Level, solution: tuple[Pos, ...], characters: bytes) -> list[bytes]:
    """The level's rows, in `characters`, which are in the order of `TileCode`."""
    return [row.tobytes() for row in np.frombuffer(characters, np.uint8)[tiles_of(level, solution)]]


def level_of(tiles: Tiles, path: FilePath) -> Level:
    """With no start or exit among the tiles, two gaps in the border stand for them."""
    walls = tiles == TileCode.WALL.value
    starts, exits = _find(tiles, TileCode.START), _find(tiles, TileCode.EXIT)
    check_ends(starts, exits, path)
    if not starts and not exits and len(gaps := border_gaps(walls)) == 2:
        starts, exits = gaps[:1], gaps[1:]
    return Level(walls, start=starts[0] if starts else None, exits=tuple(exits))


def check_ends(starts: list[Pos], exits: list[Pos], path: FilePath) -> None:
    if len(starts) > 1:
        problem = f"there is a start at {starts[0]} and another at {starts[1]}"
        raise FileError(path, f"{problem}; keep one")
    if len(exits) > MAX_EXITS:
        raise FileError(path, f"it marks more than the limit of {MAX_EXITS:,} exits")


def check_size(width: int, height: int, path: FilePath) -> None:
    if max(width, height) > MAX_SIDE:
        raise too_large(path)


def too_large(path: FilePath) -> FileError:
    return FileError(path, f"larger than the limit for a level, {MAX_SIDE:,} tiles a side")


def _find(tiles: Tiles, tile: TileCode) -> list[Pos]:
    """No more than it takes to tell that there are too many."""
    places = np.flatnonzero(tiles == tile.value)[: MAX_EXITS + 1].tolist()
    return [Pos(place % tiles.shape[1], place // tiles.shape[1]) for place in places]


def border_gaps(walls: Grid) -> list[Pos]:
    """The middle of each stretch of floor in the outer wall, in reading order."""
    bottom, right = walls.shape[0] - 1, walls.shape[1] - 1
    ring = [
        *(Pos(x, 0) for x in range(right)),
        *(Pos(right, y) for y in range(bottom)),
        *(Pos(x, bottom) for x in range(right, 0, -1)),
        *(Pos(0, y) for y in range(bottom, 0, -1)),
    ]
    solid = [i for i, (x, y) in enumerate(ring) if walls[y, x]]
    if not right or not bottom or 2 * len(solid) <= len(ring):
        return []  # An open field has no outer wall to have gaps in.
    pairs = zip(solid, [*solid[1:], solid[0] + len(ring)], strict=True)
    middles = ((before + after) // 2 for before, after in pairs if after > before + 1)
    return sorted((ring[middle % len(ring)] for middle in middles), key=lambda gap: (gap.y, gap.x))
