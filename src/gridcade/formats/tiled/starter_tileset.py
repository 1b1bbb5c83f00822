"""A complete blob tileset to paint over. It is also the look of a Godot 4 scene without one.

The walls are laid out so that each joins the tiles beside it on the sheet: a stroke across two of
them still meets itself in a map. Floors fill the last column, and walls' variants the last row.
"""

import os
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from gridcade.core.errors import FileError
from gridcade.core.palette import Color
from gridcade.drawing.sprite import Pixels
from gridcade.formats.files import FilePath, replacing
from gridcade.tilesets import starter_art as art
from gridcade.tilesets import wang_ids
from gridcade.tilesets.sheets import sheet, sheet_path

COLUMNS = 8
WALL_TERRAIN, FLOOR_TERRAIN = 1, 2
# The places at which each wall joins others, as the bits of `wang_ids.py`. 0 is a pillar.
BLOB = (
    (0, 4, 92, 124, 116, 80, 0),
    (16, 20, 87, 223, 241, 21, 64),
    (29, 117, 85, 71, 221, 125, 112),
    (31, 253, 113, 28, 127, 247, 209),
    (23, 199, 213, 95, 255, 245, 81),
    (5, 84, 93, 119, 215, 193, 17),
    (0, 1, 7, 197, 69, 68, 65),
)
THICK_WALL, THIN_WALL, DEEP_ROCK = 199, 68, 255


class StarterTile(NamedTuple):
    pixels: Pixels
    shape: int
    solid: bool
    probability: float = 1


def write_starter_tileset(path: FilePath) -> list[Path]:
    """Write a .tsx and its picture, where neither is yet. Returns the two files."""
    path = Path(path)
    picture_path = sheet_path(path, ".png")
    for each in (path, picture_path):
        if os.path.lexists(each):
            raise FileError(each, "it is there already; choose another name for the tileset")
    with replacing(path) as tileset_file, replacing(picture_path) as picture_file:
        tileset_file.write(starter_tsx(picture_path.name))
        tileset_file.flush()  # A full disk must show before the picture is put in place.
        starter_picture().save(picture_file, "PNG")
    return [path, picture_path]


def starter_picture(tile_size: int = art.SIZE) -> Image.Image:
    return sheet([tile.pixels for tile in _tiles()], COLUMNS, tile_size).convert("RGBA")


def starter_tsx(picture_name: str, tile_size: int = art.SIZE) -> bytes:
    tiles = _tiles()
    root = Element("tileset", version="1.8", tiledversion="1.8.2", name=Path(picture_name).stem)
    sizes = {"tilewidth": tile_size, "tileheight": tile_size, "tilecount": len(tiles)}
    root.attrib |= {name: str(size) for name, size in (sizes | {"columns": COLUMNS}).items()}
    width, height = COLUMNS * tile_size, len(tiles) // COLUMNS * tile_size
    _add(root, "image", source=picture_name, width=width, height=height)
    for number, tile in enumerate(tiles):
        kind = "wall" if tile.solid else "floor"
        element = _add(root, "tile", id=number, type=kind, probability=tile.probability)
        solid = str(tile.solid).lower()
        _add(_add(element, "properties"), "property", name="solid", type="bool", value=solid)
        if tile.solid:
            shapes = _add(element, "objectgroup", draworder="index")
            _add(shapes, "object", id=1, x=0, y=0, width=tile_size, height=tile_size)

    terrain_set = _add(_add(root, "wangsets"), "wangset", name="dungeon", type="mixed", tile=-1)
    for name, color in (("wall", Color.BLUE), ("floor", Color.ORANGE)):
        _add(terrain_set, "wangcolor", name=name, color=f"#{color:06x}", tile=-1, probability=1)
    for number, tile in enumerate(tiles):
        rim = (
            WALL_TERRAIN if is_wall else FLOOR_TERRAIN for is_wall in wang_ids.as_rim(tile.shape)
        )
        _add(terrain_set, "wangtile", tileid=number, wangid=",".join(map(str, rim)))
    indent(root, " ")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, "unicode").encode() + b"\n"


def _tiles() -> list[StarterTile]:
    def floor(pixels: Pixels, probability: float) -> StarterTile:
        return StarterTile(pixels, 0, False, probability)

    def wall(shape: int, detail: str | None = None, probability: float = 1) -> StarterTile:
        if shape == 0:  # Tiled's brush would scatter a pillar over the floor, whose rim it has.
            return StarterTile(art.floor(art.PILLAR), shape, True, 0)
        return StarterTile(art.wall(shape, detail), shape, True, probability)

    floors = [
        floor(art.floor(), 1),
        floor(art.floor(art.SPECKS), 0.5),
        floor(art.small_flags(), 0.15),
        floor(art.floor(art.CRACK), 0.08),
        floor(art.floor(art.PEBBLES), 0.05),
        floor(art.floor(art.MOSS), 0.05),
        floor(art.floor(art.BONES), 0.008),
    ]
    variants = [
        wall(THICK_WALL, art.TORCH, 0.2),
        wall(THICK_WALL, art.BANNER, 0.08),
        wall(THICK_WALL, art.IVY, 0.15),
        wall(THIN_WALL, art.TORCH, 0.08),
        wall(THIN_WALL, art.BANNER, 0.02),
        wall(THIN_WALL, art.IVY, 0.12),
        wall(DEEP_ROCK, art.RUBBLE, 0.15),
        floor(art.floor(art.GRATE), 0.008),
    ]
    rows = ([*map(wall, shapes), last] for shapes, last in zip(BLOB, floors, strict=True))
    return [tile for row in (*rows, variants) for tile in row]


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})
