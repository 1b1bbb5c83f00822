"""The plain tiles of a Tiled map without `--tileset`: their picture, shapes, and who gets which.

The first sixteen tiles are the corridor pieces, each at the number of its wall code.
"""

import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from gridcade.core.errors import FileError
from gridcade.core.geometry import Rect, clamp
from gridcade.core.palette import Color, mix
from gridcade.drawing.sprite import Pixels, Sprite
from gridcade.formats.maps.object_names import PLAIN_TILESET
from gridcade.formats.tile_size import MAX_TILE_SIZE
from gridcade.formats.tiled.document import Element, object_layer, rectangle, with_properties
from gridcade.levels.corridors import SHAPES, WALLS, WallSide, corridor_tiles, wall_codes
from gridcade.levels.level import Level, buried
from gridcade.tilesets.raster import Rgba
from gridcade.tilesets.sheets import sheet
from gridcade.tilesets.wang_ids import FIRST_GID

FLOOR, WALL, WALL_FACE, ROCK = range(len(WALLS), len(WALLS) + 4)
TILE_COUNT = ROCK + 1
COLUMNS = 4

ART_SIZE, KERB = 16, 2
SHADES = {
    "1": mix(Color.SAND, Color.WHITE, 0.3),
    "2": mix(Color.SAND, Color.TAN, 0.35),
    "3": mix(Color.SAND, Color.TAN, 0.6),
    "4": mix(Color.STONE, Color.GRAY, 0.4),
}
FLAGSTONE = """
    1111111111111112
    1dddddddddddddd2
    1dddddddddddddd2
    1dddddddddd2ddd2
    1dddddddddddddd2
    1dddddddddddddd2
    1dddddddddddddd2
    1dddddddddddddd2
    1dddddddddddddd2
    1dddddddddddddd2
    1dddddddddddddd2
    1ddd2dddddddddd2
    1dddd2ddddddddd2
    1dddddddddddddd2
    1dddddddddddddd2
    2222222222222222
"""
COBBLES = """
    2222222322222223
    2222222322222223
    2222222322222223
    3333333333333333
    2223222222232222
    2223222222232222
    2223222222232222
    3333333333333333
"""
WALL_TOP = """
    4444444S4444444S
    4ssssssS4ssssssS
    4ssssssS4ssssssS
    4ssssssS4ssssssS
    4ssssssS4ssssssS
    4ssssssS4ssssssS
    4ssssssS4ssssssS
    SSSSSSSSSSSSSSSS
"""
BRICKS = """
    MMMMMMMMMMMMMMMM
    SSSSSSSkSSSSSSSk
    SSSSSSSkSSSSSSSk
    SSSSSSSkSSSSSSSk
    kkkkkkkkkkkkkkkk
    SSSkSSSSSSSkSSSS
    SSSkSSSSSSSkSSSS
    KKKKKKKKKKKKKKKK
"""


def gids(level: Level) -> list[int]:
    """The tile for each place, row after row. A wall shows its face to the floor below it."""
    walls = level.walls
    tiles = np.where(corridor_tiles(level), wall_codes(level), np.uint8(FLOOR))
    tiles[walls] = WALL
    tiles[buried(walls)] = ROCK
    tiles[:-1][walls[:-1] & ~walls[1:]] = WALL_FACE
    return list((tiles + FIRST_GID).tobytes())


def picture(tile_size: int) -> Rgba:
    return sheet(list(_art()), COLUMNS, tile_size)


def suits(path: Path, tile_size: int) -> bool:
    """Whether a picture for this tile size is there. A user's own, for another size, is refused."""
    if not os.path.lexists(path):
        return False
    from PIL import Image  # Not at the top, since a web page has none.

    from gridcade.formats.bitmaps import safe_formats

    try:
        with Image.open(path, formats=safe_formats()) as found:
            ours = Image.fromarray(picture(clamp(found.width // COLUMNS, 1, MAX_TILE_SIZE)))
            if found.size == ours.size and found.convert("RGBA") == ours.convert("RGBA"):
                return found.width == COLUMNS * tile_size
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        raise FileError(path, "cannot read it as a tileset; move it away for a new one") from None
    height, width, _ = picture(tile_size).shape
    if found.size != (width, height):
        cure = f"resize it to {width}x{height}, or move it away for a new one"
        if found.size == ours.size:
            cure = f"use a tile size of {found.width // COLUMNS}, {cure}"
        raise FileError(path, f"it has been painted, and at another size; {cure}")
    return True


def element(image_name: str, tile_size: int, *, with_shapes: bool) -> Element:
    return {
        "firstgid": FIRST_GID,
        "name": PLAIN_TILESET,
        "tilewidth": tile_size,
        "tileheight": tile_size,
        "tilecount": TILE_COUNT,
        "columns": COLUMNS,
        "margin": 0,
        "spacing": 0,
        "image": image_name,
        "imagewidth": COLUMNS * tile_size,
        "imageheight": TILE_COUNT // COLUMNS * tile_size,
        "tiles": [_tile(number, tile_size, with_shapes) for number in range(TILE_COUNT)],
    }


def _art() -> Iterator[Pixels]:
    def drawn(drawing: str) -> Pixels:
        return Sprite(drawing, colors=SHADES).pixels

    for sides in WALLS:
        piece = drawn(COBBLES * 2)
        for side in sides:
            piece[_strip(side, ART_SIZE, KERB, beyond=0).slices] = Color.TAN
        yield piece
    yield from map(drawn, (FLAGSTONE, WALL_TOP * 2, WALL_TOP + BRICKS))
    yield np.full((ART_SIZE, ART_SIZE), Color.NIGHT, np.int32)


def _tile(number: int, size: int, with_shapes: bool) -> Element:
    properties: dict[str, str | bool] = {"solid": number > FLOOR}
    boxes: list[tuple[str, Rect]]
    if number < FLOOR:
        depth = max(1, size // 4)  # Just outside, so as neither to narrow the way nor make a ledge.
        kind = "corridor"
        boxes = [(side, _strip(side, size, depth, beyond=depth)) for side in WALLS[number]]
        properties |= {"shape": SHAPES[number], "walls": ",".join(WALLS[number])}
    elif number == FLOOR:
        kind, boxes = "floor", []
    else:
        kind, boxes = "wall", [("wall", Rect(0, 0, size, size))]
    tile = {"id": number, "type": kind, **with_properties(properties)}
    if with_shapes and boxes:
        shapes = [rectangle(name, "", box) | {"id": n} for n, (name, box) in enumerate(boxes, 1)]
        tile["objectgroup"] = object_layer("", shapes)
    return tile


def _strip(side: WallSide, size: int, depth: int, *, beyond: int) -> Rect:
    """A strip along one side of a tile, which sticks out `beyond` it."""
    at = -beyond if side in ("left", "top") else size - depth + beyond
    return Rect(at, 0, depth, size) if side in ("left", "right") else Rect(0, at, size, depth)
