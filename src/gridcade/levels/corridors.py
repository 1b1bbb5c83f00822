"""Corridor pieces: each floor tile outside the rooms, named by the sides of it that are walled.

Pieces are read off the finished grid and not noted down while digging, so a later corridor that
joins or crosses an earlier one can never leave a piece facing the wrong way.
"""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gridcade.core.geometry import Pos
from gridcade.levels.level import NO_ROOM, Grid, Level, room_numbers

WallSide = Literal["left", "right", "top", "bottom"]
PieceShape = Literal["straight", "corner", "tee", "cross", "end", "closed"]

SIDES: tuple[WallSide, ...] = ("left", "right", "top", "bottom")


class Piece(NamedTuple):
    """One corridor tile. Only a maze or an edited level has the shapes `end` and `closed`."""

    pos: Pos
    shape: PieceShape
    walls: tuple[WallSide, ...]


def _shape(walls: tuple[WallSide, ...]) -> PieceShape:
    if walls in (("left", "right"), ("top", "bottom")):
        return "straight"
    by_count: tuple[PieceShape, ...] = ("cross", "tee", "corner", "end", "closed")
    return by_count[len(walls)]


# A tile's code has a bit for each of its walled sides. These give a code's sides and shape.
WALLS = tuple(
    tuple(side for bit, side in enumerate(SIDES) if code >> bit & 1) for code in range(16)
)
SHAPES = tuple(map(_shape, WALLS))


def corridors(level: Level) -> tuple[Piece, ...]:
    """The piece of every floor tile outside the rooms, in reading order."""
    ys, xs = np.nonzero(corridor_tiles(level))
    codes = wall_codes(level)[ys, xs]
    return tuple(
        Piece(Pos(x, y), SHAPES[code], WALLS[code])
        for x, y, code in zip(xs.tolist(), ys.tolist(), codes.tolist(), strict=True)
    )


def corridor_tiles(level: Level) -> Grid:
    """Where the floor is outside every room. In a maze that is all of it."""
    floor = ~level.walls
    if level.rooms:
        floor &= room_numbers(level) == NO_ROOM
    return floor


def wall_codes(level: Level) -> NDArray[np.uint8]:
    """Every tile's code. The edge of the level is open, as the way out of a maze is."""
    walls = np.pad(level.walls, 1).view(np.uint8)
    left, right, top, bottom = walls[1:-1, :-2], walls[1:-1, 2:], walls[:-2, 1:-1], walls[2:, 1:-1]
    return np.asarray(left | right << 1 | top << 2 | bottom << 3, np.uint8)
